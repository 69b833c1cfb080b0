#include "arena/submission/advice.hpp"

#include <algorithm>
#include <filesystem>

#include <fmt/core.h>

#include "arena/submission/submission_names.hpp"
#include "engine/text.hpp"

namespace sungka::arena {
namespace {

namespace fs = std::filesystem;

/// A message that has a name between `before` and `after`. Each {0} in the advice becomes it.
struct Symptom {
    std::string_view before;
    std::string_view after;  ///< empty if there is no name
    std::string_view fix;
    std::string_view fix_if_own = "";  ///< if the submission has a file of that name
    bool blames_start = false;
};

constexpr std::string_view misplaced_module =
    "Your module {0} is not found from where the bot starts. Import it by its path from the top "
    "folder, in the case that its file's name has.";
constexpr std::string_view no_package =
    "The contest has no package or module {0}, and installs none. Hand it in, in node_modules if "
    "it is a package, or do without it.";
constexpr std::string_view no_file =
    "It opens {0}, which was not handed in. Hand it in under a name that does not begin with a "
    "dot, and open it by its path from the top folder.";
constexpr std::string_view misplaced_file =
    "It opens {0}, but that file lies elsewhere. Open it by its path from the top folder, with / "
    "between folders, and in the case that its name has.";
constexpr std::string_view no_crate =
    "The contest has no crate {0}: it builds with rustc and the standard library, and downloads "
    "nothing. Do without it.";
constexpr std::string_view offline =
    "There is no network in the sandbox. Hand in what it downloads, or do without it.";
constexpr std::string_view no_library =
    "The contest has no library {0}. Hand in its sources, do without it, or ask the host to "
    "install it.";
constexpr std::string_view no_intrinsics =
    "The contest builds for no particular CPU, and drops flags such as -march=native and -mavx2. "
    "Replace the intrinsics with plain code, or with builtins such as __builtin_popcountll.";

constexpr Symptom symptoms[] = {
    {"Read-only file system", "",
     "The bot's folder is read-only in the contest. Write only in /tmp, and write logs to "
     "standard error."},
    {"read-only file system", "",
     "The bot's folder is read-only in the contest. Write only in /tmp, and write logs to "
     "standard error."},
    {"attempted relative import", "",
     "A relative import works only inside a package. Import by the path from the top folder.", "",
     true},
    {"No module named '", "'",
     "The contest's Python has no module {0}. It installs nothing, and does not use a virtual "
     "environment. Hand in the module's sources, do without it, or ask the host to install it.",
     misplaced_module, true},
    {"Cannot find module '", "'", no_package, misplaced_module, true},
    {"Cannot find package '", "'", no_package},
    {"error: package ", " does not exist",
     "The contest has no Java package {0}, and downloads none. Hand in its sources or its jar, or "
     "do without it."},
    {"NoClassDefFoundError: ", "\n", "The class {0} is missing. Hand in its source or its jar."},
    {"fatal error: ", ": No such file",
     "The header {0} was not handed in, and the contest's Linux does not have it. Hand it in, or "
     "use the standard library in its place.",
     "The header {0} is not where the #include says. Include it by its path from the top folder."},
    {"undefined reference to `", "'",
     "Nothing that was handed in defines {0}. Hand in the source that does, outside any folder "
     "named test or tests."},
    {"multiple definition of `", "'",
     "{0} is defined twice. Remove the old copy, or mark it inline if it is in a header."},
    {"target specific option mismatch", "", no_intrinsics},
    {"needs isa option", "", no_intrinsics},
    {"cannot find -l", ":", no_library},
    {"Could NOT find ", " ", no_library},
    {"By not providing \"Find", ".cmake", no_library},
    {"add_subdirectory given source", "",
     "CMakeLists.txt adds a folder that was not handed in. An archive from Git leaves a "
     "submodule's folder empty: hand in its files too."},
    {"but the target was not found", "", offline},
    {"No rule to make target '", "'", "The build file needs {0}, which was not handed in.",
     "The build file needs {0}. Write its path, and the case of its name, as they really are."},
    {"can't find crate for `", "`", no_crate},
    {"maybe a missing crate `", "`", no_crate},
    {"undeclared crate or module `", "`", no_crate, misplaced_module},
    {"unlinked crate `", "`", no_crate, misplaced_module},
    {"No such file or directory: '", "'", no_file, misplaced_file},
    {"no such file or directory, open '", "'", no_file, misplaced_file},
    {"FileNotFoundException: ", " (No such", no_file, misplaced_file},
    {"NoSuchFileException: ", "\n", no_file, misplaced_file},
    {"Network is unreachable", "", offline},
    {"Could not resolve host", "", offline},
    {"failure in name resolution", "", offline},
    {"UnknownHostException", "", offline},
    {"Missing parentheses in call to 'print'", "",
     "This is Python 2, and the contest runs Python 3. Write print(...)."},
    {"No space left on device", "", "It writes more than the sandbox has room for. Write less."},
};

bool has_file_like(const FileSet& files, const std::string& name) {
    std::string module = name.substr(name.find_last_of("/\\") + 1);
    const std::string file = lower_case(module);
    module = lower_case(module.substr(0, module.find('.')));
    return std::ranges::any_of(files, [&](const auto& each) {
        const fs::path path = lower_case(each.first);
        return path.filename() == file ||
               (syntax_of(each.first) != Syntax::none && !is_header(file) &&
                (path.stem() == module || path.parent_path().filename() == module));
    });
}

std::optional<Advice> advice_from(const Symptom& symptom, const std::string& line,
                                  const FileSet& files) {
    std::size_t start = line.find(symptom.before);
    if (start == std::string::npos) return std::nullopt;
    if (symptom.after.empty()) return Advice{std::string(symptom.fix), symptom.blames_start};
    start += symptom.before.size();
    const std::size_t end = (line + '\n').find(symptom.after, start);
    if (end == std::string::npos) return std::nullopt;
    const std::string name = line.substr(start, end - start);
    const bool is_own = !symptom.fix_if_own.empty() && has_file_like(files, name);
    // A path in the sandbox begins with the host's folders, which mean nothing to the contestant.
    const std::string shown = name.starts_with('/') ? fs::path(name).filename().native() : name;
    return Advice{
        fmt::format(fmt::runtime(is_own ? symptom.fix_if_own : symptom.fix), quote(shown)),
        is_own && symptom.blames_start};
}

bool is_compilers_error(const std::string& line) {
    return line.find(": error: ") != std::string::npos && !line.starts_with("collect2");
}

}  // namespace

Advice advice_for(const WordList& lines, const FileSet& files) {
    for (const std::string& line : lines) {
        for (const Symptom& symptom : symptoms) {
            if (auto advice = advice_from(symptom, line, files)) return std::move(*advice);
        }
        // Later errors may only follow from this one.
        if (is_compilers_error(line)) break;
    }
    return {};
}

std::string advice_for_build(const std::string& failure, const WordList& log,
                             const FileSet& files) {
    if (failure.find("took longer") != std::string::npos ||
        failure.find("memory") != std::string::npos) {
        return "Make the build lighter. Leave out what the bot does not use, and compute large "
               "tables when it starts, or read them from a file.";
    }
    const Advice advice = advice_for(log, files);
    return !advice.fix.empty() ? advice.fix
                               : "Fix the first error above. The contest's compiler may be "
                                 "stricter or older than yours.";
}

std::string advice_for_no_source(const WordList& paths) {
    const auto has = [&](std::initializer_list<std::string_view> extensions) {
        return std::ranges::any_of(paths, [&](const std::string& path) {
            return std::ranges::count(extensions, extension_of(path)) > 0;
        });
    };
    if (has({".rar", ".7z", ".gz", ".bz2", ".xz", ".zipx"})) {
        return "Only zip or tar archives are opened. Pack the sources as a zip archive.";
    }
    if (has({".ipynb"})) {
        return "A notebook cannot play. Export it as a Python script, and hand in the .py file.";
    }
    if (has({".ts"})) return "Compile the TypeScript, and hand in the .js files too.";
    for (const std::string& path : paths) {
        const std::string stem = fs::path(path).stem();
        if (extension_of(path) == ".txt" && syntax_of(stem) != Syntax::none) {
            return "An editor has added .txt to its name. Rename it " + quote(stem) + '.';
        }
        if (syntax_of(path) != Syntax::none && !is_header(path)) {
            return "Move the bot out of the folders named test, tests or node_modules, and see "
                   "that a language line in sungka.toml is right.";
        }
    }
    if (std::ranges::any_of(paths, is_compiled)) {
        return "This is a compiled program. Hand in its source files: the contest builds them.";
    }
    if (std::ranges::all_of(paths, is_attachment)) {
        return "This is a document or a picture. Hand in the bot's source files too.";
    }
    return "Hand in the bot's sources, in one of those languages and with its extension, and not "
           "a compiled program.";
}

}  // namespace sungka::arena

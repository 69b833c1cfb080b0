#include "arena/submission/build_plan.hpp"

#include <algorithm>
#include <filesystem>

#include "arena/base/display.hpp"
#include "arena/submission/placeholders.hpp"
#include "arena/submission/recipe_file.hpp"
#include "arena/submission/tokens.hpp"
#include "engine/text.hpp"

namespace sungka::arena {
namespace {

namespace fs = std::filesystem;

constexpr const char* project_script = "build-project.sh";
constexpr std::size_t most_folders = 3;
constexpr std::size_t most_wrappers = 2;

/// The outermost such file above the entry, or above no test or old copy if there is no entry.
std::string build_file(const Unpacked& submission, const std::string& entry,
                       bool (*is_kind)(std::string_view)) {
    WordList found;
    for (const auto& [path, contents] : submission.contents) {
        if (!is_kind(path) || contents.starts_with("# CMAKE generated file")) continue;
        const std::string folder = folders_above(path)[0];
        if (entry.empty() ? !looks_unused(folder) : entry.starts_with(folder))
            found.push_back(path);
    }
    if (found.empty()) return "";
    return std::ranges::min(found, {},
                            [](const std::string& path) { return std::ranges::count(path, '/'); });
}

void add_projects_own_builds(BuildPlan& plan, const Unpacked& submission) {
    if (!is_built(plan.recipe->run[0])) return;
    const auto add = [&](const char* title, const std::string& file, WordList tools) {
        if (file.empty()) return;
        WordList command{project_script, tools[0], "./" + file};
        plan.builds.push_back(
            {title, std::move(command), read_build_script(project_script), std::move(tools)});
    };
    add("CMakeLists.txt", build_file(submission, plan.entry, is_cmake_file), {"cmake", "make"});
    add("Makefile", build_file(submission, plan.entry, is_makefile), {"make"});
}

/// The folders that the author may have run the bot in, if it has data to miss. The top is first.
WordList folders_to_run_in(const WordList& paths, const FileSet& files) {
    WordList folders{""};
    if (std::ranges::none_of(files, is_data, &FileSet::value_type::first)) return folders;
    for (const std::string& path : paths) {
        WordList above = folders_above(path);
        // A project's folder is usually the outermost, and a script's the innermost.
        if (above.size() > most_folders) above.erase(above.begin() + 1, above.end() - most_folders);
        for (const std::string& folder : above) {
            if (std::ranges::count(folders, folder) == 0) folders.push_back(folder);
        }
    }
    return folders;
}

std::string way_up_from(const std::string& folder) {
    std::string way = folder.empty() ? "./" : "";
    for (auto depth = std::ranges::count(folder, '/'); depth > 0; --depth) way += "../";
    return way;
}

WordList run_in(const std::string& folder, WordList command) {
    if (folder.empty()) return command;
    if (is_built(command[0])) command[0] = way_up_from(folder) + command[0].substr(2);
    command.insert(command.begin(), {"env", "-C", "./" + folder});
    return command;
}

BuildPlan plan_for(const RecipeChoice& choice, const Unpacked& submission) {
    const Recipe& recipe = *choice.recipe;
    const FileSet& files = submission.contents;
    BuildPlan plan{&recipe, choice.entry, choice.second_entry};
    if (choice.doubt) {
        add_projects_own_builds(plan, submission);
        if (plan.builds.empty()) throw Rejection(*choice.doubt);
        return plan;
    }
    const std::string title = recipe.title + " recipe";
    plan.builds.push_back({title, expanded(recipe.build, choice, files)});
    // The project's own file comes before the second build, because it knows which of two
    // alternatives is meant.
    add_projects_own_builds(plan, submission);
    // One file builds the same either way, unless it is MAIN.C, which may be C or C++.
    if (!recipe.second_build.empty() && (files.size() > 1 || choice.entry.ends_with(".C"))) {
        plan.builds.push_back({title, expanded(recipe.second_build, choice, files), recipe.script});
    }
    const bool is_in_folder = choice.entry.find('/') != std::string::npos;
    for (const std::string& folder : folders_to_run_in({choice.entry}, files)) {
        for (const WordList* run : {&recipe.run, &recipe.second_run}) {
            if (run->empty() || (run != &recipe.run && !is_in_folder)) continue;
            plan.runs.push_back(run_in(folder, expanded(*run, choice, files, way_up_from(folder))));
        }
    }
    return plan;
}

/// Whether a path in a string, or a Python import, begins at the folder.
bool refers_to(const FileSet& files, const std::string& folder, bool by_dot_too) {
    for (const auto& [path, contents] : files) {
        const Syntax syntax = syntax_of(path);
        if (syntax == Syntax::none) continue;
        const std::vector<Token> tokens = tokens_of(contents, syntax);
        for (std::size_t index = 1; index < tokens.size(); ++index) {
            const Token& token = tokens[index];
            if (token.kind == Token::Kind::string) {
                const std::string text = '/' + std::string(token.contents()) + '/';
                if (text.find('/' + folder + '/') != std::string::npos) return true;
            } else if (syntax == Syntax::python &&
                       (tokens[index - 1] == "from" || tokens[index - 1] == "import") &&
                       (token == folder || (by_dot_too && token == "."))) {
                return true;
            }
        }
    }
    return false;
}

}  // namespace

BuildPlan plan_build(const Unpacked& submission, std::span<const Recipe> recipes) {
    if (submission.rejection) return {.rejection = submission.rejection, .fix = submission.fix};
    try {
        return plan_for(choose_recipe(submission, recipes), submission);
    } catch (const InputError& error) {
        return {.rejection = printable(error.what()), .fix = printable(Rejection::fix_for(error))};
    }
}

std::vector<WordList> runs_of_program(const std::string& program, const BuildPlan& plan,
                                      const FileSet& files) {
    std::vector<WordList> runs;
    for (const std::string& folder : folders_to_run_in({program, plan.entry}, files)) {
        runs.push_back(run_in(folder, {"./" + program}));
    }
    return runs;
}

WordList wrappers_in_use(const Unpacked& submission, const std::string& name) {
    std::string own = name.substr(0, name.find('/'));
    std::ranges::replace(own, '.', '_');  // a package's name has no dot
    const fs::path around = fs::path(own) / submission.wrapper;
    WordList prefixes;
    std::string prefix;
    for (fs::path rest = around.parent_path(); !rest.empty(); rest = rest.parent_path()) {
        const std::string folder = rest.filename();
        const bool is_innermost = prefix.empty();
        prefix.insert(0, folder + '/');
        if (prefixes.size() < most_wrappers &&
            refers_to(submission.contents, folder, is_innermost)) {
            prefixes.push_back(prefix);
        }
    }
    return prefixes;
}

}  // namespace sungka::arena

#include "arena/submission/entry_point.hpp"

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <filesystem>
#include <set>

#include "arena/submission/node_packages.hpp"
#include "arena/submission/tokens.hpp"
#include "engine/text.hpp"

namespace sungka::arena {
namespace {

namespace fs = std::filesystem;
using PathSet = std::set<std::string>;

std::string without_blanks(std::string_view text) {
    std::string dense(text);
    std::erase_if(dense, is_blank);
    return dense;
}

bool holds_any(const std::string& dense_text, const WordList& marks) {
    return std::ranges::any_of(marks, [&](const std::string& mark) {
        return dense_text.find(without_blanks(mark)) != std::string::npos;
    });
}

/// Which files name which, as modules, classes or paths. It may see a use where there is none.
class Uses {
public:
    explicit Uses(const FileSet& files) {
        std::set<std::string, std::less<>> stems;
        for (const auto& [path, contents] : files) stems.insert(stem_of(path));
        for (const auto& [path, contents] : files) {
            if (syntax_of(path) == Syntax::none || !package_of(path).empty()) continue;
            const std::vector<Token> tokens = tokens_of(contents, syntax_of(path));
            for (const Token& token : tokens) {
                std::string_view name = token.text;
                // Nearly every program has a function of this name, which is not the file.
                if (name == "main" && &token != &tokens.back() && *(&token + 1) == "(") continue;
                if (token.kind == Token::Kind::string) {
                    name = token.contents();
                    name.remove_prefix(name.rfind('/') + 1);
                    name = name.substr(0, name.rfind('.'));
                }
                if (stems.contains(name)) users_[std::string(name)].insert(path);
            }
        }
    }

    /// `paths`, and the files that use one of them, directly or not.
    PathSet leading_to(PathSet paths) const {
        WordList pending(paths.begin(), paths.end());
        while (!pending.empty()) {
            const auto users = users_.find(stem_of(pending.back()));
            pending.pop_back();
            if (users == users_.end()) continue;
            for (const std::string& user : users->second) {
                if (paths.insert(user).second) pending.push_back(user);
            }
        }
        return paths;
    }

private:
    static std::string stem_of(const fs::path& path) {
        const bool is_folders = path.stem() == "__init__" || path.filename() == "mod.rs";
        return is_folders ? path.parent_path().filename() : path.stem();
    }

    std::map<std::string, PathSet> users_;
};

/// Keeps those with the least of `measure`.
template <class Measure>
void keep_least(SourceFiles& sources, Measure measure) {
    assert(!sources.empty());
    const auto least = measure(std::ranges::min(sources, {}, measure));
    std::erase_if(sources, [&](const SourceFile& source) { return measure(source) != least; });
}

/// The files with the word "ugiok". Tests and old copies count only if there is no other.
PathSet speakers_among(const FileSet& files) {
    PathSet speakers;
    for (const auto& [path, contents] : files) {
        if (syntax_of(path) != Syntax::none && contents.find("ugiok") != std::string::npos) {
            speakers.insert(path);
        }
    }
    if (!std::ranges::all_of(speakers, looks_unused)) std::erase_if(speakers, looks_unused);
    return speakers;
}

/// A trainer or a game for people may be called main too. This is skipped if a file that speaks is
/// used in a way that we do not see.
void keep_those_that_lead_to_the_protocol(SourceFiles& sources, const PathSet& speakers,
                                          const Uses& uses) {
    constexpr std::size_t most_speakers = 16;
    if (speakers.size() > most_speakers) return;
    PathSet leading;
    for (const std::string& speaker : speakers) {
        PathSet users = uses.leading_to({speaker});
        const auto is_user = [&](const SourceFile& source) { return users.contains(source.path); };
        if (std::ranges::none_of(sources, is_user)) return;
        leading.merge(users);
    }
    keep_least(sources, [&](const SourceFile& source) { return !leading.contains(source.path); });
}

/// How many folders down each file is. `src` counts as the top, and so do the folders that Java's
/// packages and Maven add below it.
std::map<std::string, std::ptrdiff_t> depths_of(const PathSet& paths) {
    const auto is_packaged = [](const std::string& path) {
        return path.starts_with("src/") && syntax_of(path) == Syntax::java;
    };
    std::ptrdiff_t java_top = PTRDIFF_MAX;
    for (const std::string& path : paths) {
        if (is_packaged(path)) java_top = std::min(java_top, std::ranges::count(path, '/'));
    }
    std::map<std::string, std::ptrdiff_t> depths;
    for (const std::string& path : paths) {
        const std::ptrdiff_t top = is_packaged(path) ? java_top : path.starts_with("src/") ? 1 : 0;
        depths[path] = std::ranges::count(path, '/') - top;
    }
    return depths;
}

/// An earlier version or a sparring partner lies below the bot, and may have the more usual name.
void drop_bots_below_another(SourceFiles& sources, const PathSet& speakers, const Uses& uses) {
    const PathSet leading = uses.leading_to(speakers);
    PathSet bots;
    PathSet usual;  // the files with a usual name, and those beside them that speak
    for (const SourceFile& source : sources) {
        if (!leading.contains(source.path)) continue;
        bots.insert(source.path);
        if (!source.usually_named()) continue;
        usual.insert(source.path);
        const fs::path folder = fs::path(source.path).parent_path();
        for (const std::string& speaker : speakers) {
            if (fs::path(speaker).parent_path() == folder) usual.insert(speaker);
        }
    }
    const auto depths = depths_of(bots);
    const PathSet users = uses.leading_to(usual);
    std::ptrdiff_t least = PTRDIFF_MAX;
    for (const SourceFile& source : sources) {
        // A trainer or a match runner often lies above the bot that it uses.
        const bool is_tool = source.runs_matches || (!source.speaks && !source.usually_named() &&
                                                     users.contains(source.path));
        if (bots.contains(source.path) && !is_tool) least = std::min(least, depths.at(source.path));
    }
    std::erase_if(sources, [&](const SourceFile& source) {
        return bots.contains(source.path) && depths.at(source.path) > least;
    });
}

/// The likeliest entry point if the match runners were not there, or an empty string.
std::string bot_beside_runners(SourceFiles sources, FileSet files) {
    for (const SourceFile& source : sources) {
        if (source.runs_matches) files.erase(source.path);
    }
    std::erase_if(sources, [](const SourceFile& source) {
        return source.runs_matches || !source.can_start() || looks_unused(source.path);
    });
    if (sources.empty() || speakers_among(files).empty()) return "";
    sources = likeliest_entries(std::move(sources), files);
    return sources.size() == 1 ? sources[0].path : "";
}

}  // namespace

SourceFile read_source(const std::string& path, const std::string& text, const Recipe& recipe) {
    const WordList& names = recipe.entry_names;
    SourceFile source{
        .path = path,
        .recipe = &recipe,
        .hinted = holds_any(without_blanks(text), recipe.entry_hints),
        .speaks = text.find("ugiok") != std::string::npos,
        .name_rank =
            std::ranges::find(names, lower_case(fs::path(path).stem().native())) - names.begin()};
    std::string code;
    const Syntax syntax = syntax_of(path);
    for (const Token& token : tokens_of(text, syntax == Syntax::none ? Syntax::c : syntax)) {
        if (token.kind == Token::Kind::string && code.ends_with("#include")) {
            source.includes.push_back(fs::path(token.contents()).filename());
        }
        code += token.text;
    }
    code = without_blanks(code);
    source.marked = holds_any(code, recipe.entry_marks);
    source.runs_matches =
        source.speaks &&
        holds_any(code, {"subprocess", "pexpect", "child_process", "ProcessBuilder", "popen(",
                         "execl(", "execlp(", "execv(", "execvp(", "Command::new("});
    return source;
}

SourceFiles likeliest_entries(SourceFiles sources, const FileSet& files) {
    std::set<const Recipe*> speaking;
    for (const SourceFile& source : sources) {
        if (source.speaks) speaking.insert(source.recipe);
    }
    keep_least(sources,
               [&](const SourceFile& source) { return !speaking.contains(source.recipe); });
    keep_least(sources, [](const SourceFile& source) { return !source.can_start(); });
    if (sources.size() == 1) return sources;
    const PathSet speakers = speakers_among(files);
    const Uses uses(files);
    keep_those_that_lead_to_the_protocol(sources, speakers, uses);
    keep_least(sources, [](const SourceFile& source) { return looks_unused(source.path); });
    drop_bots_below_another(sources, speakers, uses);
    keep_least(sources, [](const SourceFile& source) { return !source.usually_named(); });
    if (std::ranges::count(sources, sources[0].recipe, &SourceFile::recipe) ==
        std::ssize(sources)) {
        keep_least(sources,
                   [](const SourceFile& source) { return std::ranges::count(source.path, '/'); });
        keep_least(sources, [](const SourceFile& source) { return source.name_rank; });
        keep_least(sources, [](const SourceFile& source) { return !source.hinted; });
        keep_least(sources, [](const SourceFile& source) { return !source.speaks; });
    }
    return sources;
}

std::string second_guess(const SourceFile& entry, SourceFiles sources, const FileSet& files) {
    if (entry.runs_matches) {
        if (std::string bot = bot_beside_runners(sources, files); !bot.empty()) return bot;
    }
    const PathSet speakers = speakers_among(files);
    std::erase_if(sources, [&](const SourceFile& source) {
        return source.speaks == entry.speaks || !source.can_start() ||
               (looks_unused(source.path) && !speakers.contains(source.path));
    });
    if (sources.empty()) return "";
    const Uses uses(files);
    if (!entry.speaks) {
        const bool is_used =
            sources.size() == 1 && uses.leading_to({sources[0].path}).contains(entry.path);
        return is_used ? sources[0].path : "";
    }
    const PathSet users = uses.leading_to({entry.path});
    std::erase_if(sources, [&](const SourceFile& source) { return !users.contains(source.path); });
    if (!sources.empty()) sources = likeliest_entries(std::move(sources), files);
    return sources.size() == 1 ? sources[0].path : "";
}

}  // namespace sungka::arena

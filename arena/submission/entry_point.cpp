#include "arena/submission/entry_point.hpp"

#include <algorithm>
#include <cassert>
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
            for (const Token& token : tokens_of(contents, syntax_of(path))) {
                std::string_view name = token.text;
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

/// A trainer or a game for people may be called main too. This is skipped if a file that speaks is
/// used in a way that we do not see.
void keep_those_that_lead_to_the_protocol(SourceFiles& sources, const FileSet& files) {
    constexpr std::size_t most_speakers = 16;
    PathSet speakers;
    for (const auto& [path, contents] : files) {
        if (syntax_of(path) != Syntax::none && contents.find("ugiok") != std::string::npos &&
            !looks_unused(path)) {
            speakers.insert(path);
        }
    }
    if (sources.size() < 2 || speakers.size() > most_speakers) return;
    const Uses uses(files);
    PathSet leading;
    for (const std::string& speaker : speakers) {
        PathSet users = uses.leading_to({speaker});
        const auto is_user = [&](const SourceFile& source) { return users.contains(source.path); };
        if (std::ranges::none_of(sources, is_user)) return;
        leading.merge(users);
    }
    keep_least(sources, [&](const SourceFile& source) { return !leading.contains(source.path); });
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
    source.marked = holds_any(without_blanks(code), recipe.entry_marks);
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
    keep_those_that_lead_to_the_protocol(sources, files);
    keep_least(sources, [](const SourceFile& source) { return looks_unused(source.path); });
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
    std::erase_if(sources, [&](const SourceFile& source) {
        return source.speaks == entry.speaks || !source.can_start() || looks_unused(source.path);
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

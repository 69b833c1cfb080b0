#include "arena/submission/plain_code.hpp"

#include <algorithm>
#include <filesystem>
#include <span>

#include "arena/submission/java_layout.hpp"
#include "arena/submission/tokens.hpp"
#include "engine/text.hpp"

namespace sungka::arena {
namespace {

namespace fs = std::filesystem;
using Kind = Token::Kind;
using Tokens = std::span<const Token>;

bool begins(Tokens tokens, std::initializer_list<std::string_view> texts) {
    return tokens.size() >= texts.size() && std::equal(texts.begin(), texts.end(), tokens.begin());
}

std::size_t count_before(Tokens tokens, std::string_view text) {
    return std::find(tokens.begin(), tokens.end(), text) - tokens.begin();
}

/// Takes a line off the front. In Python a line goes on while a bracket is open.
Tokens next_line(Tokens& tokens, Syntax syntax) {
    std::size_t length = 0;
    for (int depth = 0; length < tokens.size(); ++length) {
        const Token& token = tokens[length];
        if (token.kind == Kind::line_end && depth <= 0) break;
        if (syntax != Syntax::python) continue;
        if (token == "(" || token == "[" || token == "{") ++depth;
        if (token == ")" || token == "]" || token == "}") --depth;
    }
    const Tokens line = tokens.first(length);
    tokens = tokens.subspan(length);
    return line;
}

/// Takes a statement off the front of a Python line, or the head of a block with its colon.
Tokens next_statement(Tokens& line) {
    constexpr std::string_view heads[] = {"if",    "elif",   "else",    "for",  "while",
                                          "try",   "except", "finally", "with", "def",
                                          "class", "async",  "case"};
    const bool is_head = std::ranges::count(heads, line[0].text) > 0;
    std::size_t length = 0;
    for (int depth = 0; length < line.size();) {
        const Token& token = line[length++];
        if (token == "(" || token == "[" || token == "{") ++depth;
        if (token == ")" || token == "]" || token == "}") --depth;
        if (depth > 0) continue;
        if (token == ";" || (is_head && token == ":" && !begins(line.subspan(length), {"="})))
            break;
    }
    const Tokens statement = line.first(line[length - 1] == ";" ? length - 1 : length);
    line = line.subspan(length);
    return statement;
}

bool is_docstring(Tokens line) {
    return !line.empty() && line.back().kind == Kind::string &&
           (line.size() == 1 || (line.size() == 2 && line[0] == "r"));
}

class Writer {
public:
    Writer(const OwnNames& names, Syntax syntax) : names_(names), syntax_(syntax) {}

    PlainCode write(Tokens tokens) {
        if (syntax_ == Syntax::python) {
            write_python(tokens);
        } else if (syntax_ == Syntax::c) {
            write_c(tokens);
        } else if (syntax_ == Syntax::java) {
            write_java(tokens);
        } else {
            write_tokens(tokens);
        }
        return std::move(code_);
    }

private:
    void add(std::string_view text) {
        std::ranges::remove_copy(text, std::back_inserter(code_.text), '\r');
        code_.text += '\0';
    }

    void add_reference(std::string_view name) {
        add("\1");
        code_.references.emplace_back(name);
    }

    void add_string(const Token& token) {
        std::string_view text = token.contents();
        const std::string file = OwnNames::name_of_file(text);
        if (text.find('.') != text.npos && names_.has(file)) return add_reference(file);
        if (syntax_ == Syntax::javascript && text.starts_with('.') && names_.has(file + ".js")) {
            return add_reference(file + ".js");
        }
        if (text.starts_with("id name ") || text.starts_with("id author ")) {
            text.remove_prefix(std::min({text.find("\\n"), text.find('\n'), text.size()}));
        }
        // A formatter may choose either quote in Python and JavaScript.
        const bool either = syntax_ == Syntax::python || syntax_ == Syntax::javascript;
        code_.text += either && token.text[0] == '\'' ? '"' : token.text[0];
        add(text);
    }

    bool is_module(Tokens tokens, std::size_t index) const {
        const std::string_view word = tokens[index].text;
        const bool follows_dot = index > 0 && tokens[index - 1] == ".";
        switch (syntax_) {
            case Syntax::java: return names_.has(word);
            case Syntax::python:
                return modules_.contains(word) && !follows_dot &&
                       begins(tokens.subspan(index + 1), {"."});
            case Syntax::rust:
                return names_.has(word) && ((index > 0 && tokens[index - 1] == "mod") ||
                                            begins(tokens.subspan(index + 1), {":", ":"}));
            default: return false;
        }
    }

    void write_tokens(Tokens tokens) {
        for (std::size_t index = 0; index < tokens.size(); ++index) {
            const Token& token = tokens[index];
            if (token.kind == Kind::string) {
                add_string(token);
            } else if (token.kind == Kind::word && is_module(tokens, index)) {
                // In `package.module.name`, only the module says which file is meant.
                while (syntax_ == Syntax::python && names_.has_package(tokens[index].text) &&
                       index + 3 < tokens.size() && tokens[index + 1] == "." &&
                       is_own(tokens[index + 2].text)) {
                    index += 2;
                }
                add_reference(tokens[index].text);
            } else if (token.kind != Kind::line_end) {
                add(token.text == guard_ ? "\2" : token.text);
            }
        }
    }

    bool is_own(std::string_view word) const {
        return names_.has(word) || names_.has_package(word);
    }

    /// Indentation becomes a depth, so that only its meaning counts.
    void write_python(Tokens tokens) {
        std::vector<std::size_t> indents{0};
        for (std::size_t indent = 0; !tokens.empty();) {
            const Tokens line = next_line(tokens, syntax_);
            if (!line.empty() && !is_docstring(line)) {
                while (indent < indents.back()) indents.pop_back();
                if (indent > indents.back()) indents.push_back(indent);
                write_statements(line, indents.size());
            }
            if (tokens.empty()) break;
            indent = tokens[0].text.size();
            tokens = tokens.subspan(1);
        }
    }

    /// Writes `if x: a; b` as if it were on three lines.
    void write_statements(Tokens line, std::size_t depth) {
        while (!line.empty()) {
            const Tokens statement = next_statement(line);
            if (statement.empty() || is_docstring(statement)) continue;
            add("\n" + std::to_string(depth));
            if (!write_own_import(statement)) write_tokens(statement);
            if (statement.back() == ":") ++depth;
        }
    }

    /// Leaves out the packages on the way to a module, and notes the modules that it brings in.
    bool write_own_import(Tokens line) {
        if (line.size() < 2 || (line[0] != "import" && line[0] != "from")) return false;
        const std::size_t keyword = count_before(line, "import");
        if (keyword == line.size()) return false;
        const bool is_from = keyword > 0;
        if (is_from && line[1] != "." && !is_own(line[1].text) &&
            !names_.has(line[keyword - 1].text)) {
            return false;
        }
        const bool from_module = is_from && names_.has(line[keyword - 1].text);
        if (from_module) add_reference(line[keyword - 1].text);
        add("import");
        for (std::size_t index = keyword + 1; index < line.size(); ++index) {
            const Token& token = line[index];
            if (from_module || !is_own(token.text) || line[index - 1] == "as") {
                write_tokens(line.subspan(index, 1));
                continue;
            }
            modules_.insert(token.text);
            if (begins(line.subspan(index + 1), {"."})) {
                ++index;
            } else {
                add_reference(token.text);
            }
        }
        return true;
    }

    /// Only a directive ends with its line. An include guard is named after its file.
    void write_c(Tokens tokens) {
        for (bool is_first = true; !tokens.empty();) {
            const Tokens line = next_line(tokens, syntax_);
            if (is_first && line.size() == 3 && begins(line, {"#", "ifndef"}))
                guard_ = line[2].text;
            is_first = is_first && line.empty();
            write_tokens(line);
            if (begins(line, {"#"})) add("\n");
            if (!tokens.empty()) tokens = tokens.subspan(1);
        }
    }

    /// Leaves out the lines that only say where the submission's own classes are.
    void write_java(Tokens tokens) {
        while (begins(tokens, {"package"}) || begins(tokens, {"import"})) {
            const Tokens line =
                tokens.first(std::min(count_before(tokens, ";") + 1, tokens.size()));
            tokens = tokens.subspan(line.size());
            if (line.size() < 3 || line[0] == "package") continue;
            const auto own = std::ranges::find_if(
                line, [&](const Token& token) { return names_.has(token.text); });
            if (line[1] == "static" && own != line.end()) {
                write_tokens({own, line.end()});
            } else if (line[1] == "java" || !is_own(line[1].text)) {
                write_tokens(line);
            }
        }
        write_tokens(tokens);
    }

    const OwnNames& names_;
    Syntax syntax_;
    PlainCode code_;
    std::set<std::string_view> modules_;  ///< Python's own modules that the file has imported
    std::string_view guard_;
};

/// A build file's words, with the submission's files among them.
PlainCode plain_build_file(std::string_view source, const OwnNames& names) {
    PlainCode code;
    std::string word;
    bool in_comment = false;
    for (const char letter : std::string(source) + '\n') {
        in_comment = letter != '\n' && (in_comment || letter == '#');
        if (!in_comment && !is_blank(letter) && letter != '(' && letter != ')' && letter != ':') {
            word += letter;
        } else if (!word.empty()) {
            const std::string file = OwnNames::name_of_file(word);
            if (names.has(file)) code.references.push_back(file);
            code.text += names.has(file) ? "\1" : word + ' ';
            word.clear();
        }
    }
    return code;
}

}  // namespace

bool is_build_product(std::string_view path, std::string_view contents) {
    // ELF, and Mach-O for 32 bits, 64 bits and several CPUs.
    constexpr std::string_view marks[] = {"\177ELF", "\xce\xfa\xed\xfe", "\xcf\xfa\xed\xfe",
                                          "\xca\xfe\xba\xbe"};
    const bool is_for_windows =
        contents.starts_with("MZ") && contents.find(std::string_view("PE\0\0", 4)) != contents.npos;
    return is_compiled(path) || is_for_windows || path.find(".dSYM/") != path.npos ||
           std::ranges::count(marks, contents.substr(0, 4)) > 0;
}

OwnNames::OwnNames(const FileSet& files) {
    for (const auto& [path, contents] : files) {
        std::vector<std::string>& names = by_path_[path];
        if (is_document(path) || is_build_product(path, contents)) continue;
        names.push_back(name_of_file(path));
        const Syntax syntax = syntax_of(path);
        const fs::path place = path;
        if (syntax == Syntax::java) {
            const JavaOutline outline = outline_java(contents);
            names.insert(names.end(), outline.types.begin(), outline.types.end());
            packages_.insert(outline.package.substr(0, outline.package.find('.')));
        } else if (syntax == Syntax::python || syntax == Syntax::rust) {
            const bool is_folders = place.stem() == "__init__" || place.filename() == "mod.rs";
            if (!is_folders) names.push_back(place.stem());
            if (is_folders && !trim(contents).empty())
                names.push_back(place.parent_path().filename());
            for (const fs::path& folder : place.parent_path()) packages_.insert(folder);
        }
        all_.insert(names.begin(), names.end());
    }
}

std::string OwnNames::name_of_file(std::string_view path) {
    std::string name = '/' + lower_case(path.substr(path.find_last_of("/\\") + 1));
    if (name.ends_with(".mjs") || name.ends_with(".cjs")) name.erase(name.size() - 3, 1);
    return name;
}

const std::vector<std::string>& OwnNames::names_of(const std::string& path) const {
    return by_path_.at(path);
}

PlainCode plain_code(const std::string& path, std::string_view source, const OwnNames& names) {
    const Syntax syntax = syntax_of(path);
    if (syntax == Syntax::none) return plain_build_file(source, names);
    return Writer(names, syntax).write(tokens_of(source, syntax));
}

}  // namespace sungka::arena

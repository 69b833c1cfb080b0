/// A source file without its comments, its spacing, and the names of the submission's files.
#pragma once

#include <set>

#include "arena/submission/submission.hpp"

namespace sungka::arena {

/// Whether a compiler made it, on Linux, macOS or Windows. A program's name may not show that.
bool is_build_product(std::string_view path, std::string_view contents);

/// The names by which a submission's code can refer to its own files.
class OwnNames {
public:
    explicit OwnNames(const FileSet& files);

    /// How a string names the file. The slash in it tells it from a module's or a class's name.
    static std::string name_of_file(std::string_view path);

    const std::vector<std::string>& names_of(const std::string& path) const;
    bool has(std::string_view name) const { return all_.contains(name); }

    /// Whether it is the name of a folder, or a part of a Java package's name.
    bool has_package(std::string_view name) const { return packages_.contains(name); }

private:
    std::map<std::string, std::vector<std::string>> by_path_;
    std::set<std::string, std::less<>> all_;
    std::set<std::string, std::less<>> packages_;
};

struct PlainCode {
    std::string text;                     ///< with one mark in the place of each own name
    std::vector<std::string> references;  ///< those names, in order
};

PlainCode plain_code(const std::string& path, std::string_view source, const OwnNames& names);

}  // namespace sungka::arena

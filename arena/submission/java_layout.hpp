/// Reads just enough of Java sources to tell javac and java where things are.
#pragma once

#include "arena/submission/submission.hpp"

namespace sungka::arena {

/// Names are identifiers, so none can be mistaken for an option or a path. Each is empty if absent.
struct JavaOutline {
    std::string package;
    std::string public_type;
    std::vector<std::string> types;       ///< those at the top level
    std::vector<std::string> main_types;  ///< those with `void main(`; a nested one is Outer$Inner
};

JavaOutline outline_java(std::string_view source);

/// The full name of the class to start: the one that the file is named for, if that has a main.
/// Throws InputError if none has.
std::string main_class(const std::string& path, std::string_view source);

/// Each folder ends in a slash, but the top one is empty.
struct JavaLayout {
    std::vector<std::string> roots;  ///< the folders in which packages begin, the entry's first

    /// The entry, and the used files that javac cannot find by a class's name: those outside their
    /// package's folder, and those with further classes.
    std::vector<std::string> starts;

    std::vector<std::string> class_path;  ///< the resources, the roots, the top folder and the jars
};

/// `sources` begins with the entry. Of two that declare one class, the earlier counts.
JavaLayout java_layout(const FileSet& files, const std::vector<std::string>& sources);

}  // namespace sungka::arena

/// Scratch folders and whole files.
#pragma once

#include <string>
#include <vector>

namespace sungka::test {

/// Empty if the file is absent.
std::string read_text(const std::string& path);

/// The contents of each file below a folder, in which a program may still be at work.
std::vector<std::string> read_texts_below(const std::string& folder);

/// A new empty folder, removed with the object.
class Scratch {
public:
    Scratch();
    ~Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;

    std::string path(const std::string& name = "") const { return folder_ + '/' + name; }

    /// Returns the file's path. Folders on the way are made.
    std::string write(const std::string& name, const std::string& text) const;
    std::string write_program(const std::string& name, const std::string& text) const;

private:
    std::string folder_;
};

}  // namespace sungka::test

#include "tests/support/files.hpp"

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>

namespace sungka::test {

namespace fs = std::filesystem;

std::string read_text(const std::string& path) {
    std::ostringstream text;
    text << std::ifstream(path, std::ios::binary).rdbuf();
    return text.str();
}

std::vector<std::string> read_texts_below(const std::string& folder) {
    std::vector<std::string> texts;
    std::error_code gone;
    for (fs::directory_iterator entry(folder, gone); entry != end(entry); entry.increment(gone)) {
        if (entry->is_regular_file(gone)) {
            texts.push_back(read_text(entry->path()));
        } else if (!entry->is_symlink(gone)) {
            std::ranges::move(read_texts_below(entry->path()), std::back_inserter(texts));
        }
    }
    return texts;
}

Scratch::Scratch() : folder_(fs::temp_directory_path() / "sungka-test-XXXXXX") {
    if (::mkdtemp(folder_.data()) == nullptr) throw std::runtime_error("cannot make " + folder_);
}

Scratch::~Scratch() {
    std::error_code ignored;
    fs::remove_all(folder_, ignored);
}

std::string Scratch::write(const std::string& name, const std::string& text) const {
    fs::create_directories(fs::path(path(name)).parent_path());
    std::ofstream(path(name), std::ios::binary) << text;
    return path(name);
}

std::string Scratch::write_program(const std::string& name, const std::string& text) const {
    fs::permissions(write(name, text), fs::perms::owner_exec, fs::perm_options::add);
    return path(name);
}

}  // namespace sungka::test

#include "arena/submission/starters.hpp"

#include <filesystem>

#include "arena/base/digest.hpp"
#include "arena/base/files.hpp"

namespace sungka::arena {

FileSet starter_files(std::string_view language) {
    FileSet files;
    for (const std::string& path : files_below(shipped_path("starters/" + std::string(language)))) {
        files[std::filesystem::path(path).filename()] = read_file(path);
    }
    return files;
}

}  // namespace sungka::arena

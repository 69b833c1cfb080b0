#include "arena/base/temporary_folder.hpp"

#include <cstdlib>
#include <filesystem>

#include "arena/base/errors.hpp"
#include "arena/base/files.hpp"

namespace sungka::arena {

TemporaryFolder::TemporaryFolder(const std::string& parent)
    : path_(absolute_path("sungka-XXXXXX", parent.empty()
                                               ? std::filesystem::temp_directory_path().native()
                                               : parent)) {
    if (::mkdtemp(path_.data()) == nullptr) throw_system_error("cannot make " + path_, errno);
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

}  // namespace sungka::arena

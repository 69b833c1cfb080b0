#include "arena/store/moved_files.hpp"

#include <filesystem>
#include <utility>

#include "arena/base/files.hpp"

namespace sungka::arena {

std::string found_in(const std::string& folder, const std::string& path) {
    std::string here = folder / std::filesystem::path(path).filename();
    return path_exists(here) ? here : path;
}

void follow_built(Program& program, const std::string& built_folder) {
    const std::string old_dir = std::exchange(program.dir, found_in(built_folder, program.dir));
    const auto follow = [&](std::string& path) {
        if (is_within(path, old_dir)) path.replace(0, old_dir.size(), program.dir);
    };
    for (std::string& word : program.command) follow(word);
    for (BotFile& file : program.files) follow(file.path);
}

}  // namespace sungka::arena

#include "arena/base/cache_folder.hpp"

#include <cstdlib>

namespace sungka::arena {

std::string cache_folder(const std::string& name) {
    const char* const cache = std::getenv("XDG_CACHE_HOME");
    if (cache != nullptr && *cache == '/') return std::string(cache) + "/sungka/" + name;
    const char* const home = std::getenv("HOME");
    return home != nullptr && *home == '/' ? std::string(home) + "/.cache/sungka/" + name : "";
}

}  // namespace sungka::arena

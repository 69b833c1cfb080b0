#include "arena/sandbox/build_environment.hpp"

namespace sungka::arena {

std::string build_environment() {
#ifdef SUNGKA_ENVIRONMENT
    return SUNGKA_ENVIRONMENT;
#else
    return "";
#endif
}

}  // namespace sungka::arena

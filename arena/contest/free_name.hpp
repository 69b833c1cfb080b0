/// Makes a name distinct.
#pragma once

#include <string>

namespace sungka::arena {

/// `wanted`, or else the first of "wanted-2", "wanted-3" and so on that `is_free` accepts.
template <class IsFree>
std::string first_free_name(const std::string& wanted, IsFree is_free) {
    std::string name = wanted;
    for (int number = 2; !is_free(name); ++number) name = wanted + '-' + std::to_string(number);
    return name;
}

}  // namespace sungka::arena

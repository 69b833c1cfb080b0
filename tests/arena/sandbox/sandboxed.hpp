/// What the tests of the sandbox and of contests share.
#pragma once

#include <algorithm>

#include "tests/support/arena.hpp"
#include "tests/support/paths.hpp"

namespace sungka::test {

/// The protections that this user cannot have here, as the doctor says.
inline const std::vector<std::string>& missing_protections() {
    static const auto missing = [] {
        std::vector<std::string> names;
        const json report = parse_json(Arena().run({"doctor", "--json"}).output);
        for (const json& row : report.at("protections")) {
            if (row["works"] == false) names.push_back(row["name"]);
        }
        return names;
    }();
    return missing;
}

inline bool has_protection(const std::string& name) {
    return std::ranges::count(missing_protections(), name) == 0;
}

/// The flags that let a sandboxed run start for this user.
inline Command as_this_user() {
    Command flags;
    for (const std::string& name : missing_protections()) {
        flags = flags + Command{"--accept-missing", name};
    }
    return flags;
}

}  // namespace sungka::test

#define SKIP_WITHOUT_PROTECTION(name)               \
    SKIP_UNLESS(sungka::test::has_protection(name), \
                std::string("this user lacks the sandbox's protection of ") + (name))

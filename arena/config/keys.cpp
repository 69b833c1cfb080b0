#include "arena/config/keys.hpp"

#include "arena/config/sandbox_config.hpp"

namespace sungka::arena {

std::vector<Key> playing_keys() {
    return join_keys(rules_key, schedule_keys, limit_keys, timing_keys, rating_keys, new_run_keys,
                     machine_keys, sandbox_switch, sandbox_keys);
}

}  // namespace sungka::arena

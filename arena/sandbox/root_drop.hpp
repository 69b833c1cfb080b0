/// How a sandbox that root starts becomes `nobody`, and still reaches the bot's files.
#pragma once

#include <string>

#include "arena/base/descriptor.hpp"

namespace sungka::arena {

class RootDrop {
public:
    RootDrop();

    /// False for a plain user, and for a root that cannot change its user.
    bool is_possible() const { return is_possible_; }

    /// Why root's bots would stay root; empty if they would not, or if we are not root.
    const std::string& obstacle() const { return obstacle_; }

    // Both are safe between fork and exec, and set `errno` when they fail.
    bool enter_mount_namespace() const noexcept;
    static bool become_nobody() noexcept;

private:
    bool is_possible_ = false;
    std::string obstacle_;

    /// Open if root lacks the right to mount, as in a container. Root has that right in this
    /// namespace.
    Descriptor user_namespace_;
};

}  // namespace sungka::arena

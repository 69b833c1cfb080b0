#include "arena/process/tool_launcher.hpp"

#include <unistd.h>

#include <cerrno>
#include <csignal>

#include "arena/process/child_process.hpp"
#include "arena/process/process_tree_clock.hpp"

namespace sungka::arena {
namespace {

class ToolEnclosure final : public Enclosure {
public:
    /// In its own process group the tool does not get Ctrl-C, which would look like a crash.
    int enter() noexcept override { return ::setpgid(0, 0) == 0 ? 0 : errno; }
    void adopt(pid_t child) override { process_ = child; }
    Duration cpu_time() override { return clock_.read(process_); }
    bool is_idle() override { return clock_.is_idle(process_); }

    void kill_all() noexcept override {
        if (process_ > 0) ::kill(process_, SIGKILL);
    }

private:
    pid_t process_ = -1;
    ProcessTreeClock clock_;
};

}  // namespace

std::unique_ptr<Channel> ToolLauncher::launch(const Program& program) {
    return std::make_unique<ChildProcess>(program.command, program.dir,
                                          std::make_unique<ToolEnclosure>());
}

}  // namespace sungka::arena

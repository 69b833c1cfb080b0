/// A real program on three pipes. It uses plain poll(2), so a move costs three or four system
/// calls. An Asio read with a timer would double the cost of the round trip.
#pragma once

#include <memory>

#include "arena/base/descriptor.hpp"
#include "arena/process/channel.hpp"
#include "arena/process/enclosure.hpp"
#include "arena/process/running_clock.hpp"
#include "arena/process/spawn.hpp"

namespace sungka::arena {

class ChildProcess final : public Channel {
public:
    ChildProcess(const std::vector<std::string>& command, const std::string& dir,
                 std::unique_ptr<Enclosure> enclosure, const Inheritance& inheritance = {});
    ~ChildProcess() override;

    Instant now() override { return clock_.now(); }
    Duration cpu_time() override { return enclosure_->cpu_time(); }
    bool is_idle() override { return enclosure_->is_idle(); }
    void send(std::string_view text) override;
    Arrival receive(Duration wait) override;
    void freeze() override { enclosure_->freeze(); }
    void thaw() override { enclosure_->thaw(); }
    void close_input() override;
    bool has_exited() const override;
    Ending end() override;

private:
    /// One of the child's outputs. `read` closes the pipe at end of file.
    struct Stream {
        Descriptor pipe;
        std::unique_ptr<char[]> buffer;

        std::string_view read();
    };

    Arrival wait_for_output(Duration wait);
    void write_backlog();
    bool exit_is_noticed();
    int kill_and_reap() noexcept;

    std::unique_ptr<Enclosure> enclosure_;
    pid_t process_ = -1;
    Descriptor input_;
    Stream output_;
    Stream error_output_;
    std::string backlog_;
    RunningClock clock_;
    Instant next_exit_check_;
};

}  // namespace sungka::arena

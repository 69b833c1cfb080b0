#include "arena/process/child_process.hpp"

#include <poll.h>
#include <sys/wait.h>

#include <cstring>
#include <thread>

#include <fmt/core.h>

#include "arena/base/files.hpp"
#include "arena/process/oom_watch.hpp"
#include "arena/process/pipe.hpp"

namespace sungka::arena {
namespace {

using namespace std::chrono_literals;

/// The capacity of a pipe, so that one read empties it.
constexpr std::size_t read_size = 64 * kibibyte;
constexpr std::size_t largest_backlog = mebibyte;
constexpr auto exit_check_interval = 20ms;

Descriptor without_blocking(Descriptor pipe) {
    ::fcntl(pipe.get(), F_SETFL, O_NONBLOCK);
    return pipe;
}

std::string describe_status(int status) {
    if (WIFEXITED(status)) return fmt::format("exited with status {}", WEXITSTATUS(status));
    return fmt::format("was killed by signal {} ({})", WTERMSIG(status),
                       strsignal(WTERMSIG(status)));
}

}  // namespace

ChildProcess::ChildProcess(const std::vector<std::string>& command, const std::string& dir,
                           std::unique_ptr<Enclosure> enclosure, const Inheritance& inheritance)
    : enclosure_(std::move(enclosure)) {
    Pipe input = make_pipe();
    Pipe output = make_pipe();
    Pipe errors = make_pipe();
    input_ = without_blocking(std::move(input.write_end));
    output_ = {without_blocking(std::move(output.read_end)),
               std::make_unique_for_overwrite<char[]>(read_size)};
    error_output_ = {without_blocking(std::move(errors.read_end)),
                     std::make_unique_for_overwrite<char[]>(read_size)};
    process_ =
        spawn(command, dir, {input.read_end.get(), output.write_end.get(), errors.write_end.get()},
              *enclosure_, inheritance);
}

ChildProcess::~ChildProcess() {
    if (process_ > 0) kill_and_reap();
}

void ChildProcess::send(std::string_view text) {
    if (backlog_.size() + text.size() <= largest_backlog) backlog_ += text;
    write_backlog();
}

Arrival ChildProcess::receive(Duration wait) {
    Arrival arrival;
    if (wait <= 0us || !output_.pipe.is_open()) {
        arrival.output = output_.read();
    } else if (exit_is_noticed()) {
        // The program has exited, but its child holds the pipe open. Read the remaining output.
        arrival.output = output_.read();
        output_.pipe.close();
    } else {
        arrival = wait_for_output(wait);
    }
    arrival.ended = !output_.pipe.is_open();
    return arrival;
}

Arrival ChildProcess::wait_for_output(Duration wait) {
    pollfd watched[] = {{output_.pipe.get(), POLLIN, 0},
                        {error_output_.pipe.get(), POLLIN, 0},
                        {input_.get(), POLLOUT, 0}};
    clock_.expect_wait(wait);
    const timespec timeout{wait / 1s, std::chrono::nanoseconds(wait % 1s).count()};
    if (::ppoll(watched, backlog_.empty() ? 2 : 3, &timeout, nullptr) < 0 && errno != EINTR) {
        throw MachineError(std::string("cannot wait for a bot: ") + std::strerror(errno));
    }
    if (watched[2].revents != 0) write_backlog();
    return {.output = watched[0].revents != 0 ? output_.read() : "",
            .error_output = watched[1].revents != 0 ? error_output_.read() : ""};
}

bool ChildProcess::exit_is_noticed() {
    const Instant time = now();
    if (time < next_exit_check_) return false;
    next_exit_check_ = time + exit_check_interval;
    return has_exited();
}

void ChildProcess::close_input() {
    input_.close();
    backlog_.clear();
}

Ending ChildProcess::end() {
    // A dying program closes its pipes a moment before its status can be read.
    const Instant deadline = now() + (output_.pipe.is_open() ? 0ms : 200ms);
    while (!has_exited() && now() < deadline) std::this_thread::sleep_for(200us);
    const bool exited = has_exited();
    const auto passed_limit = enclosure_->limit_passed();
    const int status = enclosure_->status_of_program(kill_and_reap());
    if (enclosure_->killed_by_machine(exited ? std::optional(status) : std::nullopt)) {
        throw MachineError(out_of_memory_message);
    }
    return {.description =
                passed_limit.value_or(exited ? describe_status(status) : "closed its output"),
            .error_output = std::string(error_output_.read()),
            .passed_limit = passed_limit.has_value(),
            .succeeded = status == 0};
}

std::string_view ChildProcess::Stream::read() {
    const ssize_t count = ::read(pipe.get(), buffer.get(), read_size);
    if (count == 0) pipe.close();
    return {buffer.get(), static_cast<std::size_t>(std::max<ssize_t>(count, 0))};
}

void ChildProcess::write_backlog() {
    const ssize_t count = ::write(input_.get(), backlog_.data(), backlog_.size());
    if (count >= 0) {
        backlog_.erase(0, count);
    } else if (errno != EAGAIN) {
        close_input();  // The failure shows later, as a timeout or an exit.
    }
}

bool ChildProcess::has_exited() const {
    siginfo_t info{};
    return ::waitid(P_PID, process_, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

int ChildProcess::kill_and_reap() noexcept {
    enclosure_->kill_all();
    int status = 0;
    const pid_t leader = std::exchange(process_, -1);
    ::waitpid(leader, &status, 0);
    // The group's orphans are our children too, if we are a subreaper or process 1.
    while (::waitpid(-leader, nullptr, 0) > 0) continue;
    return status;
}

}  // namespace sungka::arena

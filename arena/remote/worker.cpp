#include "arena/remote/worker.hpp"

#include <fmt/core.h>

#include "arena/base/display.hpp"
#include "arena/base/log.hpp"
#include "arena/remote/worker_slot.hpp"

namespace sungka::arena {
namespace {

constexpr std::chrono::milliseconds announcement_wait{50};

class Worker {
public:
    Worker(const WorkerSettings& settings, Launcher& launcher)
        : nats_(settings.nats, "sungka worker " + settings.name),
          announcements_(nats_, announcements_subject),
          board_(settings, launcher) {
        for (int core = 0; core < settings.cores; ++core) {
            slots_.emplace_back(settings, nats_, board_);
        }
    }

    ~Worker() {
        for (WorkerSlot& slot : slots_) slot.request_stop();
        for (const auto& run : board_.runs()) run->end();
        send_presence();
    }

    void listen() {
        if (const auto message = announcements_.next(announcement_wait)) hear(message->data());
        const auto now = WorkerRun::Clock::now();
        if (now < next_beat_) return;
        next_beat_ = now + heartbeat;
        const bool connected = nats_.connected();
        board_.review(connected);
        if (!connected) return;
        for (WorkerSlot& slot : slots_) slot.report_progress();
        send_presence();
    }

private:
    void hear(std::string_view text) {
        try {
            if (board_.hear(decode_announcement(text))) next_beat_ = {};
        } catch (const InputError& error) {
            log::warn(std::string("an arena's announcement cannot be used: ") + error.what());
        }
    }

    void send_presence() const {
        for (const auto& run : board_.runs()) {
            nats_.broadcast(run->names().presence_subject, encode(run->presence()));
        }
    }

    Nats nats_;
    Inbox announcements_;
    RunBoard board_;
    std::list<WorkerSlot> slots_;
    WorkerRun::Clock::time_point next_beat_;
};

}  // namespace

void run_worker(const WorkerSettings& settings, Launcher& launcher, const std::stop_token& stop) {
    Worker worker(settings, launcher);
    log::info(fmt::format("Worker {} waits at {} with {}, {} the sandbox", quote(settings.name),
                          settings.nats.host_and_port(), count_of(settings.cores, "core"),
                          settings.sandbox ? "in" : "without"));
    while (!stop.stop_requested()) worker.listen();
}

}  // namespace sungka::arena

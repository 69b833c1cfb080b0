#include "arena/remote/worker_run.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "arena/base/files.hpp"
#include "arena/base/log.hpp"
#include "arena/model/program_files.hpp"
#include "arena/player/player.hpp"
#include "arena/process/bot_homes.hpp"
#include "arena/remote/file_cache.hpp"

namespace sungka::arena {
namespace {

constexpr std::chrono::years forever{100};

}  // namespace

WorkerRun::WorkerRun(const Announcement& announcement, const WorkerSettings& worker, Launcher& host)
    : announcement_(announcement),
      names_(announcement.id),
      worker_(worker),
      launcher_(host, announcement.sandbox),
      folder_(worker.cache) {
    if (const std::string objection = refusal_reason(announcement, worker); !objection.empty()) {
        refuse(objection, forever);
    }
}

void WorkerRun::install_bots(PairJob& pair_job, JetStream& jetstream) {
    for (Entrant& bot : pair_job.bots) {
        at_place("cannot run bot " + quote(bot.name),
                 [&] { install_bot(bot, pair_job, jetstream); });
    }
}

void WorkerRun::install_bot(Entrant& bot, const PairJob& pair_job, JetStream& jetstream) {
    if (bot.program.command.empty()) throw InputError("it has no command");
    for (BotFile& file : bot.program.files) file.copy.clear();  // it is on the arena's machine
    const std::scoped_lock lock(copies_mutex_);
    Copy& copy = copies_[files_key(bot.program)];
    if (copy.root.empty()) copy.root = fmt::format("{}/{}", folder_.path(), copies_.size());
    const bool is_tried = copy.tried.contains(bot.name);
    if (copy.tried.empty()) {
        FileReceiver receiver(jetstream, names_, token());
        lay_out_files(bot.program, copy.root, worker_.cache, receiver);
        copy.keeps_paths = launcher_.keep_paths(bot.program, copy.root);
    }
    if (!copy.keeps_paths) bot = moved_below(copy.root, std::move(bot));
    std::string& executable = bot.program.command[0];
    if (find_named(bot.program, executable) == nullptr)
        executable = launcher_.find_interpreter(executable);
    if (is_tried) return;

    Player player(launcher_, token());
    if (const auto fault =
            player.prepare(bot, pair_job.opening.rules(), pair_job.timing.ready_timeout)) {
        throw InputError(describe_fault(bot.name, *fault));
    }
    copy.tried.insert(bot.name);
}

void WorkerRun::restore_paths(const PairJob& pair_job, PairRecord& pair) const {
    const std::string copies = folder_.path() + '/';
    for (const int side : {0, 1}) {
        const Entrant& bot = pair_job.bots[side];
        if (!bot.program.dir.starts_with(copies)) continue;
        const std::string root =
            bot.program.dir.substr(0, bot.program.dir.find('/', copies.size()));
        const std::string real_root = resolved_path(root);
        for (auto& [path, kind] : pair.requests[side]) {
            if (is_within(path, root) || is_within(path, real_root)) {
                path.erase(0, is_within(path, root) ? root.size() : real_root.size());
            } else if (kind != FileRequest::Kind::write && is_regular_file(root + path)) {
                throw InputError(fmt::format(
                    "bot {} opens {} by its absolute path, which this worker cannot provide. Have "
                    "it use a path from its folder, or use workers with the sandbox",
                    quote(bot.name), path));
            }
        }
    }
}

void WorkerRun::refuse(const std::string& reason, Clock::duration pause) {
    const std::scoped_lock lock(refusal_mutex_);
    if (reason != refusal_) log::warn(fmt::format("run {} is handed back: {}", names_.id, reason));
    refusal_ = reason;
    closed_until_ = Clock::now() + pause;
}

void WorkerRun::note_success() {
    const std::scoped_lock lock(refusal_mutex_);
    if (Clock::now() >= closed_until_) refusal_.clear();
}

bool WorkerRun::is_open() const {
    const std::scoped_lock lock(refusal_mutex_);
    return !ended_.stop_requested() && Clock::now() >= closed_until_;
}

Presence WorkerRun::presence() const {
    const std::scoped_lock lock(refusal_mutex_);
    return {worker_.name, worker_.cores / std::max(1, announcement_.cores), refusal_,
            ended_.stop_requested()};
}

}  // namespace sungka::arena

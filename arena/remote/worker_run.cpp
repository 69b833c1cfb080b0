#include "arena/remote/worker_run.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "arena/base/files.hpp"
#include "arena/base/log.hpp"
#include "arena/model/program_files.hpp"
#include "arena/player/player.hpp"
#include "arena/process/bot_homes.hpp"

namespace sungka::arena {
namespace {

constexpr std::chrono::years forever{100};
constexpr std::chrono::minutes review_interval{1};

}  // namespace

WorkerRun::WorkerRun(const Announcement& announcement, const WorkerSettings& worker, Launcher& host,
                     Cache& cache)
    : announcement_(announcement),
      names_(announcement.id),
      worker_(worker),
      cache_(cache),
      launcher_(host, announcement.sandbox),
      folder_(cache.folder()) {
    if (const std::string objection = refusal_reason(announcement, worker); !objection.empty()) {
        refuse(objection, forever);
    }
}

WorkerRun::Hold WorkerRun::install_bots(PairJob& pair_job, JetStream& jetstream) {
    Hold hold;
    for (const int side : {0, 1}) {
        Entrant& bot = pair_job.bots[side];
        hold[side] = at_place("cannot run bot " + quote(bot.name),
                              [&] { return install_bot(bot, pair_job, jetstream); });
    }
    return hold;
}

std::shared_ptr<void> WorkerRun::install_bot(Entrant& bot, const PairJob& pair_job,
                                             JetStream& jetstream) {
    if (bot.program.command.empty()) throw InputError("it has no command");
    for (BotFile& file : bot.program.files) file.copy.clear();  // it is on the arena's machine
    const std::scoped_lock lock(copies_mutex_);
    const std::string new_root = fmt::format("{}/{}", folder_.path(), copies_made_ + 1);
    const auto [place, is_new] = copies_.try_emplace(files_key(bot.program), new_root, cache_);
    if (is_new) ++copies_made_;
    Copy& copy = place->second;
    copy.last_use = Clock::now();
    const bool is_tried = copy.tried.contains(bot.name);
    if (copy.tried.empty()) {
        FileReceiver receiver(jetstream, names_, token());
        copy.is_replaceable = is_replaceable(bot.program);
        copy.files.lay_out(bot.program, receiver);
        copy.keeps_paths = launcher_.keep_paths(bot.program, copy.files.root());
    }
    if (!copy.keeps_paths) bot = moved_below(copy.files.root(), std::move(bot));
    std::string& executable = bot.program.command[0];
    if (find_named(bot.program, executable) == nullptr)
        executable = launcher_.find_interpreter(executable);
    if (is_tried) return copy.hold;

    Player player(launcher_, token());
    if (const auto fault =
            player.prepare(bot, pair_job.opening.rules(), pair_job.timing.ready_timeout)) {
        throw InputError(describe_fault(bot.name, *fault));
    }
    copy.tried.insert(bot.name);
    return copy.hold;
}

bool WorkerRun::remove_idle_copies(Clock::time_point now) {
    // Another slot may be in a long download, and this can wait.
    const std::unique_lock lock(copies_mutex_, std::try_to_lock);
    if (!lock || now < next_review_) return false;
    next_review_ = now + review_interval;
    const std::size_t before = copies_.size();
    for (auto place = copies_.begin(); place != copies_.end();) {
        Copy& copy = place->second;
        if (copy.hold.use_count() > 1) copy.last_use = now;
        if (copy.is_replaceable && now - copy.last_use >= copy_lifetime) {
            launcher_.forget_paths(place->first);
            place = copies_.erase(place);
        } else {
            ++place;
        }
    }
    return copies_.size() < before;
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

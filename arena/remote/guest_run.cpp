#include "arena/remote/guest_run.hpp"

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

constexpr std::chrono::years for_good{100};

}  // namespace

GuestRun::GuestRun(const Announcement& announcement, const WorkerSettings& worker, Launcher& host)
    : announcement_(announcement),
      names_(announcement.id),
      worker_(worker),
      launcher_(host, announcement.sandbox),
      folder_(worker.cache) {
    if (const std::string objection = objection_to(announcement, worker); !objection.empty()) {
        refuse(objection, for_good);
    }
}

void GuestRun::settle(Fixture& fixture, JetStream& jetstream) {
    for (Entrant& bot : fixture.bots) {
        at_place("cannot run bot " + quote(bot.name), [&] { settle(bot, fixture, jetstream); });
    }
}

void GuestRun::settle(Entrant& bot, const Fixture& fixture, JetStream& jetstream) {
    if (bot.program.command.empty()) throw InputError("it has no command");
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
            player.prepare(bot, fixture.opening.rules(), fixture.timing.ready_timeout)) {
        throw InputError(describe_fault(bot.name, *fault));
    }
    copy.tried.insert(bot.name);
}

void GuestRun::restore_paths(const Fixture& fixture, PairRecord& pair) const {
    const std::string copies = folder_.path() + '/';
    for (const int side : {0, 1}) {
        const Entrant& bot = fixture.bots[side];
        if (!bot.program.dir.starts_with(copies)) continue;
        const std::string root =
            bot.program.dir.substr(0, bot.program.dir.find('/', copies.size()));
        const std::string real_root = resolved_path(root);
        for (auto& [path, kind] : pair.requests[side]) {
            if (is_within(path, root) || is_within(path, real_root)) {
                path.erase(0, is_within(path, root) ? root.size() : real_root.size());
            } else if (kind != FileRequest::Kind::write && is_regular_file(root + path)) {
                throw InputError(fmt::format(
                    "bot {} opens {} by that whole path, which this worker cannot provide. Have "
                    "it use a path from its folder, or use workers with the sandbox",
                    quote(bot.name), path));
            }
        }
    }
}

void GuestRun::refuse(const std::string& reason, Clock::duration pause) {
    const std::scoped_lock lock(refusal_mutex_);
    if (reason != refusal_) log::warn(fmt::format("run {} is handed back: {}", names_.id, reason));
    refusal_ = reason;
    closed_until_ = Clock::now() + pause;
}

void GuestRun::note_success() {
    const std::scoped_lock lock(refusal_mutex_);
    if (Clock::now() >= closed_until_) refusal_.clear();
}

bool GuestRun::is_open() const {
    const std::scoped_lock lock(refusal_mutex_);
    return !ended_.stop_requested() && Clock::now() >= closed_until_;
}

Presence GuestRun::presence() const {
    const std::scoped_lock lock(refusal_mutex_);
    return {worker_.name, worker_.cores / std::max(1, announcement_.cores), refusal_,
            ended_.stop_requested()};
}

}  // namespace sungka::arena

#include "arena/player/quitting_bots.hpp"

#include <mutex>
#include <set>

#include <fmt/core.h>

#include "arena/base/display.hpp"
#include "arena/base/log.hpp"
#include "arena/model/program_files.hpp"

namespace sungka::arena {
namespace {

constexpr Duration exit_poll_interval = std::chrono::milliseconds(5);
constexpr Duration last_output_wait = std::chrono::milliseconds(200);

/// Most bots have exited by then, so that their threads need not be looked at.
constexpr Duration usual_exit_time = std::chrono::milliseconds(20);

/// The programs that had to be killed. All slots share the list, so one that never exits costs the
/// whole wait once, and not at every change of bots.
class KilledPrograms {
public:
    bool contains(const std::string& program) {
        const std::scoped_lock lock(mutex_);
        return programs_.contains(program);
    }

    /// Returns false if the program was already listed.
    bool add(const std::string& program) {
        const std::scoped_lock lock(mutex_);
        return programs_.insert(program).second;
    }

private:
    std::mutex mutex_;
    std::set<std::string> programs_;
};

KilledPrograms& killed_programs() {
    static KilledPrograms shared;
    return shared;
}

}  // namespace

bool QuittingBots::may_save(const Program& program) {
    // An entry's only file is the folder that it was built in.
    return !program.homes.empty() || find_file(program, program.dir) == nullptr;
}

void QuittingBots::add(Conversation conversation, const Entrant& bot) {
    conversation.say_quit();
    std::string program;
    Duration wait = last_output_wait;
    if (may_save(bot.program)) {
        program = bot.program.dir + '\n' + bot.program.hash;
        wait = killed_programs().contains(program) ? short_wait : saving_time;
    }
    const Instant deadline = conversation.now() + wait;
    bots_.push_back({std::move(conversation), bot.name, std::move(program), deadline});
}

void QuittingBots::wait(const std::stop_token& stop, Duration longest) {
    if (bots_.empty()) return;
    const Instant end = bots_.front().conversation.now() + longest;
    for (bool is_last_poll = false; !bots_.empty() && !is_last_poll && !stop.stop_requested();) {
        is_last_poll = bots_.front().conversation.now() >= end;
        const Duration wait = exit_poll_interval / std::ssize(bots_) + Duration(1);
        bots_.remove_if([&](Bot& bot) { return is_done(bot, wait); });
    }
}

bool QuittingBots::is_done(Bot& bot, Duration wait) {
    const bool is_late = bot.conversation.now() >= bot.deadline;
    if (bot.conversation.exits_within(wait)) return true;
    if (bot.program.empty()) {
        const Instant told = bot.deadline - last_output_wait;
        return is_late ||
               (bot.conversation.now() > told + usual_exit_time && bot.conversation.is_idle());
    }
    if (is_late && killed_programs().add(bot.program)) {
        log::warn(fmt::format("bot {} was still running {} after \"quit\", and was killed",
                              quote(bot.name), describe_duration(saving_time)));
    }
    return is_late;
}

}  // namespace sungka::arena

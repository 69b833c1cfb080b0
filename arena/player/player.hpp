/// The arena's side of the protocol, with one bot. It starts the bot when needed, and restarts it
/// after any fault.
#pragma once

#include "arena/player/quitting_bots.hpp"

namespace sungka::arena {

struct Answer {
    std::string move;  ///< the first word after `bestmove`, unchecked
    Duration time{};
    Info info;  ///< as MoveInfo keeps it
    std::optional<Fault> fault;
    Duration idle{};
};

/// Use it on one thread, which must outlive it: a bot dies with the thread that started it.
/// A bot's misbehaviour is a Fault. A changed file or a refused option is an InputError.
class Player {
public:
    Player(Launcher& launcher, std::stop_token stop, Listener listener = {});
    Player(const Player&) = delete;
    ~Player();

    /// Makes `bot` ready to play under `rules`, in the running process if that is the same bot.
    std::optional<Fault> prepare(const Entrant& bot, const Rules& rules, Duration ready_timeout);

    /// Call it only after `prepare` has succeeded. `seed` is sent if the bot lists the option Seed,
    /// unless the user has set that option.
    std::optional<Fault> begin_game(int seed);

    /// Call it only in a game, and before the first fault.
    Answer think(const Position& position, const Limits& limits, Allowance allowance);

    /// Sends `lines` and `isready`, and shows `hear` each line that comes before `readyok`.
    /// Call it only after `prepare` has succeeded, and before the first fault.
    std::optional<Fault> query(const std::string& lines, Duration timeout,
                               const std::function<void(std::string_view word, Words rest)>& hear);

    /// Kills the bot for a fault that the caller found.
    Fault dismiss(Termination cause, std::string detail, std::string_view text);

    /// Says `quit`, gives the bot time to exit, and kills what is left.
    void quit();

    /// Says `quit`, and leaves the wait to `quitting`.
    void quit(QuittingBots& quitting);

    /// Whether this same bot is running, so that `prepare` would reuse it.
    bool holds(const Entrant& bot) const;

    const Options& listed_options() const { return listed_; }

    /// The `info string error:` lines of the last `prepare`.
    const std::vector<std::string>& complaints() const { return complaints_; }

    /// Whether the bot has sent a `bestmove` that nobody asked for, since the last call.
    bool take_spare_bestmove() { return std::exchange(spare_seen_, false); }

    /// From now on the bot gets `isready` before each `go`, which clears any extra `bestmove`
    /// lines.
    void distrust(bool distrusted = true) { distrusted_ = distrusted; }

private:
    std::optional<Fault> start(const Entrant& bot, const Rules& rules);
    std::optional<Fault> shake_hands();
    std::string changed_options(const Entrant& bot) const;
    std::optional<Fault> send_and_sync(const std::string& lines);
    Conversation::Outcome sync(const std::string& lines, const Allowance& allowance);
    std::optional<Fault> clear_unasked();
    bool hear_unasked(std::string_view word, Words rest);
    std::optional<Fault> reset_on_fault(std::optional<Fault> fault);

    Launcher& launcher_;
    std::stop_token stop_;
    Listener listener_;
    std::optional<Conversation> conversation_;
    Entrant bot_;  ///< with the options that the running process has been sent
    Rules rules_;
    Duration ready_timeout_{};
    Options listed_;
    std::vector<std::string> complaints_;
    std::string request_;
    bool spare_seen_ = false;
    bool distrusted_ = false;
};

/// The fault as one sentence about the named bot, with its last output.
std::string describe_fault(std::string_view name, const Fault& fault);

}  // namespace sungka::arena

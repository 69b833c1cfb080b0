#include "arena/run/rerun.hpp"

#include <fmt/core.h>

#include "arena/base/display.hpp"
#include "arena/base/json_object.hpp"
#include "arena/cli/commands.hpp"
#include "arena/cli/exchange.hpp"
#include "arena/cli/terminal.hpp"
#include "arena/player/bot_options.hpp"
#include "arena/report/board.hpp"
#include "arena/report/position_commands.hpp"

namespace sungka::arena {
namespace {

constexpr OptionSpec rerun_flags[] = {
    {"game", "ID", "which game"},
    {"ply", "N", "ask only about the position before move N, as the clocks then stood"},
    {"with", "BOT", "put this bot in one seat; its settings may follow"},
    {"seat", "NAME|south|north",
     "the seat for --with (default: the mover's at --ply, or that of the bot with its name)"},
};

/// The stored moves and the new ones, from move `first` on.
struct Comparison {
    std::int64_t first;
    std::span<const Ply> stored;
    GameRecord now;
    std::optional<std::size_t> difference = first_difference(stored, now.plies);

    std::int64_t ply() const { return first + static_cast<std::int64_t>(*difference); }

    std::optional<Move> move_in(std::span<const Ply> plies) const {
        return *difference < plies.size() ? std::optional(plies[*difference].move) : std::nullopt;
    }
};

Side read_seat(const Settings& flags, const Rerun& rerun, const Entrant& newcomer,
               std::optional<std::int64_t> ply) {
    const auto seat = flags.text("seat");
    const std::optional<Side> mover =
        ply ? std::optional(rerun.position_before(*ply).mover()) : std::nullopt;
    if (!seat && mover) return *mover;
    for (const bool by_name : {true, false}) {
        for (const Side side : {Side::south, Side::north}) {
            if (by_name ? seat.value_or(newcomer.name) != rerun.bot(side).name
                        : !equal_ignoring_case(seat.value_or(""), name_of(side))) {
                continue;
            }
            if (mover && side != *mover)
                throw InputError("that --seat is not the mover's at --ply");
            return side;
        }
    }
    throw InputError(fmt::format("--seat must say whom --with replaces: {} (south) or {} (north)",
                                 quote(rerun.bot(Side::south).name),
                                 quote(rerun.bot(Side::north).name)));
}

std::string rerun_json(const Rerun& rerun, const Comparison& comparison) {
    const GameRecord& now = comparison.now;
    std::vector<Move> moves;
    moves.reserve(now.plies.size());
    for (const Ply& ply : now.plies) moves.push_back(ply.move);
    std::optional<JsonObject> difference;
    if (comparison.difference) {
        const Position position = rerun.position_before(comparison.ply());
        difference = JsonObject()
                         .add("ply", comparison.ply())
                         .add("fen", position.fen())
                         .add("bot", rerun.bot(position.mover()).name)
                         .add("stored", comparison.move_in(comparison.stored))
                         .add("move", comparison.move_in(now.plies));
    }
    return JsonObject()
        .add("moves", moves)
        .add("same", !difference)
        .add("difference", difference)
        .add("margin", now.margin)
        .add("termination", name_of(now.termination()))
        .add("changed", rerun.changed())
        .line();
}

std::string forfeits_text(const Rerun& rerun, const GameRecord& game) {
    std::string text;
    for (const Side side : {Side::south, Side::north}) {
        if (const auto& fault = game.forfeits[index_of(side)]) {
            text += fmt::format("Forfeit ({}): {}\n", name_of(fault->cause),
                                printable(describe_fault(rerun.bot(side).name, *fault)));
        }
    }
    return text;
}

std::string move_words(std::span<const Ply> plies, std::size_t index) {
    return index < plies.size() ? fmt::format("hole {}", plies[index].move) : "no move";
}

/// The position before a move, with what was played there then and now.
std::string position_text(const Rerun& rerun, const Comparison& comparison, std::size_t index) {
    const std::int64_t ply = comparison.first + static_cast<std::int64_t>(index);
    const Position position = rerun.position_before(ply);
    return fmt::format("{}\n{}\nMove {}: {} ({}) now plays {}. The stored game has {}.\n",
                       draw_board(position), position.fen(), ply,
                       printable(rerun.bot(position.mover()).name), title_of(position.mover()),
                       move_words(comparison.now.plies, index),
                       move_words(comparison.stored, index));
}

std::string result_words(const GameRecord& game) {
    if (!game.margin) return "both forfeit";
    if (*game.margin == 0) return "a draw";
    return fmt::format("{} wins by {}", title_of(*game.margin > 0 ? Side::south : Side::north),
                       game.termination() == Termination::normal
                           ? std::to_string(std::abs(*game.margin))
                           : "forfeit");
}

std::string game_text(const Rerun& rerun, const Comparison& comparison) {
    const std::string results =
        fmt::format("Now {}. In the stored game {}.\n", result_words(comparison.now),
                    result_words(rerun.stored()));
    if (!comparison.difference) {
        return fmt::format("The moves are the same as the stored {}.\n{}",
                           count_of(std::ssize(comparison.stored), "move"), results);
    }
    const bool is_timed =
        rerun.bot(Side::south).limits.timed() || rerun.bot(Side::north).limits.timed();
    return fmt::format("The game first differs at move {}{}.\n\n{}{}", comparison.ply(),
                       is_timed ? ". A bot that minds the clock seldom repeats its play" : "",
                       position_text(rerun, comparison, *comparison.difference), results);
}

int run_rerun(const Arguments& arguments) {
    const Settings& flags = arguments.flags;
    std::vector<std::string> settings = arguments.words;
    const std::string folder = flags.has("with") ? take_run_folder(arguments, settings)
                                                 : arguments.only_word("run folder");
    const auto id = flags.number("game", 1, INT64_MAX / 2);
    if (!id) throw InputError("sungka rerun needs --game ID");
    const std::optional<std::int64_t> ply = flags.number("ply", 1, INT32_MAX);
    Rerun rerun(folder, *id);
    if (const auto with = flags.text("with")) {
        Entrant bot = read_entrant(one_bot_from_words(*with, settings), {});
        const Side side = read_seat(flags, rerun, bot, ply);
        rerun.replace(side, std::move(bot));
    } else if (flags.has("seat")) {
        throw InputError("--seat needs --with BOT");
    }

    const bool as_json = flags.flag("json");
    const SeatListener listener = [&](Side side, auto direction, std::string_view text) {
        show_exchange(rerun.bot(side).name, direction, text, as_json);
    };
    const std::stop_token stop = arguments.stop_token();
    GameRecord now = ply ? rerun.play_move(*ply, listener, stop) : rerun.play(listener, stop);
    std::span<const Ply> stored = rerun.stored().plies;
    if (ply) stored = stored.subspan(*ply - 1, *ply <= std::ssize(stored) ? 1 : 0);
    const Comparison comparison{ply.value_or(1), stored, std::move(now)};

    if (as_json) {
        print(rerun_json(rerun, comparison));
        return exit_status::done;
    }
    print('\n' + (ply ? position_text(rerun, comparison, 0) : game_text(rerun, comparison)) +
          forfeits_text(rerun, comparison.now));
    if (!ply && comparison.difference && !flags.has("with")) {
        print(fmt::format("To ask about just that position: {}\n",
                          printable(rerun_command_for(folder, *id, comparison.ply()))));
    }
    return exit_status::done;
}

}  // namespace

Command rerun_command() {
    return {
        "rerun",
        "DIR",
        "Play a stored game again, and show all that the bots say",
        "It has the same opening, seats, seeds and limits, and nothing is stored. Lines to a bot\n"
        "are marked >, its answers <, and its standard error !. It ends by saying where the\n"
        "game first differs. A bot whose files have changed plays as it is now.",
        "sungka rerun runs/first --game 7\n"
        "  sungka rerun runs/first --game 7 --ply 41 --with ./newer-build",
        join_flags(rerun_flags, json_flag),
        run_rerun};
}

}  // namespace sungka::arena

#include "arena/cli/terminal_game.hpp"

#include <iostream>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "arena/base/display.hpp"
#include "arena/cli/terminal.hpp"
#include "arena/referee/referee.hpp"
#include "arena/report/narration.hpp"

namespace sungka::arena {
namespace {

/// Against a person, the bot loses on time only if it hangs.
constexpr Timing lenient{.grace = std::chrono::minutes(1)};

constexpr std::string_view instructions = "Type a hole's number, or hint, undo or quit.\n";

/// Empty at the end of input.
std::optional<std::string> prompt(const Position& position) {
    print(fmt::format("Your {} ({})> ", position.phase() == Phase::open ? "opening choice" : "move",
                      fmt::join(position.legal_moves(), " ")));
    flush_output();
    std::string line;
    if (!std::getline(std::cin, line)) return std::nullopt;
    return lower_case(trim(line));
}

std::string why_not(const Position& position, std::string_view word) {
    const auto hole = to_number<Move>(word);
    if (!hole) return std::string(instructions);
    if (*hole < 1 || *hole > position.rules().holes) {
        return fmt::format("Your holes are 1 to {}.\n", position.rules().holes);
    }
    return fmt::format("Hole {} is {}.\n", *hole,
                       position.burnt(position.mover(), *hole) ? "burnt" : "empty");
}

}  // namespace

TerminalGame::TerminalGame(const Position& start, Player& player, const Entrant& bot,
                           const BoardStyle& style)
    : player_(player),
      bot_(bot),
      style_(style),
      start_(start),
      state_{Game(start), GameClock(bot.limits, lenient)} {}

void TerminalGame::play(int seed) {
    print(fmt::format("You are {}, in the lower row, against {} under {}.\n{}",
                      title_of(style_.below), printable(bot_.name), position().rules().short_form(),
                      instructions));
    if (const auto fault = player_.begin_game(seed)) return report_failure(*fault);

    while (!position().over()) {
        // The order of the two opening choices does not change the result. The person chooses
        // first, so that an undo cannot reveal the bot's choice.
        if (position().phase() == Phase::open && !state_.game.choice_pending()) {
            state_.game = Game(position().shown_to(style_.below));
        }
        if (!(position().mover() == style_.below ? take_persons_turn() : take_bots_turn())) return;
    }
    show_board();
    const int margin = position().margin(style_.below);
    if (margin != 0) print(margin > 0 ? "You win!\n" : "You lose.\n");
}

std::optional<GameRecord> TerminalGame::record() const {
    if (!position().over()) return std::nullopt;
    GameRecord record{
        .start = start_, .final = position(), .plies = plies_, .margin = position().margin()};
    Game game(start_);
    for (Ply& ply : record.plies) {
        // A record has the starter's opening choice first, and here the person's came first.
        if (ply.side != game.position().mover()) std::swap(ply, *std::next(&ply));
        game.play(ply.move);
    }
    return record;
}

bool TerminalGame::offer_review() {
    print("Review the game? (y/n)> ");
    flush_output();
    std::string line;
    return std::getline(std::cin, line) && lower_case(trim(line)).starts_with('y');
}

bool TerminalGame::take_persons_turn() {
    show_board();
    for (auto word = prompt(position()); word && word != "quit" && word != "q";
         word = prompt(position())) {
        if (const Move move = to_number<Move>(*word).value_or(0); position().is_legal(move)) {
            before_persons_moves_.push_back(state_);
            make_move(move);
            return true;
        }
        if (word == "hint" || word == "h") {
            if (!give_hint()) return false;
        } else if (word == "undo" || word == "u") {
            undo();
        } else {
            print(why_not(position(), *word));
        }
    }
    print("\nGoodbye. The position was: " + position().fen() + '\n');
    return false;
}

bool TerminalGame::take_bots_turn() {
    const auto move = ask_bot(state_.clock);
    if (move) make_move(*move);
    return move.has_value();
}

bool TerminalGame::give_hint() {
    GameClock clock(bot_.limits, lenient);
    const auto move = ask_bot(clock);
    if (move) print(fmt::format("Hint: {} would play hole {}.\n", printable(bot_.name), *move));
    return move.has_value();
}

void TerminalGame::undo() {
    if (before_persons_moves_.empty()) return print("There is no move to undo.\n");
    state_ = before_persons_moves_.back();
    before_persons_moves_.pop_back();
    plies_.resize(state_.moves);
    print("Your last move is undone.\n");
    show_board();
}

std::optional<Move> TerminalGame::ask_bot(GameClock& clock) {
    flush_output();
    const RefereedMove answer = ask_for_move(player_, position(), clock, clock);
    if (answer.fault) {
        report_failure(*answer.fault);
        return std::nullopt;
    }
    clock.charge(answer.ply.time);
    return answer.ply.move;
}

void TerminalGame::report_failure(const Fault& fault) const {
    print("You win by forfeit: " + printable(describe_fault(bot_.name, fault)) + '\n');
}

void TerminalGame::make_move(Move move) {
    plies_.push_back({move, position().mover()});
    state_.moves = plies_.size();
    const std::string account = narrate(state_.game.play_traced(move));
    if (!account.empty()) print(account + '\n');
}

void TerminalGame::show_board() const {
    print('\n' + draw_board(position(), style_) + '\n' + describe_state(position()) + '\n');
}

}  // namespace sungka::arena

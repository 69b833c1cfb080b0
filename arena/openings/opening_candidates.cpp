#include "arena/openings/opening_candidates.hpp"

#include "arena/openings/random_openings.hpp"
#include "engine/text.hpp"

namespace sungka::arena {
namespace {

constexpr int most_moves_tried = 2000;

}  // namespace

bool may_win_in_one_turn(const Position& position) {
    const Side mover = position.mover();
    std::vector<Position> due{position.as_last_round()};
    for (int tried = 0; !due.empty();) {
        const Position from = due.back();
        due.pop_back();
        for (const Move move : from.legal_moves()) {
            Position next = from;
            next.play(move);
            if (++tried > most_moves_tried) return true;
            if (next.decided()) {
                if (next.margin(mover) > 0) return true;
            } else if (next.mover() == mover) {
                due.push_back(next);
            }
        }
    }
    return false;
}

OpeningCandidates::OpeningCandidates(const Rules& rules, std::uint64_t seed,
                                     const OpeningStandard& standard)
    : start_(rules),
      random_(seed),
      standard_(standard),
      least_in_play_((rules.total_shells() * standard.in_play + 99) / 100),
      game_(start_) {}

void OpeningCandidates::begin_game(int most_extra_moves) {
    least_moves_ = standard_.least_moves;
    if (most_extra_moves > 0) least_moves_ += random_.below(most_extra_moves + 1);
    game_ = Game(start_);
    moves_.clear();
    length_ = 0;
}

bool OpeningCandidates::advance() {
    const Position& now = game_.position();
    while (now.round() == 1 && !now.as_last_round().decided()) {
        const Move move = random_.pick(now.legal_moves());
        game_.play(move);
        if (length_++ > 0) moves_ += ' ';
        append_number(moves_, move);
        if (now.shells_in_play() < least_in_play_ || now.round() > 1) break;
        if (length_ >= least_moves_ && now.phase() == Phase::play && now.legal_moves().size() > 1 &&
            !now.as_last_round().decided() && seen_.insert(hash_for_mover(now)).second &&
            (standard_.allows_win_in_one_turn || !may_win_in_one_turn(now))) {
            return true;
        }
    }
    return false;
}

}  // namespace sungka::arena

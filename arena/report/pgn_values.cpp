#include "arena/report/pgn_values.hpp"

#include <fmt/core.h>

#include "arena/base/errors.hpp"

namespace sungka::arena {
namespace {

std::optional<int> halves_in(std::string_view result) {
    for (const int halves : {0, 1, 2}) {
        if (result == pgn_results[halves]) return halves;
    }
    if (result == "½-½" || result == "1/2" || result == "=-=") return 1;
    if (result == pgn_no_result || result.empty() || result == "?" || result == "0-0") {
        return std::nullopt;
    }
    throw InputError("Result must be 1-0, 0-1, 1/2-1/2 or *, not " + quote(result));
}

/// Move numbers and annotations that an editor added are passed over.
std::vector<Move> moves_in(std::string_view text) {
    std::vector<Move> moves(text.size() / 2 + 1);
    std::size_t count = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::size_t start = at;
        Move move = 0;
        for (; at < text.size() && text[at] >= '0' && text[at] <= '9' && at < start + 2; ++at) {
            move = 10 * move + (text[at] - '0');
        }
        const std::size_t digits_end = at;
        while (at < text.size() && !is_blank(text[at])) ++at;
        if (at > start && at == digits_end) moves[count++] = move;
    }
    moves.resize(count);
    return moves;
}

}  // namespace

std::string_view required_tag(const PgnGame& game, PgnTag tag) {
    if (!game[tag]) throw InputError(fmt::format("it has no {} tag", name_of(tag)));
    return *game[tag];
}

std::optional<PgnPlayer> player_of(const PgnGame& game, Side side) {
    const bool is_white = side == Side::south;
    const std::string_view name = required_tag(game, is_white ? PgnTag::white : PgnTag::black);
    if (const auto& identity = game[is_white ? PgnTag::white_identity : PgnTag::black_identity]) {
        return PgnPlayer{name, *identity};
    }
    const std::string_view typed = trim(name);
    if (typed.empty() || typed == "?") return std::nullopt;
    return PgnPlayer{typed};
}

std::optional<int> white_halves_of(const PgnGame& game) {
    const auto tagged = halves_in(trim(game[PgnTag::result].value_or("")));
    const auto ended = halves_in(game.ending);
    if (tagged && ended && tagged != ended) {
        throw InputError(fmt::format("its Result is {}, but its moves end in {}",
                                     pgn_results[*tagged], game.ending));
    }
    return tagged ? tagged : ended;
}

Scoring scoring_of(const PgnGame& game) {
    const auto& scoring = game[PgnTag::scoring];
    return scoring ? enum_named<Scoring>(name_of(PgnTag::scoring), *scoring) : Scoring::game;
}

void add_own_values(const PgnGame& game, const Rules& rules, GameOutcome& outcome) {
    for (const int side : {0, 1}) {
        const PgnTag tag = side == 0 ? PgnTag::white_forfeit : PgnTag::black_forfeit;
        if (game[tag]) outcome.forfeits[side] = enum_named<Termination>(name_of(tag), *game[tag]);
    }
    outcome.margin_is_sign = !game[PgnTag::margin] && !game[PgnTag::pair];
    if (outcome.margin && !outcome.margin_is_sign) {
        const int largest = rules.largest_margin();
        const auto margin = static_cast<int>(whole_number(
            name_of(PgnTag::margin), required_tag(game, PgnTag::margin), -largest, largest));
        if (halves_for(margin) != halves_for(*outcome.margin)) {
            throw InputError(fmt::format("its Margin, {}, does not fit its Result", margin));
        }
        outcome.margin = margin;
    }
    outcome.set_course(moves_in(game.moves));
}

}  // namespace sungka::arena

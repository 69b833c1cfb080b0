#include "arena/report/narration.hpp"

#include <utility>

#include <fmt/core.h>

#include "arena/base/display.hpp"
#include "arena/report/board.hpp"
#include "engine/text.hpp"

namespace sungka::arena {
namespace {

/// One player's sowing, from the lift to the last shell.
struct Hand {
    TraceEvent lift;
    int relays = 0;
    int banked = 0;
    int captured = 0;
    Place end;

    std::string sentence() const {
        const Side player = lift.player;
        std::string text =
            fmt::format("{} sows {} from hole {}", title_of(player), lift.count, lift.place.hole);
        if (relays > 0)
            text += relays == 1 ? ", relays once" : fmt::format(", relays {} times", relays);
        if (banked > 0) text += fmt::format(", banks {}", banked);
        const std::string owner =
            end.side == player ? "own" : fmt::format("{}'s", title_of(end.side));
        text += end.hole == 0 ? fmt::format(" and ends in {} store", owner)
                              : fmt::format(" and ends in {} hole {}", owner, end.hole);
        return text + (captured > 0 ? fmt::format(", capturing {}. ", captured) : ". ");
    }
};

class Narrator {
public:
    void hear(const TraceEvent& event) {
        const std::string_view player = title_of(event.player);
        switch (event.action) {
            case Action::lift:
                if (hands_.empty()) finish_sowing();
                hands_.push_back({event});
                break;
            case Action::relay: ++hand_of(event.player).relays; break;
            case Action::capture: hand_of(event.player).captured += event.count; break;
            case Action::drop:
                hand_of(event.player).end = event.place;
                hand_of(event.player).banked += event.place == Place{event.player, 0};
                break;
            case Action::sweep:
                swept_ += event.count;
                sweeper_ = event.player;
                break;
            case Action::extra_turn: say(fmt::format("{} moves again.", player)); break;
            case Action::pass: say(fmt::format("{} has no shells and passes.", player)); break;
            case Action::round_end: say(fmt::format("Round {} ends.", event.count)); break;
            case Action::new_round: say(fmt::format("Round {} is set up.", event.count)); break;
            case Action::burn: ++burnt_[index_of(event.player)]; break;
            case Action::fill: break;
        }
    }

    std::string finish() {
        finish_sowing();
        return std::string(trim(text_));
    }

private:
    Hand& hand_of(Side player) { return hands_[hands_[0].lift.player == player ? 0 : 1]; }

    void say(const std::string& sentence) {
        finish_sowing();
        text_ += sentence + ' ';
    }

    void finish_sowing() {
        if (hands_.size() > 1) text_ += "Both sow at once. ";
        for (const Hand& hand : std::exchange(hands_, {})) text_ += hand.sentence();
        if (const int swept = std::exchange(swept_, 0)) {
            text_ += fmt::format("{} sweeps up {}. ", title_of(sweeper_), count_of(swept, "shell"));
        }
        for (const Side side : {Side::south, Side::north}) {
            if (const int burnt = std::exchange(burnt_[index_of(side)], 0)) {
                text_ += fmt::format("{} has {}. ", title_of(side), count_of(burnt, "burnt hole"));
            }
        }
    }

    std::string text_;
    std::vector<Hand> hands_;
    int swept_ = 0;
    Side sweeper_ = Side::south;
    std::array<int, 2> burnt_{};
};

}  // namespace

std::string narrate(const Trace& trace) {
    Narrator narrator;
    for (const TraceEvent& event : trace) narrator.hear(event);
    return narrator.finish();
}

}  // namespace sungka::arena

#include "arena/analysis/game_judge.hpp"

#include "arena/analysis/judge.hpp"
#include "arena/process/local_launcher.hpp"

namespace sungka::arena {

struct GameJudge::State {
    State(JudgeSettings own_settings, const Rules& own_rules, std::stop_token own_stop)
        : settings(std::move(own_settings)), rules(own_rules), stop(std::move(own_stop)) {}

    JudgeSettings settings;
    Rules rules;
    std::stop_token stop;
    LocalLauncher launcher;
    std::unique_ptr<Judge> judge;
};

GameJudge::GameJudge(const Rules& rules, std::stop_token stop)
    : GameJudge(default_judge(), rules, std::move(stop)) {}

GameJudge::GameJudge(const JudgeSettings& settings, const Rules& rules, std::stop_token stop)
    : state_(std::make_unique<State>(settings, rules, std::move(stop))) {}

GameJudge::~GameJudge() = default;

std::vector<MoveVerdict> GameJudge::judge(const GameRecord& game, std::optional<Side> only) {
    auto& [settings, rules, stop, launcher, judge] = *state_;
    if (game.start.rules() != rules)
        throw std::logic_error("the game has other rules than its judge");
    try {
        if (!judge) {
            judge = settings.is_sigay() ? make_sigay_judge(launcher, stop, settings, rules)
                                        : make_bot_judge(launcher, stop, settings);
        }
        return judge->judge(game, only);
    } catch (...) {
        judge.reset();
        throw;
    }
}

std::string GameJudge::description() const {
    return state_->settings.description();
}

}  // namespace sungka::arena

/// Sigay as the judge: one line gives it a game, and it answers with a line for each move.
#include <algorithm>

#include <fmt/core.h>

#include "arena/analysis/judge.hpp"
#include "arena/player/player.hpp"

namespace sungka::arena {
namespace {

Program judge_program(const JudgeSettings& settings, const Rules& rules) {
    Program program = settings.bot.program;
    const auto add = [&](const std::string& flag, const auto& value) {
        program.command.push_back(fmt::format("--{}={}", flag, value));
    };
    program.command.emplace_back("judge");
    add("rules", rules.full_form());
    const BotLimits& limits = settings.bot.limits;
    if (limits.nodes) add("nodes", *limits.nodes);
    if (limits.depth) add("depth", *limits.depth);
    if (limits.move_time) add("movetime", limits.move_time->count());
    if (settings.proof_nodes) add("proof-nodes", *settings.proof_nodes);

    // Tables in the user's cache would give other verdicts on another machine.
    std::vector<OptionSetting> options{{"Tables", "none"}};
    for (const OptionSetting& option : settings.bot.options) set_option(options, option);
    for (const auto& [name, value] : options) {
        constexpr auto known = names("Hash", "Tables", "Weights");
        choice_index("an option of sigay as the judge", name, known);
        if (value != "built-in" && !value.empty()) add(lower_case(name), value);
    }
    return program;
}

/// Reads what follows `ply` in: ply 7 value -2 loss 4 depth 0 best 5 6
MoveVerdict parse_verdict(Words words, const GameRecord& game) {
    const auto number = [&](std::string_view name) {
        const auto value = words.next() == name ? to_number<double>(words.next()) : std::nullopt;
        if (!value) throw MachineError("sungka-sigay is from another release than sungka");
        return *value;
    };
    MoveVerdict verdict{.ply = to_number<int>(words.next()).value_or(0)};
    verdict.value = number("value");
    verdict.loss = number("loss");
    verdict.depth = static_cast<int>(number("depth"));
    verdict.exact = verdict.depth == 0;
    verdict.best = {static_cast<Move>(number("best"))};
    while (const auto move = to_number<Move>(words.next())) verdict.best.push_back(*move);
    verdict.move = game.plies.at(verdict.ply - 1).move;
    return verdict;
}

class SigayJudge final : public Judge {
public:
    SigayJudge(Launcher& launcher, const std::stop_token& stop, const JudgeSettings& settings,
               const Rules& rules)
        : conversation_(launcher.launch(judge_program(settings, rules)), stop, {}) {
        launcher.check_unchanged(settings.bot.program);
        if (const auto fault = ask("\n", [](Words /*rest*/) {}))
            throw InputError("the judge did not start: " + describe_fault("sigay", *fault));
    }

    std::vector<MoveVerdict> judge(const GameRecord& game, std::optional<Side> only) override {
        std::string line = fmt::format("{} {} moves", only ? name_of(*only) : "", game.start.fen());
        for (const Ply& ply : game.plies) append_number(line += ' ', ply.move);
        std::vector<MoveVerdict> verdicts;
        const auto fault =
            ask(line + '\n', [&](Words rest) { verdicts.push_back(parse_verdict(rest, game)); });
        if (fault) throw MachineError("the judge failed: " + describe_fault("sigay", *fault));
        return verdicts;
    }

private:
    /// There is no deadline: Sigay's effort is bounded, and a long proof is silent.
    std::optional<Fault> ask(const std::string& line, const std::function<void(Words)>& take) {
        const auto hear = [&](std::string_view word, Words rest) {
            if (word == "ply") take(rest);
            return word == "done";
        };
        return conversation_.ask(line, "a game", {longest_time}, hear).fault;
    }

    Conversation conversation_;
};

}  // namespace

std::unique_ptr<Judge> make_sigay_judge(Launcher& launcher, const std::stop_token& stop,
                                        const JudgeSettings& settings, const Rules& rules) {
    return std::make_unique<SigayJudge>(launcher, stop, settings, rules);
}

}  // namespace sungka::arena

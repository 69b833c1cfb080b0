#include <algorithm>

#include "arena/player/player.hpp"
#include "arena/player/simulation_check.hpp"
#include "arena/player/simulation_sample.hpp"
#include "arena/process/tool_launcher.hpp"
#include "tests/bots/starters/starter.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/random_rules.hpp"

using namespace sungka;
using namespace sungka::arena;
using namespace sungka::test;

namespace {

/// Only this check, because the others spend their time on searches.
Finding simulation_of(const std::string& command, const std::string& dir, const Rules& rules) {
    constexpr std::chrono::seconds patience(300);
    ToolLauncher launcher;
    Player player(launcher, {});
    const Entrant bot{"bot", {.command = {"/bin/sh", "-c", "exec " + command}, .dir = dir}};
    REQUIRE_FALSE(player.prepare(bot, rules, patience));
    return check_simulation(player, rules, patience);
}

std::vector<Rules> presets_and_random_rules(int count) {
    std::vector<Rules> all;
    for (const Preset& preset : presets()) all.push_back(preset.rules);
    Random random(3);
    while (count-- > 0) all.push_back(random_rules(random));
    return all;
}

struct PlantedBug {
    std::string rule;
    std::vector<std::string> rule_sets;
    std::string right;  ///< in the Python starter's sungka.py
    std::string wrong;
};

const std::vector<PlantedBug> planted_bugs{
    {"sowing", {"jaques", "arcadia"}, "Hand(player, cell, self", "Hand(player, cell - 1, self"},
    {"sowing", {"jaques"}, "hand.shells > 0 or self._in_store(hand)", "hand.shells > 0"},
    {"extra turn", {"jaques", "arcadia"}, "if not after._in_store(hand):", "if True:"},
    {"extra turn",
     {"jaques-capture"},
     "if not after._in_store(hand):",
     "if hand.cell // 8 != self.mover:"},
    {"circuit", {"jaques", "jaques-nine", "arcadia"}, "hand.cell == others_store or ", ""},
    {"relay", {"jaques", "jaques-fixed", "arcadia"}, "hand.shells = self._take(hand.cell)", "pass"},
    {"relay", {"jaques", "jaques-capture"}, "own or self.rules.relay == \"any\"", "True"},
    {"relay", {"arcadia", "traditional"}, "own or self.rules.relay == \"any\"", "own"},
    {"relay",
     {"jaques", "jaques-capture", "traditional"},
     "self.cells[hand.cell] > 1",
     "self.cells[hand.cell] > 0"},
    {"relay",
     {"jaques", "arcadia"},
     "own or self.rules.relay == \"any\":",
     "(own or self.rules.relay == \"any\") and self.cells[hand.cell] > 2:"},
    {"capture", {"jaques"}, "capture == \"none\" or ", ""},
    {"capture",
     {"jaques-capture", "arcadia", "traditional"},
     "2 * self.rules.holes - hand.cell",
     "(hand.cell + self.rules.holes + 1) % len(self.cells)"},
    {"capture", {"jaques-capture"}, "0 if capture == \"opposite\" else ", ""},
    {"capture", {"arcadia-round"}, "capture == \"both-if-occupied\" and ", ""},
    {"capture", {"traditional"}, "self.cells[facing] <= 0", "False"},
    {"capture", {"jaques-capture", "arcadia"}, "elif own:", "else:"},
    {"end of a round", {"jaques", "arcadia", "traditional"}, "self.phase = \"over\"", "pass"},
    {"end of a round",
     {"jaques", "jaques-series"},
     "        if self.legal_moves():\n",
     "        if max(self.store(0), self.store(1)) > 49:\n            self.phase = 'over'\n"
     "        if self.legal_moves():\n"},
    {"sweep",
     {"arcadia", "arcadia-round"},
     "self._store_cell(self.mover)] += shells",
     "self._store_cell(1 - self.mover)] += shells"},
    {"sweep", {"arcadia-round"}, "self.rules.ending == \"sweep\"", "False"},
    {"pass", {"traditional"}, "self.rules.ending == \"sweep\"", "True"},
    {"pass",
     {"traditional"},
     "        self.mover = 1 - self.mover\n        if self.rules.ending",
     "        if self.legal_moves(1 - self.mover):\n            return self\n"
     "        if self.rules.ending"},
    {"solo", {"jaques", "jaques-refill"}, "self.phase = \"solo\"", "pass"},
    {"solo",
     {"jaques", "jaques-nine"},
     "self.cells[others_store] += 1",
     "self.cells[self._store_cell(hand.player)] += 1"},
    {"solo", {"jaques"}, "self.phase == \"solo\" and not own", "False"},
    {"burnt holes", {"arcadia"}, " or self.cells[hand.cell] == BURNT", ""},
    {"burnt holes", {"arcadia"}, "max(self.cells[cell], 0)", "self.cells[cell]"},
    {"race", {"jaques", "traditional"}, "if self.mover != self.starter:", "if False:"},
    {"race", {"jaques", "jaques-nine"}, "(not after._in_store(hand), hand.drops)", "0"},
    {"race", {"traditional"}, "not after._in_store(hand), hand.drops", "hand.drops"},
    {"race",
     {"traditional,series=burn,rounds=4"},
     "for hand in hands:\n",
     "for hand in reversed(hands):\n"},
    {"race",
     {"traditional", "holes=4,shells=9"},
     "                if hand.shells > 0:",
     "                while hand.shells > 0:"},
    {"race", {"jaques-series", "jaques-refill"}, "int(round_number) % 2 == 1", "True"},
};

}  // namespace

TEST_CASE("a bug planted in a starter is reported under its own rule") {
    const Starter starter("python");
    const std::string source = read_text(starter.path("sungka.py"));
    for (const PlantedBug& bug : planted_bugs) {
        CAPTURE(bug.right, bug.wrong);
        const std::size_t at = source.find(bug.right);
        REQUIRE(at != std::string::npos);
        REQUIRE(at == source.rfind(bug.right));
        starter.write("sungka.py", std::string(source).replace(at, bug.right.size(), bug.wrong));
        for (const std::string& rules : bug.rule_sets) {
            CAPTURE(rules);
            const Finding finding =
                simulation_of(python() + " -B -S bot.py", starter.path(), Rules::parse(rules));
            CHECK(finding.result == CheckResult::warning);
            CHECK_THAT(finding.problem, contains("gets the rule \"" + bug.rule + "\" wrong"));
        }
    }
}

TEST_CASE("each starter's simulation passes, under every preset and under random rules") {
    const std::string language = GENERATE("cpp", "python", "java", "javascript");
    const Starter starter(language);
    for (const Rules& rules : presets_and_random_rules(4)) {
        const Finding finding = simulation_of(starter.command, starter.path(), rules);
        CAPTURE(language, rules.full_form(), finding.problem, finding.exchange);
        CHECK(finding.result == CheckResult::passed);
    }
}

TEST_CASE("a bot on the SDK passes, under any rules") {
    std::vector<Rules> all = presets_and_random_rules(12);
    for (const char* rules : {"holes=3,shells=1,opening=fixed,series=burn,rounds=99",
                              "holes=3,shells=42,relay=any", "holes=15,shells=8,rounds=99"}) {
        all.push_back(Rules::parse(rules));
    }
    for (const Rules& rules : all) {
        const Finding finding = simulation_of("./sungka-random", build_path("bin"), rules);
        CAPTURE(rules.full_form(), finding.problem, finding.exchange);
        CHECK(finding.result == CheckResult::passed);
    }
}

TEST_CASE("a few hundred positions cover each rule in force, from both seats, smallest first") {
    for (const Preset& preset : presets()) {
        CAPTURE(preset.name);
        const Rules& rules = preset.rules;
        const int rules_out_of_force = (rules.ending != sungka::Ending::solo) +
                                       (rules.rounds == 1) +
                                       (rules.opening != Opening::simultaneous) +
                                       (rules.series != Series::burn || rules.rounds == 1);
        const auto lists = sample_cases(rules);
        CHECK(std::ssize(lists) == tested_rule_count - rules_out_of_force);
        std::size_t total = 0;
        for (const auto& cases : lists) {
            total += cases.size();
            const auto shells = [](const SimulationCase& one) {
                return one.before.shells_in_play();
            };
            const auto mover = [](const SimulationCase& one) { return one.before.mover(); };
            CHECK(std::ranges::is_sorted(cases, {}, shells));
            CHECK(std::ranges::count(cases, Side::south, mover) > 0);
            CHECK(std::ranges::count(cases, Side::north, mover) > 0);
        }
        CHECK(total >= 200);
        CHECK(total <= 600);
    }
}

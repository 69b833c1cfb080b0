#include <fmt/core.h>

#include "arena/base/display.hpp"
#include "arena/base/json_object.hpp"
#include "arena/cli/commands.hpp"
#include "arena/cli/terminal.hpp"
#include "arena/referee/replay.hpp"
#include "arena/store/store.hpp"

namespace sungka::arena {
namespace {

constexpr std::size_t most_flaws_listed = 20;

int run_verify(const Arguments& arguments) {
    const Store store(arguments.only_word("run folder"), Store::Access::read);
    std::int64_t games = 0;
    std::vector<std::string> flaws;
    const auto note_flaw_in = [&](const auto& check) {
        try {
            check();
        } catch (const InputError& error) {
            if (flaws.size() < most_flaws_listed) flaws.emplace_back(error.what());
        }
    };
    if (store.is_partial_copy()) flaws.push_back(store.partial_copy_note());
    note_flaw_in([&] {
        store.check_integrity();
        store.pairs()([&](const PairRecord& pair) {
            games += 2;
            note_flaw_in([&] { check_by_replay(pair); });
        });
    });

    if (arguments.flags.flag("json")) {
        print(JsonObject().add("games", games).add("ok", flaws.empty()).add("flaws", flaws).line());
    } else {
        for (const std::string& flaw : flaws) print(printable(flaw) + '\n');
        print(fmt::format("Replayed {}: {}.\n", count_of(games, "game"),
                          flaws.empty() ? "all follow the rules" : "the run is NOT sound"));
    }
    return flaws.empty() ? exit_status::done : exit_status::answer_is_no;
}

}  // namespace

Command verify_command() {
    return {"verify",
            "DIR",
            "Replay every stored game through the rules",
            "The exit status is 1 if a game's moves, final position or margin do not follow,\n"
            "or if results.sqlite was copied without its -wal file.",
            "sungka verify runs/league",
            {json_flag},
            run_verify};
}

}  // namespace sungka::arena

#include "arena/base/files.hpp"
#include "arena/cli/commands.hpp"
#include "arena/report/jsonl.hpp"
#include "arena/store/store.hpp"

namespace sungka::arena {
namespace {

enum class ExportFormat { jsonl };

constexpr auto names_of(ExportFormat /*format*/) {
    return names("jsonl");
}

int run_export(const Arguments& arguments) {
    arguments.flags.choice<ExportFormat>("format");
    const Store store(arguments.only_word("run folder"), Store::Access::read);
    store.pairs()([&](const PairRecord& pair) { print(jsonl_of(store.plan(), pair)); });
    return exit_status::done;
}

}  // namespace

Command export_command() {
    return {"export",
            "DIR",
            "Write a run's games to standard output, in schedule order",
            "It works on a run that is still playing.",
            "sungka export runs/league --format jsonl > games.jsonl",
            {{"format", "jsonl", "one JSON object for each game (default jsonl)"}},
            run_export};
}

}  // namespace sungka::arena

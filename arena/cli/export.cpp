#include "arena/cli/commands.hpp"
#include "arena/cli/terminal.hpp"
#include "arena/report/csv_games.hpp"
#include "arena/report/jsonl.hpp"
#include "arena/report/pgn_writer.hpp"
#include "arena/store/store.hpp"

namespace sungka::arena {
namespace {

enum class ExportFormat { jsonl, pgn, csv };

constexpr auto names_of(ExportFormat /*format*/) {
    return names("jsonl", "pgn", "csv");
}

int run_export(const Arguments& arguments) {
    const auto format =
        arguments.flags.choice<ExportFormat>("format").value_or(ExportFormat::jsonl);
    const Store store(arguments.only_word("run folder"), Store::Access::read);
    PgnWriter pgn(store.plan(), store.origin().started);
    if (format == ExportFormat::csv) print(csv_games_heading);
    store.pairs()([&](const PairRecord& pair) {
        switch (format) {
            case ExportFormat::jsonl: return print(jsonl_of(store.plan(), pair));
            case ExportFormat::pgn: return print(pgn.text_of(pair));
            case ExportFormat::csv: return print(csv_of(store.plan(), pair));
        }
    });
    return exit_status::done;
}

}  // namespace

Command export_command() {
    return {"export",
            "DIR",
            "Write a run's games to standard output, in schedule order",
            "jsonl has every move's position and score, pgn is for rating tools such as Ordo, and\n"
            "csv is for spreadsheets. It works on a run that is still playing.",
            "sungka export runs/league --format pgn > league.pgn",
            {{"format", "jsonl|pgn|csv", "the form of the games (default jsonl)"}},
            run_export};
}

}  // namespace sungka::arena

#include "arena/options/other_arenas.hpp"

#include <algorithm>

namespace sungka::arena {
namespace {

struct ForeignOption {
    std::string_view theirs;  ///< names, with blanks between them
    std::string_view key;     ///< the advice applies only where this key is accepted
    std::string_view advice;
};

/// From cutechess-cli's help.txt and fastchess's man.md.
constexpr ForeignOption flags[] = {
    {"games rounds", "pairs", "Use --pairs N: each pair is two games from one opening"},
    {"repeat noswap reverse", "pairs",
     "Each opening is always played twice, with seats swapped; --pairs N says how many"},
    {"openings bookmode", "openings",
     "Use --openings BOOK, with the file's name alone. The seed sets the order"},
    {"variant", "rules", "Use --rules, as in --rules jaques"},
    {"debug log", "transcript", "Use --transcript, which logs every line in DIR/transcript.log"},
    {"srand", "seed", "Use --seed"},
    {"use-affinity", "affinity", "Use --affinity"},
    {"force-concurrency", "concurrency", "Use --concurrency N, which may exceed the cores"},
    {"engine quick", "pairs",
     "Name each bot, and then its settings: sungka match ./new option.Hash=64 ./old"},
    {"each", "tc",
     "--tc, --movetime, --nodes and --depth hold for every bot; option.NAME= follows each bot"},
    {"sprt", "pairs", "Use sungka sprt NEW OLD --elo0 0 --elo1 5"},
    {"tournament", "pairs", "Use sungka tournament FILE, with --format"},
    {"seeds", "pairs", "Use sungka tournament FILE, with format = \"gauntlet\" and seeds = N"},
    {"pgnout", "pairs", "Every game is stored in --out DIR. Then: sungka export DIR --format pgn"},
    {"epdout", "pairs",
     "Every game is stored in --out DIR. sungka export DIR --format csv has the final positions"},
    {"recover", "max-faults", "Use --max-faults N: a bot that crashes loses, and is restarted"},
    {"recover", "pairs", "A bot that crashes always loses that game, and is restarted"},
    {"config autosaveinterval", "pairs",
     "Every game is stored in --out DIR as it ends, and sungka resume DIR goes on"},
    {"output report resultformat", "pairs",
     "The pentanomial counts are always printed, and --json gives the results to a script"},
    {"ratinginterval scoreinterval outcomeinterval", "pairs",
     "The progress line is always shown, and --site keeps a results page fresh"},
    {"draw resign maxmoves tb tbpieces tbignore50 tbadjudicate", "pairs",
     "Games are never adjudicated: each is played to its end"},
    {"event site", "pairs",
     "--out DIR names a run, and sungka report DIR --title TEXT its results site"},
    {"wait", "pairs", "A game begins when both bots answer isready, within --ready-timeout S"},
    {"show-latency", "pairs", "sungka export DIR --format jsonl has the time of every move"},
    {"elo0 elo1 alpha beta", "pairs", "Use sungka sprt NEW OLD --elo0 0 --elo1 5"},
    {"strict", "max-faults",
     "A test stops at the first crash or illegal move, unless --max-faults allows more"},
    {"strict", "pairs",
     "A bot that breaks the protocol forfeits; sungka check BOT tests it beforehand"},
    {"version", "pairs", "Use sungka --version"},
    {"compliance", "pairs", "Use sungka check BOT"},
};

constexpr ForeignOption engine_settings[] = {
    {"cmd", "command", "A bot is named by its command alone, or in a file by command ="},
    {"arg args", "command", "Arguments are part of the command, as in \"./bot --level 3\""},
    {"conf", "command", "Bots are kept in a tournament file: sungka tournament FILE"},
    {"proto", "command", "Leave it out: every bot speaks UGI"},
    {"st", "movetime", "Use --movetime or movetime=, in milliseconds: st=0.5 is movetime=500"},
    {"plies", "depth", "Use --depth N or depth=N"},
    {"timemargin", "grace", "Use --grace MS, which holds for every bot"},
    {"book bookdepth", "openings", "Use --openings BOOK, which holds for every bot"},
    {"stderr debug", "transcript", "Use --transcript, which logs every line in DIR/transcript.log"},
    {"initstr", "command", "Set an option with option.NAME=VALUE"},
    {"ponder", "command", "Leave it out: bots think only on their own turn"},
    {"trust", "command", "Leave it out: the arena decides every result"},
    {"whitepov", "command", "Leave it out: a bot's score is from its own side"},
};

bool is_for(const ForeignOption& option, std::string_view name) {
    return std::ranges::any_of(split(option.theirs, ' '), [&](std::string_view theirs) {
        return equal_ignoring_case(theirs, name);
    });
}

}  // namespace

std::optional<std::string_view> advice_for(std::string_view name,
                                           std::span<const OptionSpec> keys) {
    const auto takes = [&](std::string_view key) {
        return std::ranges::count(keys, key, &OptionSpec::name) > 0;
    };
    for (const auto options : {std::span<const ForeignOption>(flags), {engine_settings}}) {
        for (const ForeignOption& option : options) {
            // Advice about a bot's `command` also applies to every command that plays, which is one
            // that takes `tc`.
            const bool applies = takes(option.key) || (option.key == "command" && takes("tc"));
            if (applies && is_for(option, name)) return option.advice;
        }
    }
    return std::nullopt;
}

std::optional<std::string_view> advice_for_engine_word(std::string_view word) {
    const std::size_t equals = word.find('=');
    const std::string_view name = word.substr(0, equals);
    const bool is_switch = name == "ponder" || name == "trust" || name == "whitepov";
    if (equals == std::string_view::npos && !is_switch) return std::nullopt;
    for (const ForeignOption& option : engine_settings) {
        if (is_for(option, name)) return option.advice;
    }
    return std::nullopt;
}

}  // namespace sungka::arena

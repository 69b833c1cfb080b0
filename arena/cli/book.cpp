#include <fcntl.h>

#include <algorithm>

#include <fmt/core.h>

#include "arena/analysis/book_maker.hpp"
#include "arena/base/digest.hpp"
#include "arena/base/display.hpp"
#include "arena/base/files.hpp"
#include "arena/base/log.hpp"
#include "arena/cli/book_progress.hpp"
#include "arena/cli/commands.hpp"
#include "arena/cli/terminal.hpp"
#include "arena/openings/book_file.hpp"
#include "arena/options/common_options.hpp"
#include "arena/player/bot_options.hpp"
#include "arena/process/local_launcher.hpp"

namespace sungka::arena {
namespace {

constexpr BotLimits named_judge_limits{.depth = 8};
constexpr BotLimits default_judge_limits{.nodes = judge_nodes};
constexpr std::int64_t most_openings = 100'000;

constexpr OptionSpec book_flags[] = {
    rules_flag,
    {"count", "N", "how many openings (default 1000)"},
    {"within", "SHELLS", "the largest lead that the judge may find for either side (default 3)"},
    {"in-play", "PERCENT", "the least share of the shells still in the holes (default 40)"},
    {"decisive", "", "keep only openings from which a deeper search beats a shallower one"},
    {"depth", "N", "the judge's depth; it confirms 2 deeper"},
    {"nodes", "N", "the judge's nodes; it confirms with 4 times as many"},
    {"movetime", "MS", "the judge's time, which is not repeatable; it confirms with 4 times it"},
    {"move-timeout", "S", "how long a search may overrun before it is a hang (default 60)"},
    {"ready-timeout", "S", "how long the judge may take to start (default 10)"},
    seed_flag,
    {"out", "FILE", "a new file for the book (default: standard output)"},
};

BookOrder read_order(const Settings& flags) {
    BookOrder order{.rules = read_rules(flags), .seed = read_seed(flags)};
    order.count = flags.number("count", 1, most_openings).value_or(order.count);
    order.standard.within =
        flags.real("within", 0, max_total_shells).value_or(order.standard.within);
    order.standard.in_play = flags.number("in-play", 1, 100).value_or(order.standard.in_play);
    order.decisive = flags.flag("decisive");
    return order;
}

Entrant read_judge(const std::vector<std::string>& words, const Settings& flags,
                   const BotLimits& fallback) {
    const std::vector<Settings> bots = bots_from_words(words);
    if (bots.size() != 1) {
        throw InputError(fmt::format(
            "sungka book takes one bot, and got {}. Quote a command line, as in \"python3 bot.py\"",
            bots.size()));
    }
    Entrant judge = read_entrant(bots[0], read_limits(flags, fallback));
    if (judge.limits.tc) {
        throw InputError("a judge has no game clock: give it depth, nodes or movetime, not tc");
    }
    return judge;
}

/// The command that makes the same book, with the defaults spelled out.
std::string command_for(const BookOrder& order, const std::vector<std::string>& words,
                        const Entrant& judge) {
    std::string text = "sungka book";
    for (const std::string& word : words) text += ' ' + shell_word(word);
    const std::string limits = judge.limits.text();
    for (const std::string_view limit : split(limits, ' ')) {
        const auto sets_it = [&](const std::string& word) {
            return word.starts_with(limit.substr(0, limit.find('=') + 1));
        };
        if (std::ranges::none_of(words, sets_it)) text += fmt::format(" {}", limit);
    }
    return text + fmt::format(" --rules {} --count {} --within {} --in-play {}{} --seed {}",
                              order.rules.short_form(), order.count, order.standard.within,
                              order.standard.in_play, order.decisive ? " --decisive" : "",
                              shell_word(order.seed));
}

/// Writes each opening as soon as it is found, so that none is lost if the command ends early.
class BookWriter {
public:
    BookWriter(std::optional<std::string> path, std::string heading)
        : path_(std::move(path)), heading_(std::move(heading)) {
        if (path_ && path_exists(*path_)) {
            throw InputError(*path_ + " exists already, and a book is never overwritten");
        }
    }

    void add(const BookOpening& opening) {
        if (on_terminal()) show_status("");
        if (count_++ == 0) {
            if (path_) ::dup2(open_file(*path_, O_WRONLY | O_CREAT | O_EXCL).get(), STDOUT_FILENO);
            print(heading_);
        }
        print(fmt::format("{} # {:+} after {}\n", opening.position.fen(), opening.margin,
                          opening.moves));
        flush_output();
    }

    std::int64_t count() const { return count_; }

    std::string summary() const {
        return count_of(count_, "opening") + (path_ && count_ > 0 ? " in " + *path_ : "");
    }

private:
    std::optional<std::string> path_;
    std::string heading_;
    std::int64_t count_ = 0;
};

int run_book(const Arguments& arguments) {
    const Settings& flags = arguments.flags;
    const BookOrder order = read_order(flags);
    const bool is_named = !arguments.words.empty();
    // Tables in the user's cache would make the same seed give another book elsewhere.
    const auto words =
        is_named ? arguments.words : std::vector<std::string>{"sigay", "option.Tables=none"};
    const Entrant bot =
        read_judge(words, flags, is_named ? named_judge_limits : default_judge_limits);
    const Timing timing = read_timing(flags);
    const std::string command = command_for(order, words, bot);
    BookWriter book(flags.path("out"), book_heading(command, order.rules));

    LocalLauncher launcher;
    const std::stop_token stop = arguments.stop_token();
    try {
        const int seed = derive_bot_seed(order.seed, "judge", 0);
        BookJudge judge(launcher, stop, bot, order.rules, timing, seed, order.decisive);
        log::info(command);
        BookProgress progress(order.count);
        find_openings(
            order, judge, stop, [&](const BookOpening& opening) { book.add(opening); },
            [&] { progress.note_judged(book.count()); });
    } catch (const Stopped&) {
        log::info("Stopped with " + book.summary());
        throw;
    }
    if (book.count() == order.count) {
        log::info("Done: " + book.summary());
        return exit_status::done;
    }
    log::warn(fmt::format(
        "the book ends short, with {}: {} random games in a row gave no more. A wider --within "
        "or a lower --in-play allows more",
        book.summary(), most_games_without_opening));
    return exit_status::answer_is_no;
}

}  // namespace

Command book_command() {
    return {
        "book",
        "[JUDGE]",
        "Write a book of distinct, balanced openings",
        "JUDGE is a bot, as for match, at depth 8 unless a limit is given. The default is sigay\n"
        "at 20000 nodes. The exit status is 1 if the rules have too few such openings.\n"
        "Play from the book with --openings FILE.",
        "sungka book --rules jaques,holes=5 --count 100 --out five.txt",
        join_flags(book_flags),
        run_book};
}

}  // namespace sungka::arena

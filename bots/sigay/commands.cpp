#include "bots/sigay/commands.hpp"

#include <chrono>
#include <iomanip>
#include <iostream>
#include <utility>

#include <boost/program_options.hpp>
#include <sungka/error.hpp>

#include "bots/sigay/bench.hpp"
#include "bots/sigay/checksummed_file.hpp"
#include "bots/sigay/judge.hpp"
#include "bots/sigay/searcher.hpp"
#include "bots/sigay/solver.hpp"
#include "bots/sigay/trainer.hpp"
#include "engine/text.hpp"

namespace sungka::sigay {
namespace {

namespace po = boost::program_options;

struct Flag {
    const char* name;
    const char* value_name;  ///< null for a switch
    std::string fallback;
    const char* help;
};

class Flags {
public:
    explicit Flags(const po::variables_map& values) : values_(values) {}

    bool has(const char* name) const { return values_.count(name) > 0; }
    std::string text(const char* name) const {
        return has(name) ? values_[name].as<std::string>() : "";
    }
    int number(const char* name, int least, int most) const {
        return static_cast<int>(whole_number(std::string("--") + name, text(name), least, most));
    }
    std::uint64_t count(const char* name, int least) const {
        return whole_number(std::string("--") + name, text(name), least, INT64_MAX);
    }
    Rules rules() const { return Rules::parse(text("rules")); }

private:
    const po::variables_map& values_;
};

struct Command {
    std::string_view name;
    const char* summary;
    const char* example;
    void (*run)(const Flags&);
    std::vector<Flag> flags;
};

class Stopwatch {
public:
    double seconds() const {
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
    }

    /// Starts a progress line on standard error with the elapsed time.
    std::ostream& log() const {
        return std::cerr << std::fixed << std::setprecision(2) << std::setw(8) << seconds()
                         << " s  ";
    }

private:
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

template <class Number>
void print_list(const std::vector<Number>& numbers, const char* separator) {
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        std::cout << (index > 0 ? separator : "") << numbers[index];
    }
}

void print_solution(const Solution& solution, double seconds, bool json) {
    const auto field = [&](const char* name, const auto& numbers) {
        if (numbers.empty()) return;
        std::cout << (json ? ",\"" : "\n") << name << (json ? "\":[" : " ");
        print_list(numbers, json ? "," : " ");
        std::cout << (json ? "]" : "");
    };
    std::cout << std::setprecision(9) << (json ? "{\"margin\":" : "margin ") << solution.margin;
    field("moves", solution.moves);
    field("strategy", solution.strategy);
    std::cout << std::setprecision(4) << (json ? ",\"nodes\":" : "\nnodes ") << solution.nodes
              << (json ? ",\"seconds\":" : "\nseconds ") << seconds << (json ? "}\n" : "\n");
}

void run_solve(const Flags& flags) {
    const Rules rules = flags.rules();
    const Position position =
        flags.has("fen") ? Position::parse(rules, flags.text("fen")) : Position(rules);
    require_solvable(position);
    const std::size_t mib = flags.number("hash", 1, 65536);
    const Stopwatch watch;
    const Knowledge knowledge{find_endgames(rules, tables_folder(flags.text("tables"))),
                              find_network(rules, flags.text("weights"))};
    bool needs_hint = !knowledge.network;
    const auto progress = [&](std::uint64_t nodes, std::optional<MarginBounds> bounds) {
        if (std::exchange(needs_hint, false)) {
            std::cerr << "No weights fit these rules. To make a long proof several times faster, "
                         "run sungka-sigay train and pass its file to --weights.\n";
        }
        watch.log() << nodes << " nodes";
        if (bounds) {
            std::cerr << std::defaultfloat << std::setprecision(9) << ", margin from "
                      << bounds->least << " to " << bounds->most;
        }
        std::cerr << '\n';
    };
    const Solution solution = solve(position, knowledge, mib << 20, progress);
    print_solution(solution, watch.seconds(), flags.has("json"));
}

JudgeEffort read_effort(const Flags& flags) {
    JudgeEffort effort;
    if (flags.has("nodes")) effort.nodes = flags.count("nodes", 1);
    if (flags.has("depth")) effort.depth = flags.number("depth", 1, INT32_MAX);
    if (flags.has("movetime")) effort.time = Milliseconds(flags.number("movetime", 1, INT32_MAX));
    if (!effort.nodes && !effort.depth && !effort.time)
        throw InputError("judge needs --nodes, --depth or --movetime");
    if (flags.has("proof-nodes")) effort.proof_nodes = flags.count("proof-nodes", 0);
    if (flags.has("hash"))
        effort.proof_bytes = std::size_t{1 << 20} * flags.number("hash", 1, 65536);
    return effort;
}

void print_judgement(const Judgement& judgement) {
    std::cout << std::setprecision(12) << "ply " << judgement.ply << " value " << judgement.value
              << " loss " << judgement.loss << " depth " << judgement.depth << " best ";
    print_list(judgement.best, " ");
    std::cout << '\n';
}

/// Each line of input is a game: `[south|north] FEN moves 1 4 2`.
void run_judge(const Flags& flags) {
    const Rules rules = flags.rules();
    const JudgeEffort effort = read_effort(flags);
    const Knowledge knowledge{find_endgames(rules, tables_folder(flags.text("tables"))),
                              find_network(rules, flags.text("weights"))};
    const auto judge = make_judge(rules, knowledge, effort);
    for (std::string line; std::getline(std::cin, line); std::cout << "done" << std::endl) {
        Words words(line);
        const std::string_view first = Words(words).next();
        if (first.empty()) continue;
        std::optional<Side> only;
        if (first == "south" || first == "north")
            only = words.next() == "south" ? Side::south : Side::north;
        const Position start = Position::parse(rules, words.until("moves"));
        std::vector<Move> moves;
        for (auto word = words.next(); !word.empty(); word = words.next()) {
            moves.push_back(static_cast<Move>(whole_number("a move", word, 1, rules.holes)));
        }
        for (const Judgement& each : judge->judge_game(start, moves, only)) print_judgement(each);
    }
}

void run_tables(const Flags& flags) {
    constexpr std::uint64_t usual_boards = 50'000'000;
    const Rules rules = flags.rules();
    const int shells =
        flags.has("shells")
            ? flags.number("shells", 1, Endgames::shells_within(rules, Endgames::most_boards))
            : Endgames::shells_within(rules, usual_boards);
    const std::filesystem::path folder = tables_folder(flags.text("tables"));
    if (folder.empty())
        throw InputError("there is no folder for the table; name one with --tables");
    AtomicFile file(Endgames::file_in(folder, rules));
    const Stopwatch watch;
    const auto progress = [&](int done, std::uint64_t boards) {
        watch.log() << done << " of " << shells << " shells, " << boards << " boards\n";
    };
    Endgames::build(rules, shells, progress).save(file);
    std::cout << file.path().string() << '\n';
}

void run_train(const Flags& flags) {
    const Rules rules = flags.rules();
    const Training training{flags.number("generations", 1, 1'000'000),
                            flags.number("nodes", 1, 1'000'000),
                            static_cast<std::uint64_t>(flags.number("seed", 0, INT32_MAX))};
    if (!flags.has("out")) throw InputError("train needs --out FILE");
    AtomicFile file(flags.text("out"));
    const Stopwatch watch;
    const Network network = train(rules, training, [&](int generation, double error) {
        if (generation % (training.generations / 20 + 1) != 0 && generation < training.generations)
            return;
        watch.log() << "generation " << generation << " of " << training.generations
                    << ", mean error " << error << " shells\n";
    });
    file.write(network.text("sungka-sigay train --rules " + rules.short_form() + " --generations " +
                            std::to_string(training.generations) + " --nodes " +
                            std::to_string(training.nodes) + " --seed " +
                            std::to_string(training.seed)));
    std::cout << file.path().string() << '\n';
}

void run_bench(const Flags& flags) {
    const BenchResult result = bench(flags.number("depth", 1, max_depth));
    std::cout << result.nodes << " nodes "
              << static_cast<std::uint64_t>(result.nodes / result.seconds) << " nps\n";
}

std::vector<Command> all_commands() {
    const Flag rules{"rules", "RULES", "jaques", "a preset and any changes, as in jaques,holes=5"};
    const Flag tables{"tables", "FOLDER", "cache",
                      "where endgame tables are kept: a folder, cache or none"};
    const Training usual;
    return {
        {"solve",
         "proves the final margin under best play",
         "--rules jaques,holes=4,shells=4",
         run_solve,
         {rules,
          {"fen", "POSITION", "", "the position to solve; by default, the start"},
          {"hash", "MIB", "256", "the size of the hash table"},
          tables,
          {"weights", "FILE", "", "weights for move ordering; by default, the built-in ones"},
          {"json", nullptr, "", "print one JSON object"}}},
        {"judge",
         "finds what each move cost, for sungka analyze; a line of input is FEN moves 1 4 2",
         "--rules jaques --nodes 5000 < games.txt",
         run_judge,
         {rules,
          {"nodes", "N", "", "the least nodes for an estimate"},
          {"depth", "N", "", "the depth of an estimate"},
          {"movetime", "MS", "", "the least time for an estimate"},
          {"proof-nodes", "N", "", "nodes for the proofs of one round; by default, by the board"},
          {"hash", "MIB", "", "the size of the table of proofs; by default, by --proof-nodes"},
          tables,
          {"weights", "FILE", "", "the evaluation's weights; by default, the built-in ones"}}},
        {"tables",
         "builds an endgame table",
         "--rules jaques --shells 12",
         run_tables,
         {rules,
          {"shells", "N", "", "the most shells in play; by default, as many as fit in 50 MB"},
          tables}},
        {"train",
         "learns an evaluation by self-play",
         "--rules jaques,holes=5 --generations 100 --out five.weights",
         run_train,
         {rules,
          {"out", "FILE", "", "the file to write the weights to"},
          {"generations", "N", std::to_string(usual.generations),
           "cycles of self-play and training"},
          {"nodes", "N", std::to_string(usual.nodes), "nodes to search for each move of self-play"},
          {"seed", "N", std::to_string(usual.seed), "the same seed gives the same weights"}}},
        {"bench",
         "searches fixed positions, and prints the node count and the speed",
         "--depth 8",
         run_bench,
         {{"depth", "N", std::to_string(bench_depth), "how deep each position is searched"}}},
    };
}

void run_with_flags(const Command& command, const std::vector<std::string>& words) {
    po::options_description described(
        "usage: sungka-sigay " + std::string(command.name) + " [FLAGS]\nIt " + command.summary,
        100);
    for (const Flag& flag : command.flags) {
        if (flag.value_name == nullptr) {
            described.add_options()(flag.name, flag.help);
            continue;
        }
        auto* const value = po::value<std::string>()->value_name(flag.value_name);
        if (!flag.fallback.empty()) value->default_value(flag.fallback);
        described.add_options()(flag.name, value, flag.help);
    }
    described.add_options()("help,h", "print this help");

    po::variables_map values;
    try {
        const auto parsed =
            po::command_line_parser(words)
                .options(described)
                .style(po::command_line_style::unix_style ^ po::command_line_style::allow_guessing)
                .run();
        for (const std::string& word :
             po::collect_unrecognized(parsed.options, po::include_positional)) {
            throw InputError("unexpected argument " + quote(word));
        }
        po::store(parsed, values);
    } catch (const po::error& error) {
        throw InputError(error.what());
    }
    if (values.count("help") > 0) {
        std::cout << described << "\nExample: sungka-sigay " << command.name << ' '
                  << command.example << '\n';
    } else {
        command.run(Flags(values));
    }
}

void print_usage(const std::vector<Command>& commands) {
    std::cout << "usage: sungka-sigay [COMMAND [FLAGS]]\n"
                 "With no command it runs as a bot, on standard input and output.\n\n";
    for (const Command& command : commands) {
        std::cout << "  " << std::left << std::setw(8) << command.name << command.summary << '\n';
    }
    std::cout << "\nEach command takes --help.\nExample: sungka match sigay minimax --pairs 10\n";
}

}  // namespace

void run_command(const std::vector<std::string>& arguments) {
    const std::vector<Command> commands = all_commands();
    std::vector<std::string_view> names(commands.size());
    std::ranges::transform(commands, names.begin(), &Command::name);
    if (arguments[0] == "--help" || arguments[0] == "-h") {
        print_usage(commands);
    } else if (arguments[0] == "--version") {
        std::cout << "sungka-sigay " SUNGKA_VERSION "\n";
    } else {
        run_with_flags(commands[choice_index("the command", arguments[0], names)],
                       {arguments.begin() + 1, arguments.end()});
    }
    if (!std::cout.flush()) throw std::runtime_error("cannot write to standard output");
}

}  // namespace sungka::sigay

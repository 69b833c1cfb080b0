#include <csignal>
#include <filesystem>
#include <set>

#include <sungka/game.hpp>

#include "engine/text.hpp"
#include "tests/support/arena.hpp"
#include "tests/support/paths.hpp"

using namespace sungka;
using namespace sungka::test;

namespace {

/// The board as the mover sees it.
std::string movers_view(const Position& position) {
    const std::string fen = position.fen();
    std::string board = fen.substr(0, fen.find(' '));
    const auto half = board.find('/', board.find('/') + 1);
    if (position.mover() == Side::south) return board;
    return board.substr(half + 1) + '/' + board.substr(0, half);
}

/// Also checks that they are distinct, from either side, and that each line's moves lead to its
/// position.
std::vector<Position> openings_of(const std::string& book, const Rules& rules) {
    std::vector<Position> openings;
    std::set<std::string> seen;
    for (const std::string_view line : split(book, '\n')) {
        if (line.empty() || line.starts_with('#')) continue;
        const auto parts = split(line, '#');
        Game game{Position(rules)};
        game.play_all(parts.at(1).substr(parts[1].find("after") + 5));
        REQUIRE(game.position().fen() == parts[0]);
        REQUIRE(seen.insert(movers_view(game.position())).second);
        openings.push_back(game.position());
    }
    return openings;
}

bool wins_in_one_turn(const Position& position) {
    for (const Move move : position.legal_moves()) {
        Position next = position;
        next.play(move);
        if (next.store(position.mover()) > position.rules().total_shells() / 2) return true;
        if (!next.over() && next.mover() == position.mover() && wins_in_one_turn(next)) return true;
    }
    return false;
}

int minimax_margin(const Position& position, int depth, Side side) {
    if (depth == 0 || position.over()) return position.margin(side);
    std::vector<int> margins;
    for (const Move move : position.legal_moves()) {
        Position next = position;
        next.play(move);
        margins.push_back(minimax_margin(next, depth - 1, side));
    }
    return position.mover() == side ? std::ranges::max(margins) : std::ranges::min(margins);
}

}  // namespace

TEST_CASE_METHOD(Arena, "a book's openings are level at the judge's depth and deeper") {
    const std::string rules = GENERATE("jaques,holes=5", "arcadia-round");
    const Finished made = expect(
        0, {"book", "minimax", "--rules", rules, "--count", "15", "--depth", "2", "--within", "1"});
    const auto openings = openings_of(made.output, Rules::parse(rules));
    CHECK(openings.size() == 15);
    for (const Position& opening : openings) {
        CAPTURE(made.output, opening.fen());
        CHECK_FALSE(wins_in_one_turn(opening));
        for (const int depth : {2, 4}) {
            CHECK(std::abs(minimax_margin(opening, depth, opening.mover())) <= 1);
        }
    }
}

TEST_CASE_METHOD(Arena, "the command at the head of a book makes it again") {
    const std::string book = expect(0, {"book", "--nodes", "300", "--count", "10"}).output;
    Words heading(std::string_view(book).substr(0, book.find('\n')));
    heading.until("sungka");
    Command again;
    for (auto word = heading.next(); !word.empty(); word = heading.next()) again.emplace_back(word);
    CHECK(expect(0, again).output == book);
    CHECK(openings_of(expect(0, {"book", "--nodes", "300", "--count", "10"}).output, {}) !=
          openings_of(book, {}));
}

TEST_CASE_METHOD(Arena, "a decisive book leaves fewer pairs level") {
    const Command rules{"--rules", "arcadia-round,holes=5,shells=5", "--seed", "1"};
    const auto pairs_won = [&](const std::string& file, const Command& flags) {
        expect(0,
               Command{"book", "--nodes", "12800", "--count", "20", "--out", file} + rules + flags);
        const Command match{"match",   "sigay",     "name=deep",  "nodes=3200",
                            "sigay",   "nodes=200", "--openings", file,
                            "--pairs", "20",        "--score",    "pair"};
        return json_of(match + rules)["pentanomial"][4].get<int>();
    };
    CHECK(pairs_won("plain.txt", {}) <= 10);
    CHECK(pairs_won("decisive.txt", {"--decisive"}) >= 17);
    CHECK_THAT(read_text(path("decisive.txt")), contains(" --decisive "));
    CHECK_THAT(refusal_of({"book", "minimax", "--depth", "6", "--decisive"}),
               contains("at least depth 7"));
}

TEST_CASE_METHOD(Arena, "a book for a series is judged by its first round") {
    const auto book_for = [&](const std::string& rules) {
        const std::string book =
            expect(0, {"book", "--nodes", "300", "--count", "5", "--seed", "1", "--rules", rules})
                .output;
        return book.substr(book.find("# After each position"));
    };
    CHECK(book_for("arcadia") == book_for("arcadia-round"));
}

TEST_CASE_METHOD(Arena, "a book is played from and warns under other rules") {
    expect(0, {"book", "--depth", "2", "--count", "3", "--out", "book.txt"});
    const Command match{"match", "greedy", "random", "--pairs", "3", "--openings", "book.txt"};
    CHECK_THAT(expect(0, match).errors, !contains("warning"));
    CHECK_THAT(expect(0, match + Command{"--rules", "jaques-capture"}).errors,
               contains("made for the rules jaques,") && contains("--openings jaques-capture"));
    CHECK_THAT(refusal_of({"book", "--out", "book.txt"}), contains("never overwritten"));
}

TEST_CASE_METHOD(Arena, "a stopped book keeps what was found") {
    Running making = start({"book", "--depth", "5", "--count", "100000", "--out", "book.txt"});
    REQUIRE(eventually([&] { return split(read_text(path("book.txt")), '\n').size() > 6; }));
    making.signal(SIGINT);
    const Finished stopped = making.wait();
    CHECK(stopped.status == 130);
    const auto found = openings_of(read_text(path("book.txt")), {}).size();
    CHECK_THAT(stopped.errors, contains("Stopped with " + std::to_string(found) + " openings"));
}

TEST_CASE_METHOD(Arena, "a book ends short when the rules have too few openings") {
    const std::string rules = "jaques,holes=3,shells=2";
    const Finished made = expect(1, {"book", "--rules", rules, "--depth", "2", "--count", "5000"});
    CHECK_FALSE(openings_of(made.output, Rules::parse(rules)).empty());
    CHECK_THAT(made.errors, contains("the book ends short"));
}

TEST_CASE_METHOD(Arena, "a judge that gives no score plays the positions out") {
    const std::string judge = python() + " '" + source_path("configs/examples/tiny_bot.py") + "'";
    const Finished made = expect(0, {"book", judge, "--depth", "1", "--count", "2"});
    CHECK_THAT(made.errors, contains("gave no score"));
    CHECK(openings_of(made.output, {}).size() == 2);
}

TEST_CASE_METHOD(Arena, "a judge that fails is named and what it passed is kept") {
    const Finished made = expect(2, {"book", mock_bot("crash after=10"), "--out", "book.txt"});
    CHECK_THAT(made.errors, contains("out of cheese"));
    CHECK(openings_of(read_text(path("book.txt")), {}).size() == 2);
    CHECK_THAT(expect(2, {"book", mock_bot("illegal")}).errors, contains("not legal"));
    CHECK_THAT(refusal_of({"book", "minimax", "tc=1+0.1"}), contains("no game clock"));
}

TEST_CASE("each shipped book has 2000 distinct openings and no win in one turn") {
    const std::string name =
        GENERATE("jaques", "jaques-capture", "jaques-nine", "arcadia-round", "traditional");
    const auto openings =
        openings_of(read_text(source_path("configs/books/" + name + ".txt")), Rules::parse(name));
    CHECK(openings.size() >= 2000);
    CHECK(std::ranges::none_of(openings, wins_in_one_turn));
}

TEST_CASE_METHOD(Arena, "each preset's name gives a book that suits it") {
    for (const Preset& preset : presets()) {
        const std::string name(preset.name);
        const Finished match = expect(
            0, {"match", "greedy", "random", "--pairs", "1", "--rules", name, "--openings", name});
        CHECK_THAT(match.errors, !contains("warning"));
    }
    CHECK_THAT(refusal_of({"match", "greedy", "random", "--openings", "jacques"}),
               contains("jaques-capture"));
}

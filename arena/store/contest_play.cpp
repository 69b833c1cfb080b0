/// What a hosted contest keeps between games: openings, milestones, practice and ratings.
#include "arena/store/contest_sql.hpp"

namespace sungka::arena {
namespace {

Practice read_practice(SqlRow row) {
    Practice practice;
    row.read(practice.id, practice.team, practice.upload, practice.bots[0], practice.bots[1],
             practice.requested, practice.pair);
    return practice;
}

}  // namespace

std::int64_t ContestStore::opening_count(const std::string& stream) const {
    return sql_
        ->value<std::int64_t>("SELECT max(number) + 1 FROM stream_openings WHERE stream = ?",
                              stream)
        .value();
}

FoundOpening ContestStore::opening(const std::string& stream, std::int64_t number) const {
    const auto read = [&](SqlRow row) {
        FoundOpening found;
        std::string fen;
        row.read(found.id.standard, found.id.index, fen, found.opening.margin, found.opening.moves);
        found.opening.position = Position::parse(store_.plan().rules, fen);
        return found;
    };
    return sql_
        ->first(read,
                "SELECT standard, search, position, margin, moves FROM stream_openings WHERE "
                "stream = ? AND number = ?",
                stream, number)
        .value();
}

bool ContestStore::add_opening(const std::string& stream, const FoundOpening& opening,
                               std::uint64_t key) {
    return sql_->run(
               "INSERT INTO stream_openings VALUES (?,?,?,?,?,?,?,?) ON CONFLICT (stream, key) DO "
               "NOTHING",
               stream, opening_count(stream), key, opening.id.standard, opening.id.index,
               opening.opening.position.fen(), opening.opening.margin, opening.opening.moves) > 0;
}

std::vector<MilestoneTry> ContestStore::milestone_tries_of(int team) const {
    const auto read = [](SqlRow row) {
        MilestoneTry attempt;
        row.read(attempt.milestone, attempt.program_key, attempt.pairs, attempt.quarters);
        return attempt;
    };
    return sql_->all(read,
                     "SELECT milestone_tries.* FROM versions JOIN milestone_tries USING "
                     "(program_key) WHERE team = ?",
                     team);
}

void ContestStore::put(const MilestoneTry& attempt) {
    sql_->run("INSERT OR REPLACE INTO milestone_tries VALUES (?,?,?,?)", attempt.milestone,
              attempt.program_key, attempt.pairs, attempt.quarters);
}

std::vector<int> ContestStore::teams_with_program(const std::string& program_key) const {
    return sql_->all([](SqlRow row) { return row.next<int>(); },
                     "SELECT team FROM versions WHERE program_key = ?", program_key);
}

std::optional<Practice> ContestStore::practice(std::int64_t id) const {
    return sql_->first(read_practice, "SELECT * FROM practice WHERE id = ?", id);
}

std::vector<Practice> ContestStore::newest_practice_of(int team, int most) const {
    return sql_->all(read_practice,
                     "SELECT * FROM practice WHERE team = ? ORDER BY id DESC LIMIT ?", team, most);
}

std::vector<Practice> ContestStore::unplayed_practice() const {
    return sql_->all(read_practice, "SELECT * FROM practice WHERE pair IS NULL ORDER BY id");
}

std::int64_t ContestStore::put(const Practice& practice) {
    return sql_->insert("INSERT OR REPLACE INTO practice VALUES (?,?,?,?,?,?,?)",
                        id_or_null(practice.id), practice.team, practice.upload, practice.bots[0],
                        practice.bots[1], practice.requested, practice.pair);
}

std::vector<RatedBot> ContestStore::ratings() const {
    const auto read = [](SqlRow row) {
        RatedBot bot;
        row.next<int>();
        row.read(bot.games, bot.wins, bot.draws, bot.losses, bot.elo, bot.error95, bot.bound,
                 bot.group);
        return bot;
    };
    return sql_->all(read, "SELECT * FROM ratings ORDER BY bot");
}

void ContestStore::put_ratings(const std::vector<RatedBot>& ratings) {
    commit([&] {
        int number = 0;
        for (const RatedBot& bot : ratings) {
            sql_->run("INSERT OR REPLACE INTO ratings VALUES (?,?,?,?,?,?,?,?,?)", number++,
                      bot.games, bot.wins, bot.draws, bot.losses, bot.elo, bot.error95, bot.bound,
                      bot.group);
        }
    });
}

}  // namespace sungka::arena

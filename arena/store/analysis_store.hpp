/// A run's file analysis.sqlite: judges' verdicts on its moves. A verdict is filed under the game's
/// rules, start and moves, and not under its id, so it can never be shown with another game.
#pragma once

#include <memory>
#include <span>

#include "arena/base/files.hpp"
#include "arena/model/move_verdict.hpp"
#include "arena/model/records.hpp"

namespace SQLite {
class Database;
}

namespace sungka::arena {

/// The verdicts on all the moves of one side of a game.
struct SideVerdicts {
    std::string course;  ///< from `course_of`
    Side side = Side::south;
    std::vector<MoveVerdict> verdicts;
};

/// A hash of the game's rules, start and moves.
std::string course_of(const GameRecord& game);

/// One connection, for one thread at a time. Any number may be open on a file. A damaged file is an
/// InputError, and a full disk a MachineError.
class AnalysisStore {
public:
    static constexpr std::string_view file_name = "analysis.sqlite";

    /// Makes the file if there is none. If it may not be written, this warns and keeps nothing.
    static AnalysisStore for_writing(const std::string& folder, Readers readers);

    /// Empty if the run has no analysis.
    static std::optional<AnalysisStore> for_reading(const std::string& folder);

    AnalysisStore(AnalysisStore&& other) noexcept;
    AnalysisStore& operator=(AnalysisStore&& other) noexcept;
    ~AnalysisStore();

    /// Chooses the judge for the next four functions, and makes it the latest. `identity` must
    /// differ for judges that may disagree.
    void use_judge(const std::string& identity, const std::string& description);

    bool has(const std::string& course, Side side) const;

    /// Empty if that side is not analysed.
    std::optional<std::vector<MoveVerdict>> verdicts(const GameRecord& game, Side side) const;

    /// Stores them in one commit.
    void add(std::span<const SideVerdicts> sides);
    void forget_verdicts();

    /// By the latest judge that has analysed the game.
    std::optional<GameAnalysis> latest_analysis(const GameRecord& game) const;

private:
    /// An empty `file` is a temporary one.
    AnalysisStore(std::string path, const std::string& file, int flags);

    template <class Work>
    auto use(Work work) const;

    /// 0 for a file with no tables yet.
    int format() const;
    std::optional<std::int64_t> find(std::int64_t judge, const std::string& course,
                                     Side side) const;
    std::vector<MoveVerdict> read_moves(std::int64_t side_id, const GameRecord& game) const;

    std::string path_;
    std::unique_ptr<SQLite::Database> database_;
    std::int64_t judge_ = 0;
};

}  // namespace sungka::arena

/// The files that only one contestant may see: DIR/private/ID, with their alias, build log,
/// forfeits and error output. The files name other contestants by their aliases only.
#pragma once

#include <map>
#include <mutex>

#include "arena/model/plan.hpp"
#include "arena/model/records.hpp"
#include "arena/store/run_folder.hpp"

namespace sungka::arena {

class PrivateFiles {
public:
    explicit PrivateFiles(const std::string& run_folder)
        : root_(run_folder + '/' + std::string(RunFolder::private_name)) {}

    const std::string& root() const { return root_; }

    /// Returns the file's path.
    std::string write(const std::string& submission, std::string_view name,
                      std::string_view text) const;

    void write_build_log(const std::string& submission, std::string_view log) const;

    /// Call it when a new program replaces the submission's old one.
    void forget_error_output(const std::string& submission);

    /// Appends the error output that `other` has kept for the plan's entries.
    void take_error_output(const Plan& plan, const PrivateFiles& other);

    /// Call it once for each pair of the run. `write_summaries` writes the counts, and the aliases.
    void count_forfeits(const Plan& plan, const PairRecord& pair);
    void write_summaries(const Plan& plan);

    /// Appends to the submission's file until that is full. Several threads may call it at once.
    void add_error_output(const std::string& submission, std::string_view occasion,
                          std::string_view text);

private:
    struct ErrorLog {
        std::string occasion;  ///< of what was last written
        bool full = false;
    };

    struct ForfeitLog {
        std::int64_t games = 0;
        std::int64_t forfeits = 0;
        std::string listed;
    };

    /// Returns whether the file has room left.
    bool append_error_output(const std::string& submission, std::string lines) const;

    std::string path_for(const std::string& submission, std::string_view name) const;

    std::string root_;
    std::map<int, ForfeitLog> forfeit_logs_;  ///< by bot
    std::mutex mutex_;
    std::map<std::string, ErrorLog> error_logs_;
};

}  // namespace sungka::arena

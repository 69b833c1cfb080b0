/// What is for one contestant alone: DIR/private/ID, with their build log, forfeits and error
/// output. It names other contestants by their aliases only.
#pragma once

#include <map>
#include <mutex>

#include "arena/model/plan.hpp"
#include "arena/model/records.hpp"

namespace sungka::arena {

/// Makes a folder that only the host can enter, and returns its path.
std::string make_hosts_folder(const std::string& path);

class PrivateFiles {
public:
    explicit PrivateFiles(const std::string& run_folder) : root_(run_folder + "/private") {}

    const std::string& root() const { return root_; }

    /// Returns the file's path.
    std::string write(const std::string& submission, std::string_view name,
                      std::string_view text) const;

    void write_build_log(const std::string& submission, std::string_view log) const;

    /// For when another program plays for this submission.
    void forget_error_output(const std::string& submission) const;

    void write_forfeits(const Plan& plan, const PairSource& pairs) const;

    /// Appends to the submission's file until that is full. Several threads may call it at once.
    void add_error_output(const std::string& submission, std::string_view occasion,
                          std::string_view text);

private:
    struct ErrorLog {
        std::string occasion;  ///< of what was last written
        bool full = false;
    };

    std::string path_for(const std::string& submission, std::string_view name) const;

    std::string root_;
    std::mutex mutex_;
    std::map<std::string, ErrorLog> error_logs_;
};

}  // namespace sungka::arena

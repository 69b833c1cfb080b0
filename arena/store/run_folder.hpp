/// A run's folder, locked against other runs for as long as this object lives.
#pragma once

#include <memory>
#include <string>

#include "arena/base/files.hpp"

namespace sungka::arena {

struct Plan;

/// A contest's files hold its marks and its seed, so they are for its host alone.
Readers readers_of(const Plan& plan);

class RunFolder {
public:
    /// `path` if it is given, or else a new folder under runs/ that is named for `kind`.
    /// Refuses a folder in which a run would overwrite something.
    static RunFolder for_new_run(const std::string& path, std::string_view kind);

    static RunFolder of_existing_run(const std::string& path);

    /// Whether a run, in this process or another, has the folder just now.
    static bool is_being_played(const std::string& path);

    const std::string& path() const { return path_; }
    std::string file(std::string_view name) const { return path_ + '/' + std::string(name); }

    /// Deletes the files of a new run that never began, so that its command can be repeated.
    void discard() const;

    /// Takes away other users' rights to the run's files, all but its site. The folder may hold the
    /// user's other files too, so it stays as it is.
    void make_private() const;

    static constexpr std::string_view plan_name = "plan.toml";
    static constexpr std::string_view book_name = "plan-book.txt";
    static constexpr std::string_view transcript_name = "transcript.log";
    static constexpr std::string_view grades_name = "grades.csv";
    static constexpr std::string_view built_name = "built";
    static constexpr std::string_view house_name = "house";
    static constexpr std::string_view private_name = "private";
    static constexpr std::string_view aliases_name = "aliases.csv";
    static constexpr std::string_view queue_id_name = "nats-queue";
    static constexpr std::string_view before_appeal_prefix = "before-appeal-";
    static constexpr std::string_view draft_prefix = "unfinished-appeal-";

private:
    explicit RunFolder(std::string path);

    std::string path_;
    std::shared_ptr<void> claim_;
    Descriptor lock_;
    bool made_by_us_ = false;
};

}  // namespace sungka::arena

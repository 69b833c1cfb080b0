/// A run's folder, locked against other runs for as long as this object lives.
#pragma once

#include <memory>
#include <string>

#include "arena/base/descriptor.hpp"

namespace sungka::arena {

class RunFolder {
public:
    /// `path` if it is given, or else a new folder under runs/ that is named for `kind`.
    /// Refuses a folder in which a run would overwrite something.
    static RunFolder for_new_run(const std::string& path, std::string_view kind);

    static RunFolder of_existing_run(const std::string& path);

    const std::string& path() const { return path_; }
    std::string file(std::string_view name) const { return path_ + '/' + std::string(name); }

    /// Deletes the files of a new run that never began, so that its command can be repeated.
    void discard() const;

    static constexpr std::string_view plan_name = "plan.toml";
    static constexpr std::string_view book_name = "plan-book.txt";
    static constexpr std::string_view transcript_name = "transcript.log";
    static constexpr std::string_view grades_name = "grades.csv";

private:
    explicit RunFolder(std::string path);

    std::string path_;
    std::shared_ptr<void> claim_;
    Descriptor lock_;
    bool made_by_us_ = false;
};

}  // namespace sungka::arena

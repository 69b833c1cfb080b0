/// Runs a submission's build inside the sandbox, and stores the result under a hash of its
/// contents.
#pragma once

#include <mutex>
#include <set>
#include <stop_token>

#include "arena/model/entrant.hpp"
#include "arena/submission/build_cache.hpp"
#include "arena/submission/build_plan.hpp"

namespace sungka::arena {

class SandboxLauncher;

struct BuildSettings {
    Milliseconds timeout{120'000};
    int memory_mb = 2048;
    std::string cache;  ///< a folder that may be emptied at any time; none if empty
    int cache_mb = 2048;
};

struct Built {
    std::string folder;    ///< holds the sources and what was made of them
    std::string contents;  ///< the folder's hash

    /// Equal for builds that play the same, even if their compiler gives different bytes each time.
    std::string identity;

    std::string failure;  ///< empty if there is a folder; it quotes none of the output
    bool timed_out = false;
    WordList log;  ///< the command and its output, in printable lines

    /// The command's first word is an absolute path.
    Program program(WordList command) const;
};

/// Several threads may call it at once.
class Builder {
public:
    /// `size` is the limit for a submission. A build's output may be a few times as large.
    Builder(SandboxLauncher& sandbox, BuildSettings settings, const SubmissionLimits& size,
            std::stop_token stop);

    /// Why the recipe's tools cannot be used in the sandbox, or nothing if they can.
    std::optional<std::string> tool_fault(const Recipe& recipe) const;

    std::optional<std::string> tool_fault(const WordList& tools) const;

    /// Call it only if `tool_fault` found nothing. The result is put in a folder below `folder`.
    /// The files of `source` may be moved away. They and the new folder `scratch` must be on the
    /// same disk as `folder`.
    Built build(const Unpacked& source, const Recipe& recipe, const BuildStep& step,
                const std::string& folder, const std::string& scratch) const;

    /// `run` is one of a plan's.
    Program program_of(const Built& built, const WordList& run) const;

private:
    struct Product {
        std::string archive;  ///< a tar of the build's folder
        std::string output;
        std::string failure;
        bool timed_out = false;
    };

    std::string cache_key(const Unpacked& source, const Recipe& recipe,
                          const BuildStep& step) const;
    Product run_build(const Unpacked& source, const BuildStep& step,
                      const std::string& scratch) const;

    SandboxLauncher& sandbox_;
    BuildSettings settings_;
    SubmissionLimits size_;  ///< of what a build leaves
    std::stop_token stop_;
    mutable BuildCache cache_;

    mutable std::mutex mutex_;
    mutable std::set<std::string> working_;  ///< the recipes whose tools have been seen to work
};

}  // namespace sungka::arena

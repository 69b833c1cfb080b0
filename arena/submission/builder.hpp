/// Runs a submission's build inside the sandbox, and stores the result under a hash of its
/// contents.
#pragma once

#include <mutex>
#include <set>
#include <stop_token>

#include "arena/model/entrant.hpp"
#include "arena/submission/recipe.hpp"

namespace sungka::arena {

class SandboxLauncher;

struct BuildSettings {
    Milliseconds timeout{120'000};
    int memory_mb = 2048;
    std::string cache;  ///< a folder that may be emptied at any time; none if empty
};

struct Built {
    std::optional<Program> program;
    std::string failure;  ///< empty if there is a program; it quotes none of the output
    WordList log;         ///< the command and its output, in printable lines
};

/// Several threads may call it at once.
class Builder {
public:
    /// `size` is the limit for a submission. A build's output may be a few times as large.
    Builder(SandboxLauncher& sandbox, BuildSettings settings, const SubmissionLimits& size,
            std::stop_token stop);

    /// Why the recipe's tools cannot be used in the sandbox, or nothing if they can.
    std::optional<std::string> tool_fault(const Recipe& recipe) const;

    /// Call it only if `tool_fault` found nothing. The program is put in a folder below `folder`.
    /// The files of `source` may be moved away. They are in `scratch`, which must be on the same
    /// disk as `folder`.
    Built build(const Unpacked& source, const BuildPlan& plan, const std::string& folder,
                const std::string& scratch) const;

private:
    struct Product {
        std::string archive;  ///< a tar of the build's folder
        std::string output;
        std::string failure;
    };

    std::string cache_key(const Unpacked& source, const BuildPlan& plan) const;
    Product run_build(const Unpacked& source, const BuildPlan& plan,
                      const std::string& scratch) const;
    std::optional<Product> read_cache(const std::string& key) const;
    void write_cache(const std::string& key, const Product& product) const;

    SandboxLauncher& sandbox_;
    BuildSettings settings_;
    SubmissionLimits size_;  ///< of what a build leaves
    std::stop_token stop_;

    mutable std::mutex mutex_;
    mutable std::set<std::string> working_;  ///< the recipes whose tools have been seen to work
    mutable bool warned_ = false;
};

}  // namespace sungka::arena

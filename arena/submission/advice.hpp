/// Advice that follows from what a compiler or a crashed bot said, or from what was handed in.
#pragma once

#include "arena/submission/recipe.hpp"

namespace sungka::arena {

struct Advice {
    std::string fix;  ///< printable; empty if the lines show no cause that we know

    /// The bot did not find its own code, so the way in which it was started may be to blame.
    bool blames_start = false;
};

/// Explains the first error in `lines` that has a known cause.
Advice advice_for(const WordList& lines, const FileSet& files);

/// The same for a build, which always has some advice.
std::string advice_for_build(const std::string& failure, const WordList& log, const FileSet& files);

std::string advice_for_no_source(const WordList& paths);

}  // namespace sungka::arena

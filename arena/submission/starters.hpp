/// The shipped starter bots.
#pragma once

#include "arena/model/names.hpp"
#include "arena/submission/submission.hpp"

namespace sungka::arena {

inline constexpr auto starter_languages = names("cpp", "python", "java", "javascript");

/// `language` is one of those above.
FileSet starter_files(std::string_view language);

}  // namespace sungka::arena

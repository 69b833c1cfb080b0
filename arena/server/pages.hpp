/// The pages' files, which are read once.
#pragma once

#include "arena/server/http_message.hpp"

namespace sungka::arena {

/// By their paths, such as "site/board.js".
std::map<std::string, HttpResponse> read_pages();

}  // namespace sungka::arena

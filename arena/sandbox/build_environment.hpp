/// The conda environment that the arena was built with, on a system whose own packages cannot
/// serve.
#pragma once

#include <string>

namespace sungka::arena {

/// Its folder, or empty. It holds bubblewrap, the built-in bots' libraries, and compilers.
std::string build_environment();

}  // namespace sungka::arena

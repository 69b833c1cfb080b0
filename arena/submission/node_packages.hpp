/// Picks from `node_modules` the packages that a bot loads, so that development tools do not count.
#pragma once

#include <functional>

#include "arena/submission/submission.hpp"

namespace sungka::arena {

/// The folder of the package that `path` lies in, such as "node_modules/@scope/name/". Empty for a
/// path outside `node_modules`.
std::string package_of(const std::string& path);

/// Reads the submission's files whose paths the argument takes.
using SelectiveReader = std::function<FileSet(const std::function<bool(const std::string&)>&)>;

/// The files of the packages that `own` names, and of those that they depend on.
FileSet imported_packages(const FileSet& own, const SelectiveReader& read);

}  // namespace sungka::arena

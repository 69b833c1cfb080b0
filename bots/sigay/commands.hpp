/// What `sungka-sigay` does when it is given arguments: solve, tables, train and bench.
#pragma once

#include <string>
#include <vector>

namespace sungka::sigay {

/// Throws InputError for bad usage.
void run_command(const std::vector<std::string>& arguments);

}  // namespace sungka::sigay

#include "arena/base/errors.hpp"

#include <algorithm>
#include <cerrno>
#include <system_error>

namespace sungka::arena {

bool is_machine_fault(int error_number) {
    constexpr int faults[] = {EMFILE, ENFILE, ENOSPC, EDQUOT, EFBIG, ENOMEM, EAGAIN, EIO};
    return std::ranges::count(faults, error_number) > 0;
}

void throw_system_error(const std::string& what, int error_number) {
    std::string message = what + ": " + std::generic_category().message(error_number);
    if (error_number == EMFILE) message += " (raise ulimit -n, or lower --concurrency)";
    if (is_machine_fault(error_number)) throw MachineError(message);
    throw InputError(message);
}

}  // namespace sungka::arena

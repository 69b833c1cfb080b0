#include "arena/base/moment.hpp"

#include <ctime>

#include <fmt/core.h>

namespace sungka::arena {

Moment moment_now() {
    return std::chrono::floor<Moment::duration>(std::chrono::system_clock::now());
}

std::string moment_text(Moment moment) {
    const auto second = std::chrono::floor<std::chrono::seconds>(moment);
    const std::time_t time = second.time_since_epoch().count();
    std::tm parts{};
    char text[32];
    std::strftime(text, sizeof text, "%Y-%m-%dT%H:%M:%S", gmtime_r(&time, &parts));
    const auto fraction = (moment - second).count();
    return text + (fraction > 0 ? fmt::format(".{:03}", fraction) : "") + "+00:00";
}

}  // namespace sungka::arena

#include "arena/model/records.hpp"

namespace sungka::arena {

Termination GameRecord::termination() const {
    for (const auto& forfeit : forfeits) {
        if (forfeit) return forfeit->cause;
    }
    return Termination::normal;
}

std::string_view GameRecord::winner() const {
    if (!margin) return "none";
    return *margin == 0 ? "draw" : name_of(*margin > 0 ? Side::south : Side::north);
}

std::optional<int> GameRecord::expected_margin() const {
    if (forfeits[0] && forfeits[1]) return std::nullopt;
    if (forfeits[0]) return -start.rules().largest_margin();
    if (forfeits[1]) return start.rules().largest_margin();
    return final.margin();
}

}  // namespace sungka::arena

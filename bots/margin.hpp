/// Converts a bot's score for one round to the `score` that the protocol asks for.
#pragma once

#include <sungka/position.hpp>

namespace sungka {

/// The mover's final margin, if this round ends with the mover's store `difference` ahead and later
/// rounds change nothing. Both are in hundredths of a shell.
inline int expected_margin(const Position& position, int difference) {
    if (position.rules().series != Series::surplus) return difference;
    // A round's surplus is half of its store difference.
    const int lead = position.mover() == Side::south ? position.lead() : -position.lead();
    return 100 * lead + difference / 2;
}

}  // namespace sungka

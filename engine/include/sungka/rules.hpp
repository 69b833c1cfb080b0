/// The eight settings that define a variant of Sungka, with presets and text forms.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace sungka {

inline constexpr int min_holes = 3;
inline constexpr int max_holes = 15;
inline constexpr int max_total_shells = 254;
inline constexpr int max_rounds = 99;

enum class Opening : std::uint8_t { simultaneous, fixed, alternate };
enum class Relay : std::uint8_t { own, any };
enum class Capture : std::uint8_t { none, opposite, both, both_if_occupied };
enum class Ending : std::uint8_t { solo, pass, sweep };
enum class Series : std::uint8_t { refill, burn, surplus };

/// The defaults are the preset `jaques`.
struct Rules {
    std::uint8_t holes = 7;
    std::uint8_t shells = 7;
    Opening opening = Opening::simultaneous;
    Relay relay = Relay::own;
    Capture capture = Capture::none;
    Ending ending = Ending::solo;
    Series series = Series::refill;
    std::uint8_t rounds = 1;

    /// Reads a preset followed by any changes, as in "jaques,holes=5". Throws InputError.
    static Rules parse(std::string_view text);

    /// All eight settings, as the protocol sends them.
    std::string full_form() const;

    /// The nearest preset and the changes to it.
    std::string short_form() const;

    constexpr int total_shells() const { return 2 * holes * shells; }

    /// The margin of a player who wins every shell of every round.
    constexpr int largest_margin() const {
        return series == Series::surplus ? holes * shells * rounds : total_shells();
    }

    bool operator==(const Rules&) const = default;
};

struct Preset {
    std::string_view name;
    Rules rules;
};

std::span<const Preset> presets();

}  // namespace sungka

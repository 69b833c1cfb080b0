#include "arena/contest/aliases.hpp"

#include <fmt/core.h>
#include <sungka/random.hpp>

#include "arena/base/digest.hpp"
#include "arena/model/names.hpp"

namespace sungka::arena {
namespace {

constexpr auto adjectives =
    names("Amber", "Bold", "Brave", "Bright", "Brisk", "Calm", "Clever", "Coral", "Deft", "Eager",
          "Fleet", "Gentle", "Golden", "Hardy", "Jade", "Jolly", "Keen", "Lively", "Merry", "Misty",
          "Nimble", "Noble", "Patient", "Quick", "Quiet", "Silver", "Steady", "Sunny", "Swift",
          "Tidal", "Valiant", "Wise");
constexpr auto animals =
    names("Carabao", "Civet", "Conch", "Cowrie", "Crab", "Dolphin", "Dugong", "Eagle", "Egret",
          "Falcon", "Firefly", "Gecko", "Heron", "Hornbill", "Kingfisher", "Lobster", "Manta",
          "Marlin", "Nautilus", "Octopus", "Otter", "Owl", "Oyster", "Pangolin", "Parrot",
          "Seahorse", "Starfish", "Sunbird", "Tamaraw", "Tarsier", "Turtle", "Whale");

}  // namespace

std::string make_alias(std::string_view seed, const std::string& submission) {
    Random random(derive_seed(seed, "alias of " + submission, 0));
    const std::string_view adjective = random.pick(adjectives);
    const std::string_view animal = random.pick(animals);
    return fmt::format("{} {} {}", adjective, animal, 100 + random.below(900));
}

}  // namespace sungka::arena

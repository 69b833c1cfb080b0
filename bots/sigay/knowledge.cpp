#include "bots/sigay/knowledge.hpp"

#include <sungka/error.hpp>

#include "bots/margin.hpp"
#include "bots/sigay/checksummed_file.hpp"

namespace sungka::sigay {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t largest_weights_file = 1 << 20;

/// The text of each file in `weights/`. CMake generates the included file.
constexpr std::string_view built_in_weights[] = {
#include "built_in_weights.inc"
};

}  // namespace

Endgames find_endgames(const Rules& rules, const std::filesystem::path& folder) {
    const int quick_shells = Endgames::shells_within(rules, Endgames::boards_at_start_up);
    const std::filesystem::path file = Endgames::file_in(folder, rules);
    std::error_code absent;
    if (!folder.empty() && std::filesystem::exists(file, absent)) {
        Endgames table = Endgames::load(rules, file);
        if (table.shells() >= quick_shells) return table;
    }
    return Endgames::build(rules, quick_shells);
}

std::optional<Network> find_network(const Rules& rules, const std::filesystem::path& file) {
    if (file.empty()) {
        for (const std::string_view contents : built_in_weights) {
            Network network = Network::parse(contents);
            if (network.fits(rules)) return network;
        }
        return std::nullopt;
    }
    try {
        Network network = Network::parse(read_file(file, largest_weights_file));
        if (network.fits(rules)) return network;
        throw InputError("they were trained for " + network.rules().short_form());
    } catch (const InputError& error) {
        throw InputError("cannot use the weights " + file.string() + ": " + error.what());
    }
}

int margin_with(const Position& position, int score) {
    const Side mover = position.mover();
    const int banked = position.store(mover) - position.store(opponent(mover));
    return expected_margin(position, banked * shell_value + score);
}

}  // namespace sungka::sigay

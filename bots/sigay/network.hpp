/// The learned evaluation: one hidden layer that sees how many shells each hole holds.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "engine/fast_sower.hpp"

namespace sungka::sigay {

/// Scores are in hundredths of a shell.
inline constexpr int shell = 100;

struct Estimate {
    int score;  ///< how much more of the shells in play the mover will bank than the opponent
    int doubt;  ///< how far off `score` is likely to be; 0 only if it is exact
};

/// What the network is shown of a board. The bot and the trainer share this code.
class Features {
public:
    /// Each hole, and each row's total, picks one of this many rows of weights.
    static constexpr int choices = 32;

    /// The shells in play pick the stage, and each stage has its own output weights.
    static constexpr int stages = 8;

    explicit Features(const Rules& rules);

    int input_rows() const { return (2 * holes_ + 2) * choices; }

    /// What a row of weights stands for, as in "own hole 3: 5". The count is the least that picks
    /// it.
    std::string name_of(int row) const;

    /// Calls `use` with each active row, and returns the stage.
    template <int Width, class Use>
    [[gnu::always_inline]] int visit(const Board<Width>& board, const Lanes<Width>& burnt,
                                     Use use) const {
        const int own = board.holes.sum(0);
        const int others = board.holes.sum(1);
        use(total_choice_[own]);
        use(choices + (board.solo() ? special : total_choice_[others]));
        Lanes<Width> marked = board.holes;
        marked += burnt;
        for (int hole = 0; hole < holes_; ++hole) {
            use((2 * hole + 2) * choices + hole_choice_[marked[hole]]);
            use((2 * hole + 3) * choices + hole_choice_[marked[Width / 2 + hole]]);
        }
        return stage_[own + others];
    }

private:
    /// The choice for a burnt hole, and for the row of a player who is out of the round.
    static constexpr int special = choices - 1;

    int holes_;
    std::array<std::uint8_t, 256> hole_choice_;
    std::array<std::uint8_t, 256> total_choice_;
    std::array<std::uint8_t, 256> stage_;
};

class Network {
public:
    static constexpr int neurons = 64;
    static constexpr int outputs = 2;  ///< the score, then the doubt

    // A stored weight is a signed byte, in these parts of 1.
    static constexpr int input_scale = 64;
    static constexpr int output_scale = 32;

    /// Rows of `neurons` weights: the input rows, then each stage's outputs.
    static int weight_count(const Rules& rules);

    Network(const Rules& rules, const std::vector<std::int8_t>& weights);

    /// Reads what `text` gave. Throws InputError.
    static Network parse(std::string_view text);

    /// A line of numbers for each row, under a comment that says where they came from.
    std::string text(std::string_view origin = {}) const;

    /// What it was trained under.
    const Rules& rules() const { return rules_; }
    bool fits(const Rules& rules) const;

    template <int Width>
    Estimate evaluate(const Board<Width>& board, const Lanes<Width>& burnt) const;

private:
    struct alignas(64) Row {
        std::array<std::int16_t, neurons> weights;
    };

    Rules rules_;
    Features features_;
    std::vector<Row> rows_;
};

}  // namespace sungka::sigay

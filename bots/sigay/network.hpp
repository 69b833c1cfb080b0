/// The learned evaluation: a neural network with one hidden layer. Its inputs are the shell counts.
#pragma once

#include <array>
#include <cassert>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "engine/fast_sower.hpp"

namespace sungka::sigay {

/// The score of one shell: scores are in hundredths of a shell.
inline constexpr int shell_value = 100;

struct Estimate {
    int score;  ///< how many more of the shells in play the mover will bank than the opponent
    int doubt;  ///< the expected error of `score`; 0 only if it is exact
};

/// Converts a board to the network's inputs. The bot and the trainer share this code.
class Features {
public:
    /// Each input (a hole's count, or a player's total) selects one of this many rows of weights.
    static constexpr int choices = 32;

    /// The number of shells in play selects the game stage. Each stage has its own output weights.
    static constexpr int stages = 8;

    explicit Features(const Rules& rules);

    int input_rows() const { return (2 * holes_ + 2) * choices; }

    /// A label for a row of weights, as in "own hole 3: 5". The count is the lowest that selects
    /// it.
    std::string name_of(int row) const;

    /// Calls `use` with each row of weights that the board selects, and returns the stage.
    template <int Width, class Use>
    [[gnu::always_inline]] int visit(const Board<Width>& board, const Lanes<Width>& burnt,
                                     Use use) const {
        const int own = board.holes.sum(0);
        const int others = board.holes.sum(1);
        assert(own + others <= max_total_shells);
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
    /// The choice for a burnt hole, and for the opponent's total in phase `solo`.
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

    // A weight is stored as a signed byte: its real value times one of these scales.
    static constexpr int input_scale = 64;
    static constexpr int output_scale = 32;

    /// The number of weights. They are in rows of `neurons`: the inputs, then each stage's outputs.
    static int weight_count(const Rules& rules);

    Network(const Rules& rules, const std::vector<std::int8_t>& weights);

    /// Reads the format that `text()` writes. Throws InputError.
    static Network parse(std::string_view text);

    /// The text of a weights file: a header, `origin` as a comment, and one line for each row.
    std::string text(std::string_view origin = {}) const;

    /// The rules that the network was trained for.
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

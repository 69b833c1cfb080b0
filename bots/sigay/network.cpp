#include "bots/sigay/network.hpp"

#include <algorithm>
#include <cstring>

#include <sungka/error.hpp>

#include "bots/sigay/checksummed_file.hpp"
#include "bots/sigay/round_rules.hpp"
#include "bots/sigay/simd.hpp"
#include "engine/text.hpp"

namespace sungka::sigay {
namespace {

constexpr std::string_view weights_kind = "sigay-weights-1";
constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
constexpr int least_doubt = shell_value / 4;

}  // namespace

Features::Features(const Rules& rules) : holes_(rules.holes) {
    const int lap = 2 * holes_ + 1;
    for (int count = 0; count < 256; ++count) {
        // A count too large for its own row of weights uses the row for one lap fewer, whose last
        // shell falls in the same place.
        hole_choice_[count] = count < special ? count : hole_choice_[count - lap];
        total_choice_[count] = count < 12 ? count : std::min(9 + count / 4, special - 1);
        stage_[count] = std::min(count * stages / rules.total_shells(), stages - 1);
    }
    hole_choice_[255] = special;
}

std::string Features::name_of(int row) const {
    if (const int output = row - input_rows(); output >= 0) {
        return "stage " + std::to_string(output / Network::outputs + 1) +
               (output % Network::outputs == 0 ? ": score" : ": doubt");
    }
    const int input = row / choices;
    const int choice = row % choices;
    const bool is_total = input < 2;
    const std::string name = std::string(input % 2 == 0 ? "own " : "other's ") +
                             (is_total ? "row" : "hole " + std::to_string(input / 2)) + ": ";
    if (choice == special) return name + (is_total ? "solo" : "burnt");
    const auto& by_count = is_total ? total_choice_ : hole_choice_;
    return name + std::to_string(std::ranges::find(by_count, choice) - by_count.begin());
}

int Network::weight_count(const Rules& rules) {
    return (Features(rules).input_rows() + Features::stages * outputs) * neurons;
}

Network::Network(const Rules& rules, const std::vector<std::int8_t>& weights)
    : rules_(rules), features_(rules), rows_(weights.size() / neurons) {
    if (std::ssize(weights) != weight_count(rules)) {
        throw InputError("it has the wrong number of weights for its rules");
    }
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        std::copy_n(&weights[row * neurons], neurons, rows_[row].weights.begin());
    }
}

Network Network::parse(std::string_view text) {
    if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
    // The checksum covers the numbers and not their layout, so an editor may change spaces, line
    // ends and comments.
    std::string packed;
    int line_number = 0;
    for (const std::string_view line : split(text, '\n')) {
        ++line_number;
        Words words(line.substr(0, line.find('#')));
        if (packed.empty() && !words.rest().empty()) {
            (packed = lower_case(words.rest())) += '\n';
            require_kind(weights_kind, packed);
            continue;
        }
        for (auto word = words.next(); !word.empty(); word = words.next()) {
            const auto weight = to_number<std::int8_t>(word);
            if (!weight) {
                throw InputError("it is damaged: " + quote(word) + " on line " +
                                 std::to_string(line_number) + " is not a weight");
            }
            packed += static_cast<char>(*weight);
        }
    }
    const FileContents file = parse_checksummed(weights_kind, packed);
    return {Rules::parse(file.label), {file.bytes.begin(), file.bytes.end()}};
}

std::string Network::text(std::string_view origin) const {
    std::string packed;
    std::string lines = "# " + std::string(origin) + '\n';
    for (int row = 0; row < std::ssize(rows_); ++row) {
        for (const std::int16_t weight : rows_[row].weights) {
            packed += static_cast<char>(weight);
            append_number(lines, weight);
            lines += ' ';
        }
        lines += "# " + features_.name_of(row) + '\n';
    }
    return checksummed_header(weights_kind, {rules_.full_form(), packed}) + lines;
}

bool Network::fits(const Rules& rules) const {
    return round_rules(rules) == round_rules(rules_) && rules.shells <= rules_.shells;
}

template <int Width>
Estimate Network::evaluate(const Board<Width>& board, const Lanes<Width>& burnt) const {
    return with_simd([&](auto vector_type) __attribute__((always_inline)) {
        using Vector = typename decltype(vector_type)::type;
        constexpr int per_vector = sizeof(Vector) / sizeof(std::int16_t);
        Vector sums[neurons / per_vector] = {};
        const auto add_row = [&](int row) __attribute__((always_inline)) {
            for (int part = 0; part < neurons / per_vector; ++part) {
                Vector weights;
                std::memcpy(&weights, &rows_[row].weights[part * per_vector], sizeof weights);
                sums[part] += weights;
            }
        };
        const int stage = features_.visit(board, burnt, add_row);

        Row hidden;
        for (int part = 0; part < neurons / per_vector; ++part) {
            const Vector active = sums[part] > 0 ? sums[part] : 0;
            std::memcpy(&hidden.weights[part * per_vector], &active, sizeof active);
        }
        const Row* const output = &rows_[features_.input_rows() + stage * outputs];
        int score = 0;
        int doubt = 0;
        for (int neuron = 0; neuron < neurons; ++neuron) {
            score += hidden.weights[neuron] * output[0].weights[neuron];
            doubt += hidden.weights[neuron] * output[1].weights[neuron];
        }
        const auto in_hundredths = [](std::int64_t sum) {
            return static_cast<int>(sum * shell_value / (input_scale * output_scale));
        };
        return Estimate{in_hundredths(score), std::max(in_hundredths(doubt), least_doubt)};
    });
}

template Estimate Network::evaluate(const Board<16>&, const Lanes<16>&) const;
template Estimate Network::evaluate(const Board<32>&, const Lanes<32>&) const;

}  // namespace sungka::sigay

#include "arena/report/text_table.hpp"

#include <algorithm>

#include "arena/base/display.hpp"

namespace sungka::arena {

TextTable::TextTable(std::vector<std::string> headings, int left_aligned)
    : left_aligned_(left_aligned) {
    add_row(std::move(headings));
}

void TextTable::add_row(std::vector<std::string> cells) {
    for (std::string& cell : cells) cell = printable(cell);
    rows_.push_back(std::move(cells));
}

void TextTable::drop_if_empty(const std::string& heading) {
    const auto column = std::ranges::find(rows_[0], heading) - rows_[0].begin();
    const auto is_filled = [&](const auto& row) {
        return column < std::ssize(row) && !row[column].empty();
    };
    if (std::any_of(rows_.begin() + 1, rows_.end(), is_filled)) return;
    for (auto& row : rows_) {
        if (column < std::ssize(row)) row.erase(row.begin() + column);
    }
    if (column < left_aligned_) --left_aligned_;
}

std::string TextTable::text() const {
    std::vector<int> widths;
    for (const auto& row : rows_) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], display_width(row[column]));
        }
    }
    std::string text;
    for (const auto& row : rows_) {
        for (int column = 0; column < std::ssize(row); ++column) {
            const std::string padding(widths[column] - display_width(row[column]), ' ');
            text += column < left_aligned_ ? row[column] + padding : padding + row[column];
            text += "  ";
        }
        text.erase(text.find_last_not_of(' ') + 1);
        text += '\n';
    }
    return text;
}

}  // namespace sungka::arena

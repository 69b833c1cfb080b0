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

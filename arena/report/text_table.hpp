/// Columns that line up in a terminal, whatever the cells hold.
#pragma once

#include <string>
#include <vector>

namespace sungka::arena {

class TextTable {
public:
    /// The first `left_aligned` columns are text; the rest are numbers.
    TextTable(std::vector<std::string> headings, int left_aligned);

    void add_row(std::vector<std::string> cells);
    /// Removes the column with this heading, unless a row has something in it.
    void drop_if_empty(const std::string& heading);

    std::string text() const;

private:
    std::vector<std::vector<std::string>> rows_;
    int left_aligned_;
};

}  // namespace sungka::arena

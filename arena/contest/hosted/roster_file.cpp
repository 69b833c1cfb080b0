#include "arena/contest/hosted/roster_file.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/core.h>

#include "arena/base/display.hpp"
#include "arena/base/errors.hpp"
#include "arena/base/files.hpp"
#include "arena/base/lines.hpp"
#include "arena/model/hosted_records.hpp"
#include "arena/submission/submission_names.hpp"

namespace sungka::arena {
namespace {

constexpr std::size_t largest_roster = 8 * mebibyte;
constexpr std::size_t longest_roster_field = 200;

using Cells = std::vector<std::string>;

std::string roster_text(const std::string& path, const std::string& encoding) {
    constexpr const char* advice =
        ". Save it as \"CSV UTF-8\", or name its encoding in roster-encoding, such as windows-1252 "
        "or UTF-16";
    if (!is_regular_file(path)) throw InputError("there is no roster " + path);
    std::string text;
    try {
        read_decoded(path, encoding, [&](std::string_view piece) {
            if ((text += piece).size() > largest_roster)
                throw InputError(path + " is larger than the limit of 8 MiB");
        });
    } catch (const InputError& error) {
        throw InputError(error.what() + std::string(text.size() > largest_roster ? "" : advice));
    }
    if (text.find('\0') != std::string::npos)
        throw InputError(path + " is not text in the encoding " + encoding + advice);
    return text.starts_with("\ufeff") ? text.substr(3) : text;
}

/// Reads records as RFC 4180 has them, with any separator and any line end.
class CellReader {
public:
    CellReader(std::string_view text, char separator) : rest_(text), separator_(separator) {}

    /// The next record that is not blank. Empty at the end.
    Cells next() {
        while (!rest_.empty()) {
            line_ = next_line_;
            Cells cells = read_record();
            if (!std::ranges::all_of(cells, &std::string::empty)) return cells;
        }
        return {};
    }

    int line() const { return line_; }

private:
    Cells read_record() {
        Cells cells(1);
        bool is_quoted = false;
        while (!rest_.empty()) {
            if (rest_.starts_with("\r\n")) rest_.remove_prefix(1);
            // Text that is pasted from a web page often has no-break spaces.
            const bool is_no_break = rest_.starts_with("\u00a0");
            const char letter = is_no_break ? ' ' : rest_[0];
            rest_.remove_prefix(is_no_break ? 2 : 1);
            const bool ends_line = letter == '\n' || letter == '\r';
            if (ends_line) ++next_line_;
            if (ends_line && !is_quoted) break;
            if (letter == '"' && is_quoted && rest_.starts_with('"')) {
                cells.back() += '"';
                rest_.remove_prefix(1);
            } else if (letter == '"' && (is_quoted || trim(cells.back()).empty())) {
                is_quoted = !is_quoted;
            } else if (letter == separator_ && !is_quoted) {
                cells.emplace_back();
            } else {
                cells.back() += ends_line ? ' ' : letter;
            }
        }
        if (is_quoted) throw InputError("a quotation mark is never closed");
        for (std::string& cell : cells) cell = normal_name(trim(cell));
        return cells;
    }

    std::string_view rest_;
    char separator_;
    int line_ = 1;
    int next_line_ = 1;
};

/// The separator is the one that gives a column named id.
CellReader reader_at_headings(std::string_view text) {
    for (const char separator : {',', ';', '\t'}) {
        CellReader reader(text, separator);
        // Excel reads and writes a first line that names the separator.
        if (text.starts_with("sep=")) reader.next();
        try {
            for (const std::string& heading : CellReader(reader).next()) {
                if (equal_ignoring_case(heading, "id")) return reader;
            }
        } catch (const InputError&) {
            // The quotation marks fit another separator.
        }
    }
    throw InputError(
        "its first line must have the headings id, name and, if there are teams, team");
}

class RosterRows {
public:
    explicit RosterRows(Cells headings) : headings_(std::move(headings)) {
        for (std::string& heading : headings_) heading = lower_case(heading);
        for (const char* heading : {"id", "name", "team"}) {
            if (std::ranges::count(headings_, heading) > 1)
                throw InputError("two columns have the heading " + quote(heading));
        }
        if (std::ranges::count(headings_, "name") == 0)
            throw InputError("no column has the heading \"name\"");
    }

    void add(const Cells& cells) {
        for (std::size_t extra = headings_.size(); extra < cells.size(); ++extra) {
            if (!cells[extra].empty())
                throw InputError(
                    "it has more fields than headings. Put a name that holds a comma in quotation "
                    "marks");
        }
        RosterRow row{cell(cells, "id"), cell(cells, "name"), cell(cells, "team")};
        const std::string id = lower_case(row.id);
        if (id.empty()) throw InputError("its id is empty");
        if (id == host_id || id == invitation_id)
            throw InputError("the id " + quote(row.id) + " is the server's own");
        if (!ids_.insert(id).second)
            throw InputError("the id " + quote(row.id) + " is there twice");

        // Browsers drop such a part from an address.
        if (row.id == "." || row.id == ".." || row.team == "." || row.team == "..")
            throw InputError("an id or a team cannot be only dots");

        const bool is_alone = row.team.empty();
        if (is_alone) row.team = row.id;
        const auto& [spelling, was_alone] =
            teams_.try_emplace(lower_case(row.team), row.team, is_alone).first->second;
        if (is_alone != was_alone)
            throw InputError(quote(row.team) +
                             " is both a team, and the id of someone with no team");
        row.team = spelling;
        rows.push_back(std::move(row));
        if (rows.size() > most_people || teams_.size() > most_teams) {
            throw InputError(
                fmt::format("a contest takes {} people and {} teams", most_people, most_teams));
        }
    }

    std::vector<RosterRow> rows;

private:
    std::string cell(const Cells& cells, std::string_view heading) const {
        const std::size_t column = std::ranges::find(headings_, heading) - headings_.begin();
        if (column >= std::min(cells.size(), headings_.size())) return "";
        if (cells[column].size() > longest_roster_field) {
            throw InputError(
                fmt::format("its {} is longer than {} bytes", heading, longest_roster_field));
        }
        return printable(cells[column]);
    }

    Cells headings_;
    std::set<std::string> ids_;
    std::map<std::string, std::pair<std::string, bool>> teams_;  ///< by the name in lower case
};

}  // namespace

std::vector<RosterRow> read_roster(const std::string& path, const std::string& encoding) {
    const std::string text = roster_text(path, encoding);
    CellReader reader = at_place(path, [&] { return reader_at_headings(text); });
    try {
        RosterRows roster(reader.next());
        for (Cells cells = reader.next(); !cells.empty(); cells = reader.next()) roster.add(cells);
        return roster.rows;
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}:{}: {}", path, reader.line(), error.what()));
    }
}

}  // namespace sungka::arena

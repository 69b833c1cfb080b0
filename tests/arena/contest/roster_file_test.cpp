#include "arena/contest/hosted/roster_file.hpp"

#include <sungka/error.hpp>

#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

namespace sungka::test {
namespace {

std::string roster_of(const std::string& text, const std::string& encoding = "UTF-8") {
    const Scratch folder;
    std::string rows;
    try {
        for (const arena::RosterRow& row :
             arena::read_roster(folder.write("r.csv", text), encoding))
            rows += row.id + '|' + row.name + '|' + row.team + '\n';
    } catch (const InputError& error) {
        return std::string(error.what()).substr(folder.path().size());
    }
    return rows;
}

}  // namespace

TEST_CASE("A roster reads the same however a spreadsheet saved it") {
    const std::string clean = "007|Cruz, Ana \"A\"|Red\nb|Peña|Red\nc|Cy|c\n";
    for (const std::string text :
         {"id,name,team\n007,\"Cruz, Ana \"\"A\"\"\",Red\nb,Peña,Red\nc,Cy,\n",
          "\ufeffID;Name;Team\r\n007;Cruz, Ana \"A\";Red\r\nb;Peña;red \r\n;;\r\nc;Cy\r\n",
          "Team\tEmail\t NAME \tId\rRed\tx\tCruz, Ana "
          "\"A\"\t007\rRed\u00a0\t\tPen\u0303a\tb\r\t\tCy\tc",
          "sep=;\n\n\"id\";\"name\";\"team\";\n\"007\";\"Cruz,\nAna "
          "\"\"A\"\"\";\"Red\";\nb;Peña;Red;\nc;Cy;;;\n"}) {
        CAPTURE(text);
        CHECK(roster_of(text) == clean);
    }
    CHECK(roster_of("id,name\nb,Pe\xf1"
                    "a\n",
                    "windows-1252") == "b|Peña|b\n");
}

TEST_CASE("A bad roster is refused with its line and the cause") {
    const auto [text, cause] = GENERATE(table<std::string, std::string>({
        {"", "r.csv: its first line must have the headings"},
        {"id,team\n", "r.csv:1: no column has the heading \"name\""},
        {"id,name\na,A\n\nA,B\n", "r.csv:4: the id \"A\" is there twice"},
        {"id,name\n,A\n", "r.csv:2: its id is empty"},
        {"id,name\nHost,A\n", "r.csv:2: the id \"Host\" is the server's own"},
        {"id,name,team\n1,A,\n2,B,1\n", "r.csv:3: \"1\" is both a team"},
        {"id,name,team\n1,Cruz, Ana,Red\n", "r.csv:2: it has more fields than headings"},
        {"id,name\n1,\"A\n2,B\n", "r.csv:2: a quotation mark is never closed"},
        {"id,name\nb,Pe\xf1"
         "a\n",
         "roster-encoding"},
    }));
    CHECK_THAT(roster_of(text), contains(cause));
}

}  // namespace sungka::test

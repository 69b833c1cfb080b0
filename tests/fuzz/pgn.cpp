#include <sys/mman.h>
#include <unistd.h>

#include "arena/report/pgn_reader.hpp"
#include "tests/fuzz/fuzz.hpp"

using namespace sungka::arena;

void fuzz(std::string_view text) {
    static const int file = ::memfd_create("pgn", 0);
    require(::ftruncate(file, 0) == 0);
    require(::pwrite(file, text.data(), text.size(), 0) == std::ssize(text));

    std::int64_t last_line = 1;
    read_pgn("/proc/self/fd/" + std::to_string(file), [&](const PgnGame& game) {
        require(game.line >= last_line);
        last_line = game.line;
        for (const auto& tag : game.tags) require(!tag || tag->find('\n') == std::string::npos);
        require(game.moves.find_first_of("{;()\n") == std::string::npos);
        require(game.ending.empty() || text.find(game.ending) != std::string::npos);
    });
}

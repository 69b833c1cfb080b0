/// The flags that several commands share. A file's keys have the same names.
#pragma once

#include <vector>

#include "arena/config/settings.hpp"

namespace sungka::arena {

inline constexpr Key rules_key{"rules", "RULES",
                               "a preset and any changes, as in jaques,holes=5 (default jaques)"};
inline constexpr Key json_key{"json", "", "print one JSON object instead of text"};
inline constexpr Key fen_key{"fen", "POSITION", "the position to begin from (default: the start)"};
inline constexpr Key seed_key{"seed", "TEXT", "fixes all that is random (default: fresh)"};
inline constexpr Key score_key{"score", "game|pair",
                               "pair adds the two margins into one result (default game)"};

inline constexpr Key limit_keys[] = {
    {"tc", "TC", "game clock in seconds, as in 10+0.1 or 40/60 (default 1+0.01)"},
    {"movetime", "MS", "time for each move, instead of a clock"},
    {"nodes", "N", "nodes for each move"},
    {"depth", "N", "depth for each move"},
};

inline constexpr Key timing_keys[] = {
    {"grace", "MS", "how late a bot may be (default 50)"},
    {"move-timeout", "S", "how long a move may take with no clock (default 60)"},
    {"ready-timeout", "S", "how long the handshake or isready may take (default 10)"},
    {"clock", "wall|cpu", "cpu charges CPU time, which is fair on a busy machine (default wall)"},
};

inline constexpr Key schedule_keys[] = {
    {"pairs", "N", "pairs of games for each pairing (default 50); for an SPRT, a cap (none)"},
    {"openings", "auto|balanced|random|start|BOOK",
     "auto (the default) is balanced under relay=any and in a contest, and otherwise random; "
     "BOOK is a file or a shipped book's name"},
    score_key,
    seed_key,
};

inline constexpr Key rating_keys[] = {
    {"anchor", "NAME=ELO", "fix a bot's rating; may be repeated", true},
    {"first-mover", "fit|ELO", "South's advantage in the ratings (default 0)"},
};

inline constexpr Key sprt_keys[] = {
    {"elo0", "ELO", "the gain that should fail (default 0)"},
    {"elo1", "ELO", "the gain that should pass (default 5)"},
    {"alpha", "P", "the chance of a false pass (default 0.05)"},
    {"beta", "P", "the chance of a false fail (default 0.05)"},
    {"model", "normalized|logistic", "the scale of the two gains (default normalized)"},
    {"max-faults", "N", "crashes and illegal moves allowed to each bot (default 0)"},
};

inline constexpr Key tournament_keys[] = {
    {"format", "FORMAT", "round-robin (default), gauntlet, swiss, knockout, ladder or sprt"},
    {"seeds", "N", "of a gauntlet: the first N bots each play all of the rest (default 1)"},
    {"rounds", "N", "of a Swiss (default: two more than a knockout would have)"},
    {"batch", "N", "the most pairs that a ladder chooses at once (default 16, more past 64 bots)"},
};

inline constexpr Key nats_keys[] = {
    {"nats", "URL|@FILE", "the NATS server that joins arenas and workers, or a file with its URL"},
    {"nats-creds", "FILE", "a NATS credentials file"},
    {"nats-ca", "FILE", "the certificate that vouches for the NATS server"},
    {"nats-cert", "FILE", "our own certificate, if the NATS server asks for one"},
    {"nats-key", "FILE", "the private key of --nats-cert"},
};

/// These are no part of a Plan, so a resume takes them too.
inline constexpr Key machine_keys[] = {
    {"concurrency", "N|auto", "games at once (default auto: as the cores allow)"},
    {"affinity", "", "keep each game on its own cores, which is faster and steadier"},
    {"transcript", "", "log every line to and from the bots in DIR/transcript.log"},
    {"site", "", "keep the results site, DIR/site, fresh while playing"},
    nats_keys[0],
    nats_keys[1],
    nats_keys[2],
    nats_keys[3],
    nats_keys[4],
    json_key,
};

inline constexpr Key new_run_keys[] = {
    {"out", "DIR", "the run's folder (default: a new one under runs/)"},
    {"dry-run", "", "only print the number of games and the longest that they should take"},
};

/// One list from keys and lists of keys.
template <class... Groups>
std::vector<Key> join_keys(const Groups&... groups) {
    std::vector<Key> keys;
    const auto append = [&]<class Group>(const Group& group) {
        if constexpr (std::is_same_v<Group, Key>) {
            keys.push_back(group);
        } else {
            for (const Key& key : group) keys.push_back(key);
        }
    };
    (append(groups), ...);
    return keys;
}

/// What every command that starts a run takes.
std::vector<Key> playing_keys();

}  // namespace sungka::arena

/// Lists of games as JSON, by alias.
#pragma once

#include "arena/server/call.hpp"

namespace sungka::arena {

class GameLists {
public:
    explicit GameLists(const Call& call) : call_(call) {}

    /// The public name: a team's alias, or a house bot's name.
    const std::string& name_of_bot(int bot);

    /// `own` is the bot whose list it is, if any.
    JsonObject game(const PairRow& row, int leg, std::optional<int> own);

    /// The pairs of the kind that ?kind= names, which is the ladder by default. Throws Refusal if
    /// the caller may not see those.
    ContestStore::PairQuery asked_pairs() const;

    /// The page of those games that ?before=, ?opponent= and ?result= choose.
    JsonObject page(ContestStore::PairQuery query);

    /// The bot's record against each opponent on the ladder.
    std::vector<JsonObject> opponents(int bot);

private:
    const Call& call_;
    std::map<int, std::string> names_;
};

}  // namespace sungka::arena

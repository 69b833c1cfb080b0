#include "arena/stats/roster.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "arena/base/digest.hpp"
#include "arena/stats/aliases.hpp"

namespace sungka::arena {
namespace {

using Met = std::vector<std::vector<bool>>;

/// Seen bots of one name that are one bot.
struct Version {
    std::string name;
    std::string label;  ///< the name, made distinct from other versions of that name
    BotIdentity identity;
    std::vector<int> seen;  ///< ascending
};

/// Versions that are rated as one bot.
using Joined = std::vector<const Version*>;

/// One run may have gone further than another. But if each bot read a file that the other did not,
/// they may have had different files, such as two checkpoints of one network.
bool late_files_agree(const BotIdentity& left, const BotIdentity& right) {
    return std::ranges::includes(left.late_files, right.late_files) ||
           std::ranges::includes(right.late_files, left.late_files);
}

/// Sorts bots into sets of one identity. Agreement is not transitive: a bot that never opened a
/// file agrees with two that read different ones, and is not known to be either. So two bots are
/// in one set only if they agree with exactly the same bots.
template <class Bot>
std::vector<std::vector<const Bot*>> by_identity(const std::vector<const Bot*>& bots) {
    std::map<std::string, std::vector<const Bot*>> by_hash;
    for (const Bot* bot : bots) by_hash[bot->identity.hash].push_back(bot);
    std::vector<std::vector<const Bot*>> sets;
    for (const auto& [hash, alike] : by_hash) {
        std::map<std::vector<bool>, std::vector<const Bot*>> by_agreement;
        for (const Bot* bot : alike) {
            std::vector<bool> agrees;
            agrees.reserve(alike.size());
            for (const Bot* other : alike) {
                agrees.push_back(late_files_agree(bot->identity, other->identity));
            }
            by_agreement[agrees].push_back(bot);
        }
        for (auto& [agrees, set] : by_agreement) sets.push_back(std::move(set));
    }
    return sets;
}

Version version_of(const std::vector<const SeenBot*>& bots, const std::vector<SeenBot>& seen) {
    Version version{.name = bots[0]->name, .label = bots[0]->name, .identity = bots[0]->identity};
    BotIdentity& whole = version.identity;
    for (const SeenBot* bot : bots) {
        whole.late_files.insert(bot->identity.late_files.begin(), bot->identity.late_files.end());
        whole.complete = whole.complete && bot->identity.complete;
        whole.learns = whole.learns || bot->identity.learns;
        version.seen.push_back(static_cast<int>(bot - seen.data()));
    }
    return version;
}

/// The digits that tell a version from the others with the same name.
std::string digits_of(const Version& version, const std::vector<Version>& namesakes) {
    const auto has_this_hash = [&](const Version& other) {
        return other.identity.hash == version.identity.hash;
    };
    std::string text = version.identity.hash;
    if (std::ranges::count_if(namesakes, has_this_hash) == 1) return text;
    for (const auto& [name, contents] : version.identity.late_files) (text += name) += contents;
    return sha256(text).substr(0, version.identity.hash.size());
}

void label_namesakes(std::vector<Version>& namesakes, std::set<std::string>& taken) {
    constexpr std::size_t fewest_digits = 6;
    for (Version& version : namesakes) {
        if (version.identity.hash.empty()) continue;
        const std::string digits = digits_of(version, namesakes);
        version.label = fmt::format("{}@{}", version.name, digits.substr(0, fewest_digits));
        if (taken.contains(version.label)) version.label = version.name + '@' + digits;
        while (!taken.insert(version.label).second) version.label += '+';
    }
}

/// A bot of unknown identity is merged with the bot of the same name, if there is exactly one.
std::vector<Version> versions_in(const std::vector<SeenBot>& seen, Roster& roster) {
    std::map<std::string, std::vector<const SeenBot*>> by_name;
    std::set<std::string> taken;
    for (const SeenBot& bot : seen) {
        by_name[bot.name].push_back(&bot);
        taken.insert(bot.name);
    }
    std::vector<Version> all;
    for (const auto& [name, bots] : by_name) {
        std::vector<Version> versions;
        for (const auto& set : by_identity(bots)) versions.push_back(version_of(set, seen));
        if (versions.size() == 2 && versions[0].identity.hash.empty()) {
            std::vector<int>& known = versions[1].seen;
            known.insert(known.end(), versions[0].seen.begin(), versions[0].seen.end());
            std::ranges::sort(known);
            versions.erase(versions.begin());
        }
        if (versions.size() > 1) {
            label_namesakes(versions, taken);
            roster.notes.push_back(fmt::format(
                "the bots named {} differ in files, options or limits, and are rated apart",
                quote(name)));
        }
        all.insert(all.end(), versions.begin(), versions.end());
    }
    return all;
}

bool has_played(const Joined& bot, const Version& version, const Met& met) {
    return std::ranges::any_of(bot, [&](const Version* member) {
        return std::ranges::any_of(member->seen, [&](int one) {
            return std::ranges::any_of(version.seen, [&](int other) { return met[one][other]; });
        });
    });
}

/// Why an equal identity does not prove that this is the same bot. Empty if it does.
std::string_view doubt_about(const Version& version) {
    if (version.identity.learns) return "rewrote a file that it read";
    if (version.identity.complete) return "";
    return "comes from an earlier release, whose identities leave out modules and data";
}

/// Joins versions of one identity, but never two that played each other, even through a third.
std::vector<Joined> join(const Joined& alike, const Met& met) {
    std::vector<Joined> bots;
    for (const Version* version : alike) {
        const auto can_take = [&](const Joined& bot) {
            return !has_played(bot, *version, met) && doubt_about(*bot[0]).empty();
        };
        const auto bot = std::ranges::find_if(bots, can_take);
        if (bot != bots.end() && doubt_about(*version).empty()) {
            bot->push_back(version);
        } else {
            bots.push_back({version});
        }
    }
    return bots;
}

/// Each bot's versions begin with the one that names it: the first seen that is the only version of
/// its name.
std::vector<Joined> bots_among(const std::vector<Version>& versions, const Met& met,
                               bool may_join) {
    std::vector<Joined> bots;
    Joined identified;
    for (const Version& version : versions) {
        if (may_join && !version.identity.hash.empty()) {
            identified.push_back(&version);
        } else {
            bots.push_back({&version});
        }
    }
    for (const Joined& alike : by_identity(identified)) {
        for (Joined& bot : join(alike, met)) {
            std::ranges::sort(bot, {}, [](const Version* version) {
                return std::pair(version->label != version->name, version->seen[0]);
            });
            bots.push_back(std::move(bot));
        }
    }
    return bots;
}

std::string join_note(const Joined& bot, const std::string& name) {
    std::string labels = quote(bot[0]->label);
    for (std::size_t index = 1; index < bot.size(); ++index) {
        labels += (index + 1 == bot.size() ? " and " : ", ") + quote(bot[index]->label);
    }
    return fmt::format(
        "joined {} as {}: their files, options and limits are the same. --no-join rates them apart",
        labels, quote(name));
}

/// Adds a note for each bot that is rated apart from another only because of `doubt_about`, unless
/// a note names it already.
void note_doubts(const std::vector<Version>& versions, const Met& met, Roster& roster) {
    std::set<const Version*> named;
    for (const Version& version : versions) {
        const std::string_view doubt = doubt_about(version);
        if (version.identity.hash.empty() || doubt.empty() || named.contains(&version)) continue;
        const auto twin = std::ranges::find_if(versions, [&](const Version& other) {
            return other.identity.hash == version.identity.hash &&
                   roster.rated_as[other.seen[0]] != roster.rated_as[version.seen[0]] &&
                   late_files_agree(other.identity, version.identity) &&
                   !has_played({&other}, version, met);
        });
        if (twin == versions.end()) continue;
        named.insert(&*twin);
        roster.notes.push_back(fmt::format(
            "{} may be {}, and is rated apart because it {}. If they are one bot, use --alias",
            quote(version.label), quote(twin->label), doubt));
    }
}

}  // namespace

Roster make_roster(const std::vector<SeenBot>& seen, const Met& met, const RosterOptions& options) {
    Roster roster{.rated_as = std::vector<std::string>(seen.size())};
    const std::vector<Version> versions = versions_in(seen, roster);
    const std::vector<Joined> bots = bots_among(versions, met, options.join);

    std::map<std::string, std::string> names;
    for (const Joined& bot : bots) {
        for (const Version* version : bot) names[version->label] = bot[0]->label;
    }
    names = with_aliases(names, options.aliases);
    for (const Joined& bot : bots) {
        const std::string& name = names.at(bot[0]->label);
        if (bot.size() > 1) roster.notes.push_back(join_note(bot, name));
        for (const Version* version : bot) {
            if (version->label != name) roster.replaced[version->label] = name;
            for (const int index : version->seen) roster.rated_as[index] = name;
        }
    }
    if (options.join) note_doubts(versions, met, roster);
    return roster;
}

}  // namespace sungka::arena

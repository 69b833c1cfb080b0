#include "arena/stats/roster.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "arena/base/digest.hpp"
#include "arena/stats/aliases.hpp"
#include "arena/stats/late_files.hpp"

namespace sungka::arena {
namespace {

/// Seen bots of one name that are one bot.
struct Version {
    std::string name;
    std::string label;  ///< the name, made distinct from other versions of that name
    BotIdentity identity;
    std::vector<int> seen;  ///< ascending
};

/// Versions that are rated as one bot.
using Joined = std::vector<const Version*>;

template <class Bot>
std::map<std::string, std::vector<const Bot*>> by_hash(const std::vector<const Bot*>& bots) {
    std::map<std::string, std::vector<const Bot*>> alike;
    for (const Bot* bot : bots) alike[bot->identity.hash].push_back(bot);
    return alike;
}

template <class Bot>
std::vector<LateFileSet> late_files_of(const std::vector<const Bot*>& alike) {
    std::vector<const BotIdentity*> identities;
    identities.reserve(alike.size());
    for (const Bot* bot : alike) identities.push_back(&bot->identity);
    return late_file_sets(identities);
}

/// Sorts bots into sets of one identity. Agreement is not transitive: a bot that never opened a
/// file agrees with two that read different ones, and is not known to be either. So two bots are
/// in one set only if they agree with exactly the same bots.
template <class Bot>
std::vector<std::vector<const Bot*>> by_identity(const std::vector<const Bot*>& bots) {
    std::vector<std::vector<const Bot*>> sets;
    for (const auto& [hash, alike] : by_hash(bots)) {
        // The order of the sets decides that of the notes, and which of two like labels grows.
        const auto in_order = [](const std::vector<int>& left, const std::vector<int>& right) {
            return std::ranges::lexicographical_compare(left, right, std::greater());
        };
        std::map<std::vector<int>, std::set<int>, decltype(in_order)> by_agreement;
        for (const LateFileSet& files : late_files_of(alike)) {
            by_agreement[files.agreeing].insert(files.bots.begin(), files.bots.end());
        }
        for (const auto& [agreeing, members] : by_agreement) {
            sets.emplace_back();
            for (const int member : members) sets.back().push_back(alike[member]);
        }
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
std::string digits_of(const Version& version, bool shares_its_hash) {
    std::string text = version.identity.hash;
    if (!shares_its_hash) return text;
    for (const auto& [name, contents] : version.identity.late_files) (text += name) += contents;
    return sha256(text).substr(0, version.identity.hash.size());
}

void label_namesakes(std::vector<Version>& namesakes, std::set<std::string>& taken) {
    constexpr std::size_t fewest_digits = 6;
    std::map<std::string, int> with_hash;
    for (const Version& version : namesakes) ++with_hash[version.identity.hash];
    for (Version& version : namesakes) {
        if (version.identity.hash.empty()) continue;
        const std::string digits = digits_of(version, with_hash[version.identity.hash] > 1);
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

bool have_played(const Version& one, const Version& other, const Opponents& met) {
    return std::ranges::any_of(one.seen, [&](int bot) {
        return std::ranges::any_of(other.seen, [&](int opponent) {
            return std::ranges::binary_search(met[bot], opponent);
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
std::vector<Joined> join(const Joined& alike, const Opponents& met) {
    std::vector<Joined> bots;
    std::vector<std::size_t> open;      // the bots that can take more versions
    std::map<int, std::size_t> bot_of;  // by seen bot
    for (const Version* version : alike) {
        if (!doubt_about(*version).empty()) {
            bots.push_back({version});
            continue;
        }
        std::set<std::size_t> played;
        for (const int seen : version->seen) {
            for (const int opponent : met[seen]) {
                if (bot_of.contains(opponent)) played.insert(bot_of[opponent]);
            }
        }
        const auto found =
            std::ranges::find_if(open, [&](std::size_t bot) { return !played.contains(bot); });
        const std::size_t bot = found == open.end() ? open.emplace_back(bots.size()) : *found;
        if (bot == bots.size()) bots.emplace_back();
        bots[bot].push_back(version);
        for (const int seen : version->seen) bot_of[seen] = bot;
    }
    return bots;
}

/// Each bot's versions begin with the one that names it: the first seen that is the only version of
/// its name.
std::vector<Joined> bots_among(const std::vector<Version>& versions, const Opponents& met,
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

/// For each version of one hash that is in doubt, the first that it would have been joined with.
void find_twins(const Joined& alike, const Opponents& met, const Roster& roster,
                std::map<const Version*, const Version*>& twins) {
    const std::vector<LateFileSet> sets = late_files_of(alike);
    for (const LateFileSet& set : sets) {
        for (const int bot : set.bots) {
            const Version& version = *alike[bot];
            if (doubt_about(version).empty()) continue;
            const auto is_twin = [&](int other) {
                return roster.rated_as[alike[other]->seen[0]] != roster.rated_as[version.seen[0]] &&
                       !have_played(*alike[other], version, met);
            };
            for (const int agreeing : set.agreeing) {
                const auto twin = std::ranges::find_if(sets[agreeing].bots, is_twin);
                if (twin == sets[agreeing].bots.end()) continue;
                const Version*& first = twins.try_emplace(&version, alike[*twin]).first->second;
                first = std::min(first, alike[*twin]);
            }
        }
    }
}

/// Adds a note for each bot that is rated apart from another only because of `doubt_about`, unless
/// a note names it already.
void note_doubts(const std::vector<Version>& versions, const Opponents& met, Roster& roster) {
    Joined identified;
    for (const Version& version : versions) {
        if (!version.identity.hash.empty()) identified.push_back(&version);
    }
    std::map<const Version*, const Version*> twins;
    for (const auto& [hash, alike] : by_hash(identified)) find_twins(alike, met, roster, twins);

    std::set<const Version*> named;
    for (const auto& [version, twin] : twins) {
        if (named.contains(version)) continue;
        named.insert(twin);
        roster.notes.push_back(fmt::format(
            "{} may be {}, and is rated apart because it {}. If they are one bot, use --alias",
            quote(version->label), quote(twin->label), doubt_about(*version)));
    }
}

}  // namespace

Roster make_roster(const std::vector<SeenBot>& seen, const Opponents& met,
                   const RosterOptions& options) {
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

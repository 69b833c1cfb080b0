#include "arena/contest/enrollment.hpp"

#include <algorithm>
#include <cassert>

#include <fmt/core.h>
#include <sungka/random.hpp>

#include "arena/base/digest.hpp"
#include "arena/formats/table.hpp"

namespace sungka::arena {
namespace {

/// The index of the entry's Entrant, or the number of entrants if it has none.
int bot_of(const Plan& plan, const ContestEntry& entry) {
    return static_cast<int>(std::ranges::find(plan.entrants, entry.id, &Entrant::name) -
                            plan.entrants.begin());
}

bool is_in_play(const Plan& plan, const ContestEntry& entry) {
    return entry.rejection.empty() && !plan.is_retired(bot_of(plan, entry));
}

/// Ids and aliases share one set of names, so that no alias can be mistaken for someone else's id.
bool is_taken(const Plan& plan, const std::string& name) {
    return std::ranges::count(plan.entrants, name, &Entrant::name) > 0 ||
           std::ranges::any_of(plan.contest->entries, [&](const ContestEntry& entry) {
               return entry.id == name || entry.alias == name;
           });
}

std::string free_name(const Plan& plan, const std::string& wanted) {
    std::string name = wanted;
    for (int number = 2; is_taken(plan, name); ++number)
        name = fmt::format("{}-{}", wanted, number);
    return name;
}

/// The new entry has no alias yet.
ContestEntry entry_for(const Plan& plan, const Admission& admission, const std::string& suffix) {
    ContestEntry entry = admission.entry;
    entry.submission = entry.id;
    entry.id = free_name(plan, entry.id + suffix);
    entry.alias.clear();
    return entry;
}

void give_alias(const Plan& plan, ContestEntry& entry, const std::string& wanted) {
    entry.alias = wanted.empty() || wanted == entry.id ? entry.id : free_name(plan, wanted);
}

Entrant entrant_for(const Plan& plan, const ContestEntry& entry, Entrant built) {
    built.name = entry.id;
    built.limits = plan.contest->limits;
    return built;
}

void forget_rejection(Plan& plan, const std::string& submission) {
    std::erase_if(plan.contest->entries, [&](const ContestEntry& entry) {
        return entry.submission == submission && !entry.rejection.empty();
    });
}

}  // namespace

void enroll_field(Plan& plan, std::vector<Admission> admissions) {
    assert(plan.contest && plan.contest->entries.empty());
    // Submissions whose id is free go first, so that no generated name can take their id.
    std::stable_partition(admissions.begin(), admissions.end(), [&](const Admission& admission) {
        return !is_taken(plan, admission.entry.id);
    });
    std::vector<ContestEntry>& entries = plan.contest->entries;
    for (const Admission& admission : admissions) entries.push_back(entry_for(plan, admission, ""));

    std::vector<Entrant> field;
    for (std::size_t index = 0; index < admissions.size(); ++index) {
        give_alias(plan, entries[index], admissions[index].entry.alias);
        if (const auto& built = admissions[index].entrant) {
            field.push_back(entrant_for(plan, entries[index], *built));
        }
    }
    Random(derive_seed(plan.seed, "lots", 0)).shuffle(field);
    // House bots come last, so that the best seeds and any byes go to entries.
    plan.entrants.insert(plan.entrants.begin(), field.begin(), field.end());

    if (plan.entrants.size() < 2 && !plan.contest->standing) {
        // Too few bots to play. Switch to a round robin, which can add the entries that later win
        // an appeal.
        plan.format = Plan{}.format;
        plan.format_settings.clear();
        plan.contest->house_pairs = 0;
    }
    format_of(plan).fill_defaults(plan);
}

const ContestEntry* current_entry(const Plan& plan, const std::string& submission) {
    const ContestEntry* rejected = nullptr;
    for (const ContestEntry& entry : plan.contest->entries) {
        if (entry.submission != submission) continue;
        if (is_in_play(plan, entry)) return &entry;
        if (!entry.rejection.empty()) rejected = &entry;
    }
    return rejected;
}

int enroll_replacement(Plan& plan, Admission admission) {
    assert(admission.entrant);
    std::vector<ContestEntry>& entries = plan.contest->entries;
    ContestEntry entry = entry_for(plan, admission, "");
    const auto old = std::ranges::find(entries, entry.submission, &ContestEntry::submission);
    if (old != entries.end()) {
        entry.id = old->id;
        entry.replaced = old->replaced;
        if (!old->hash.empty()) entry.replaced.push_back(old->hash);
        entries.erase(old);
    }
    give_alias(plan, entry, admission.entry.alias);
    entries.push_back(entry);

    const int bot = bot_of(plan, entry);
    if (bot == std::ssize(plan.entrants)) plan.entrants.emplace_back();
    plan.entrants[bot] = entrant_for(plan, entry, std::move(*admission.entrant));
    return bot;
}

ContestEntry enroll_version(Plan& plan, Admission admission) {
    const std::string& submission = admission.entry.id;
    std::vector<ContestEntry>& entries = plan.contest->entries;
    forget_rejection(plan, submission);
    if (admission.entrant) withdraw(plan, submission);

    int version = 1;
    for (const ContestEntry& earlier : entries) {
        if (earlier.submission != submission) continue;
        ++version;
        const int bot = bot_of(plan, earlier);
        if (admission.entrant &&
            plan.entrants[bot].program.hash == admission.entrant->program.hash) {
            // The submission has returned to an earlier version, which keeps its games.
            plan.entrants[bot].program = admission.entrant->program;
            std::erase(plan.retired, bot);
            return earlier;
        }
    }
    const std::string suffix = version > 1 ? fmt::format(" v{}", version) : "";
    ContestEntry entry = entry_for(plan, admission, suffix);
    give_alias(plan, entry, admission.entry.alias.empty() ? "" : admission.entry.alias + suffix);
    entries.push_back(entry);
    if (admission.entrant) {
        plan.entrants.push_back(entrant_for(plan, entry, std::move(*admission.entrant)));
    }
    return entry;
}

void withdraw(Plan& plan, const std::string& submission) {
    forget_rejection(plan, submission);
    if (const ContestEntry* entry = current_entry(plan, submission)) {
        plan.retired.push_back(bot_of(plan, *entry));
    }
}

}  // namespace sungka::arena

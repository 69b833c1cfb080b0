#include "arena/contest/enrollment.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include <fmt/core.h>
#include <sungka/random.hpp>

#include "arena/base/digest.hpp"
#include "arena/contest/aliases.hpp"
#include "arena/contest/free_name.hpp"
#include "arena/formats/table.hpp"

namespace sungka::arena {
namespace {

bool is_in_play(const Plan& plan, const ContestEntry& entry) {
    return entry.rejection.empty() && !plan.is_retired(plan.bot_of(entry));
}

/// Ids and aliases share one set of names, so that no alias can be mistaken for someone else's id.
bool is_taken(const Plan& plan, const std::string& name) {
    return std::ranges::count(plan.entrants, name, &Entrant::name) > 0 ||
           std::ranges::any_of(plan.contest->entries, [&](const ContestEntry& entry) {
               return entry.id == name || entry.alias == name;
           });
}

std::string free_name(const Plan& plan, const std::string& wanted) {
    return first_free_name(wanted, [&](const std::string& name) { return !is_taken(plan, name); });
}

/// The new entry has no alias yet.
ContestEntry entry_for(const Plan& plan, const Admission& admission, const std::string& suffix) {
    ContestEntry entry = admission.entry;
    entry.submission = entry.id;
    entry.id = free_name(plan, entry.id + suffix);
    entry.alias.clear();
    return entry;
}

/// `chosen` is the submission's own alias, or empty. `suffix` marks a later version.
void give_alias(const Plan& plan, ContestEntry& entry, std::string chosen,
                const std::string& suffix = "") {
    if (chosen.empty() && !plan.contest->public_ids)
        chosen = make_alias(plan.seed, entry.submission);
    entry.alias =
        chosen.empty() || chosen + suffix == entry.id ? entry.id : free_name(plan, chosen + suffix);
}

void forget_rejection(Plan& plan, const std::string& submission) {
    std::erase_if(plan.contest->entries, [&](const ContestEntry& entry) {
        return entry.submission == submission && !entry.rejection.empty();
    });
}

}  // namespace

Entrant entrant_for(const Plan& plan, const ContestEntry& entry, Entrant built) {
    built.name = entry.id;
    built.limits = plan.contest->limits;
    if (plan.contest->equal_terms) set_equal_terms(built, ContestRole::entry);
    return built;
}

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

int enroll_replacement(Plan& plan, Admission admission, bool replays) {
    assert(admission.entrant);
    std::vector<ContestEntry>& entries = plan.contest->entries;
    ContestEntry entry = entry_for(plan, admission, "");
    const auto old = std::ranges::find(entries, entry.submission, &ContestEntry::submission);
    if (old != entries.end()) {
        entry.id = old->id;
        entry.replaced = old->replaced;
        if (replays && !old->hash.empty()) entry.replaced.push_back(old->hash);
        entries.erase(old);
    }
    give_alias(plan, entry, admission.entry.alias);
    entries.push_back(entry);

    const int bot = plan.bot_of(entry);
    if (bot == std::ssize(plan.entrants)) plan.entrants.emplace_back();
    std::erase(plan.retired, bot);  // it may have been withdrawn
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
        const int bot = plan.bot_of(earlier);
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
    give_alias(plan, entry, admission.entry.alias, suffix);
    entries.push_back(entry);
    if (admission.entrant) {
        plan.entrants.push_back(entrant_for(plan, entry, std::move(*admission.entrant)));
    }
    return entry;
}

void withdraw(Plan& plan, const std::string& submission) {
    forget_rejection(plan, submission);
    if (const ContestEntry* entry = current_entry(plan, submission)) {
        plan.retired.push_back(plan.bot_of(*entry));
    }
}

bool set_withdrawn(Plan& plan, const std::string& submission, bool withdrawn) {
    std::vector<std::string_view> ids;
    for (ContestEntry& entry : plan.contest->entries) {
        ids.push_back(entry.submission);
        if (entry.submission != submission) continue;
        if (!withdrawn) {
            std::erase(plan.retired, plan.bot_of(entry));
        } else if (format_of(plan).traits.has_open_field && is_in_play(plan, entry)) {
            plan.retired.push_back(plan.bot_of(entry));
        }
        return std::exchange(entry.withdrawn, withdrawn) != withdrawn;
    }
    throw InputError("the contest has no entry " + quote(submission) + suggestion(submission, ids));
}

}  // namespace sungka::arena

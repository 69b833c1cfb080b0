#include "arena/contest/hosted/final_run.hpp"

#include <algorithm>
#include <filesystem>
#include <set>

#include "arena/base/durable.hpp"
#include "arena/contest/free_name.hpp"
#include "arena/contest/hosted/hosted_plan.hpp"
#include "arena/contest/hosted/pair_rows.hpp"
#include "arena/contest/house_copies.hpp"
#include "arena/contest/stored_contest.hpp"
#include "arena/report/grades.hpp"
#include "arena/report/run_report.hpp"
#include "arena/store/moved_files.hpp"

namespace sungka::arena {
namespace {

namespace fs = std::filesystem;

/// An entry's id names its folders.
std::string entry_id_for(std::string name, std::set<std::string>& taken) {
    std::ranges::replace(name, '/', '_');
    if (name.starts_with('.')) name[0] = '_';
    return first_free_name(name, [&](const std::string& id) { return taken.insert(id).second; });
}

void copy_into(const std::string& folder, const fs::path& original) {
    const fs::path copy = make_private_folder(folder) / original.filename();
    if (!path_exists(copy))
        fs::copy(original, copy, fs::copy_options::recursive | fs::copy_options::copy_symlinks);
}

JsonObject public_figures(const RunView& view, int bot) {
    const BotView& line = view.bots[bot];
    const Rating& rating = view.standings.table.ratings[bot];
    return JsonObject()
        .add("place", line.place)
        .add("place_best", line.range->best)
        .add("place_worst", line.range->worst)
        .add("tie_break", view.lines[bot].tie_break)
        .add("merit", view.lines[bot].merit)
        .add("score", line.score)
        .add("elo", rating.elo)
        .add("error95", rating.error95)
        .add("bound", bound_mark(rating.bound))
        .add("games", view.standings.tally.bots()[bot].games);
}

}  // namespace

void FinalRun::gather_field() {
    fs::remove_all(folder_);
    make_private_folder(folder_ + "/submissions");
    std::vector<FinalEntry> entries;
    std::set<std::string> ids;
    std::vector<TeamPointer> teams;
    hosting_.store.commit([&] {
        teams = hosting_.teams.all();
        hosting_.store.note_members_of(number_);
    });
    for (const TeamPointer& state : teams) {
        const Upload* upload =
            state->final ? state->upload(*state->final) : state->newest_on_time();
        if (!state->is_active() || upload == nullptr || upload->verdict == Verdict::none) continue;
        const std::string id = entry_id_for(state->team.name, ids);
        field_.push_back(admission_of(*state, *upload, id));
        entries.push_back({state->team.id, id, upload->id, upload->bot});
    }
    if (std::ranges::none_of(entries,
                             [](const FinalEntry& entry) { return entry.bot.has_value(); })) {
        throw InputError("no team has an on-time upload that passed");
    }
    if (is_folder(house_folder(hosting_.folder))) copy_into(folder_, house_folder(hosting_.folder));
    sync_tree(folder_);
    hosting_.store.put_entries(number_, entries);
}

Admission FinalRun::admission_of(const TeamState& state, const Upload& upload,
                                 const std::string& id) {
    Admission admission{.entry = hosting_.store.report_on(upload.id).entry};
    admission.entry.id = id;
    admission.entry.alias = state.team.alias;
    copy_into(folder_ + "/submissions/" + id, hosting_.path_of(upload));
    if (!upload.bot) return admission;
    Program& program = admission.entrant.emplace(hosting_.entrant_of(*upload.bot)).program;
    const std::string built = folder_ + '/' + std::string(RunFolder::built_name);
    copy_into(built, program.dir);
    follow_built(program, built);
    open_to_sandbox(program.dir);
    return admission;
}

void FinalRun::play(std::function<void(std::optional<std::int64_t>)> announce) {
    announce_ = std::move(announce);
    hosting_.store.make_durable();  // the field, before any of its games
    ContestOptions options = hosting_.settings.contest;
    options.run.folder = folder_;
    RunOutcome outcome = [&] {
        if (is_stored()) return Contest(folder_, options, *this, stop_).resume();
        Plan plan = plan_of_final(hosting_.store.plan(), hosting_.settings, number_);
        plan.contest->submissions = folder_ + "/submissions";
        follow_house_copies(plan, folder_ + '/' + std::string(RunFolder::house_name));
        return Contest(std::move(plan), options, *this, stop_).play_admitted(std::move(field_));
    }();
    if (outcome.failure) std::rethrow_exception(outcome.failure);
    if (!outcome.finished) throw Stopped();
    view_ = std::move(outcome.view);
}

void FinalRun::store_results() {
    const RunView& view = view_.value();
    std::vector<FinalEntry> entries = hosting_.store.entries_of(number_);
    for (FinalEntry& stored : entries) {
        const ContestEntry& entry = *std::ranges::find(
            view.plan.contest->entries, stored.submission, &ContestEntry::submission);
        stored.grades = grade_fields(view, entry);
        if (!stored.bot) continue;
        const int bot = view.plan.bot_of(entry);
        stored.place = view.bots[bot].place;
        if (stored.place) stored.figures = public_figures(view, bot).text();
    }
    hosting_.store.put_entries(number_, entries);
    hosting_.store.put_results(
        number_, {run_json(view).text(), JsonObject()
                                             .add("ranking_rule", view.contest->ranking_rule)
                                             .add("merit_heading", view.format.merit_heading)
                                             .add("notes", view.contest->notes)
                                             .add("games", view.games())
                                             .text()});
}

void FinalRun::on_start(const RunStart& start) {
    const auto pairs = planned_pairs(start.plan);
    announce_(pairs ? std::optional(2 * *pairs) : std::nullopt);
}

void FinalRun::on_played(const Plan& plan, const PairRecord& pair) {
    if (bots_.empty()) {
        const std::vector<FinalEntry> entries = hosting_.store.entries_of(number_);
        for (const Entrant& bot : plan.entrants) {
            const ContestEntry* entry = plan.entry_of(bot);
            bots_.push_back(
                entry != nullptr
                    ? *std::ranges::find(entries, entry->submission, &FinalEntry::submission)->bot
                    : bot_named(bot.name, entrant_names(hosting_.plan.entrants)));
        }
    }
    const auto [south, north] = pair.games[0].entrants;
    store_pair(hosting_, as_pair_of_final(pair, number_, {bots_[south], bots_[north]}),
               PairKind::final);
}

}  // namespace sungka::arena

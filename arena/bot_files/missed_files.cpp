#include "arena/bot_files/missed_files.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <sungka/game.hpp>

#include "arena/base/files.hpp"
#include "arena/base/log.hpp"
#include "arena/model/program_files.hpp"

namespace sungka::arena {
namespace {

using Kind = FileRequest::Kind;

/// A bot that keeps failing in new ways is not tried again for each.
constexpr std::size_t most_explained_faults = 10;

/// Whether a bot that was given `program` lacked a file or folder that this machine has.
bool lacks(const Program& program, const FileRequest& request) {
    const auto& [path, kind] = request;
    if (is_folder(path)) return !provides_folder(program, path);
    const BotFile* file = find_file(program, path);
    const bool is_named = find_named(program, path) != nullptr;
    const bool is_read_only = file != nullptr ? file->is_hashed() && !file->writable : is_named;
    if (kind >= Kind::update && (is_read_only || (is_folder(parent_of(path)) &&
                                                  !provides_folder(program, parent_of(path))))) {
        return true;
    }
    if (kind == Kind::write || !is_regular_file(path)) return false;
    return file != nullptr ? file->use == FileUse::written : !is_named;
}

const Fault* fault_of(int side, const PairRecord& pair) {
    for (const int leg : {0, 1}) {
        const auto& fault = pair.games[leg].forfeits[side ^ leg];
        if (fault && may_lack_file(*fault)) return &*fault;
    }
    return nullptr;
}

std::string kind_of(const Fault& fault) {
    const std::string_view errors = trim(fault.error_output);
    return fmt::format("{} {}", name_of(fault.cause), errors.substr(errors.rfind('\n') + 1));
}

/// The positions that the bot was asked in the pair, with its seeds.
TrialScript script_of(int side, const PairJob& pair_job, const PairRecord& pair) {
    TrialScript script;
    for (const int leg : {0, 1}) {
        TrialGame& asked =
            script.games.emplace_back(TrialGame{.seed = pair_job.seeds[leg][side ^ leg]});
        Game game(pair.games[leg].start);
        const auto note_turn = [&] {
            const Position& position = game.position();
            if (!position.over() && index_of(position.mover()) == (side ^ leg)) {
                asked.positions.push_back(position);
            }
        };
        for (const Ply& ply : pair.games[leg].plies) {
            note_turn();
            game.play(ply.move);
        }
        note_turn();
    }
    return script;
}

}  // namespace

MissedFiles::MissedFiles(FileLedger& ledger, FileTrial& trial, bool on_workers)
    : ledger_(ledger), trial_(trial), on_workers_(on_workers) {}

const Program& MissedFiles::program_of(int bot) {
    const auto [known, is_new] = bots_.try_emplace(bot);
    if (is_new) known->second.given = shareable_part(ledger_.list_of(bot).program());
    return known->second.given;
}

bool MissedFiles::needs_replay(const PairJob& pair_job, const PairRecord& pair) {
    const bool first = needs_replay_for(0, pair_job, pair);
    return needs_replay_for(1, pair_job, pair) || first;
}

bool MissedFiles::needs_replay_for(int side, const PairJob& pair_job, const PairRecord& pair) {
    const Entrant& entrant = pair_job.bots[side];
    const Fault* fault = fault_of(side, pair);
    if (entrant.program.homes.empty() || (pair.requests[side].empty() && fault == nullptr))
        return false;
    const int number = pair_job.entrants[side];
    Bot& bot = bots_.at(number);
    FileList list = ledger_.list_of(number);
    FileSearcher searcher(trial_, ledger_.file_check(), entrant, list);

    std::vector<FileRequest> missing;
    std::vector<FileRequest> outside;
    for (const FileRequest& request : pair.requests[side]) {
        const FileRequest own{searcher.own_path(request.path), request.kind};
        if (own.path.empty()) {
            outside.push_back(request);
        } else if (lacks(entrant.program, own) &&
                   !(own.kind == Kind::probe && bot.not_needed.contains(own.path))) {
            missing.push_back(own);
        }
    }
    if (fault == nullptr) searcher.warn_of_withheld(outside);
    if (missing.empty() && fault == nullptr) return false;
    if (entrant.program != bot.given) return true;

    const TrialScript script = script_of(side, pair_job, pair);
    // An interpreter may look for a module only by listing a folder, which records no request.
    if (missing.empty() && bot.explained.size() < most_explained_faults &&
        bot.explained.insert(kind_of(*fault)).second) {
        searcher.search(script);
    }
    supply(searcher, list, entrant, missing, script);
    Program given = shareable_part(list.program());
    for (const FileRequest& request : missing) {
        if (lacks(given, request)) bot.not_needed.insert(request.path);
    }
    const bool has_more = std::ranges::any_of(given.files, [&](const BotFile& file) {
        const BotFile* before = find_file(bot.given, file.path);
        return before != nullptr ? file != *before : file.use != FileUse::written || file.was_named;
    });
    if (!has_more) {
        if (fault != nullptr) searcher.refuse_if_withheld(*fault, outside);
        return false;
    }
    log::info(
        fmt::format("Bot {} needed more files than it had been given, and now has {}. "
                    "Pair {} is played again",
                    quote(entrant.name), count_files(given), pair.label.number));
    bot.explained.clear();
    bot.given = std::move(given);
    ledger_.replace_list(number, std::move(list));
    return true;
}

void MissedFiles::supply(FileSearcher& searcher, const FileList& list, const Entrant& bot,
                         std::vector<FileRequest> missing, TrialScript script) const {
    // A trial shows whether the bot would have read a file that it probed.
    std::erase_if(missing, [&](const FileRequest& request) {
        const bool needs_trial = is_regular_file(request.path) && request.kind != Kind::write &&
                                 (on_workers_ || request.kind == Kind::probe);
        if (!needs_trial) searcher.add(request);
        return !needs_trial;
    });
    for (const bool full_effort : {false, true}) {
        if (missing.empty()) return;
        script.full_effort = full_effort;
        searcher.search(script);
        const Program given = shareable_part(list.program());
        std::erase_if(missing, [&](const FileRequest& request) {
            return !lacks(given, request) ||
                   (request.kind == Kind::probe && searcher.was_probed(request.path));
        });
    }
    for (const FileRequest& request : missing) {
        if (on_workers_) {
            searcher.ask_for(fmt::format("bot {} looked for {} on a worker, and did not do so in a "
                                         "trial here, so the file was not sent",
                                         quote(bot.name), request.path),
                             {request.path});
        }
        searcher.add({request.path, Kind::read});
    }
}

}  // namespace sungka::arena

/// A file that a sandbox or worker lacked is the arena's fault. This finds such files after a pair,
/// so that the pair is played again with them and never counted without.
#pragma once

#include "arena/bot_files/file_ledger.hpp"
#include "arena/bot_files/file_search.hpp"
#include "arena/model/pair_job.hpp"

namespace sungka::arena {

class MissedFiles {
public:
    /// A worker could ask for any file beside a bot, so with `on_workers` a file is added only if
    /// the bot also reads it in a trial here.
    MissedFiles(FileLedger& ledger, FileTrial& trial, bool on_workers);

    /// What the bot is now given.
    const Program& program_of(int bot);

    /// Whether the pair has to be played again. Throws InputError if a file cannot be given.
    bool needs_replay(const PairJob& pair_job, const PairRecord& pair);

private:
    struct Bot {
        Program given;
        std::set<std::string> not_needed;  ///< paths that it probes but never reads
        std::set<std::string> explained;   ///< faults that a trial found no file for
    };

    bool needs_replay_for(int side, const PairJob& pair_job, const PairRecord& pair);
    void supply(FileSearcher& searcher, const FileList& list, const Entrant& bot,
                std::vector<FileRequest> missing, TrialScript script) const;

    FileLedger& ledger_;
    FileTrial& trial_;
    bool on_workers_;
    std::map<int, Bot> bots_;
};

}  // namespace sungka::arena

/// The files of all of a run's bots. As a launcher it watches the bots that it starts, and refuses
/// one whose files have changed.
#pragma once

#include <functional>

#include "arena/bot_files/file_list.hpp"
#include "arena/bot_files/open_files.hpp"
#include "arena/model/plan.hpp"
#include "arena/process/channel.hpp"
#include "arena/process/file_log.hpp"

namespace sungka::arena {

/// What file tracking needs to know about a run.
struct TrackedRun {
    std::string folder;  ///< may be empty
    std::string began;   ///< `RunOrigin::started`; empty before the run is stored
    bool on_workers = false;
    std::vector<std::string> accepted;  ///< bots whose changes this command is about to store
};

/// Threads may share it. Bots only append to their logs, so no hashing is done on their clocks.
class FileLedger final : public Launcher {
public:
    FileLedger(Launcher& host, const Plan& plan, TrackedRun run);

    std::unique_ptr<Channel> launch(const Program& program) override {
        return host_.launch(program);
    }
    std::unique_ptr<Channel> launch_bot(const Entrant& entrant) override;
    std::unique_ptr<Channel> launch_watched(const Program& program,
                                            const std::shared_ptr<FileWatch>& watch) override {
        return host_.launch_watched(program, watch);
    }
    bool confines() const override { return host_.confines(); }
    void check_unchanged(const Program& program) override;

    /// Throws InputError that names every bot with a changed file.
    void check_all();

    /// Marks the end of the bots' first start. Files first read after this are `FileUse::late`.
    void end_handshakes();

    /// Stops watching the bots that ran a setuid program. Returns whether there were any.
    bool release_setuid_bots();

    /// Reads the bots' file logs. Throws InputError if a bot has read a changed file, so call it
    /// before their games are stored.
    void check_reads();

    /// Makes the next `check_reads` also cover files that were edited while a bot had them open.
    void look_for_edits();

    /// Whether any list has changed since the last call.
    bool take_changed();
    void copy_to(Plan& plan);

    bool is_watched(int bot);
    FileList list_of(int bot);
    void replace_list(int bot, FileList list);
    FileCheck& file_check() { return check_; }

private:
    struct Bot {
        std::string name;
        FileList list;
        bool in_play = true;  ///< neither retired nor a contest's entry
        bool watched = false;
        bool ran_setuid = false;
        int reported_version = 0;
        std::vector<std::shared_ptr<FileLog>> logs;
        std::vector<FileAccess> reads;                ///< not yet in the list
        std::set<std::string> unchecked;              ///< read since the last check
        std::map<std::string, std::string> updating;  ///< the stamps of files opened for update
        std::string change;
        OpenFiles open_files;
    };

    /// Returns whether a bot wrote anything.
    bool read_logs();
    bool read_log(Bot& bot, FileLog& log);
    void add_write(const Bot& writer, const std::string& path, bool existed);
    void add_reads(Bot& bot);
    std::string change_in_reads(Bot& bot);
    void stop_watching(Bot& bot, std::string_view reason);

    /// Throws if `find_change` gives text for any bot, and the bots' own writes do not explain it.
    void refuse_changes(const std::function<std::string(Bot&)>& find_change);

    Launcher& host_;
    TrackedRun run_;
    FileCheck check_;
    std::mutex mutex_;
    std::vector<Bot> bots_;
    bool in_handshakes_ = true;
};

}  // namespace sungka::arena

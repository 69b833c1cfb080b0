/// A hosted contest's folder, store and sandbox, which all its parts share.
#pragma once

#include <atomic>

#include "arena/contest/hosted/hosting_options.hpp"
#include "arena/contest/hosted/problems.hpp"
#include "arena/contest/hosted/teams.hpp"
#include "arena/contest/hosted/workload.hpp"
#include "arena/store/contest_store.hpp"

namespace sungka::arena {

class FileCheck;

/// Any thread may use it.
class Hosting {
public:
    /// Begins the contest, or opens it. `address` is the public one, and ends in a slash. Throws
    /// InputError if the settings would change the terms of games that are played already.
    Hosting(HostingSettings own_settings, std::string address);
    ~Hosting();

    const HostingSettings settings;
    const std::string url;
    const Moment started = moment_now();
    const RunFolder folder;
    const std::unique_ptr<SandboxLauncher> sandbox;
    ContestStore store;
    const Plan plan;  ///< the stored one, as it was at the start
    Teams teams;
    Problems problems;
    Workload workload;

    /// Uploads whose last byte has come, and that are not yet in the store.
    std::atomic<int> uploads_being_stored = 0;

    /// The folders of the run, which only the host can enter. `scratch` is emptied at each start.
    const std::string uploads_folder;
    const std::string built_folder;
    const std::string finals_folder;
    const std::string scratch_folder;

    static constexpr std::string_view links_name = "links.csv";

    std::string path_of(const Upload& upload) const {
        return uploads_folder + '/' + upload.folder + '/' + upload.filename;
    }
    std::string folder_of_final(int number) const {
        return finals_folder + '/' + std::to_string(number);
    }

    bool is_house_bot(int bot) const { return bot < std::ssize(plan.entrants); }

    /// Null for a house bot.
    TeamPointer team_of(int bot) const;

    /// A version, ready to play. If its files are damaged, this has its uploads checked again, and
    /// throws MachineError.
    Entrant entrant_of(int bot);

    /// A bot's output, with "." for its folder and no other path of the contest's.
    std::string without_paths(std::string_view text) const;

    /// Logs an act of the host's, and stores it with its time.
    void note_act(const std::string& text);

private:
    std::unique_ptr<FileCheck> file_check_;
};

}  // namespace sungka::arena

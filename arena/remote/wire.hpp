/// What arenas and workers tell each other, and under which names. Decoding throws InputError.
#pragma once

#include <optional>

#include "arena/model/sandbox_settings.hpp"
#include "arena/remote/jetstream.hpp"

namespace sungka::arena {

/// Increase it whenever a worker of the previous version would misread an arena, or the reverse.
inline constexpr int wire_version = 2;

/// How often arenas and workers report that they are still running.
inline constexpr std::chrono::milliseconds heartbeat{500};

inline constexpr const char* announcements_subject = "sungka.runs";

/// A run's names on the server. Its id is new each time that it is started or resumed.
struct RunNames {
    explicit RunNames(const std::string& run_id);

    std::string id;
    std::string work_stream;
    std::string work_subjects;
    QueueName jobs;
    QueueName results;
    std::string file_stream;
    std::string file_prefix;
    std::string presence_subject;
};

/// The id of the run that a stream belongs to; empty if the stream is not one of ours.
std::optional<std::string> run_of_stream(std::string_view name);

/// From an arena to all workers.
struct Announcement {
    std::string id;
    int version = wire_version;
    int cores = 1;  ///< for one game
    std::optional<SandboxSettings> sandbox;
    bool ended = false;
};

/// The refusal by which a worker tells its arena to make room.
inline constexpr const char* no_room_for_results = "the NATS server has no room for a result";

/// From a worker to one arena.
struct Presence {
    std::string name;
    int slots = 0;        ///< for this run
    std::string refusal;  ///< why it hands this run's work back; empty if it does not
    bool leaving = false;
};

/// One file of a BotFile.
struct ListedFile {
    std::string suffix;  ///< what follows the BotFile's path; empty if that is the file itself
    std::string sha256;
};

std::string encode(const Announcement& announcement);
std::string encode(const Presence& presence);
std::string encode(const std::vector<ListedFile>& listing);
Announcement decode_announcement(std::string_view text);
Presence decode_presence(std::string_view text);
std::vector<ListedFile> decode_listing(std::string_view text);

}  // namespace sungka::arena

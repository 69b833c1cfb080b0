/// Sends and receives bots' files through a run's file stream, named by hash and cut into chunks.
#pragma once

#include <functional>
#include <map>
#include <set>
#include <stop_token>

#include "arena/model/entrant.hpp"
#include "arena/remote/wire.hpp"

namespace sungka::arena {

/// The size limit for one file or folder of a bot.
inline constexpr std::uint64_t most_posted_bytes = std::uint64_t{4} << 30;

/// Whether a copy of the program's files may be dropped and made again unnoticed. That is so if the
/// list is final and the bot writes none of them, as for a contest's entry.
bool is_replaceable(const Program& program);

class FileSender {
public:
    /// Called between messages, since a large bot takes a while. It may throw.
    using Pause = std::function<void()>;

    FileSender(const Nats& nats, JetStream& jetstream, std::string prefix, Pause pause);

    bool has_sent(const BotFile& file) const;

    /// Sends the file's listing, and whatever contents this stream does not hold yet.
    void send(const Program& program, const BotFile& file);

    /// Sends a text under its hash, unless this stream holds it.
    void send_text(const std::string& sha256, std::string_view text);

    /// Keeps the program's files through the next `drop_unused`, or for good if they are not
    /// replaceable.
    void note_use(const Program& program);

    /// Forgets the files that were not used since the last call, so that they would be sent again.
    /// `purge` deletes the messages of the subjects that it is given.
    void drop_unused(const std::function<void(const std::string& subjects)>& purge);

    std::int64_t bytes_dropped() const { return bytes_dropped_; }

private:
    using Source = std::function<void(const std::function<void(std::string_view)>&)>;

    void add(const std::string& name, const Source& source);
    void flush();

    const Nats& nats_;
    JetStream& jetstream_;
    std::string prefix_;
    Pause pause_;
    std::map<std::string, std::int64_t> stored_;  ///< the room that each name takes on the server
    std::map<std::string, std::vector<std::string>> contents_;  ///< the names in each listing
    std::set<std::string> used_;
    std::set<std::string> kept_for_good_;
    std::int64_t bytes_dropped_ = 0;

    // Not yet stored.
    std::vector<OutgoingMessage> pending_;
    std::size_t pending_bytes_ = 0;
    std::map<std::string, std::int64_t> added_;
};

class FileReceiver {
public:
    FileReceiver(JetStream& jetstream, const RunNames& names, std::stop_token stop);

    std::vector<ListedFile> listing_of(const BotFile& file);
    std::string text_of(const std::string& name);

    /// Throws InputError if what arrives has another hash.
    void download(const std::string& sha256, const std::string& path);

private:
    void read(const std::string& name, const std::function<void(std::string_view)>& take);

    JetStream& jetstream_;
    const RunNames& names_;
    std::stop_token stop_;
};

}  // namespace sungka::arena

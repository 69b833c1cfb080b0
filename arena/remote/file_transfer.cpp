#include "arena/remote/file_transfer.hpp"

#include <filesystem>
#include <fstream>

#include <fmt/core.h>

#include "arena/base/digest.hpp"
#include "arena/base/files.hpp"
#include "arena/model/program_files.hpp"

namespace sungka::arena {
namespace {

constexpr std::size_t largest_chunk = 256 * kibibyte;

// The most that is sent before waiting for the server's acknowledgements.
constexpr std::size_t most_pending_bytes = mebibyte;
constexpr std::size_t most_pending_messages = 256;

// The first byte of a chunk.
constexpr char more_follow = '+';
constexpr char last_chunk = '.';

std::string listing_name(const BotFile& file) {
    return "list-" + (file.is_hashed() ? file.sha256 : sha256(file.path));
}

void require_within_limit(std::uint64_t bytes, const std::string& what) {
    if (bytes <= most_posted_bytes) return;
    throw InputError(fmt::format("{} is larger than the {} GiB that can be sent to workers", what,
                                 most_posted_bytes >> 30));
}

}  // namespace

FileSender::FileSender(const Nats& nats, JetStream& jetstream, std::string prefix, Pause pause)
    : nats_(nats), jetstream_(jetstream), prefix_(std::move(prefix)), pause_(std::move(pause)) {}

bool FileSender::has_sent(const BotFile& file) const {
    return !is_needed(file) || stored_.contains(listing_name(file));
}

void FileSender::send(const Program& program, const BotFile& file) {
    std::vector<std::string> paths;
    if (file.is_hashed() || is_regular_file(file.path)) paths = contents_of(program, file);
    std::uint64_t bytes = 0;
    for (const std::string& path : paths) bytes += std::filesystem::file_size(path);
    require_within_limit(bytes, file.path);

    std::vector<ListedFile> listing;
    for (const std::string& path : paths) {
        listing.push_back({path.substr(file.source().size()), sha256_of_path(path)});
        add(listing.back().sha256, [&](const auto& take) { read_in_pieces(path, take); });
    }
    add(listing_name(file), [&](const auto& take) { take(encode(listing)); });
    flush();
}

void FileSender::send_text(const std::string& sha256, std::string_view text) {
    if (stored_.contains(sha256)) return;
    add(sha256, [&](const auto& take) { take(text); });
    flush();
}

void FileSender::add(const std::string& name, const Source& source) {
    if (stored_.contains(name) || added_.contains(name)) return;
    // A chunk is read back in base64, which makes it a third larger.
    const std::size_t size = std::min(largest_chunk, nats_.largest_message() / 2);
    int index = 0;
    std::string rest;
    const auto cut = [&](char mark) {
        pending_.push_back({.subject = fmt::format("{}{}.{}", prefix_, name, index++),
                            .text = mark + rest.substr(0, size)});
        pending_bytes_ += pending_.back().text.size();
        rest.erase(0, size);
        if (pending_bytes_ >= most_pending_bytes || pending_.size() >= most_pending_messages) {
            flush();
        }
    };
    source([&](std::string_view piece) {
        rest += piece;
        while (rest.size() > size) cut(more_follow);
    });
    cut(last_chunk);
    added_.insert(name);
}

void FileSender::flush() {
    // Clear `added_` first, so that after a failure these names count as never added.
    std::set<std::string> names = std::exchange(added_, {});
    pending_bytes_ = 0;
    jetstream_.store(std::exchange(pending_, {}));
    stored_.merge(names);
    pause_();
}

FileReceiver::FileReceiver(JetStream& jetstream, const RunNames& names, std::stop_token stop)
    : jetstream_(jetstream), names_(names), stop_(std::move(stop)) {}

std::vector<ListedFile> FileReceiver::listing_of(const BotFile& file) {
    return decode_listing(text_of(listing_name(file)));
}

std::string FileReceiver::text_of(const std::string& name) {
    std::string text;
    read(name, [&](std::string_view chunk) { text += chunk; });
    return text;
}

void FileReceiver::download(const std::string& sha256, const std::string& path) {
    std::ofstream file(path, std::ios::binary);
    read(sha256, [&](std::string_view chunk) { file << chunk; });
    file.close();
    if (!file) throw_system_error("cannot write " + path, errno);
    if (sha256_of_path(path) != sha256) throw InputError("a file arrived with another hash");
}

void FileReceiver::read(const std::string& name,
                        const std::function<void(std::string_view)>& take) {
    std::uint64_t bytes = 0;
    for (int index = 0;; ++index) {
        if (stop_.stop_requested()) throw Stopped();
        const Message message = jetstream_.read_last(
            names_.file_stream, fmt::format("{}{}.{}", names_.file_prefix, name, index));
        const std::string_view chunk = message.data();
        if (chunk.empty()) throw InputError("a file arrived with an empty chunk");
        require_within_limit(bytes += chunk.size() - 1, "a file");
        take(chunk.substr(1));
        if (chunk[0] != more_follow) return;
    }
}

}  // namespace sungka::arena

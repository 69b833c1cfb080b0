#include "arena/remote/file_transfer.hpp"

#include <algorithm>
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

bool is_replaceable(const Program& program) {
    const auto is_fixed = [](const BotFile& file) { return file.is_hashed() && !file.writable; };
    return program.homes.empty() && std::ranges::all_of(program.files, is_fixed);
}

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
    std::vector<std::string> names;
    for (const std::string& path : paths) {
        listing.push_back({path.substr(file.source().size()), sha256_of_path(path)});
        names.push_back(listing.back().sha256);
        add(names.back(), [&](const auto& take) { read_in_pieces(path, take); });
    }
    contents_[listing_name(file)] = std::move(names);
    add(listing_name(file), [&](const auto& take) { take(encode(listing)); });
    flush();
}

void FileSender::send_text(const std::string& sha256, std::string_view text) {
    kept_for_good_.insert(sha256);
    if (stored_.contains(sha256)) return;
    add(sha256, [&](const auto& take) { take(text); });
    flush();
}

void FileSender::note_use(const Program& program) {
    std::set<std::string>& names = is_replaceable(program) ? used_ : kept_for_good_;
    for (const BotFile& file : program.files) {
        if (is_needed(file)) names.insert(listing_name(file));
    }
}

void FileSender::drop_unused(const std::function<void(const std::string&)>& purge) {
    std::set<std::string> wanted = std::exchange(used_, {});
    wanted.insert(kept_for_good_.begin(), kept_for_good_.end());
    std::erase_if(contents_, [&](const auto& listing) { return !wanted.contains(listing.first); });
    for (const auto& [listing, names] : contents_) wanted.insert(names.begin(), names.end());

    // Forget them all first, so that after a failure no listing counts as sent without its files.
    const auto is_unwanted = [&](const auto& each) { return !wanted.contains(each.first); };
    std::vector<std::pair<std::string, std::int64_t>> unwanted;
    std::ranges::copy_if(stored_, std::back_inserter(unwanted), is_unwanted);
    std::erase_if(stored_, is_unwanted);
    for (const auto& [name, bytes] : unwanted) {
        purge(prefix_ + name + ".*");
        bytes_dropped_ += bytes;
        pause_();
    }
}

void FileSender::add(const std::string& name, const Source& source) {
    if (stored_.contains(name) || added_.contains(name)) return;
    // A chunk is read back in base64, which makes it a third larger.
    const std::size_t size = std::min(largest_chunk, nats_.largest_message() / 2);
    int index = 0;
    std::int64_t bytes = 0;
    std::string rest;
    const auto cut = [&](char mark) {
        pending_.push_back({.subject = fmt::format("{}{}.{}", prefix_, name, index++),
                            .text = mark + rest.substr(0, size)});
        pending_bytes_ += pending_.back().text.size();
        bytes += pending_.back().stored_size();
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
    added_.emplace(name, bytes);
}

void FileSender::flush() {
    // Clear `added_` first, so that after a failure these names count as never added.
    auto names = std::exchange(added_, {});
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

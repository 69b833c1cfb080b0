#include "arena/contest/hosted/incoming_upload.hpp"

#include <fcntl.h>

#include <filesystem>

#include <fmt/core.h>

#include "arena/base/digest.hpp"
#include "arena/base/display.hpp"
#include "arena/base/durable.hpp"
#include "arena/contest/hosted/refusal.hpp"
#include "arena/submission/submission_names.hpp"

namespace sungka::arena {
namespace {

/// Nearly every bot without data is smaller.
constexpr std::int64_t small_upload = 256 * kibibyte;

/// A final waits for a team's queue, so that must end in a reasonable time.
constexpr std::size_t most_unchecked = 100;

/// Some browsers and scripts send the whole path.
std::string checked_filename(const std::string& given) {
    std::string name =
        normal_name(trim(std::string_view(given).substr(given.find_last_of("/\\") + 1)));
    if (name.find_first_not_of('.') == std::string::npos)
        throw Refusal("the upload needs its file's name, as in ?filename=bot.zip");
    if (name.size() > longest_filename || printable(name) != name) {
        throw Refusal(
            fmt::format("a file's name must be at most {} bytes, with no control characters",
                        longest_filename));
    }
    return name;
}

}  // namespace

IncomingUpload::IncomingUpload(Hosting& hosting, int team, std::string sender,
                               const std::string& filename)
    : hosting_(hosting),
      upload_{.team = team,
              .sender = std::move(sender),
              .filename = checked_filename(filename),
              .folder = fresh_seed()},
      folder_(hosting.scratch_folder),
      path_(folder_.path() + '/' + upload_.filename),
      file_(open_file(path_, O_WRONLY | O_CREAT, Readers::owner)) {}

void IncomingUpload::add(std::string_view bytes) {
    write_all(file_, bytes, path_);
    upload_.bytes += std::ssize(bytes);
}

std::int64_t IncomingUpload::finish(Moment received, const std::optional<UploadRoom>& room) {
    if (upload_.bytes == 0)
        throw Refusal("the upload is empty. With curl, send the file as --data-binary @FILE");
    ++hosting_.uploads_being_stored;
    const std::shared_ptr<void> counted(nullptr,
                                        [this](void*) { --hosting_.uploads_being_stored; });
    upload_.received = received;
    upload_.sha256 = sha256_of_path(path_);
    const std::string kept = hosting_.uploads_folder + '/' + upload_.folder;
    std::filesystem::rename(folder_.path(), kept);
    bool is_stored = false;
    const std::shared_ptr<void> cleaner(nullptr, [&](void*) {
        std::error_code ignored;
        if (!is_stored) std::filesystem::remove_all(kept, ignored);
    });
    sync_tree(kept);

    {
        const auto locked = hosting_.store.lock();
        // The roster may have changed while the bytes came.
        upload_.team = hosting_.store.person(upload_.sender).value().team.value_or(upload_.team);
        const TeamPointer state = hosting_.teams.at(upload_.team);
        if (!state->uploads.empty() && repeats(state->uploads.back())) {
            upload_.id = state->uploads.back().id;
        } else if (room && upload_.bytes > room->bytes) {
            throw Refusal(room->refusal, Refusal::Cause::too_large);
        } else if (room && state->to_check.size() >= most_unchecked) {
            throw Refusal(
                fmt::format("your team has {} uploads that wait for their check", most_unchecked),
                Refusal::Cause::too_many, std::chrono::seconds(30));
        } else {
            hosting_.store.commit([&] {
                upload_.id = hosting_.store.put(upload_);
                if (upload_.sender == host_id)
                    hosting_.note_act(fmt::format("made upload {} for team {}", upload_.id,
                                                  quote(state->team.name)));
            });
            is_stored = true;
            hosting_.teams.reload(upload_.team);
        }
    }
    hosting_.store.make_durable();
    return upload_.id;
}

bool IncomingUpload::repeats(const Upload& last) const {
    // bot.py may pass where the same bytes as bot.txt do not.
    return last.sha256 == upload_.sha256 &&
           (last.verdict == Verdict::passed ||
            extension_of(last.filename) == extension_of(upload_.filename));
}

UploadRoom room_for_upload(const TeamState& state, const Quota& quota, Moment now) {
    UploadRoom whole{std::int64_t{quota.upload_mb} * static_cast<std::int64_t>(mebibyte),
                     fmt::format("an upload may have {} MiB at most", quota.upload_mb)};
    const std::int64_t left = state.storage_limit - state.stored_bytes;
    const std::string full =
        fmt::format("your team has used its {} MiB of storage, which the host can raise",
                    state.storage_limit / mebibyte);
    if (state.is_late(now))
        return left >= whole.bytes ? whole : UploadRoom{std::max<std::int64_t>(left, 0), full};
    if (left > 0 || state.uploads.empty()) return whole;

    // The wait is at most half of the time to the deadline, so it always ends before that.
    const Moment last = state.uploads.back().received;
    const Moment next =
        last + std::min<Moment::duration>(std::chrono::hours(1),
                                          (state.deadline.value_or(Moment::max()) - last) / 2);
    if (now >= next) return whole;
    const bool takes_small = -left < state.storage_limit + whole.bytes;
    return {takes_small ? small_upload : 0,
            fmt::format("{}. You can send {}one more of any size in {}", full,
                        takes_small ? "an upload of up to 256 KiB now, or " : "",
                        describe_duration(next - now))};
}

}  // namespace sungka::arena

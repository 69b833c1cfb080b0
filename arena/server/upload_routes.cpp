/// The routes of uploads: taking one, and all that a team may read of its own.
#include <fcntl.h>

#include <algorithm>

#include "arena/base/display.hpp"
#include "arena/contest/hosted/incoming_upload.hpp"
#include "arena/server/game_lists.hpp"
#include "arena/server/server_state.hpp"
#include "arena/server/views.hpp"
#include "arena/submission/assembly.hpp"

namespace sungka::arena {
namespace {

constexpr int most_uploads_at_once = 8;

/// The files of a larger upload are seen by downloading it.
constexpr int largest_listed_upload_mb = 16;
constexpr std::size_t largest_shown_file = mebibyte;

Reception receive_upload(Call& call) {
    const TeamPointer state = call.team();
    const int team = state->team.id;
    const Quota& quota = call.hosting.settings.quota;
    const UploadRoom room = room_for_upload(*state, quota, moment_now());
    // Uploads under way are not yet counted, so each must have room to be of the largest size.
    const std::int64_t at_once = (state->storage_limit - state->stored_bytes) / quota.upload_mb /
                                 static_cast<std::int64_t>(mebibyte);
    const auto permit = call.server.uploads.take(
        team, static_cast<int>(std::clamp<std::int64_t>(at_once, 1, most_uploads_at_once)),
        "your team has too many uploads under way");
    const std::int64_t repeat_size = state->uploads.empty() ? 0 : state->uploads.back().bytes;
    const auto upload = std::make_shared<IncomingUpload>(
        call.hosting, team, call.person->id, call.request.parameter("filename").value_or(""));
    return {.largest_body = static_cast<std::uint64_t>(std::max(room.bytes, repeat_size)),
            .too_large = room.refusal,
            .take =
                [upload, permit](std::string_view piece) {
                    upload->add(piece);
                    return std::nullopt;
                },
            .finish =
                [upload, room, &contest = call.contest](Moment received) {
                    const std::int64_t id = upload->finish(received, room);
                    const TeamPointer owner =
                        contest.hosting.teams.at(contest.hosting.store.team_of_upload(id).value());
                    return json_response(upload_json(contest, *owner, id), 202);
                }};
}

HttpResponse show_upload(Call& call) {
    return json_response(upload_json(call.contest, *call.team_of_upload(), call.id("upload")));
}

Upload upload_asked_for(const Call& call) {
    return *call.team_of_upload()->upload(call.id("upload"));
}

HttpResponse give_source(Call& call) {
    const Upload upload = upload_asked_for(call);
    const auto file =
        std::make_shared<Descriptor>(open_file(call.hosting.path_of(upload), O_RDONLY));
    HttpResponse response = download_response(upload.filename);
    response.headers["Content-Length"] = std::to_string(upload.bytes);
    response.more = [file] {
        std::string piece(64 * kibibyte, '\0');
        const ssize_t count = ::read(file->get(), piece.data(), piece.size());
        if (count < 0) throw_system_error("cannot read an upload", errno);
        piece.resize(count);
        return piece;
    };
    return response;
}

bool is_shown_as_text(const std::string& contents) {
    return contents.size() <= largest_shown_file && contents.find('\0') == std::string::npos &&
           valid_utf8(contents) == contents;
}

HttpResponse give_files(Call& call) {
    const std::string path = call.hosting.path_of(upload_asked_for(call));
    const auto permit = call.server.unpackings.take(call.person->team.value_or(0), 2,
                                                    "you are opening too many files at once");
    FileSet files;
    try {
        std::vector<std::string> notes;
        files = assemble({"upload", path}, {.size_mb = largest_listed_upload_mb}, notes).files;
    } catch (const InputError& error) {
        throw Refusal("its files cannot be shown, so download it: " +
                      call.hosting.without_paths(error.what()));
    }
    if (const auto name = call.request.parameter("file")) {
        if (!files.contains(*name)) throw Refusal::no_such("file");
        if (!is_shown_as_text(files.at(*name)))
            throw Refusal("that file is not text of 1 MiB or less, so download the upload");
        return text_response(std::move(files.at(*name)));
    }
    std::vector<JsonObject> list;
    for (const auto& [name, contents] : files)
        list.emplace_back()
            .add("name", name)
            .add("bytes", contents.size())
            .add("text", is_shown_as_text(contents));
    return json_response(JsonObject().add("files", list));
}

/// No game has this bot.
constexpr int no_bot = -1;

HttpResponse list_games_of_upload(Call& call) {
    const int bot = upload_asked_for(call).bot.value_or(no_bot);
    GameLists lists(call);
    ContestStore::PairQuery query = lists.asked_pairs();
    query.bot = bot;
    return json_response(lists.page(query));
}

HttpResponse list_opponents(Call& call) {
    return json_response(JsonObject().add(
        "opponents", GameLists(call).opponents(upload_asked_for(call).bot.value_or(no_bot))));
}

}  // namespace

std::vector<Route> upload_routes() {
    return {{"POST", "api/submissions", Audience::members, nullptr, receive_upload},
            {"GET", "api/submissions/*", Audience::members, show_upload},
            {"GET", "api/submissions/*/source", Audience::members, give_source},
            {"GET", "api/submissions/*/files", Audience::members, give_files},
            {"GET", "api/submissions/*/games", Audience::members, list_games_of_upload},
            {"GET", "api/submissions/*/opponents", Audience::members, list_opponents}};
}

}  // namespace sungka::arena

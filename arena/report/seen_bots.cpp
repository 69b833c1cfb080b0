#include "arena/report/seen_bots.hpp"

#include <fmt/core.h>

#include "arena/base/digest.hpp"
#include "arena/base/display.hpp"
#include "arena/base/errors.hpp"

namespace sungka::arena {
namespace {

constexpr std::string_view fixed_files = "fixed";
constexpr std::string_view rewritten_files = "rewritten";

std::string short_hash(std::string_view text) {
    return sha256(text).substr(0, 16);
}

/// Paths are hashed too, because a PGN file may be shared with others.
std::string list_of(const std::map<std::string, std::string>& late_files) {
    std::string list;
    for (const auto& [path, contents] : late_files) {
        list +=
            fmt::format("{}{}:{}", list.empty() ? "" : " ", short_hash(path), short_hash(contents));
    }
    return list;
}

std::map<std::string, std::string> late_files_in(std::string_view list) {
    std::map<std::string, std::string> files;
    Words words(list);
    for (auto word = words.next(); !word.empty(); word = words.next()) {
        files.emplace(word.substr(0, word.find(':')), word);
    }
    return files;
}

}  // namespace

PlayerTags::PlayerTags(const Entrant& bot, const Program& program) : name(printable(bot.name)) {
    const BotIdentity whole = identity_of(bot, program);
    identity = whole.hash.substr(0, 16);
    if (whole.complete) files = whole.learns ? rewritten_files : fixed_files;
    if (whole.late_files.empty()) return;
    const std::string list = list_of(whole.late_files);
    late_files = short_hash(list) + ' ' + list;
}

void PlayerTags::drop_list_of_late_files() {
    late_files.resize(Words(late_files).next().size());
}

int SeenBots::number_of(const PgnPlayer& player) {
    Words late(player.late_files);
    const std::string_view digest = late.next();
    if (!late.rest().empty() && short_hash(late.rest()) == digest) {
        late_lists_.emplace(digest, late.rest());
    }
    key_.assign(player.name);
    if (!player.identity.empty()) {
        for (const auto part : {player.identity, player.files, digest}) (key_ += '\n') += part;
    }
    const auto [entry, is_new] = numbers_.try_emplace(key_, static_cast<int>(entries_.size()));
    if (!is_new) return entry->second;

    if (entries_.size() == most_bots) {
        throw InputError(fmt::format("there are more than {} bots to rate", most_bots));
    }
    if (valid_utf8(player.name) != player.name) {
        throw InputError(fmt::format(
            "the name {} is not UTF-8. Give the file's encoding, as in --encoding latin1",
            quote(valid_utf8(player.name))));
    }
    const BotIdentity identity{
        .hash = std::string(player.identity),
        .complete = player.files == fixed_files || player.files == rewritten_files,
        .learns = player.files == rewritten_files};
    entries_.push_back({{std::string(player.name), identity}, std::string(digest)});
    return entry->second;
}

std::vector<SeenBot> SeenBots::all() const {
    std::vector<SeenBot> bots;
    bots.reserve(entries_.size());
    for (const auto& [bot, digest] : entries_) {
        BotIdentity& identity = bots.emplace_back(bot).identity;
        if (digest.empty()) continue;
        if (const auto list = late_lists_.find(digest); list != late_lists_.end()) {
            identity.late_files = late_files_in(list->second);
        } else {
            // The game with the list is missing, so the files are the same only if the digest is.
            identity.hash = short_hash(identity.hash + digest);
        }
    }
    return bots;
}

}  // namespace sungka::arena

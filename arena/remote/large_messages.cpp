#include "arena/remote/large_messages.hpp"

#include <fmt/core.h>

#include "arena/base/digest.hpp"
#include "arena/base/files.hpp"
#include "arena/model/json_forms.hpp"
#include "engine/text.hpp"

namespace sungka::arena {
namespace {

constexpr std::size_t largest_inline_member = 2 * kibibyte;
constexpr const char* stored_key = "stored-as";

/// A part is "part TOKEN INDEX COUNT", a line end, and its share of the result.
constexpr std::string_view part_mark = "part";
constexpr std::size_t largest_part = 128 * kibibyte;

/// If no part of a result comes for this long, its worker is assumed to be dead.
constexpr std::chrono::minutes longest_gap{10};

template <class Change>
std::string change_members_of_bots(std::string_view job, Change change) {
    return read_json(job, [&](json value) {
        for (json& bot : value.at("bots")) {
            for (json& member : bot) change(member);
        }
        return json_text(value);
    });
}

}  // namespace

std::string shrink_job(std::string job, std::size_t largest_message, const StoreText& store) {
    const std::size_t largest = std::min(largest_inline_member, largest_message / 16);
    if (job.size() <= largest) return job;
    return change_members_of_bots(job, [&](json& member) {
        const std::string text = json_text(member);
        if (text.size() <= largest) return;
        const std::string name = sha256(text);
        store(name, text);
        member = {{stored_key, name}};
    });
}

std::string restore_job(std::string job, const FetchText& fetch) {
    if (job.find(stored_key) == std::string::npos) return job;
    return change_members_of_bots(job, [&](json& member) {
        if (!member.contains(stored_key)) return;
        const auto name = member.at(stored_key).get<std::string>();
        const std::string text = fetch(name);
        if (sha256(text) != name) throw InputError("a part of a job arrived with another hash");
        member = json::parse(text);
    });
}

std::vector<OutgoingMessage> split_result(const std::string& subject, std::string result,
                                          std::size_t largest_message) {
    const std::size_t size = std::min(largest_part, largest_message / 2);
    if (result.size() <= size) return {{.subject = subject, .text = std::move(result)}};
    const std::string token = fresh_seed();
    const std::size_t count = (result.size() + size - 1) / size;
    std::vector<OutgoingMessage> letters;
    letters.reserve(count);
    for (std::size_t index = 0; index < count; ++index) {
        letters.push_back({subject, fmt::format("{}-{}", token, index),
                           fmt::format("{} {} {} {}\n{}", part_mark, token, index, count,
                                       std::string_view(result).substr(index * size, size))});
    }
    return letters;
}

std::optional<std::string> ResultJoiner::add(std::string_view message, Clock::time_point now) {
    if (!message.starts_with(part_mark)) return std::string(message);
    const std::size_t line_end = message.find('\n');
    Words header(message.substr(0, line_end));
    header.next();
    const std::string token(header.next());
    const int index = to_number<int>(header.next()).value_or(-1);
    const int count = to_number<int>(header.next()).value_or(0);
    if (line_end == std::string_view::npos || index < 0 || index >= count) {
        throw InputError("a part of it has a bad header");
    }

    Unfinished& result = unfinished_[token];
    result.parts[index] = message.substr(line_end + 1);
    result.heard = now;
    std::optional<std::string> whole;
    if (std::ssize(result.parts) >= count) {
        whole.emplace();
        for (const auto& [place, part] : result.parts) *whole += part;
        unfinished_.erase(token);
    }
    std::erase_if(unfinished_,
                  [&](const auto& entry) { return now - entry.second.heard > longest_gap; });
    return whole;
}

}  // namespace sungka::arena

#include "arena/submission/course_names.hpp"

#include <fnmatch.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <set>

#include "arena/submission/submission_names.hpp"
#include "engine/text.hpp"

namespace sungka::arena {
namespace {

constexpr long long least_upload = 100;
constexpr std::size_t longest_group_number = 2;

bool is_number(std::string_view word) {
    return !word.starts_with('0') && to_number<long long>(word).value_or(0) > 0;
}

/// NAME_NUMBER_assignsubmission_PLUGIN for a folder, with _FILE after it in a flat download.
std::optional<CourseName> moodle_name(std::string_view name) {
    constexpr std::string_view mark = "_assignsubmission_";
    const std::size_t place = name.find(mark);
    if (place == std::string_view::npos || place == 0) return std::nullopt;
    const std::string_view rest = name.substr(place + mark.size());
    const std::string_view plugin = rest.substr(0, rest.find('_'));
    return CourseName{CourseName::System::moodle, std::string(name.substr(0, place)),
                      std::string(rest.substr(std::min(plugin.size() + 1, rest.size()))),
                      plugin != "file"};
}

/// The places of the words that may follow the student's number, from the first to the last.
std::vector<std::size_t> places_after_student(const std::vector<std::string_view>& words) {
    const auto is_upload = [&](std::size_t index) {
        return index + 1 < words.size() && is_number(words[index - 1]) && is_number(words[index]) &&
               to_number<long long>(words[index]) >= least_upload;
    };
    const auto is_text = [&](std::size_t index) {
        return index + 1 == words.size() && is_number(words[index - 1]) &&
               (words[index] == "text.html" || words[index] == "link.html");
    };
    std::vector<std::size_t> places;
    bool numbers_ended = false;
    for (std::size_t index = 2; index < words.size(); ++index) {
        if (is_upload(index) || is_text(index)) {
            if (index > 2 && words[index - 2] == "LATE") return {index};
            if (!numbers_ended) places.push_back(index);
        }
        numbers_ended = numbers_ended || (!places.empty() && !is_number(words[index]));
    }
    return places;
}

/// NAME_NUMBER_UPLOAD_FILE or NAME_NUMBER_text.html, with LATE before the number if it was late.
/// Returns each way to read it, the likeliest first.
std::vector<CourseName> canvas_names(std::string_view name) {
    std::vector<std::string_view> words;
    for (std::size_t start = 0; start <= name.size(); start += words.back().size() + 1) {
        words.push_back(name.substr(start, name.find('_', start) - start));
    }
    std::vector<std::size_t> places = places_after_student(words);
    // The 7 of team_7_102_9008_bot.py is too small to be likely as Canvas's number for anyone.
    std::stable_partition(places.begin(), places.end(), [&](std::size_t place) {
        return words[place - 1].size() > longest_group_number;
    });

    std::vector<CourseName> readings;
    for (const std::size_t place : places) {
        CourseName found{.system = CourseName::System::canvas,
                         .is_text = place + 1 == words.size(),
                         .upload = to_number<long long>(words[place]).value_or(0),
                         .is_late = equal_ignoring_case(words[place - 2], "late")};
        for (std::size_t index = 0; index < place; ++index) {
            if (found.is_late && index + 2 == place) continue;
            found.student += (found.student.empty() ? "" : "_") + std::string(words[index]);
        }
        found.file = name.substr(words[found.is_text ? place : place + 1].data() - name.data());
        readings.push_back(std::move(found));
    }
    return readings;
}

std::vector<CourseName> readings_of(const std::string& path) {
    const std::string name = normal_name(std::filesystem::path(path).filename().native());
    const auto moodle = moodle_name(name);
    return moodle ? std::vector{*moodle} : canvas_names(name);
}

/// The first reading that `is_right` takes, or else the likeliest.
template <class Test>
std::optional<CourseName> best_reading(const std::string& path, Test is_right) {
    const std::vector<CourseName> readings = readings_of(path);
    if (readings.empty()) return std::nullopt;
    const auto right = std::ranges::find_if(readings, is_right);
    return right == readings.end() ? readings[0] : *right;
}

}  // namespace

std::optional<CourseName> course_name_of(const std::string& path, std::string_view student) {
    return best_reading(
        path, [&](const CourseName& name) { return equal_ignoring_case(name.student, student); });
}

std::vector<std::optional<CourseName>> course_names_of(const std::vector<std::string>& paths) {
    // A student's files share the student's number, and differ in the upload's.
    std::map<std::string, std::set<long long>> uploads;
    for (const std::string& path : paths) {
        for (const CourseName& name : readings_of(path)) uploads[name.student].insert(name.upload);
    }
    std::vector<std::optional<CourseName>> names;
    names.reserve(paths.size());
    for (const std::string& path : paths) {
        names.push_back(best_reading(
            path, [&](const CourseName& name) { return uploads.at(name.student).size() > 1; }));
    }
    return names;
}

std::string without_upload_suffix(const std::string& file) {
    constexpr const char* with_uuid = R"(?*-????????-????-????-????-????????????)";
    constexpr std::size_t uuid_length = 36;
    constexpr std::size_t most_digits = 3;
    const std::filesystem::path path = file;
    const std::string stem = path.stem();
    std::size_t dash = stem.rfind('-');
    if (::fnmatch(with_uuid, stem.c_str(), 0) == 0) {
        dash = stem.size() - uuid_length - 1;
    } else if (dash == std::string::npos || dash == 0 || stem.size() - dash > most_digits + 1 ||
               !is_number(std::string_view(stem).substr(dash + 1))) {
        return file;
    }
    return stem.substr(0, dash) + path.extension().native();
}

}  // namespace sungka::arena

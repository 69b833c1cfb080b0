#include "arena/submission/course_names.hpp"

#include <fnmatch.h>

#include <algorithm>
#include <filesystem>

#include "arena/submission/submission_names.hpp"
#include "engine/text.hpp"

namespace sungka::arena {
namespace {

constexpr long long least_upload = 100;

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

/// NAME_NUMBER_UPLOAD_FILE or NAME_NUMBER_text.html, with LATE before the number if it was late.
std::optional<CourseName> canvas_name(std::string_view name) {
    std::vector<std::string_view> words;
    for (std::size_t start = 0; start <= name.size(); start += words.back().size() + 1) {
        words.push_back(name.substr(start, name.find('_', start) - start));
    }
    const bool is_text = words.back() == "text.html" || words.back() == "link.html";

    // A group's name may end in a number, and a file's may begin with one. Of the numbers that
    // follow another, the upload's is the largest.
    std::size_t place = 0;
    long long upload = 0;
    for (std::size_t index = 2; index + 1 < words.size(); ++index) {
        if (!is_number(words[index - 1]) || !is_number(words[index])) {
            if (place > 0) break;
        } else if (const long long number = to_number<long long>(words[index]).value_or(0);
                   number >= least_upload && number > upload) {
            place = index;
            upload = number;
        }
    }
    if (place == 0 && is_text && words.size() > 2 && is_number(words[words.size() - 2])) {
        place = words.size() - 1;
    }
    if (place == 0) return std::nullopt;

    CourseName found{
        .system = CourseName::System::canvas, .is_text = upload == 0, .upload = upload};
    for (std::size_t index = 0; index < place; ++index) {
        if (equal_ignoring_case(words[index], "late") && index + 2 == place) continue;
        found.student += (found.student.empty() ? "" : "_") + std::string(words[index]);
    }
    found.file = name.substr(words[found.is_text ? place : place + 1].data() - name.data());
    return found;
}

}  // namespace

std::optional<CourseName> course_name_of(const std::string& path) {
    const std::string name = normal_name(std::filesystem::path(path).filename().native());
    const auto moodle = moodle_name(name);
    return moodle ? moodle : canvas_name(name);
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

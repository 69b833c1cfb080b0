/// Gives the items of the host's folder their ids, and gathers those with one id.
#include <algorithm>
#include <filesystem>
#include <set>

#include "arena/base/errors.hpp"
#include "arena/base/files.hpp"
#include "arena/submission/course_names.hpp"
#include "arena/submission/submission_files.hpp"
#include "arena/submission/submission_names.hpp"
#include "engine/text.hpp"

namespace sungka::arena {
namespace {

namespace fs = std::filesystem;

/// Leaves room in a file's name for a number and an extension.
constexpr std::size_t longest_id = 200;

struct Item {
    std::string path;
    std::optional<CourseName> course;
};

std::string id_from(std::string_view name) {
    // The cut may split a character, which the second pass replaces.
    return normal_name(normal_name(name).substr(0, longest_id));
}

std::string id_of(const Item& item) {
    // Moodle's folder keeps its whole name, by which stored contests know it.
    if (item.course && !item.course->file.empty()) return id_from(item.course->student);
    std::string name = fs::path(item.path).filename();
    std::error_code unreadable;
    if (!fs::is_directory(item.path, unreadable)) {
        name.resize(name.size() - extension_of(name).size());
    }
    return id_from(name);
}

bool is_a_whole_bot(const Item& item) {
    if (is_archive(item.path) || is_folder(item.path)) return true;
    try {
        std::vector<std::string> notes;
        const FileSet files = read_submitted(item.path, {.size_mb = 1}, notes);
        return !files.empty() && files.begin()->second.find("ugiok") != std::string::npos;
    } catch (const InputError&) {
        return false;
    }
}

/// Whether Canvas has numbered it, as bot-1.py, because the student had uploaded a bot.py.
bool is_repeated_upload(const Item& item, const std::vector<Item>& items) {
    const std::string first = without_upload_suffix(item.course->file);
    return first != item.course->file && std::ranges::any_of(items, [&](const Item& other) {
               return other.course && other.course->file == first;
           });
}

/// A host's own names, such as cs101_2026_4711_ana.py, can have the shape of Canvas's. They show it
/// when one number has two names, or when one student would have most of the folder's bots.
void drop_false_canvas_names(std::vector<Item>& items) {
    const auto is_canvas = [](const Item& item) {
        return item.course && item.course->system == CourseName::System::canvas;
    };
    std::set<std::string> students;
    std::set<std::string> numbers;
    std::ptrdiff_t others = 0;
    bool any_late = false;
    for (const Item& item : items) {
        if (is_canvas(item)) {
            const std::string& student = item.course->student;
            any_late = any_late || item.course->is_late;
            students.insert(student);
            numbers.insert(student.substr(student.rfind('_') + 1));
        } else if (!is_attachment(item.path)) {
            ++others;
        }
    }
    const auto is_canvas_bot = [&](const Item& item) {
        return is_canvas(item) && !is_repeated_upload(item, items) && is_a_whole_bot(item);
    };
    const bool is_one_prefix =
        students.size() == 1 && !any_late &&
        std::ranges::count_if(items, is_canvas_bot) > std::max<std::ptrdiff_t>(others, 2);
    if (numbers.size() == students.size() && !is_one_prefix) return;
    for (Item& item : items) {
        if (is_canvas(item)) item.course.reset();
    }
}

/// A report or an online text beside the bot is neither a rival nor a part of it.
Submission submission_of(std::vector<Item> items) {
    const auto is_aside = [](const Item& item) {
        return item.course ? item.course->is_text
                           : is_attachment(item.path) || extension_of(item.path) == ".txt";
    };
    if (!std::ranges::all_of(items, is_aside)) std::erase_if(items, is_aside);
    Submission submission{.id = id_of(items[0]), .path = items[0].path, .from_course = true};
    for (const Item& item : items) {
        if (item.path != submission.path) submission.others.push_back(item.path);
        submission.from_course = submission.from_course && item.course;
    }
    return submission;
}

}  // namespace

std::vector<Submission> list_submissions(const std::string& folder) {
    if (is_archive(folder) && is_regular_file(folder)) {
        throw InputError(folder + " is an archive. Unpack it, and name the folder that it makes");
    }
    std::vector<std::string> paths;
    std::error_code error;
    for (fs::directory_iterator entry(absolute_path(folder), error), end; entry != end;
         entry.increment(error)) {
        if (is_junk(entry->path().filename().native())) continue;
        paths.push_back(entry->path());
    }
    if (error) throw_system_error("cannot read the submissions in " + folder, error.value());
    std::vector<Item> items;
    for (auto& name : course_names_of(paths))
        items.push_back({paths[items.size()], std::move(name)});
    drop_false_canvas_names(items);

    // Spreadsheets, Windows and macOS all take "Ben" and "ben" for one name.
    std::map<std::string, std::map<std::string, Item>> groups;
    for (const Item& item : items) {
        const bool is_moodles_folder = item.course && item.course->file.empty();
        const std::string id = is_moodles_folder ? id_from(item.course->student) : id_of(item);
        groups[lower_case(id)][item.path] = item;
    }
    std::map<std::string, Submission> by_id;
    for (const auto& [key, group] : groups) {
        items.clear();
        for (const auto& [path, item] : group) items.push_back(item);
        const Submission submission = submission_of(items);
        if (const auto [place, is_new] = by_id.emplace(submission.id, submission); !is_new) {
            place->second.others.push_back(submission.path);
            place->second.from_course = false;
        }
    }
    std::vector<Submission> submissions;
    submissions.reserve(by_id.size());
    for (auto& [id, submission] : by_id) submissions.push_back(std::move(submission));
    return submissions;
}

Submission submission_at(const std::string& path) {
    std::error_code error;
    const fs::path real = fs::canonical(path, error);
    if (error) throw_system_error("cannot read " + path, error.value());
    const Item item{absolute_path(path), course_name_of(real)};
    return {.id = id_of(item), .path = real, .from_course = item.course.has_value()};
}

}  // namespace sungka::arena

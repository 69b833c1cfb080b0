/// The names that Moodle and Canvas give to files in a bulk download.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sungka::arena {

struct CourseName {
    enum class System { moodle, canvas };

    System system = System::moodle;
    std::string student;   ///< the name and the number, as in "Ana Cruz_11" or "cruzana_101"
    std::string file;      ///< the student's own name for it; empty for Moodle's folder
    bool is_text = false;  ///< typed into a form, not uploaded
    long long upload = 0;  ///< Canvas's number for the file, which grows with time
    bool is_late = false;
};

/// Reads the last part of `path`. Empty if it is not such a name. A group's name may end in a
/// number and a file's may begin with one, so if it can be read as the name of `student`, it is.
std::optional<CourseName> course_name_of(const std::string& path, std::string_view student = "");

/// The same for each path of one download, in which a student's other files settle such a doubt.
std::vector<std::optional<CourseName>> course_names_of(const std::vector<std::string>& paths);

/// Canvas names a file "bot-1.py" if the student has uploaded a "bot.py" before.
std::string without_upload_suffix(const std::string& file);

}  // namespace sungka::arena

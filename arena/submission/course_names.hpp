/// The names that Moodle and Canvas give to files in a bulk download.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sungka::arena {

struct CourseName {
    enum class System { moodle, canvas };

    System system = System::moodle;
    std::string student;   ///< the name and the number, as in "Ana Cruz_11" or "cruzana_101"
    std::string file;      ///< the student's own name for it; empty for Moodle's folder
    bool is_text = false;  ///< typed into a form, not uploaded
    long long upload = 0;  ///< Canvas's number for the file, which grows with time
};

/// Reads the last part of `path`. Empty if it is not such a name.
std::optional<CourseName> course_name_of(const std::string& path);

/// Canvas names a file "bot-1.py" if the student has uploaded a "bot.py" before.
std::string without_upload_suffix(const std::string& file);

}  // namespace sungka::arena

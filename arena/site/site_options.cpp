#include "arena/site/site_options.hpp"

#include "arena/base/errors.hpp"
#include "arena/base/files.hpp"
#include "arena/model/json_forms.hpp"

namespace sungka::arena {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(SiteOptions, title, replays, asked_games)

namespace {

std::string path_in(const std::string& run_folder) {
    return run_folder + "/site-options.json";
}

}  // namespace

SiteOptions SiteOptions::of_run(const std::string& run_folder) {
    const std::string path = path_in(run_folder);
    if (!path_exists(path)) return {};
    const std::string text = read_file(path);
    return at_place(path, [&] {
        return read_json(text, [](const json& value) { return value.get<SiteOptions>(); });
    });
}

void SiteOptions::keep_for(const std::string& run_folder, Readers readers) const {
    write_file(path_in(run_folder), json_text(*this) + '\n', readers);
}

}  // namespace sungka::arena

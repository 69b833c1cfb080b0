#include <algorithm>
#include <map>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "arena/base/display.hpp"
#include "arena/base/json_object.hpp"
#include "arena/cli/commands.hpp"
#include "arena/cli/terminal.hpp"
#include "arena/report/text_table.hpp"
#include "arena/sandbox/protection_checks.hpp"

namespace sungka::arena {
namespace {

std::string text_of(const std::vector<ProtectionResult>& results) {
    TextTable table({"Protection", "Here", "Means"}, 3);
    std::map<std::string, std::vector<std::string_view>> missing_by_fix;
    for (const ProtectionResult& result : results) {
        table.add_row({std::string(name_of(result.protection)), result.holds ? "works" : "MISSING",
                       std::string(result.promise)});
        if (!result.holds) missing_by_fix[result.fix].push_back(name_of(result.protection));
    }
    std::string text = table.text() + '\n';
    for (const auto& [fix, names] : missing_by_fix) {
        text += fmt::format("{}: {}\n", fmt::join(names, ", "), printable(fix));
    }
    return missing_by_fix.empty() ? text + "Every protection works.\n" : text;
}

std::string json_of(const std::vector<ProtectionResult>& results) {
    std::vector<JsonObject> rows(results.size());
    std::ranges::transform(results, rows.begin(), [](const ProtectionResult& result) {
        return JsonObject()
            .add("name", name_of(result.protection))
            .add("works", result.holds)
            .add("mend", result.fix);
    });
    return JsonObject().add("protections", rows).line();
}

int run_doctor(const Arguments& arguments) {
    SandboxLauncher launcher({}, {});
    const std::vector<ProtectionResult> results = try_protections(launcher);
    print(arguments.flags.flag("json") ? json_of(results) : text_of(results));
    return std::ranges::all_of(results, &ProtectionResult::holds) ? exit_status::done
                                                                  : exit_status::answer_is_no;
}

}  // namespace

Command doctor_command() {
    return {"doctor",
            "",
            "Say which of the sandbox's protections work on this machine",
            "It tries each one with a small script, and exits with status 1 if any is missing.",
            "sungka doctor",
            {json_flag},
            run_doctor};
}

}  // namespace sungka::arena

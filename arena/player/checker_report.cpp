#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "arena/base/display.hpp"
#include "arena/player/checker.hpp"

namespace sungka::arena {

Finding failure_to_start(std::string_view problem) {
    return {"handshake", CheckResult::failed, "it " + printable(problem),
            "Name a program that this machine can run. A script needs its interpreter, as in "
            "\"python3 bot.py\", or a #! line that ends in LF."};
}

std::optional<std::string> first_failure(std::span<const Finding> findings) {
    const auto failure = std::ranges::find(findings, CheckResult::failed, &Finding::result);
    if (failure == findings.end()) return std::nullopt;
    return fmt::format("{}: {}", failure->name, failure->problem);
}

std::string findings_text(std::span<const Finding> findings) {
    std::string text;
    std::set<std::string> explained;
    for (const Finding& finding : findings) {
        text += fmt::format("{:<9}{}", name_of(finding.result), finding.name);
        text += finding.problem.empty() ? "\n" : ": " + finding.problem + '\n';
        const bool is_new_fix = !finding.fix.empty() && explained.insert(finding.fix).second;
        if (finding.result == CheckResult::warning && !is_new_fix) continue;
        for (const std::string& line : finding.exchange) text += "           " + line + '\n';
        if (is_new_fix) text += "         Mend: " + finding.fix + '\n';
    }
    const auto failures = std::ranges::count(findings, CheckResult::failed, &Finding::result);
    const auto warnings = std::ranges::count(findings, CheckResult::warning, &Finding::result);
    text += failures > 0 ? "\nThe bot failed " + count_of(failures, "check") : "\nThe bot passed";
    return text + (warnings > 0 ? ", with " + count_of(warnings, "warning") : "") + ".\n";
}

JsonObject findings_json(std::span<const Finding> findings) {
    std::vector<JsonObject> checks;
    for (const Finding& finding : findings) {
        checks.push_back(JsonObject()
                             .add("name", finding.name)
                             .add("result", name_of(finding.result))
                             .add("problem", finding.problem)
                             .add("mend", finding.fix)
                             .add("exchange", finding.exchange));
    }
    return JsonObject().add("passed", !first_failure(findings)).add("checks", checks);
}

}  // namespace sungka::arena

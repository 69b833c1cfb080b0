#include "tests/arena/submission/intake.hpp"

#include "tests/support/paths.hpp"

namespace sungka::test {

std::string tiny_bot() {
    return read_text(source_path("configs/examples/tiny_bot.py"));
}

std::string mock_source(const std::string& name) {
    return read_text(source_path("tests/mocks/languages/" + name));
}

json finding(const json& report, const std::string& name) {
    for (const json& row : report.at("checks")) {
        if (row["name"] == name) return row;
    }
    throw std::runtime_error(name + " is not in " + report.dump());
}

std::string all_said(const json& row) {
    std::string text = row["problem"].get<std::string>() + '\n' + row["mend"].get<std::string>();
    for (const json& line : row["exchange"]) text += '\n' + line.get<std::string>();
    return text;
}

std::string Intake::folder_of(const std::string& name, const Texts& files) const {
    const std::string prefix = name + '/';
    for (const auto& [file, text] : files) write(prefix + file, text);
    return name;
}

std::string Intake::archive_of(const std::string& name, const Texts& files) const {
    std::vector<json> entries;
    for (const auto& [file, text] : files) entries.push_back({{"name", file}, {"text", text}});
    return pack(name, entries);
}

std::string Intake::pack(const std::string& name, const std::vector<json>& entries) const {
    write(name, "");
    const Command command{python(), "-S", source_path("tests/mocks/pack.py"), name};
    const Finished finished = Running(command, path(), json(entries).dump()).wait();
    CAPTURE(finished.errors);
    REQUIRE(finished.status == 0);
    return name;
}

arena::Unpacked Intake::unpack(const std::string& name, const arena::SubmissionLimits& limits) {
    return arena::unpack({name, path(name)}, path("unpacked/" + std::to_string(++unpacked_)),
                         limits);
}

std::map<std::string, arena::Unpacked> Intake::unpack_all(const std::string& folder) {
    std::map<std::string, arena::Unpacked> all;
    for (const arena::Submission& submission : arena::list_submissions(path(folder))) {
        all[submission.id] =
            arena::unpack(submission, path("unpacked/" + std::to_string(++unpacked_)));
    }
    return all;
}

std::string Intake::rejection_of(const std::string& name, const arena::SubmissionLimits& limits) {
    CAPTURE(name);
    std::string reason = unpack(name, limits).rejection.value_or("");
    REQUIRE_FALSE(reason.empty());
    CHECK_THAT(reason, !contains(path("unpacked")));
    return reason;
}

json Intake::check(int status, const std::string& name, const Command& flags) const {
    return json_of(
        Command{"check", name, "--build-cache", "cache", "--ready-timeout", "120"} + flags, status);
}

}  // namespace sungka::test

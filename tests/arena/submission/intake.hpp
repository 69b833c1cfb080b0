/// A scratch folder in which submissions are made, unpacked and checked.
#pragma once

#include <map>

#include "arena/submission/submission.hpp"
#include "tests/support/arena.hpp"

namespace sungka::test {

using Texts = std::map<std::string, std::string>;

/// The source of the smallest Python bot.
std::string tiny_bot();

/// A file of tests/mocks/languages.
std::string mock_source(const std::string& name);

/// The row of a check's report with that name.
json finding(const json& report, const std::string& name);

/// A row's problem, fix and exchange, as one text.
std::string all_said(const json& row);

class Intake : public Arena {
public:
    /// Each returns `name`. The entries are those of tests/mocks/pack.py.
    std::string folder_of(const std::string& name, const Texts& files) const;
    std::string archive_of(const std::string& name, const Texts& files) const;
    std::string pack(const std::string& name, const std::vector<json>& entries) const;

    /// Into a new folder below "unpacked".
    arena::Unpacked unpack(const std::string& name, const arena::SubmissionLimits& limits = {});

    /// Each submission in the folder, by its id.
    std::map<std::string, arena::Unpacked> unpack_all(const std::string& folder);

    /// Requires that it is rejected when unpacked, and returns the reason.
    std::string rejection_of(const std::string& name, const arena::SubmissionLimits& limits = {});

    /// The report of `sungka check`, which must exit with `status`. Builds are kept in "cache".
    json check(int status, const std::string& name, const Command& flags = {}) const;

private:
    int unpacked_ = 0;
};

}  // namespace sungka::test

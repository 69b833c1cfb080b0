#include "arena/base/temporary_folder.hpp"

#include <sys/wait.h>

#include <csignal>
#include <filesystem>

#include "arena/base/files.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

namespace sungka::test {
namespace {

using arena::TemporaryFolder;

std::ptrdiff_t count_items_in(const std::string& folder) {
    return std::distance(std::filesystem::directory_iterator(folder), {});
}

/// Root could remove read-only folders anyway.
struct PlainUser {
    PlainUser() : was_root(::geteuid() == 0 && ::seteuid(65534) == 0) {}
    ~PlainUser() {
        if (was_root && ::seteuid(0) != 0) std::abort();
    }
    bool was_root;
};

}  // namespace

TEST_CASE_METHOD(Scratch, "the next process removes a killed one's temporary folder") {
    const std::string users = write("sungka-master/notes", "mine");
    write("sungka-master.lock", "");
    const pid_t child = ::fork();
    if (child == 0) {
        const TemporaryFolder folder(path());
        arena::write_file(folder.path() + "/half made", "");
        ::raise(SIGKILL);
    }
    ::waitpid(child, nullptr, 0);
    REQUIRE(count_items_in(path()) == 4);
    {
        const TemporaryFolder folder(path());
        arena::remove_abandoned_folders(path());
        CHECK(arena::is_folder(folder.path()));
    }
    CHECK(count_items_in(path()) == 2);
    CHECK(read_text(users) == "mine");
}

TEST_CASE("a temporary folder goes with its read-only folders, and not with what it links to") {
    namespace fs = std::filesystem;
    const PlainUser user;
    const TemporaryFolder outside("/tmp");
    const std::string linked = outside.path() + "/linked";
    fs::create_directories(linked + "/kept");
    fs::permissions(linked, fs::perms{0500});
    {
        const TemporaryFolder folder(outside.path());
        fs::create_directories(folder.path() + "/read-only/closed/deep");
        fs::create_directory_symlink(linked, folder.path() + "/read-only/link");
        fs::permissions(folder.path() + "/read-only/closed", fs::perms::none);
        fs::permissions(folder.path() + "/read-only", fs::perms{0500});
    }
    CHECK(count_items_in(outside.path()) == 1);
    CHECK(fs::exists(linked + "/kept"));
    CHECK(fs::status(linked).permissions() == fs::perms{0500});
}

}  // namespace sungka::test

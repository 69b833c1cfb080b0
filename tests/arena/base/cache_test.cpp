#include "arena/base/cache.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <filesystem>
#include <future>

#include "arena/base/digest.hpp"
#include "arena/base/files.hpp"
#include "arena/base/temporary_folder.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

namespace sungka::test {
namespace {

namespace fs = std::filesystem;
using arena::Cache;
using arena::kibibyte;
using arena::sha256;

bool is_not_private(const std::string& path) {
    return fs::path(path).filename() != sha256("private");
}

struct SmallCache : Scratch {
    /// As an earlier process left it. The days are those since it was last read.
    void leave(const std::string& name, std::size_t kibibytes, int days) const {
        const std::string file =
            write("cache/" + sha256(name), std::string(kibibytes * kibibyte, 'x'));
        const timespec times[] = {{std::time(nullptr) - days * 86'400L, 0}, {0, UTIME_OMIT}};
        REQUIRE(::utimensat(AT_FDCWD, file.c_str(), times, 0) == 0);
    }

    std::string entry(const std::string& name) const { return cache.path_of(sha256(name)); }

    /// Each letter is a name.
    std::string kept_of(const std::string& names) const {
        std::string kept = names;
        std::erase_if(kept, [&](char name) { return !fs::exists(entry({name})); });
        return kept;
    }

    Cache cache{path("cache"), 1, is_not_private};
};

void add_entry(Cache& cache, const std::string& name, std::size_t kibibytes) {
    const arena::TemporaryFolder drafts(cache.folder());
    arena::write_file(drafts.path() + "/draft", std::string(kibibytes * kibibyte, 'x'));
    cache.add(sha256(name), drafts.path() + "/draft");
    cache.trim_if_due();
}

}  // namespace

TEST_CASE_METHOD(SmallCache, "a full cache drops what was least recently used") {
    leave("a", 300, 9);
    leave("b", 300, 7);
    leave("c", 300, 8);
    cache.trim();
    CHECK(kept_of("abc") == "abc");
    const auto written = fs::last_write_time(entry("a"));
    Cache::note_use(entry("a"));
    CHECK((fs::last_write_time(entry("a")) == written));
    add_entry(cache, "d", 300);
    CHECK(kept_of("abcd") == "abd");
    add_entry(cache, "e", 300);
    CHECK(kept_of("abcde") == "ade");
}

TEST_CASE_METHOD(SmallCache, "an entry in use stays, even if it alone is over the size") {
    leave("a", 2000, 9);
    leave("b", 100, 1);
    fs::create_hard_link(entry("a"), path("in use"));
    cache.trim();
    CHECK(kept_of("ab") == "a");
    fs::remove(path("in use"));
    cache.trim();
    CHECK(kept_of("ab").empty());
}

TEST_CASE_METHOD(SmallCache, "an entry that can never fit pushes no other out") {
    leave("a", 300, 9);
    add_entry(cache, "b", 2000);
    CHECK(kept_of("ab") == "a");
}

TEST_CASE_METHOD(SmallCache, "a cache neither counts nor drops what is not an entry") {
    const std::string large(2000 * kibibyte, 'x');
    const std::vector<std::string> others{
        write("cache/holes=7.endgames", large),
        write("cache/" + sha256("x") + ".txt", large),
        write("cache/" + sha256("private"), large),
        write("cache/" + sha256("folder") + '/' + sha256("x"), large),
        write("outside", large),
        entry("link")};
    fs::create_symlink(path("outside"), entry("link"));
    leave("a", 600, 2);
    leave("b", 600, 1);
    cache.trim();
    CHECK(kept_of("ab") == "b");
    for (const std::string& other : others) CHECK(fs::exists(other));
}

TEST_CASE_METHOD(SmallCache, "a cache is scanned again only after enough has been added") {
    leave("a", 100, 1);
    cache.trim_if_due();
    leave("b", 2000, 1);
    add_entry(cache, "c", 4);
    CHECK(kept_of("abc") == "abc");
    add_entry(cache, "d", 200);
    CHECK(kept_of("abcd") == "acd");
}

TEST_CASE_METHOD(SmallCache, "those who share a cache lose no draft to each other's trimming") {
    fs::create_directory(cache.folder());
    const auto fill = [&] {
        Cache own(cache.folder(), 1, is_not_private);
        for (int number = 0; number < 100; ++number) add_entry(own, std::to_string(number), 110);
    };
    std::vector<std::future<void>> users(4);
    for (auto& user : users) user = std::async(std::launch::async, fill);
    for (auto& user : users) CHECK_NOTHROW(user.get());
    cache.trim();
    const auto count = std::distance(fs::directory_iterator(cache.folder()), {});
    CHECK((count > 0 && count <= 9));
}

}  // namespace sungka::test

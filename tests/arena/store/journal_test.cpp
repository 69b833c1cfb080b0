// A program of its own, since it replaces statfs and fdatasync.
#include <sys/syscall.h>
#include <sys/vfs.h>
#include <unistd.h>

#include <filesystem>

#include <SQLiteCpp/SQLiteCpp.h>

#include "arena/store/store.hpp"
#include "tests/support/arena.hpp"

using namespace sungka::arena;
using namespace sungka::test;
namespace fs = std::filesystem;

namespace {

constexpr long ext4 = 0xef53;
constexpr long nfs = 0x6969;

long file_system = ext4;
int syncs_of_wal = 0;

int count_sync(int descriptor) {
    const fs::path file = fs::read_symlink("/proc/self/fd/" + std::to_string(descriptor));
    syncs_of_wal += file.native().ends_with("-wal");
    return static_cast<int>(::syscall(SYS_fsync, descriptor));
}

/// A finished run of four pairs.
struct StoredRun : Arena {
    StoredRun() {
        file_system = ext4;
        expect(0, {"match", "greedy", "random", "--pairs", "4", "--openings", "random", "--out",
                   "run"});
    }

    const std::string folder = path("run");
    const std::string file = Store::path_in(folder);
};

void add_pair(Store& store) {
    PairRecord pair = store.pair(1).value();
    pair.label.number = store.last_pair_number() + 1;
    store.add({&pair, 1});
}

int count_pairs(const Store& store) {
    int count = 0;
    store.pairs()([&](const PairRecord&) { ++count; });
    return count;
}

}  // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
extern "C" int statfs(const char* /*path*/, struct statfs* status) noexcept {
    *status = {.f_type = file_system};
    return 0;
}

extern "C" int fsync(int descriptor) {
    return count_sync(descriptor);
}

extern "C" int fdatasync(int descriptor) {
    return count_sync(descriptor);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

TEST_CASE_METHOD(StoredRun, "commits are synced while a reader holds a cursor open") {
    std::optional<Store> store(std::in_place, folder, Store::Access::write);
    const SQLite::Database notebook(file);
    SQLite::Statement cursor(notebook, "SELECT * FROM games");
    REQUIRE(cursor.executeStep());
    for (int round = 0; round < 3; ++round) {
        add_pair(*store);
        syncs_of_wal = 0;
        round < 2 ? store->sync() : store.reset();
        CHECK(syncs_of_wal > 0);
    }
}

TEST_CASE_METHOD(StoredRun, "a network file system gets no write-ahead log") {
    file_system = GENERATE(ext4, nfs);
    Store store(folder, Store::Access::write);
    add_pair(store);
    store.sync();
    CHECK(fs::exists(file + "-wal") == (file_system == ext4));
    CHECK(count_games("run") == 10);
}

TEST_CASE_METHOD(StoredRun, "a copy is partial just when it has lost its log") {
    const auto copy_is_partial = [&](std::initializer_list<const char*> endings) {
        const Scratch copy;
        for (const char* ending : endings)
            fs::copy(file + ending, Store::path_in(copy.path()) + ending);
        return Store(copy.path(), Store::Access::read).is_partial_copy();
    };
    {
        Store store(folder, Store::Access::write);
        for (int round = 0; round < 3; ++round) {
            add_pair(store);
            CHECK(copy_is_partial({""}));
            CHECK_FALSE(copy_is_partial({"", "-wal"}));
            store.sync();
        }
    }
    CHECK_FALSE(copy_is_partial({""}));
}

TEST_CASE_METHOD(StoredRun, "a run that ends beside a reader leaves a file that stands alone") {
    std::optional<Store> writer(std::in_place, folder, Store::Access::write);
    const Store reader(folder, Store::Access::read);
    add_pair(*writer);
    writer.reset();
    const Scratch copy;
    fs::copy(file, Store::path_in(copy.path()));
    const Store copied(copy.path(), Store::Access::read);
    CHECK(count_pairs(copied) == 5);
    CHECK_FALSE(copied.is_partial_copy());
}

TEST_CASE_METHOD(StoredRun, "a reader keeps to the bots and the pairs that it opened") {
    Store writer(folder, Store::Access::write);
    PairRecord newcomers = writer.pair(2).value();
    writer.remove_pair(2);
    const Store reader(folder, Store::Access::read);

    Plan plan = writer.plan();
    plan.entrants.push_back({.name = "newcomer"});
    writer.replace_plan(plan);
    newcomers.games[0].entrants = {0, 2};
    newcomers.games[1].entrants = {2, 0};
    writer.add({&newcomers, 1});
    add_pair(writer);

    CHECK(count_pairs(reader) == 3);
    CHECK(count_pairs(Store(folder, Store::Access::read)) == 5);
}

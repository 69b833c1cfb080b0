#include "arena/run/placement.hpp"

#include "arena/base/machine.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

using namespace sungka::arena;

namespace {

Placement on_eight_cpus(int cores_of_bot, const RunOptions& options, int quota = 8) {
    const Plan plan{.entrants = {{.cores = cores_of_bot}, {}}, .pairs = 100};
    return place_slots(plan, options, {0, 1, 2, 3, 4, 5, 6, 7}, quota);
}

}  // namespace

TEST_CASE("concurrency follows the cores that a game needs and that we may use") {
    CHECK(on_eight_cpus(1, {}).slots.size() == 8);
    CHECK(on_eight_cpus(3, {}).slots.size() == 2);
    CHECK(on_eight_cpus(1, {}, 2).slots.size() == 2);
    CHECK(on_eight_cpus(1, {}).warning.empty());
    CHECK_THAT(on_eight_cpus(3, {.concurrency = 3}).warning, contains("9 cores"));
}

TEST_CASE("affinity gives each game cores of its own") {
    CHECK(on_eight_cpus(3, {.affinity = true}).slots == SlotCpus{{0, 1, 2}, {3, 4, 5}});
    CHECK(on_eight_cpus(3, {}).slots == SlotCpus{{}, {}});
}

TEST_CASE("the tightest cgroup quota counts in either version") {
    const sungka::test::Scratch root;
    root.write("proc/self/cgroup", "0::/jobs/mine\n");
    root.write("sys/fs/cgroup/jobs/mine/cpu.max", "max 100000\n");
    CHECK_FALSE(cpu_quota(root.path()));
    root.write("sys/fs/cgroup/jobs/cpu.max", "250000 100000\n");
    CHECK(cpu_quota(root.path()) == 2.5);

    root.write("proc/self/cgroup", "4:cpuset:/\n3:cpu,cpuacct:/job\n");
    root.write("sys/fs/cgroup/cpu/job/cpu.cfs_quota_us", "300000\n");
    root.write("sys/fs/cgroup/cpu/job/cpu.cfs_period_us", "100000\n");
    CHECK(cpu_quota(root.path()) == 3.0);

    root.write("proc/self/cgroup", "0::/pod:cri:1\n");
    root.write("sys/fs/cgroup/pod:cri:1/cpu.max", "100000 100000\n");
    CHECK(cpu_quota(root.path()) == 1.0);
}

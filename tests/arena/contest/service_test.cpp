/// The contest service, called as a server would call it.
#include "arena/contest/contest_options.hpp"
#include "arena/options/toml_file.hpp"
#include "tests/arena/contest/host.hpp"

namespace sungka::arena {
namespace {

using test::eventually;
using test::python_entry;

/// A standing ladder on a thread of its own.
class Service {
public:
    /// `retired` versions have been in it before.
    explicit Service(const test::Host& host, int retired = 0) : host_(host) {
        Settings settings = read_toml(host.path("contest.toml"));
        settings.set({"accept-missing", test::missing_protections()});
        settings.set({"format", {"ladder"}});
        settings.set({"out", {host.path("run")}});
        for (const std::string flag : {"watch", "sandbox"}) settings.set({flag, {"true"}});

        Plan plan = read_contest_plan(settings, read_submissions_folder(settings));
        for (int version = 1; version <= retired; ++version) {
            const std::string id = "old " + std::to_string(version);
            plan.retired.push_back(static_cast<int>(plan.entrants.size()));
            plan.entrants.push_back({.name = id, .program = {.command = {"/gone"}}});
            plan.contest->entries.push_back({.id = id, .alias = id, .submission = "old"});
        }
        contest.emplace(plan, read_contest_options(settings), nobody_, stop_.get_token());
        outcome_ = std::async(std::launch::async, [this] { return contest->run_ladder(); });
        contest->view().get();
    }
    ~Service() { stop_.request_stop(); }

    /// Each version has a file of its own, outside the contest's folder of submissions.
    std::future<ContestEntry> submit(const std::string& id, const std::string& source) {
        const std::string path =
            host_.write("uploads/" + std::to_string(++uploads_) + "/bot.py", source);
        return std::move(contest->submit({{id, path}}).at(0));
    }

    std::vector<std::string> competing() {
        const RunView view = contest->view().get();
        std::vector<std::string> names;
        for (std::size_t bot = 0; bot < view.bots.size(); ++bot) {
            if (is_contender(view.plan, static_cast<int>(bot)))
                names.push_back(view.plan.entrants[bot].name);
        }
        return names;
    }

    bool plays_more() {
        const std::int64_t before = contest->view().get().games();
        return eventually([&] { return contest->view().get().games() > before; });
    }

    RunOutcome stop() {
        stop_.request_stop();
        return outcome_.get();
    }

    std::optional<Contest> contest;

private:
    const test::Host& host_;
    RunObserver nobody_;
    std::stop_source stop_;
    int uploads_ = 0;
    std::future<RunOutcome> outcome_;
};

using Names = std::vector<std::string>;

}  // namespace

TEST_CASE("A contest takes, withdraws and ranks versions while it plays") {
    const test::Host host("pairs = 1000000\nopenings = 'random'\n");
    Service service(host);
    CHECK(service.submit("ana", python_entry(0)).get().id == "ana");
    CHECK(service.submit("ben", python_entry(1)).get().id == "ben");
    CHECK(service.plays_more());

    CHECK(service.submit("ana", python_entry(2)).get().id == "ana v2");
    CHECK_FALSE(service.submit("ben", "def (").get().rejection.empty());
    CHECK(service.competing() == Names{"ben", "ana v2"});
    CHECK(service.plays_more());

    CHECK(service.contest->withdraw("ben").get().id == "ben");
    CHECK(service.contest->withdraw("nobody").get().id.empty());
    CHECK(service.competing() == Names{"ana v2"});

    const RunOutcome outcome = service.stop();
    CHECK_FALSE(outcome.failure);
    CHECK(outcome.view.games() == host.count_games("run"));
    CHECK_THROWS_AS(service.submit("late", python_entry(0)).get(), std::future_error);
}

TEST_CASE("Changes to one submission take effect in the order in which they were asked") {
    const test::Host host("pairs = 1\nopenings = 'random'\n");
    Service service(host);
    service.submit("ana", python_entry(0));
    service.submit("ana", python_entry(1));
    service.submit("ana", python_entry(0));
    service.submit("ben", python_entry(2));
    service.contest->withdraw("ben").get();
    CHECK(service.competing() == Names{"ana"});
}

TEST_CASE("A standing ladder takes more than 1,000 versions") {
    const test::Host host("pairs = 1\nopenings = 'random'\n");
    Service service(host, 1000);
    CHECK(service.submit("old", python_entry(0)).get().id == "old v1001");
    CHECK(service.competing() == Names{"old v1001"});
}

}  // namespace sungka::arena

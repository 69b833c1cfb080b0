/// How a run tells its caller what is happening.
#pragma once

#include <exception>

#include "arena/formats/results.hpp"
#include "arena/player/transcript.hpp"
#include "arena/report/run_view.hpp"

namespace sungka::arena {

struct RunStart {
    const Plan& plan;
    const std::string& folder;
    int concurrency = 0;  ///< 0 on workers
    std::string server;   ///< the host and port of the workers' NATS server; otherwise empty
};

/// How a run ended. In all cases, every pair in `view` is stored.
struct RunOutcome {
    std::string folder;
    RunView view;
    bool finished = false;
    std::exception_ptr failure;  ///< what ended it early; null if it finished or was stopped
    bool has_site = false;       ///< its site shows `view`
};

/// An observer is called on the thread that plays the run. It is told of a pair only after the pair
/// is stored.
class RunObserver {
public:
    virtual ~RunObserver() = default;

    /// The bots have passed their trials, and games begin. Called again after each pause.
    virtual void on_start(const RunStart& /*start*/) {}

    /// A pair was played just now. Pairs come in the order in which they end.
    virtual void on_played(const Plan& /*plan*/, const PairRecord& /*pair*/) {}

    /// The results have counted a pair. Called once for every pair of the run, in schedule order,
    /// also for those that were stored before a resume.
    virtual void on_counted(const Plan& /*plan*/, const PairRecord& /*pair*/) {}

    /// Many times a second while games are in play.
    virtual void on_tick(const Results& /*results*/) {}

    /// No game is in play, and the run will go on.
    virtual void on_pause(const Plan& /*plan*/) {}

    /// Called before the site is written, so `has_site` is not yet set.
    virtual void on_end(const RunOutcome& /*outcome*/) {}

    /// Where the bots' standard error goes, if anywhere. The slots' threads call the result.
    virtual Transcript::ErrorSink error_sink(const Plan& /*plan*/) { return {}; }
};

/// Passes everything on to each observer in turn. Only the first error sink is used.
class ObserverList final : public RunObserver {
public:
    ObserverList(std::initializer_list<RunObserver*> observers) : observers_(observers) {}

    void on_start(const RunStart& start) override { tell(&RunObserver::on_start, start); }
    void on_played(const Plan& plan, const PairRecord& pair) override {
        tell(&RunObserver::on_played, plan, pair);
    }
    void on_counted(const Plan& plan, const PairRecord& pair) override {
        tell(&RunObserver::on_counted, plan, pair);
    }
    void on_tick(const Results& results) override { tell(&RunObserver::on_tick, results); }
    void on_pause(const Plan& plan) override { tell(&RunObserver::on_pause, plan); }
    void on_end(const RunOutcome& outcome) override { tell(&RunObserver::on_end, outcome); }

    Transcript::ErrorSink error_sink(const Plan& plan) override {
        for (RunObserver* observer : observers_) {
            if (auto sink = observer->error_sink(plan)) return sink;
        }
        return {};
    }

private:
    template <class Event, class... Arguments>
    void tell(Event event, const Arguments&... arguments) {
        for (RunObserver* observer : observers_) (observer->*event)(arguments...);
    }

    std::vector<RunObserver*> observers_;
};

}  // namespace sungka::arena

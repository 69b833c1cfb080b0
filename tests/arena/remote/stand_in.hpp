/// Stands in for a worker: it takes an arena's jobs and answers them in whatever way it is told.
#pragma once

#include <sungka/game.hpp>
#include <sungka/random.hpp>

#include "arena/model/codec.hpp"
#include "arena/model/pair_job.hpp"
#include "arena/remote/wire.hpp"

namespace sungka::test {

/// A lawful pair with no bot behind it, and with all that a searching bot would report.
inline arena::PairRecord invent_pair(const arena::PairJob& pair_job) {
    arena::PairRecord pair{.label = pair_job.label};
    Random random(pair_job.label.number);
    for (const int leg : {0, 1}) {
        arena::GameRecord& record = pair.games[leg];
        Game game(pair_job.opening);
        while (!game.position().over()) {
            record.plies.push_back({random.pick(game.position().legal_moves()),
                                    game.position().mover(), arena::Duration(random.below(99'999)),
                                    random.below(999), random.below(30), random.below(999'999)});
            game.play(record.plies.back().move);
        }
        record.entrants = {pair_job.entrants[leg], pair_job.entrants[1 - leg]};
        record.start = pair_job.opening;
        record.final = game.position();
        record.margin = record.expected_margin();
        record.worker = "stand-in";
    }
    return pair;
}

class StandIn {
public:
    /// Waits for an arena's call.
    explicit StandIn(const std::string& url)
        : nats_({url}, "stand-in"),
          names_(await_run()),
          jetstream_(nats_),
          jobs_(jetstream_, names_.jobs) {}

    /// Answers the jobs that are there, each with the texts that `answer` gives, and counts them.
    template <class Answer>
    int serve(Answer answer) {
        return serve_texts(
            [&](std::string_view job) { return answer(arena::decode_pair_job(job)); });
    }

    /// The same, for jobs of any kind.
    template <class Answer>
    int serve_texts(Answer answer) {
        const std::vector<arena::Message> jobs = jobs_.take(128, std::chrono::milliseconds(500));
        std::vector<arena::OutgoingMessage> letters;
        for (const arena::Message& job : jobs) {
            for (std::string& text : answer(job.data())) {
                letters.push_back({names_.results.subject, "", std::move(text)});
            }
        }
        jetstream_.store(letters);
        for (const arena::Message& job : jobs) job.acknowledge();
        return static_cast<int>(jobs.size());
    }

private:
    std::string await_run() const {
        const auto call =
            arena::Inbox(nats_, arena::announcements_subject).next(std::chrono::minutes(2));
        return arena::decode_announcement(call.value().data()).id;
    }

    arena::Nats nats_;
    arena::RunNames names_;
    arena::JetStream jetstream_;
    arena::QueueReader jobs_;
};

}  // namespace sungka::test

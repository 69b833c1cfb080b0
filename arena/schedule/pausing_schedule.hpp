/// Ends another schedule early, between two of its batches, so that no pair in play is lost.
#pragma once

#include "arena/schedule/schedule.hpp"

namespace sungka::arena {

class PausingSchedule : public Schedule {
public:
    /// `wants_pause` is not asked until a pair past the last stored one has been played.
    PausingSchedule(std::unique_ptr<Schedule> schedule, std::int64_t last_stored,
                    std::function<bool()> wants_pause)
        : schedule_(std::move(schedule)),
          last_stored_(last_stored),
          wants_pause_(std::move(wants_pause)) {}

    Step next() override {
        if (told_ == given_ && given_ > last_stored_ && wants_pause_()) return Done{};
        Step step = schedule_->next();
        if (std::holds_alternative<Pairing>(step)) ++given_;
        return step;
    }

    void tell(const PairRecord& pair, const Results& results) override {
        ++told_;
        schedule_->tell(pair, results);
    }

private:
    std::unique_ptr<Schedule> schedule_;
    std::int64_t last_stored_;
    std::function<bool()> wants_pause_;
    std::int64_t given_ = 0;
    std::int64_t told_ = 0;
};

}  // namespace sungka::arena

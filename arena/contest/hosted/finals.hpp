/// A hosted contest's finals: asking for one, playing it, and publishing it.
#pragma once

#include "arena/contest/hosted/hosting.hpp"

namespace sungka::arena {

class Finals {
public:
    explicit Finals(Hosting& hosting) : hosting_(hosting) {}

    /// Plays each final that is asked for, until it is stopped. One that was cut short goes on.
    void work(const std::stop_token& stop);

    /// Asks for a new final, and abandons one that is unfinished.
    Final request();

    /// `number` is empty for the newest. Throws Refusal.
    Final find(std::optional<int> number) const;

    /// Publishing shows this final until the host publishes another. Throws Refusal.
    void publish(std::optional<int> number);
    void unpublish();
    std::optional<int> published() const;

private:
    void play(const Final& final, const std::stop_token& stop);
    void await_checks(const Final& final, const std::stop_token& stop);

    /// Stores the change, unless the final has been abandoned.
    void update(int number, const std::function<void(Final&)>& change);

    Hosting& hosting_;
    std::stop_source abandoning_;  ///< of the final in play; guarded by the store's lock
};

}  // namespace sungka::arena

/// What a bot can use while it chooses one move: limits, options, random numbers and `info`.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <vector>

#include <sungka/limits.hpp>
#include <sungka/options.hpp>
#include <sungka/random.hpp>

namespace sungka {

/// The contents of an `info` line.
struct Info {
    std::optional<int> depth;
    std::optional<int> score;  ///< 100 x the final margin that the bot expects for itself
    std::vector<Move> pv;
    std::optional<int> seldepth;
    std::optional<int> hashfull;
    std::optional<std::uint64_t> nodes;
    std::optional<Milliseconds> time;

    bool operator==(const Info&) const = default;
};

/// Gives a search its clock, its output and the `stop` command. The defaults print nothing and
/// never ask for a stop.
class SearchHost {
public:
    virtual ~SearchHost() = default;
    virtual std::chrono::steady_clock::time_point now() { return std::chrono::steady_clock::now(); }
    virtual bool wants_stop() { return false; }
    virtual void show(const Info& /*info*/) {}

    Options options;
    Random random{1};
};

/// Use it only on the thread that received it. Input is read only inside `visit` and `should_stop`.
class Search {
public:
    Search(const Position& position, const Limits& limits, SearchHost& host);

    /// Counts one node, and says whether the search must end. Cheap enough for every node.
    bool visit() { return ++nodes_ >= next_look_ && should_stop(); }

    /// Counts nodes that were searched without `visit`, as on other threads.
    void add_nodes(std::uint64_t count) { nodes_ += count; }

    /// Whether a limit is reached or `stop` has come. It reads the clock. Once true, it stays so.
    bool should_stop();

    /// The last result of `should_stop`.
    bool stopped() const { return stopped_; }

    /// Whether the limits leave room for an iteration of this depth. Always true for depth 1.
    bool may_start_depth(int depth);

    /// Sends an `info` line, with nodes and time filled in.
    void report(Info info);

    const Limits& limits() const { return limits_; }
    const std::optional<TimeBudget>& budget() const { return budget_; }
    std::chrono::microseconds elapsed() const;
    std::uint64_t nodes() const { return nodes_; }
    const Options& options() const { return host_.options; }

    /// A random generator, seeded by the option `Seed`.
    Random& random() { return host_.random; }

private:
    SearchHost& host_;
    Limits limits_;
    std::optional<TimeBudget> budget_;
    std::chrono::steady_clock::time_point start_;
    std::uint64_t nodes_ = 0;
    std::uint64_t next_look_ = 0;
    bool stopped_ = false;
};

}  // namespace sungka

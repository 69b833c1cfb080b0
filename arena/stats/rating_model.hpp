/// The logistic model of a field's results: its unknowns, its evidence, and their best fit.
#pragma once

#include <array>
#include <functional>
#include <span>
#include <vector>

#include "arena/stats/field.hpp"
#include "arena/stats/matrix.hpp"

namespace sungka::arena {

/// Used as the index of an unknown where the value is fixed and not fitted.
inline constexpr int held = -1;

/// A rating is `base` plus two unknowns: the player's place in its tier, and the tier's place.
/// The model works in logits throughout.
struct RatingTerms {
    double base = 0;
    int own = held;
    int tier = held;
};

/// One meeting as evidence on the gap between its players and on South's advantage.
struct Link {
    /// Null for a sweep or a made-up draw, whose results show no spread.
    const Meeting* meeting = nullptr;
    RatingTerms first;
    RatingTerms second;
    std::array<SeatTotal, 2> totals;
    double weight = 1;
    std::array<int, 2> players{held, held};

    bool is_sweep() const { return first.tier != second.tier; }

    /// False for the made-up draw that keeps South's advantage finite.
    bool has_players() const { return players[0] != held; }
};

/// A symmetric 2 by 2 matrix over a link's gap and South's advantage.
struct LinkMatrix {
    double gap = 0;
    double mixed = 0;
    double advantage = 0;

    /// For independent amounts in the first player's games as South and as North.
    static LinkMatrix of_seats(double south, double north) {
        return {south + north, south - north, south + north};
    }

    void add(const LinkMatrix& other, double times) {
        gap += times * other.gap;
        mixed += times * other.mixed;
        advantage += times * other.advantage;
    }
};

class RatingModel {
public:
    /// Fits the model. The meetings must outlive it.
    RatingModel(const Field& field, const std::vector<Meeting>& meetings,
                const RatingOptions& options);

    const std::vector<Link>& links() const { return links_; }
    const RatingTerms& placement(int player) const { return placements_[player]; }
    int unknowns() const { return static_cast<int>(unknowns_.size()); }
    double rating(int player) const;
    double advantage() const;
    int advantage_unknown() const { return advantage_unknown_; }
    Bound advantage_bound() const { return advantage_bound_; }

    /// The first player's expected score, by seat.
    std::array<double, 2> expected_scores(const Link& link) const;

    /// The slope of these links' log likelihood, by unknown.
    std::vector<double> gradient(std::span<const Link> links) const;

    /// The negative second derivative of the log likelihood, of one link and of all.
    LinkMatrix information(const Link& link) const;
    SquareMatrix information() const;

    /// Adds a link's matrix to one over all the unknowns.
    void spread(const Link& link, const LinkMatrix& part, SquareMatrix& whole) const;

    /// The covariance of a link's gap and the advantage, from that of the unknowns.
    LinkMatrix gather(const Link& link, const SquareMatrix& covariance) const;

private:
    int add_unknown();
    void place_players(const Field& field, const RatingOptions& options);
    void link_meetings(const Field& field, const std::vector<Meeting>& meetings);
    void free_advantage(const Field& field, const std::vector<Meeting>& meetings,
                        const RatingOptions& options);
    std::array<double, 2> logits(const Link& link) const;
    void fit_densely(const std::stop_token& stop);
    void fit_sparsely(const std::stop_token& stop);
    void maximise(std::span<const Link> links,
                  const std::function<std::vector<double>()>& next_step);
    bool reweight_reversed_sweeps();

    std::vector<RatingTerms> placements_;
    std::vector<Link> links_;
    std::vector<double> unknowns_;
    double given_advantage_ = 0;
    int advantage_unknown_ = held;
    Bound advantage_bound_ = Bound::none;
};

}  // namespace sungka::arena

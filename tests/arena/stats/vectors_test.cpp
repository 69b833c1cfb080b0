#include "arena/stats/ratings.hpp"
#include "arena/stats/scale.hpp"
#include "arena/stats/sprt.hpp"
#include "tests/arena/stats/meetings.hpp"
#include "tests/support/json.hpp"

using namespace sungka::arena;
using namespace sungka::test;

namespace {

RatingTable rate_tournament(const json& tournament, const RatingOptions& options) {
    std::vector<Meeting> meetings;
    for (const json& row : tournament["results"]) {
        meetings.push_back(games(row[0], row[1], row[2], row[3], row[4]));
    }
    return rate(static_cast<int>(tournament["players"].size()), meetings, options);
}

void check_fit(const json& tournament, const json& fit, RatingOptions options) {
    const RatingTable pool = rate_tournament(tournament, options);
    options.anchors = {{0, 0.0}};
    const RatingTable anchored = rate_tournament(tournament, options);
    const std::vector<double> ratings = fit["rating"];
    for (std::size_t player = 0; player < ratings.size(); ++player) {
        CHECK(pool.ratings[player].elo == Approx(ratings[player]).epsilon(0).margin(0.001));
        CHECK(anchored.ratings[player].elo ==
              Approx(ratings[player] - ratings[0]).epsilon(0).margin(0.001));
        CHECK(pool.ratings[player].bound == Bound::none);
        if (!fit.contains("error95_pool")) continue;
        CHECK(pool.ratings[player].error95 ==
              Approx(fit["error95_pool"][player].get<double>()).epsilon(0.001));
        CHECK(anchored.ratings[player].error95 ==
              Approx(fit["error95_anchored"][player].get<double>()).epsilon(0.001));
    }
    CHECK(pool.first_mover == Approx(fit.value("first_mover", 0.0)).epsilon(0).margin(0.001));
    CHECK(pool.first_mover_error95 ==
          Approx(z95 * fit.value("first_mover_sd", 0.0)).epsilon(0.001));
}

}  // namespace

TEST_CASE("the LLR and the match estimate agree with fishtest") {
    SKIP_WITHOUT_VECTORS();
    const json cases = vector_document("sprt.json")["cases"];
    REQUIRE_FALSE(cases.empty());
    for (const json& row : cases) {
        INFO(row["id"]);
        const auto check = [&](const char* name, double value) {
            INFO(name);
            CHECK(value == Approx(row[name].get<double>()).epsilon(1e-6).margin(1e-6));
        };
        const Pentanomial counts = row["counts"];
        const SprtSettings test{
            .elo0 = row["elo0"],
            .elo1 = row["elo1"],
            .model = row["model"] == "logistic" ? EloModel::logistic : EloModel::normalized};
        const double llr = log_likelihood_ratio(counts, test);
        check("llr", llr);
        CHECK((verdict_at(llr, test) == SprtVerdict::h0) == (row["verdict"] == "H0"));
        CHECK((verdict_at(llr, test) == SprtVerdict::h1) == (row["verdict"] == "H1"));

        const MatchEstimate estimate = estimate_match(counts);
        check("score", estimate.score);
        check("elo", estimate.elo);
        check("elo95", estimate.elo95);
        check("elo_low", estimate.elo_low);
        check("elo_high", estimate.elo_high);
        check("los", estimate.los);
        check("nelo", estimate.nelo);
        check("nelo95", estimate.nelo95);
    }
}

TEST_CASE("ratings and errors agree with a separate maximum-likelihood fit") {
    SKIP_WITHOUT_VECTORS();
    const json tournaments = vector_document("ratings.json")["tournaments"];
    REQUIRE_FALSE(tournaments.empty());
    const int most_dense = GENERATE(1000, 0);
    CAPTURE(most_dense);
    for (const json& tournament : tournaments) {
        INFO(tournament["id"]);
        const json& fits = tournament["ml_fit"];
        check_fit(tournament, fits["joint"], {.fit_first_mover = true, .most_dense = most_dense});
        check_fit(tournament, fits["fixed"],
                  {.first_mover = fits["fixed"]["first_mover"], .most_dense = most_dense});
        check_fit(tournament, fits["no_first_mover"], {.most_dense = most_dense});
    }
}

TEST_CASE("ratings and errors agree with Ordo") {
    SKIP_WITHOUT_VECTORS();
    const json tournaments = vector_document("ratings.json")["tournaments"];
    for (const json& tournament : tournaments) {
        INFO(tournament["id"]);
        const json& ordo = tournament["ordo"]["fixed_pool"];
        const RatingTable table = rate_tournament(tournament, {.first_mover = ordo["first_mover"]});
        for (std::size_t player = 0; player < table.ratings.size(); ++player) {
            const Rating& rating = table.ratings[player];
            CHECK(rating.elo == Approx(ordo["rating"][player].get<double>()).margin(0.01));
            CHECK(rating.error95 == Approx(ordo["error95"][player].get<double>()).epsilon(0.1));
        }
    }
}

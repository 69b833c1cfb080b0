/// A sungka bot to improve: the command loop and a small alpha-beta search.
#include <chrono>
#include <iostream>
#include <limits>
#include <map>

#include "sungka.hpp"

using Limits = std::map<std::string, double>;

constexpr int max_depth = 40;
constexpr double infinity = std::numeric_limits<double>::infinity();

/// Sends a line to the arena. std::endl flushes it; without that the arena would receive nothing.
/// Write your debug output to std::cerr.
void say(const std::string& line) {
    std::cout << line << std::endl;
}

/// How good the position is for us. This is the first thing to improve.
double evaluate(const Position& position, int me) {
    return position.margin(me);
}

/// The time to use for this move. It is well under the limit, because a late move loses.
double milliseconds_to_spend(Limits limits, int me) {
    const std::string player = me == south ? "p1" : "p2";
    if (limits.count(player + "time") > 0) {
        const double clock = limits[player + "time"];
        return std::min(clock / 30 + limits[player + "inc"] / 2, clock / 2);
    }
    if (limits.count("movetime") > 0) return limits["movetime"] / 2;
    return limits.count("depth") > 0 || limits.count("nodes") > 0 ? infinity : 1000;
}

double milliseconds_now() {
    const auto time = std::chrono::steady_clock::now().time_since_epoch();
    return std::chrono::duration<double, std::milli>(time).count();
}

class Search {
public:
    Search(const Position& root, const Limits& limits)
        : root_(root),
          me_(root.mover),
          deadline_(milliseconds_now() + milliseconds_to_spend(limits, me_)),
          max_depth_(limits.count("depth") > 0 ? limits.at("depth") : max_depth),
          max_nodes_(limits.count("nodes") > 0 ? limits.at("nodes") : infinity) {}

    /// Searches to depth 1, 2, 3 and so on. Returns the best move of the last finished depth.
    int best_move() {
        int best = root_.legal_moves(me_).at(0);
        for (int depth = 1; depth <= max_depth_; ++depth) {
            int leader = best;
            double top = -infinity;
            for (const int move : root_.legal_moves(me_)) {
                const double value = score_move(move, depth - 1);
                if (stopped_) return best;
                if (value > top) {
                    top = value;
                    leader = move;
                }
            }
            best = leader;
            say("info depth " + std::to_string(depth) + " score cp " +
                std::to_string(static_cast<int>(100 * top)) + " nodes " + std::to_string(nodes_));
        }
        return best;
    }

private:
    double score_move(int move, int depth) {
        if (root_.phase != Phase::open) return score(root_.play(move), depth, -infinity, infinity);
        // The opponent chooses at the same time. Assume the choice that is worst for us.
        double worst = infinity;
        for (const int reply : root_.legal_moves(1 - me_)) {
            worst = std::min(worst, score(root_.race(move, reply), depth, -infinity, infinity));
        }
        return worst;
    }

    /// Alpha-beta: we can already get at least alpha, and the opponent can limit us to beta.
    double score(const Position& position, int depth, double alpha, double beta) {
        stopped_ = ++nodes_ > max_nodes_ || milliseconds_now() > deadline_;
        if (stopped_ || depth == 0 || position.phase == Phase::over) return evaluate(position, me_);
        const bool ours = position.mover == me_;  // a player may move twice in a row
        for (const int move : position.legal_moves(position.mover)) {
            const double value = score(position.play(move), depth - 1, alpha, beta);
            if (ours) {
                alpha = std::max(alpha, value);
            } else {
                beta = std::min(beta, value);
            }
            if (stopped_ || alpha >= beta) break;
        }
        return ours ? alpha : beta;
    }

    Position root_;
    int me_;
    double deadline_;
    double max_depth_;
    double max_nodes_;
    long long nodes_ = 0;
    bool stopped_ = false;
};

int main() {
    const std::string set_rules = "setoption name Rules value ";
    const std::string set_position = "position fen ";
    const std::string query_after = "query after ";
    Rules rules;
    Position position(rules, "7,7,7,7,7,7,7/0/7,7,7,7,7,7,7/0 s open 1 0");
    for (std::string line; getline(std::cin, line);) {
        std::istringstream words(line);
        std::string command;
        words >> command;
        if (command == "ugi") {
            say("id name C++ starter");
            say("option name Rules type string default jaques");
            say("ugiok");
        } else if (command == "isready") {
            say("readyok");
        } else if (line.find(set_rules) == 0) {
            rules = Rules(line.substr(set_rules.size()));
        } else if (line.find(set_position) == 0) {
            position = Position(rules, line.substr(set_position.size()));
        } else if (command == "go") {  // go p1time 1000 p2time 900 ...
            Limits limits;
            std::string name;
            for (double value = 0; words >> name >> value;) limits[name] = value;
            say("bestmove " + std::to_string(Search(position, limits).best_move()));
        } else if (line.find(query_after) == 0) {  // `sungka check` tests our rules
            int move = 0, others_choice = 0;
            std::istringstream(line.substr(query_after.size())) >> move >> others_choice;
            const bool open = position.phase == Phase::open;
            const Position after = open ? position.race(move, others_choice) : position.play(move);
            say("response " + after.fen());
        } else if (command == "quit") {
            break;
        }
    }
}

#include "bots/sigay/searcher.hpp"

#include <algorithm>
#include <utility>

namespace sungka::sigay {
namespace {

// Depth is spent in sixteenths of a move.
constexpr int whole_move = 16;

/// An extra turn is cheap, so that long chains are seen to their end, but never free, so that a
/// pass ends however many chains there are.
constexpr int extra_turn_cost = 8;

/// A move that looks worse than the best so far is searched less deeply, by this much for each
/// doubt's worth that it falls short.
constexpr int reduction_per_doubt = 16;
constexpr int reduction_per_earlier_move = 2;

/// Where relays run on both rows, a poor-looking move now and then wins dozens of shells. Without
/// this limit it stays hidden at any depth that can be reached.
constexpr int most_reduction_in_long_relays = 3 * whole_move;

/// Below this, a claim would cost more than the work that it saves.
constexpr int least_shared_depth = 3 * whole_move;

constexpr int infinity = INT16_MAX;
constexpr int longest_search_line = 300;

template <int Width>
int depth_after(const Step<Width>& step, int depth) {
    return depth - (step.again ? extra_turn_cost : whole_move);
}

}  // namespace

template <int Width>
Verdict Searcher<Width>::search(const Board<Width>& board, int depth) {
    if (board.moves() == 0) return {0, true};
    if (board != std::exchange(root_, board)) guess_best_move();
    return visit(board, depth * whole_move, -infinity, infinity, 0);
}

/// So that there is an answer however soon the search is stopped.
template <int Width>
void Searcher<Width>::guess_best_move() {
    const auto entry = table_.find(judge_.key(root_));
    best_score_ = -infinity;
    for (std::uint32_t moves = root_.moves(); moves != 0;) {
        const Candidate<Width> candidate = judge_.try_move(root_, take_move(moves));
        const bool remembered = entry && entry->move == candidate.move;
        if (!remembered && candidate.estimate.score <= best_score_) continue;
        best_move_ = candidate.move;
        best_score_ = candidate.estimate.score;
        if (remembered) return;
    }
}

template <int Width>
std::vector<Move> Searcher<Width>::best_line(Board<Width> board) const {
    std::vector<Move> line;
    Move move = best_move_;
    while (move != 0 && board.holes[move - 1] != 0 && std::ssize(line) < longest_line_) {
        line.push_back(move);
        board = judge_.sower().play(board, move).board;
        const auto entry = table_.find(judge_.key(board));
        move = entry && entry->move < Width / 2 ? entry->move : 0;
    }
    return line;
}

template <int Width>
void Searcher<Width>::settle_nodes() {
    allowed_nodes_ = allowance_(std::exchange(nodes_, 0));
    stopped_ = allowed_nodes_ == 0;
}

template <int Width>
Verdict Searcher<Width>::visit(const Board<Width>& board, int depth, int alpha, int beta, int ply) {
    Move first = best_move_;
    const std::uint64_t hash = judge_.key(board);
    const auto entry = table_.find(hash);
    if (ply > 0) {
        if (nodes_ >= allowed_nodes_) settle_nodes();
        if (stopped_) return {};
        const int all_shells = board.shells() * shell;
        if (all_shells <= alpha) return {all_shells, true};
        if (-all_shells >= beta) return {-all_shells, true};
        if (entry && static_cast<int>(entry->depth) >= depth) {
            const int score = entry->score;
            if ((entry->at_least || score <= alpha) && (entry->at_most || score >= beta)) {
                return {score, entry->depth == HashTable::exact_depth};
            }
        }
        first = entry ? entry->move : 0;
    }
    longest_line_ = std::max(longest_line_, ply + 1);

    Node node{depth, alpha, beta, ply};
    try_moves(board, first, node);
    if (stopped_) return {};
    const int worth = node.exact ? HashTable::exact_depth : depth;
    const bool deeper_is_known = entry && entry->depth != HashTable::exact_depth &&
                                 static_cast<int>(entry->depth) > worth + whole_move;
    if (!deeper_is_known) {
        table_.store(hash, {.score = node.best,
                            .depth = static_cast<unsigned>(worth),
                            .move = static_cast<unsigned>(node.move),
                            .at_least = node.best > alpha,
                            .at_most = node.best < beta});
    }
    return {node.best, node.exact};
}

template <int Width>
void Searcher<Width>::try_moves(const Board<Width>& board, Move first, Node& node) {
    std::uint32_t moves = board.moves();
    // The move from the table often ends the node, and then the others are never played.
    if (const std::uint32_t bit = (1U << first) >> 1; (moves & bit) != 0) {
        moves ^= bit;
        ++nodes_;
        if (try_candidate(judge_.try_move(board, first), node)) return;
    }

    std::array<Candidate<Width>, Width / 2> candidates;
    std::array<int, Width / 2> order;  // a score, with the candidate's index in its low bits
    int count = 0;
    for (; moves != 0; ++count) {
        ++nodes_;
        const Candidate<Width>& candidate = candidates[count] =
            judge_.try_move(board, take_move(moves));
        if (candidate.estimate.score >= node.beta && depth_after(candidate.step, node.depth) <= 0) {
            try_candidate(candidate, node);
            return;
        }
        table_.prefetch(judge_.key(candidate.step.board));
        order[count] = candidate.estimate.score * 16 + count;
    }
    if (claims_ != nullptr && node.depth >= least_shared_depth) {
        return share_candidates(candidates, std::span(order).first(count), node);
    }
    for (; count > 0; --count) {
        int& best = *std::max_element(order.begin(), order.begin() + count);
        if (try_candidate(candidates[best & 15], node)) return;
        best = order[count - 1];
    }
}

/// All threads search the first move. Of the rest, those that another has begun wait until last,
/// when their results are mostly in the table.
template <int Width>
void Searcher<Width>::share_candidates(std::span<const Candidate<Width>> candidates,
                                       std::span<int> order, Node& node) {
    std::ranges::sort(order, std::greater());
    const int tried_before = node.tried;
    const auto try_rank = [&](int rank) {
        node.tried = tried_before + rank;  // so that every thread reduces a move alike
        return try_candidate(candidates[order[rank] & 15], node);
    };
    std::uint32_t waiting = 0;
    for (int rank = 0; rank < std::ssize(order); ++rank) {
        const std::uint64_t key = judge_.key(candidates[order[rank] & 15].step.board);
        if (tried_before + rank > 0 && !claims_->try_claim(key)) {
            waiting |= 1U << rank;
            continue;
        }
        const bool finished = try_rank(rank);
        claims_->release(key);
        if (finished) return;
    }
    while (waiting != 0 && !try_rank(take_move(waiting) - 1)) continue;
}

/// Returns whether the node is finished.
template <int Width>
bool Searcher<Width>::try_candidate(const Candidate<Width>& candidate, Node& node) {
    const auto& [score, doubt] = candidate.estimate;
    const int depth = depth_after(candidate.step, node.depth);
    Verdict verdict{score, doubt == 0};
    if (!verdict.exact && depth > 0 && node.ply < longest_search_line) {
        const auto probe = [&](int probe_depth, int beta) {
            verdict = follow(candidate.step, probe_depth, node.alpha, beta, node.ply + 1);
        };
        const int shortfall = std::max(node.alpha - score, 0);
        int reduction =
            reduction_per_doubt * shortfall / doubt + reduction_per_earlier_move * node.tried;
        if (judge_.long_relays()) reduction = std::min(reduction, most_reduction_in_long_relays);
        const bool wide = node.beta > node.alpha + 1;
        if (node.tried == 0 && wide) {
            probe(depth, node.beta);
        } else {
            if (depth > reduction) probe(depth - reduction, node.alpha + 1);
            if (verdict.score > node.alpha && reduction > 0 && !verdict.exact)
                probe(depth, node.alpha + 1);
            if (verdict.score > node.alpha && verdict.score < node.beta) probe(depth, node.beta);
        }
        if (stopped_) return true;
    }

    ++node.tried;
    node.exact = verdict.score >= node.beta ? verdict.exact : node.exact && verdict.exact;
    if (verdict.score > node.best) {
        node.best = verdict.score;
        if (verdict.score > node.alpha || node.move == 0) node.move = candidate.move;
        node.alpha = std::max(node.alpha, verdict.score);
        if (node.ply == 0) {
            best_move_ = candidate.move;
            best_score_ = verdict.score;
        }
    }
    return verdict.score >= node.beta;
}

/// The score of a move for its player. After an extra turn the sign stays as it is.
template <int Width>
Verdict Searcher<Width>::follow(const Step<Width>& step, int depth, int alpha, int beta, int ply) {
    const int gain = step.gain * shell;
    const Verdict rest = visit(step.board, depth, step.again ? alpha - gain : gain - beta,
                               step.again ? beta - gain : gain - alpha, ply);
    return {gain + (step.again ? rest.score : -rest.score), rest.exact};
}

template class Searcher<16>;
template class Searcher<32>;

}  // namespace sungka::sigay

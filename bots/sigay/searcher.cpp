#include "bots/sigay/searcher.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace sungka::sigay {
namespace {

// Depth is counted in sixteenths of a move.
constexpr int whole_move = 16;
static_assert(max_depth * whole_move < HashTable::exact_depth);

/// An extra turn costs less depth than other moves, so that long chains are searched to their end.
/// The cost is above 0, so that an iteration ends however many chains there are.
constexpr int extra_turn_cost = 8;

/// Late move reductions. A move loses depth in proportion to (alpha - its score) / its doubt, and
/// for each move that was tried before it.
constexpr int reduction_per_doubt = 16;
constexpr int reduction_per_earlier_move = 2;

/// Under `relay=any`, a move that looks bad sometimes wins dozens of shells. Without this limit on
/// the reduction, no practical depth would find it.
constexpr int most_reduction_in_long_relays = 3 * whole_move;

/// Below this depth, marking a board as busy costs more time than it saves.
constexpr int least_shared_depth = 3 * whole_move;

constexpr int infinity = INT16_MAX;
constexpr int max_ply = 300;

template <int Width>
int depth_after(const Step<Width>& step, int depth) {
    return depth - (step.again ? extra_turn_cost : whole_move);
}

}  // namespace

template <int Width>
SearchResult Searcher<Width>::search(const Board<Width>& board, int depth) {
    assert(depth >= 1 && depth <= max_depth);
    if (board.moves() == 0) return {0, true};
    if (board != std::exchange(root_, board)) guess_best_move();
    return alpha_beta(board, depth * whole_move, -infinity, infinity, 0);
}

/// Picks a move before searching, so that there is one even if the search is stopped at once.
template <int Width>
void Searcher<Width>::guess_best_move() {
    const auto entry = table_.find(evaluator_.key(root_));
    best_score_ = -infinity;
    for (std::uint32_t moves = root_.moves(); moves != 0;) {
        const Candidate<Width> candidate = evaluator_.try_move(root_, take_move(moves));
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
    while (move != 0 && board.holes[move - 1] != 0 && std::ssize(line) < seldepth_) {
        line.push_back(move);
        board = evaluator_.sower().play(board, move).board;
        const auto entry = table_.find(evaluator_.key(board));
        move = entry && entry->move < Width / 2 ? entry->move : 0;
    }
    return line;
}

template <int Width>
void Searcher<Width>::report_nodes() {
    allowed_nodes_ = node_budget_(std::exchange(nodes_, 0));
    stopped_ = allowed_nodes_ == 0;
}

template <int Width>
SearchResult Searcher<Width>::alpha_beta(const Board<Width>& board, int depth, int alpha, int beta,
                                         int ply) {
    Move first = best_move_;
    const std::uint64_t hash = evaluator_.key(board);
    const auto entry = table_.find(hash);
    if (ply > 0) {
        if (nodes_ >= allowed_nodes_) report_nodes();
        if (stopped_) return {};
        const int all_shells = board.shells() * shell_value;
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
    seldepth_ = std::max(seldepth_, ply + 1);

    Node node{depth, alpha, beta, ply};
    try_moves(board, first, node);
    if (stopped_) return {};
    const int stored_depth = node.exact ? HashTable::exact_depth : depth;
    const bool deeper_is_known = entry && entry->depth != HashTable::exact_depth &&
                                 static_cast<int>(entry->depth) > stored_depth + whole_move;
    if (!deeper_is_known) {
        table_.store(hash, {.score = node.best,
                            .depth = static_cast<unsigned>(stored_depth),
                            .move = static_cast<unsigned>(node.move),
                            .at_least = node.best > alpha,
                            .at_most = node.best < beta});
    }
    return {node.best, node.exact};
}

template <int Width>
void Searcher<Width>::try_moves(const Board<Width>& board, Move first, Node& node) {
    std::uint32_t moves = board.moves();
    // Try the hash move first. It often causes a cutoff, and then the other moves are never played.
    if (const std::uint32_t bit = (1U << first) >> 1; (moves & bit) != 0) {
        moves ^= bit;
        ++nodes_;
        if (try_candidate(evaluator_.try_move(board, first), node)) return;
    }

    std::array<Candidate<Width>, Width / 2> candidates;
    std::array<int, Width / 2> order;  // score * 16 + the candidate's index
    static_assert(Width / 2 <= 16);
    int count = 0;
    for (; moves != 0; ++count) {
        ++nodes_;
        const Candidate<Width>& candidate = candidates[count] =
            evaluator_.try_move(board, take_move(moves));
        if (candidate.estimate.score >= node.beta && depth_after(candidate.step, node.depth) <= 0) {
            try_candidate(candidate, node);
            return;
        }
        table_.prefetch(evaluator_.key(candidate.step.board));
        order[count] = candidate.estimate.score * 16 + count;
    }
    if (busy_boards_ != nullptr && node.depth >= least_shared_depth) {
        return share_candidates(candidates, std::span(order).first(count), node);
    }
    for (; count > 0; --count) {
        int& best = *std::max_element(order.begin(), order.begin() + count);
        if (try_candidate(candidates[best & 15], node)) return;
        best = order[count - 1];
    }
}

/// ABDADA: every thread searches the first move. A later move that another thread is searching is
/// put off until the end, when its result is usually in the table.
template <int Width>
void Searcher<Width>::share_candidates(std::span<const Candidate<Width>> candidates,
                                       std::span<int> order, Node& node) {
    std::ranges::sort(order, std::greater());
    const int tried_before = node.tried;
    const auto try_rank = [&](int rank) {
        node.tried = tried_before + rank;  // so that all threads use the same reduction
        return try_candidate(candidates[order[rank] & 15], node);
    };
    std::uint32_t waiting = 0;
    for (int rank = 0; rank < std::ssize(order); ++rank) {
        const std::uint64_t key = evaluator_.key(candidates[order[rank] & 15].step.board);
        if (tried_before + rank > 0 && !busy_boards_->try_claim(key)) {
            waiting |= 1U << rank;
            continue;
        }
        const bool finished = try_rank(rank);
        busy_boards_->release(key);
        if (finished) return;
    }
    while (waiting != 0 && !try_rank(take_move(waiting) - 1)) continue;
}

/// Principal variation search of one move. Returns true after a cutoff, or if the search is
/// stopped.
template <int Width>
bool Searcher<Width>::try_candidate(const Candidate<Width>& candidate, Node& node) {
    const auto& [score, doubt] = candidate.estimate;
    const int depth = depth_after(candidate.step, node.depth);
    SearchResult result{score, doubt == 0};
    if (!result.exact && depth > 0 && node.ply < max_ply) {
        const auto probe = [&](int probe_depth, int beta) {
            result = search_child(candidate.step, probe_depth, node.alpha, beta, node.ply + 1);
        };
        const int shortfall = std::max(node.alpha - score, 0);
        int reduction =
            reduction_per_doubt * shortfall / doubt + reduction_per_earlier_move * node.tried;
        if (evaluator_.long_relays())
            reduction = std::min(reduction, most_reduction_in_long_relays);
        const bool wide = node.beta > node.alpha + 1;
        if (node.tried == 0 && wide) {
            probe(depth, node.beta);
        } else {
            if (depth > reduction) probe(depth - reduction, node.alpha + 1);
            if (result.score > node.alpha && reduction > 0 && !result.exact)
                probe(depth, node.alpha + 1);
            if (result.score > node.alpha && result.score < node.beta) probe(depth, node.beta);
        }
        if (stopped_) return true;
    }

    ++node.tried;
    node.exact = result.score >= node.beta ? result.exact : node.exact && result.exact;
    if (result.score > node.best) {
        node.best = result.score;
        if (result.score > node.alpha || node.move == 0) node.move = candidate.move;
        node.alpha = std::max(node.alpha, result.score);
        if (node.ply == 0) {
            best_move_ = candidate.move;
            best_score_ = result.score;
        }
    }
    return result.score >= node.beta;
}

/// The score of a move for the player who makes it. After an extra turn the sign does not flip.
template <int Width>
SearchResult Searcher<Width>::search_child(const Step<Width>& step, int depth, int alpha, int beta,
                                           int ply) {
    const int gain = step.gain * shell_value;
    const SearchResult rest = alpha_beta(step.board, depth, step.again ? alpha - gain : gain - beta,
                                         step.again ? beta - gain : gain - alpha, ply);
    return {gain + (step.again ? rest.score : -rest.score), rest.exact};
}

template class Searcher<16>;
template class Searcher<32>;

}  // namespace sungka::sigay

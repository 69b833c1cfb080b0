import java.util.Map;

/** A small alpha-beta search to improve. */
final class Search {
    private static final int MAX_DEPTH = 40;
    private static final double INFINITY = Double.POSITIVE_INFINITY;

    private final Position root;
    private final int me;
    private final double deadline;
    private final double maxDepth;
    private final double maxNodes;
    private long nodes;
    private boolean stopped;

    Search(Position root, Map<String, Double> limits) {
        this.root = root;
        me = root.mover;
        deadline = System.nanoTime() / 1e6 + millisecondsToSpend(limits, me);
        maxDepth = limits.getOrDefault("depth", (double) MAX_DEPTH);
        maxNodes = limits.getOrDefault("nodes", INFINITY);
    }

    /** How good the position is for us. This is the first thing to improve. */
    static double evaluate(Position position, int me) {
        return position.margin(me);
    }

    /** The time to use for this move. It is well under the limit, because a late move loses. */
    static double millisecondsToSpend(Map<String, Double> limits, int me) {
        boolean south = me == Position.SOUTH;
        Double clock = limits.get(south ? "p1time" : "p2time");
        double increment = limits.getOrDefault(south ? "p1inc" : "p2inc", 0.0);
        if (clock != null) return Math.min(clock / 30 + increment / 2, clock / 2);
        if (limits.containsKey("movetime")) return limits.get("movetime") / 2;
        return limits.containsKey("depth") || limits.containsKey("nodes") ? INFINITY : 1000;
    }

    /** Searches to depth 1, 2, 3 and so on. Returns the best move of the last finished depth. */
    int bestMove() {
        int best = root.legalMoves(me).get(0);
        for (int depth = 1; depth <= maxDepth; depth++) {
            int leader = best;
            double top = -INFINITY;
            for (int move : root.legalMoves(me)) {
                double value = scoreMove(move, depth - 1);
                if (stopped) return best;
                if (value > top) {
                    top = value;
                    leader = move;
                }
            }
            best = leader;
            Bot.say("info depth", depth, "score cp", Math.round(100 * top), "nodes", nodes);
        }
        return best;
    }

    private double scoreMove(int move, int depth) {
        if (!root.phase.equals("open")) return score(root.play(move), depth, -INFINITY, INFINITY);
        // The opponent chooses at the same time. Assume the choice that is worst for us.
        double worst = INFINITY;
        for (int reply : root.legalMoves(1 - me)) {
            worst = Math.min(worst, score(root.race(move, reply), depth, -INFINITY, INFINITY));
        }
        return worst;
    }

    /** Alpha-beta: we can already get at least alpha, and the opponent can limit us to beta. */
    private double score(Position position, int depth, double alpha, double beta) {
        stopped = ++nodes > maxNodes || System.nanoTime() / 1e6 > deadline;
        if (stopped || depth == 0 || position.phase.equals("over")) return evaluate(position, me);
        boolean ours = position.mover == me; // a player may move twice in a row
        for (int move : position.legalMoves(position.mover)) {
            double value = score(position.play(move), depth - 1, alpha, beta);
            if (ours) {
                alpha = Math.max(alpha, value);
            } else {
                beta = Math.min(beta, value);
            }
            if (stopped || alpha >= beta) break;
        }
        return ours ? alpha : beta;
    }
}

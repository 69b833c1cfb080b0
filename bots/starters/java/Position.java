import java.util.ArrayList;
import java.util.List;

/** The rules of one round of sungka. play and race return a new position. */
final class Position {
    static final int SOUTH = 0;
    static final int NORTH = 1;
    static final int BURNT = -1;

    final Rules rules;
    final int holes; // on each side
    final int[] cells; // in sowing order: South's holes and store, then North's holes and store
    final int starter; // the player who drops first in the opening race
    final int round;
    final int lead; // South's, from the earlier rounds of a series
    int mover;
    String phase; // "open", "play", "solo" or "over"

    /** Reads "7,7,7,7,7,7,7/0/7,7,7,7,7,7,7/0 s open 1 0". */
    Position(Rules rules, String fen) {
        String[] words = fen.split(" ");
        String[] numbers = words[0].split("[,/]");
        this.rules = rules;
        holes = numbers.length / 2 - 1;
        cells = new int[numbers.length];
        for (int cell = 0; cell < cells.length; cell++) {
            cells[cell] = numbers[cell].equals("x") ? BURNT : Integer.parseInt(numbers[cell]);
        }
        mover = words[1].equals("n") ? NORTH : SOUTH;
        phase = words[2];
        round = Integer.parseInt(words[3]);
        lead = words.length > 4 ? Integer.parseInt(words[4]) : 0;
        starter = round % 2 == 1 ? SOUTH : NORTH;
    }

    private Position(Position other) {
        rules = other.rules;
        holes = other.holes;
        cells = other.cells.clone();
        starter = other.starter;
        round = other.round;
        lead = other.lead;
        mover = other.mover;
        phase = other.phase;
    }

    /** The position in the form that the constructor reads. */
    String fen() {
        StringBuilder text = new StringBuilder();
        for (int player = SOUTH; player <= NORTH; player++) {
            for (int hole = 1; hole <= holes; hole++) {
                int shells = cells[cell(player, hole)];
                text.append(shells == BURNT ? "x" : Integer.toString(shells));
                text.append(hole < holes ? ',' : '/');
            }
            text.append(cells[storeCell(player)]).append(player == SOUTH ? '/' : ' ');
        }
        text.append(phase.equals("over") ? '-' : "sn".charAt(mover)).append(' ').append(phase);
        return text.append(' ').append(round).append(' ').append(lead).toString();
    }

    /** The index of a hole in cells. Holes are numbered from 1, towards their owner's store. */
    int cell(int player, int hole) {
        return player * (holes + 1) + hole - 1;
    }

    int storeCell(int player) {
        return cell(player, holes + 1);
    }

    int margin(int player) {
        return cells[storeCell(player)] - cells[storeCell(1 - player)];
    }

    List<Integer> legalMoves(int player) {
        List<Integer> moves = new ArrayList<>();
        for (int hole = 1; hole <= holes; hole++) {
            if (cells[cell(player, hole)] > 0) moves.add(hole);
        }
        return moves;
    }

    /** Plays a move. After an extra turn or a pass by the opponent, the mover is unchanged. */
    Position play(int move) {
        Position after = new Position(this);
        Hand hand = after.lift(mover, move);
        while (hand.shells > 0) after.drop(hand);
        if (!inStore(hand)) after.mover = 1 - mover;
        after.settle();
        return after;
    }

    /** Plays phase "open": both players pick up shells, then take turns to drop one each. */
    Position race(int moversChoice, int othersChoice) {
        Position after = new Position(this);
        after.phase = "play";
        Hand first = after.lift(starter, mover == starter ? moversChoice : othersChoice);
        Hand second = after.lift(1 - starter, mover == starter ? othersChoice : moversChoice);
        while (first.shells > 0 || second.shells > 0) {
            if (first.shells > 0) after.drop(first);
            if (second.shells > 0) after.drop(second);
        }
        // Who moves next: the only player who ended in their store, or else the one who finished
        // first, or else the starter.
        boolean secondIsDue =
                inStore(first) != inStore(second) ? inStore(second) : second.drops < first.drops;
        after.mover = secondIsDue ? second.player : first.player;
        after.settle();
        return after;
    }

    private static final class Hand {
        int player;
        int cell; // the cell that the hand visited last
        int shells;
        int drops;
    }

    private boolean inStore(Hand hand) {
        return hand.cell == storeCell(hand.player);
    }

    private int take(int cell) {
        int shells = Math.max(cells[cell], 0);
        cells[cell] -= shells;
        return shells;
    }

    private Hand lift(int player, int hole) {
        Hand hand = new Hand();
        hand.player = player;
        hand.cell = cell(player, hole);
        hand.shells = take(hand.cell);
        return hand;
    }

    private void drop(Hand hand) {
        int othersStore = storeCell(1 - hand.player);
        do {
            hand.cell = (hand.cell + 1) % cells.length;
        } while (hand.cell == othersStore || cells[hand.cell] == BURNT);
        hand.shells--;
        hand.drops++;
        boolean own = hand.cell / (holes + 1) == hand.player;
        if (!own && phase.equals("solo")) { // this shell goes to the opponent's store
            cells[othersStore]++;
            return;
        }
        cells[hand.cell]++;
        if (hand.shells > 0 || inStore(hand)) return;
        if (cells[hand.cell] > 1) {
            if (own || rules.relay.equals("any")) hand.shells = take(hand.cell);
        } else if (own && !rules.capture.equals("none")) {
            int facing = 2 * holes - hand.cell;
            if (rules.capture.equals("both-if-occupied") && cells[facing] <= 0) return;
            cells[storeCell(hand.player)] += take(facing);
            if (!rules.capture.equals("opposite")) cells[storeCell(hand.player)] += take(hand.cell);
        }
    }

    /** Passes, or ends the round, if the mover has no shells. */
    private void settle() {
        if (!legalMoves(mover).isEmpty()) return;
        mover = 1 - mover;
        if (rules.ending.equals("sweep")) {
            for (int hole : legalMoves(mover)) cells[storeCell(mover)] += take(cell(mover, hole));
        }
        if (legalMoves(mover).isEmpty()) {
            phase = "over";
        } else if (rules.ending.equals("solo")) {
            phase = "solo";
        }
    }
}

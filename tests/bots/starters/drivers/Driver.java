import java.util.Scanner;

/** Reads "RULES|FEN|MOVE|REPLY" lines, and prints the cells, mover and phase the starter gets. */
final class Driver {
    public static void main(String[] arguments) {
        StringBuilder output = new StringBuilder();
        for (Scanner input = new Scanner(System.in); input.hasNextLine(); ) {
            String[] parts = input.nextLine().split("\\|");
            Position before = new Position(new Rules(parts[0]), parts[1]);
            int move = Integer.parseInt(parts[2]);
            int reply = Integer.parseInt(parts[3]);
            Position after =
                    before.phase.equals("open") ? before.race(move, reply) : before.play(move);
            for (int shells : after.cells) output.append(shells).append(' ');
            if (!after.phase.equals("over")) output.append(after.mover).append(' ');
            output.append(after.phase).append('\n');
        }
        System.out.print(output);
    }
}

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.HashMap;
import java.util.Map;
import java.util.StringJoiner;

/** A sungka bot to improve. This class is the command loop. The class Search chooses the move. */
public final class Bot {
    private static final String SET_RULES = "setoption name Rules value ";
    private static final String SET_POSITION = "position fen ";

    /**
     * Sends a line to the arena, and flushes it so that it arrives. Write your debug output to
     * System.err. This avoids + on strings, because its first use takes many milliseconds.
     */
    static void say(Object... words) {
        StringJoiner line = new StringJoiner(" ");
        for (Object word : words) line.add(word.toString());
        System.out.println(line);
        System.out.flush();
    }

    public static void main(String[] arguments) throws IOException {
        Rules rules = new Rules("jaques");
        Position position = new Position(rules, "7,7,7,7,7,7,7/0/7,7,7,7,7,7,7/0 s open 1 0");
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        for (String line = input.readLine(); line != null; line = input.readLine()) {
            String[] words = line.trim().split("\\s+");
            if (words[0].equals("ugi")) {
                // Run a tiny search to load the classes now, before the clock starts.
                new Search(position, Map.of("nodes", 1.0)).bestMove();
                say("id name Java starter");
                say("option name Rules type string default jaques");
                say("ugiok");
            } else if (words[0].equals("isready")) {
                say("readyok");
            } else if (line.startsWith(SET_RULES)) {
                rules = new Rules(line.substring(SET_RULES.length()));
            } else if (line.startsWith(SET_POSITION)) {
                position = new Position(rules, line.substring(SET_POSITION.length()));
            } else if (words[0].equals("go")) { // go p1time 1000 p2time 900 ...
                Map<String, Double> limits = new HashMap<>();
                for (int at = 2; at < words.length; at += 2) {
                    limits.put(words[at - 1], (double) Long.parseLong(words[at]));
                }
                say("bestmove", new Search(position, limits).bestMove());
            } else if (line.startsWith("query after ")) { // `sungka check` tests our rules
                int move = Integer.parseInt(words[2]);
                Position after = position.phase.equals("open")
                        ? position.race(move, Integer.parseInt(words[3]))
                        : position.play(move);
                say("response", after.fen());
            } else if (words[0].equals("quit")) {
                break;
            }
        }
    }
}

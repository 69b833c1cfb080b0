import java.util.Scanner;

/** The smallest bot, in a file that is not named for its class. */
public class Tiny {
    public static void main(String[] arguments) {
        String[] row = {};
        for (Scanner input = new Scanner(System.in); input.hasNextLine(); ) {
            String[] words = input.nextLine().split(" ");
            if (words[0].equals("quit")) break;
            if (words[0].equals("ugi")) System.out.println("ugiok");
            if (words[0].equals("isready")) System.out.println("readyok");
            if (words[0].equals("position")) {
                row = words[2].split("/")[words[3].equals("s") ? 0 : 2].split(",");
            }
            if (words[0].equals("go")) {
                int hole = 1;
                while (row[hole - 1].matches("[0x]")) hole++;
                System.out.println("bestmove " + hole);
            }
        }
    }
}

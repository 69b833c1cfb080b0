/** The settings that change how a move is played. */
final class Rules {
    String relay = "own";
    String capture = "none";
    String ending = "solo";

    /** Reads what the arena sends: "holes=7,shells=7,opening=simultaneous,relay=own,...". */
    Rules(String text) {
        for (String setting : text.split(",")) {
            String[] parts = setting.split("=");
            if (parts[0].equals("relay")) relay = parts[1];
            if (parts[0].equals("capture")) capture = parts[1];
            if (parts[0].equals("ending")) ending = parts[1];
        }
    }
}

// A bot for the game @RULESET@. Its rules and the fields of its view are at /v1/rulesets/@RULESET@ on a server.
// Each line of input is one turn, and wants one line back: the move. Write anything else to System.err.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

class Bot {
    static final String RULESET = "@RULESET@";

    /** How good a move is. Start here: System.err.println(view) shows all that your seat knows. */
    static double score(Json move, Json view) {
        return 0;
    }

    /** The move, as JSON. A turn also has "events", "seconds_left", and the "game" and "seat" that it belongs to. */
    static String choose(Json turn) {
        Json view = turn.get("view");
        List<Json> moves = view.get("legal_moves").items;
        return Collections.max(moves, Comparator.comparingDouble(move -> score(move, view))).toString();
    }

    public static void main(String[] arguments) throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        PrintStream output = new PrintStream(System.out, true, StandardCharsets.UTF_8); // true: flush each line
        for (String line = input.readLine(); line != null; line = input.readLine()) {
            output.println(choose(new Json(line, 0)));
        }
    }
}

/** A JSON value. */
class Json {
    final List<Json> items = new ArrayList<>();
    final Map<String, Json> fields = new LinkedHashMap<>();
    private final String line;
    private final int start;
    private int end;

    /** Reads the first value at or after `from`. It trusts the line to be valid JSON. */
    Json(String line, int from) {
        this.line = line;
        end = from;
        char first = nextToken();
        start = end++;
        if (first == '[') {
            while (nextToken() != ']') items.add(readValue());
            end++;
        } else if (first == '{') {
            while (nextToken() != '}') fields.put(readValue().text(), readValue());
            end++;
        } else if (first == '"') {
            while (line.charAt(end) != '"') end += line.charAt(end) == '\\' ? 2 : 1;
            end++;
        } else {
            while (" ,]}".indexOf(line.charAt(end)) < 0) end++;
        }
    }

    /** A field, or null if there is none of this name. */
    Json get(String name) { return fields.get(name); }
    double number() { return Double.parseDouble(toString()); }
    /** Escapes are left as they are. */
    String text() { return line.substring(start + 1, end - 1); }
    boolean isTrue() { return toString().equals("true"); }
    boolean isNull() { return toString().equals("null"); }

    /** The value as it was written. */
    @Override
    public String toString() { return line.substring(start, end); }

    private char nextToken() {
        while (" ,:".indexOf(line.charAt(end)) >= 0) end++;
        return line.charAt(end);
    }

    private Json readValue() {
        Json value = new Json(line, end);
        end = value.end;
        return value;
    }
}

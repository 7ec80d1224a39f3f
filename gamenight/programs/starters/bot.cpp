// A bot for the game @RULESET@. Its rules and the fields of its view are at /v1/rulesets/@RULESET@ on a server.
// Each line of input is one turn, and wants one line back: the move. Write anything else to std::cerr.

#include <algorithm>
#include <iostream>
#include <string>
#include <string_view>
#include <vector>

const std::string RULESET = "@RULESET@";

// A JSON value. It points into the turn's line, so copy whatever you keep for a later turn.
struct Json {
    std::string_view raw;     // the value as it was written
    std::string_view key;     // its name, if it is a field of an object
    std::vector<Json> items;  // an array's items, or an object's fields

    // A field, or null if there is none of this name.
    const Json& operator[](std::string_view name) const {
        static const Json null{"null", "", {}};
        for (const Json& field : items)
            if (field.key == name) return field;
        return null;
    }
    double number() const { return std::stod(std::string(raw)); }
    std::string_view text() const { return raw.substr(1, raw.size() - 2); }  // escapes are left as they are
    bool is_true() const { return raw == "true"; }
    bool is_null() const { return raw == "null"; }
};

// How good a move is. Start here: std::cerr << view.raw shows all that your seat knows.
double score(const Json& move, const Json& view) {
    return 0;
}

// The move, as JSON. A turn also has "events", "seconds_left", and the "game" and "seat" that it belongs to.
std::string choose(const Json& turn) {
    const Json& view = turn["view"];
    const std::vector<Json>& moves = view["legal_moves"].items;
    auto best = std::max_element(moves.begin(), moves.end(), [&](const Json& one, const Json& other) {
        return score(one, view) < score(other, view);
    });
    return std::string(best->raw);
}

// Reads the value that starts at `at`, and moves `at` past it. It trusts the line to be valid JSON.
Json parse(std::string_view line, size_t& at) {
    auto skip_separators = [&] { at = line.find_first_not_of(" ,:", at); };
    skip_separators();
    Json value;
    const size_t start = at;
    const char first = line[at];
    if (first == '{' || first == '[') {
        ++at;
        for (skip_separators(); line[at] != '}' && line[at] != ']'; skip_separators()) {
            std::string_view key = first == '{' ? parse(line, at).text() : "";
            value.items.push_back(parse(line, at));
            value.items.back().key = key;
        }
        ++at;
    } else if (first == '"') {
        for (++at; line[at] != '"'; ++at)
            if (line[at] == '\\') ++at;
        ++at;
    } else {
        at = line.find_first_of(" ,]}", at);
    }
    value.raw = line.substr(start, at - start);
    return value;
}

int main() {
    std::ios::sync_with_stdio(false);
    for (std::string line; std::getline(std::cin, line);) {
        size_t at = 0;
        std::cout << choose(parse(line, at)) << std::endl;  // endl flushes, and without that no move is sent
    }
}

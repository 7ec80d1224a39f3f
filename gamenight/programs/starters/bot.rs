// A bot for the game @RULESET@. Its rules and the fields of its view are at /v1/rulesets/@RULESET@ on a server.
// Each line of input is one turn, and wants one line back: the move. Write anything else with eprintln!.

#![allow(dead_code, unused_variables)]

use std::io::{stdin, BufRead};
use std::ops::Index;

const RULESET: &str = "@RULESET@";

/// How good a move is. Start here: eprintln!("{}", view.raw) shows all that your seat knows.
fn score(candidate: &Json, view: &Json) -> f64 {
    0.0
}

/// The move, as JSON. A turn also has "events", "seconds_left", and the "game" and "seat" that it belongs to.
fn choose(turn: &Json) -> String {
    let view = &turn["view"];
    let moves = view["legal_moves"].items.iter();
    let best = moves.reduce(|best, other| if score(other, view) > score(best, view) { other } else { best });
    best.expect("a seat that is to move has a legal move").raw.to_string()
}

fn main() {
    for line in stdin().lock().lines() {
        let line = line.expect("a turn is UTF-8");
        println!("{}", choose(&parse(&line, &mut 0)));
    }
}

/// A JSON value. It points into the turn's line, so copy whatever you keep for a later turn.
struct Json<'a> {
    /// The value as it was written.
    raw: &'a str,
    /// Its name, if it is a field of an object.
    key: &'a str,
    /// An array's items, or an object's fields.
    items: Vec<Json<'a>>,
}

static NULL: Json = Json { raw: "null", key: "", items: Vec::new() };

impl<'a> Json<'a> {
    fn number(&self) -> f64 {
        self.raw.parse().expect("a number")
    }

    /// Escapes are left as they are.
    fn text(&self) -> &'a str {
        &self.raw[1..self.raw.len() - 1]
    }

    fn is_true(&self) -> bool {
        self.raw == "true"
    }

    fn is_null(&self) -> bool {
        self.raw == "null"
    }
}

impl<'a> Index<&str> for Json<'a> {
    type Output = Json<'a>;

    /// A field, or null if there is none of this name.
    fn index(&self, name: &str) -> &Json<'a> {
        self.items.iter().find(|field| field.key == name).unwrap_or(&NULL)
    }
}

/// Reads the value that starts at `at`, and moves `at` past it. It trusts the line to be valid JSON.
fn parse<'a>(line: &'a str, at: &mut usize) -> Json<'a> {
    let bytes = line.as_bytes();
    let next_token = |at: &mut usize| {
        while b" ,:".contains(&bytes[*at]) {
            *at += 1;
        }
        bytes[*at]
    };
    let first = next_token(at);
    let start = *at;
    let mut items = Vec::new();
    *at += 1;
    if first == b'{' || first == b'[' {
        while !b"]}".contains(&next_token(at)) {
            let key = if first == b'{' { parse(line, at).text() } else { "" };
            items.push(Json { key, ..parse(line, at) });
        }
        *at += 1;
    } else if first == b'"' {
        while bytes[*at] != b'"' {
            *at += if bytes[*at] == b'\\' { 2 } else { 1 };
        }
        *at += 1;
    } else {
        while !b" ,]}".contains(&bytes[*at]) {
            *at += 1;
        }
    }
    Json { raw: &line[start..*at], key: "", items }
}

//! Whatever option a message suggests reads the grid that a person sees.

use std::iter;

use gridwave::{Cell, Map, Size};
use proptest::prelude::*;
use proptest::sample::select;

use super::forms::{route, tables, walled};
use crate::common::program::{self, Outcome, command};
use crate::common::spelling::mark;
use crate::common::{Problem, Walls, World, seeded};

/// The characters that a grid is written in. Walls take turns.
#[derive(Clone, Copy, Debug)]
struct Symbols {
    walls: &'static str,
    floor: char,
    start: char,
    goal: char,
    /// The words of the reading that is true, before the options that give it.
    truth: &'static str,
}

fn symbols() -> impl Strategy<Value = Symbols> {
    let usual = Symbols { walls: "#", floor: '.', start: 'S', goal: 'G', truth: "" };
    let (one, several) = ("if it is a wall", "are all walls");
    select(vec![
        Symbols { walls: "┌─┐│└┘", floor: ' ', truth: several, ..usual },
        Symbols { walls: "*=!", floor: ' ', start: 'A', goal: 'B', truth: several },
        Symbols { walls: "~^", start: 's', goal: 'e', truth: several, ..usual },
        Symbols { walls: "█", floor: ' ', truth: one, ..usual },
        Symbols { walls: "+", floor: ' ', truth: one, ..usual },
        Symbols { walls: "X", goal: 'e', truth: one, ..usual },
        Symbols { walls: "#%", truth: one, ..usual },
        Symbols { floor: '_', truth: "if floor", ..usual },
        Symbols { start: 'P', truth: "if it is the start", ..usual },
        Symbols { start: 'P', goal: 'F', truth: "if 'P' is the start and 'F' a goal", ..usual },
        Symbols { floor: ' ', goal: '$', truth: "if it is a goal", ..usual },
    ])
}

fn write(problem: &Problem, symbols: Symbols, gap: &str) -> String {
    let (Size { rows, cols }, mut walls) = (problem.world.size, symbols.walls.chars().cycle());
    let mut tile = |cell| match mark(problem, cell) {
        Some('S') => symbols.start,
        Some(_) => symbols.goal,
        None if problem.world.is_open(cell) => symbols.floor,
        None => walls.next().unwrap(),
    };
    let row =
        |row| Vec::from_iter((0..cols).map(|col| tile(Cell::new(row, col)).to_string())).join(gap);
    Vec::from_iter((0..rows).map(row)).join("\n")
}

fn run(options: &[&str], text: &str) -> Outcome {
    let mut command = command("gridwave", "--output moves");
    program::run(command.args(options), iter::once(text.as_bytes()))
}

/// The options that `message` gives after `truth`, split as a shell would split them.
fn advice<'a>(message: &'a str, truth: &str) -> Vec<&'a str> {
    let (_, rest) = message.split_once(&format!("{truth}, add ")).expect(message);
    let options = rest.split([';', '\n']).next().unwrap();
    let quoted = options.split('\'').enumerate();
    quoted
        .flat_map(
            |(at, part)| if at % 2 == 1 { vec![part] } else { part.split_whitespace().collect() },
        )
        .collect()
}

fn check(problem: &Problem, text: &str, truth: &str, status: i32) {
    let refusal = run(&[], text);
    assert_eq!(refusal.status, status, "{text}\n{}", refusal.errors);
    let Outcome { status, out, errors } = run(&advice(&refusal.errors, truth), text);
    assert_eq!((status, out), route(problem), "{text}\n{}{errors}", refusal.errors);
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn advice_on_a_map_gives_the_route(
        problem in tables(Walls::Cells).prop_filter("no floor", has_floor),
        symbols in symbols(),
        gap in select(&["", " "][..]),
        title in select(&["", "Floor plan\n\n"][..]),
    ) {
        let problem = walled(&problem);
        check(&problem, &(title.to_string() + &write(&problem, symbols, gap)), symbols.truth, 2);
    }

    #[test]
    fn advice_on_a_maze_whose_ones_are_open_gives_the_route(
        problem in tables(Walls::Cells),
        gap in select(&["", " ", ","][..]),
    ) {
        let size @ Size { rows, cols } = problem.world.size;
        let (start, exit) = (Cell::new(0, 0), Cell::new(rows - 1, cols - 1));
        let world = World::new(size, |cell| cell != start && cell != exit && !problem.world.is_open(cell));
        let problem = Problem { world, start, goals: vec![exit] };
        let digits = Symbols { walls: "0", floor: '1', start: '1', goal: '1', truth: "if 1 is open" };
        check(&problem, &format!("{rows} {cols}\n{}", write(&problem, digits, gap)), digits.truth, 1);
    }
}

#[test]
fn odd_characters_among_digits_may_be_the_marks() {
    for text in ["i 1 0\n0 0 f", "2 3\ni10\n00f", "[[i, 1, 0], [0, 0, f]]"] {
        let errors = run(&[], text).errors;
        let marked = run(&advice(&errors, "if 'i' is the start and 'f' a goal"), text);
        assert_eq!(marked.out, "DOWN\nRIGHT\nRIGHT\n", "{text}\n{}", marked.errors);
    }
}

#[test]
fn one_mark_is_suggested_only_where_there_is_the_other_end() {
    let errors = run(&["--to", "0,0"], "0 1\n0 x").errors;
    assert_eq!(advice(&errors, "if it is the start"), ["--start", "x"]);
    assert!(!run(&[], "0 1\n0 x").errors.contains("--start"));
}

/// Whether the grid has more floor than marks, so that a reader can tell which is which.
fn has_floor(problem: &Problem) -> bool {
    let open = problem.world.size.cells().filter(|&cell| problem.world.is_open(cell));
    open.count() > 2 * (problem.goals.len() + 1)
}

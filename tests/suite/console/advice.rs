//! Whatever option a message suggests reads the grid that a person sees.

use gridwave::{Cell, Map, Size};
use proptest::prelude::*;
use proptest::sample::select;

use super::forms::{DRAWN, LINES, LISTS, Style, cells, join, route, tables, walled};
use super::sample::{self, Sample};
use crate::common::program::Outcome;
use crate::common::{Problem, Walls, World, seeded};

/// The cells that a grid is written in.
#[derive(Clone, Copy, Debug)]
struct Symbols {
    /// They take turns.
    walls: &'static [&'static str],
    floor: &'static str,
    start: &'static str,
    goal: &'static str,
    /// The last words of the reading that is true, before the options that give it.
    truth: &'static str,
}

/// Cells that need an option, and a style that suits them.
fn spellings() -> impl Strategy<Value = (Symbols, Style)> {
    let usual = Symbols { walls: &["#"], floor: ".", start: "S", goal: "G", truth: "" };
    let (one, several) = ("is a wall", "are all walls");
    let own = "'x' is a wall, 'u' is the start and 'F' a goal";
    let drawn = vec![
        Symbols {
            walls: &["┌", "─", "┐", "│", "└", "┘"], floor: " ", truth: several, ..usual
        },
        Symbols { walls: &["*", "=", "!"], floor: " ", start: "A", goal: "B", truth: several },
        Symbols { walls: &["█"], floor: " ", truth: one, ..usual },
        Symbols { walls: &["+"], floor: " ", truth: one, ..usual },
        Symbols { walls: &["x"], floor: " ", start: "u", goal: "F", truth: own },
        Symbols { floor: " ", goal: "$", truth: "if '$' is a goal", ..usual },
    ];
    let tabled = vec![
        Symbols { walls: &["~", "^"], start: "s", goal: "e", truth: several, ..usual },
        Symbols { walls: &["X"], goal: "e", truth: one, ..usual },
        Symbols { walls: &["X"], floor: "o", truth: "'X' is a wall, the rest floor", ..usual },
        Symbols { walls: &["#", "%"], truth: one, ..usual },
        Symbols { floor: "_", truth: "if floor", ..usual },
        Symbols { floor: "o", truth: "if floor", ..usual },
        Symbols { start: "P", truth: "if 'P' is the start", ..usual },
        Symbols { start: "P", goal: "F", truth: "if 'P' is the start and 'F' a goal", ..usual },
    ];
    let numbers = vec![
        Symbols { walls: &["-1"], floor: "0", truth: one, ..usual },
        Symbols { walls: &["200", "100"], floor: "0", truth: several, ..usual },
        Symbols { walls: &["0"], floor: "255", truth: "if only '255' is floor", ..usual },
    ];
    prop_oneof![
        (select(drawn), select(&DRAWN[..])),
        (select(tabled), select([&LINES[..7], &LISTS].concat())),
        (select(numbers), select([&LINES[2..7], &LISTS[..1]].concat())),
    ]
}

fn write(
    problem: &Problem,
    Symbols { walls, floor, start, goal, .. }: Symbols,
    style: Style,
) -> String {
    let mut rows = cells(problem, [floor, "", start, goal]);
    let unwritten = rows.iter_mut().flatten().filter(|cell| cell.is_empty());
    unwritten.zip(walls.iter().cycle()).for_each(|(cell, wall)| *cell += wall);
    join(&rows, style)
}

/// Each reading in `message`, with the options that it suggests.
fn advice(message: &str) -> impl Iterator<Item = (&str, &str)> {
    message.split([';', '\n']).filter_map(|clause| clause.split_once(", add "))
}

/// Follows the advice for `truth`.
fn follow(sample: &Sample, truth: &str) -> Outcome {
    let errors = sample.run("moves").errors;
    let (_, options) = advice(&errors).find(|(claim, _)| claim.ends_with(truth)).expect(&errors);
    sample.with(options).run("moves")
}

/// Checks that no advice leaves a cell unknown, or leaves the complaint as it was.
fn check_all_advice(sample: &Sample) {
    let errors = sample.run("moves").errors;
    for (_, options) in advice(&errors) {
        let again = sample.with(options).run("moves").errors;
        let complaints = ["a known cell", "0 or 1", "no format", "Usage", "add --wall 0"];
        assert!(!complaints.iter().any(|it| again.contains(it)), "{options} {sample:?}\n{again}");
    }
}

fn check(problem: &Problem, text: &str, truth: &str, status: i32) {
    let sample = Sample::new("", text);
    assert_eq!(sample.run("moves").status, status, "{text}");
    let Outcome { status, out, errors } = follow(&sample, truth);
    assert_eq!((status, out), route(problem), "{text}\n{errors}");
    check_all_advice(&sample);
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn advice_on_a_map_gives_the_route(
        problem in tables(Walls::Cells).prop_filter("no floor", has_floor),
        (symbols, style) in spellings(),
        title in select(&["", "A floor plan, under a title that is not as long as any of its rows may be\n\n"][..]),
    ) {
        let mut problem = walled(&problem);
        // A character that stands twice is not offered as a mark beside other unknown ones.
        problem.goals.truncate(if symbols.start == "u" { 1 } else { usize::MAX });
        check(&problem, &(title.to_string() + &write(&problem, symbols, style)), symbols.truth, 2);
    }

    #[test]
    fn advice_on_a_maze_whose_ones_are_open_gives_the_route(
        problem in tables(Walls::Cells),
        style in select(&LINES[..]),
    ) {
        let size @ Size { rows, cols } = problem.world.size;
        let (start, exit) = (Cell::new(0, 0), Cell::new(rows - 1, cols - 1));
        let world = World::new(size, |cell| cell != start && cell != exit && !problem.world.is_open(cell));
        let problem = Problem { world, start, goals: vec![exit] };
        let digits = Symbols { walls: &["0"], floor: "1", start: "1", goal: "1", truth: "if 1 is open" };
        check(&problem, &format!("{rows} {cols}\n{}", write(&problem, digits, style)), digits.truth, 1);
    }
}

#[test]
fn odd_characters_among_digits_may_be_the_marks() {
    for text in ["i 1 0\n0 0 f", "2 3\ni10\n00f", "[[i, 1, 0], [0, 0, f]]"] {
        let marked = follow(&Sample::new("", text), "if 'i' is the start and 'f' a goal");
        assert_eq!(marked.out, "DOWN\nRIGHT\nRIGHT\n", "{text}\n{}", marked.errors);
    }
}

#[test]
fn no_advice_makes_walls_of_all_the_ground() {
    let sample = Sample::new("", "O,O,O\nS,-,G\nO,-,O");
    assert!(!sample.run("moves").errors.contains("all walls"));
    assert_eq!(follow(&sample, "'O' is a wall, the rest floor").out, "RIGHT\nRIGHT\n");
}

#[test]
fn one_mark_is_suggested_only_where_there_is_the_other_end() {
    let sample = Sample::new("", "0 1\n0 x");
    let marked = follow(&sample.with("--to 0,0"), "if 'x' is the start");
    assert_eq!(marked.out, "LEFT\nUP\n");
    assert!(!sample.run("moves").errors.contains("--start"));
}

#[test]
fn advice_on_chosen_and_shared_cases_settles_the_complaint() {
    let chosen = ["200 0 0\n0 0 0", "2 0 0 0 0\n0 1 1 1 3", "0 100\n0 0", "2 3\nux \nxxF"];
    for sample in chosen.map(|text| Sample::new("", text)) {
        assert!(advice(&sample.run("moves").errors).next().is_some(), "{sample:?}");
        check_all_advice(&sample);
    }
    sample::shared().iter().for_each(check_all_advice);
}

/// Whether the grid has more floor than marks, so that a reader can tell which is which.
fn has_floor(problem: &Problem) -> bool {
    let open = problem.world.size.cells().filter(|&cell| problem.world.is_open(cell));
    open.count() > 2 * (problem.goals.len() + 1)
}

//! Solving each grid, and writing its answer.

use std::fmt::{self, Write};
use std::io;
use std::sync::Mutex;

use gridwave::maze::{self, Judge};
use gridwave::princess::{self, BoardUpTo, score};
use gridwave::{Cell, Error, Map, Route, Search, Size};

use self::Problem::Princess;
use crate::failure::{Failure, Result, note};
use crate::input::{MAX_CELLS, MAX_SIDE};
use crate::options::{Format, Options, Output};
use crate::span::Span;
use crate::words::{first_word, list};

/// Too large for the stack. Its queue never spills, so the time is linear in the grid.
static SEARCH: Mutex<Search![MAX_SIDE, MAX_SIDE, queue = MAX_CELLS]> = Mutex::new(Search::new());

/// A grid, and what its text asks for.
#[derive(Clone, Copy)]
pub struct Puzzle<'a> {
    pub text: Span<'a>,
    pub map: &'a dyn Map,
    pub start: Option<Cell>,
    pub goals: &'a [Cell],
    pub problem: Problem<'a>,
}

/// Whose rules and output apply.
#[derive(Clone, Copy)]
pub enum Problem<'a> {
    Maze,
    Princess(&'a BoardUpTo<MAX_SIDE>),
    Course,
}

pub struct Answers<'a> {
    pub options: &'a Options,
    pub out: &'a mut dyn io::Write,
    /// What goes before the next answer.
    pub divider: &'static str,
    /// A remark on the lines that were skipped as a title, which alone calls for no note.
    pub titles: Option<String>,
    /// Whatever else about the reading may not be meant.
    pub remarks: Vec<String>,
}

impl Answers<'_> {
    /// Answers `puzzle`, as the options amend it.
    pub fn write(&mut self, puzzle @ Puzzle { text, map, problem, .. }: Puzzle) -> Result {
        let (options, at, size) = (self.options, first_word(text).into(), map.size());
        let start = options.from.or(puzzle.start);
        let goals = if options.to.is_empty() { puzzle.goals } else { &options.to };
        if options.names_ground() || !self.remarks.is_empty() {
            self.describe(size, start, goals);
        }
        if options.output == Some(Output::Score) && !matches!(problem, Princess(_)) {
            return Err(Failure::General("--output score is for princess boards only".into()));
        }
        let rules = match problem {
            Problem::Maze if options.strict => maze::check_rules(map),
            Princess(board) if options.strict => princess::check_rules(board),
            _ => Ok(()),
        };
        rules.map_err(|error| Failure::Grid(at, format!("a rule is broken: {error}")))?;

        let Some(start) = start.filter(|_| !goals.is_empty()) else {
            return Err(missing(start, goals));
        };
        // A cell that is off the grid is bad usage, which outranks another that is on a wall.
        if let Some(&cell) = options.to.iter().chain([&start]).find(|&&cell| !size.contains(cell)) {
            return Err(Failure::Grid(at, Error::Outside { cell, size }.to_string()));
        }
        let mut search = SEARCH.lock().expect("there is one thread");
        let route = search.solve(map, start, goals).map_err(|error| match error {
            Error::StartBlocked(_) if matches!(problem, Problem::Maze) => {
                Failure::NoRoute(at, format!("{error}; if 1 is open, add --wall 0"))
            }
            _ => Failure::NoRoute(at, error.to_string()),
        })?;

        let mut answer = String::from(self.divider);
        spell(route, Puzzle { goals, ..puzzle }, options, &mut answer).expect("it is a String");
        self.divider = if options.output == Some(Output::Picture) { "\n" } else { "" };
        self.out.write_all(answer.as_bytes()).map_err(Failure::Write)
    }

    /// Says in one line what was read, as a person may take the text differently.
    fn describe(&self, size: Size, start: Option<Cell>, goals: &[Cell]) {
        let start = start.map_or("no start".into(), |start| start.to_string());
        let goals = if goals.is_empty() { "no goal".into() } else { list(goals.iter()) };
        let read = format!("read {size} cells, from {start} to {goals}");
        note([&[read], self.titles.as_slice(), &self.remarks].concat().join("; "));
    }
}

fn missing(start: Option<Cell>, goals: &[Cell]) -> Failure {
    let ends = [("start", "--from", start.is_none()), ("goal", "--to", goals.is_empty())];
    let faults = ends.iter().filter(|(.., is_missing)| *is_missing).map(|(end, option, _)| {
        format!("the map has no {end}: give its cell with {option}; or name its mark with --{end}")
    });
    Failure::General(Vec::from_iter(faults).join("; "))
}

fn spell(
    route: Route<'_, dyn Map + '_>,
    Puzzle { map, goals, problem, .. }: Puzzle,
    options: &Options,
    out: &mut String,
) -> fmt::Result {
    let judge = if options.format == Some(Format::Poj) { Judge::Poj } else { Judge::Nowcoder };
    let cells = usize::from(map.size().rows) * usize::from(map.size().cols);
    match (options.output, problem) {
        (Some(Output::Cells), _) | (None, Problem::Maze) => maze::write_route(route, judge, out),
        (None, Princess(board)) if board.is_sequel() => {
            route.moves().take(1).try_for_each(|next| writeln!(out, "{next}"))
        }
        (Some(Output::Moves) | None, _) => princess::write_route(route, out),
        (Some(Output::Runs), _) => route.runs().try_for_each(|run| writeln!(out, "{run}")),
        (Some(Output::Score), Princess(board)) => writeln!(out, "{}", score(board, route.len())),
        (Some(Output::Score), _) => unreachable!("only a board is let through for a score"),
        (Some(Output::Length), _) => writeln!(out, "{}", route.len()),
        (Some(Output::Picture), _) => route.draw(goals, &mut vec![0; cells], out),
    }
}

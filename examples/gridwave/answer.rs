//! Solving each grid, and writing its answer.

use std::fmt::{self, Write};
use std::io;
use std::sync::Mutex;

use gridwave::maze::{self, Judge};
use gridwave::princess::{self, BoardUpTo, score};
use gridwave::{Cell, Error, Map, Route, Search};

use self::Problem::Princess;
use crate::failure::{Failure, Result};
use crate::input::{MAX_CELLS, MAX_SIDE};
use crate::options::{Format, Options, Output};
use crate::span::Span;
use crate::words::first_word;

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
}

impl Answers<'_> {
    /// Answers `puzzle`, as the options amend it.
    pub fn write(&mut self, puzzle @ Puzzle { text, map, problem, .. }: Puzzle) -> Result {
        let (options, at, size) = (self.options, first_word(text).into(), map.size());
        if options.output == Some(Output::Score) && !matches!(problem, Princess(_)) {
            return Err(Failure::General("--output score is for princess boards only".into()));
        }
        let rules = match problem {
            Problem::Maze if options.strict => maze::check_rules(map),
            Princess(board) if options.strict => princess::check_rules(board),
            _ => Ok(()),
        };
        rules.map_err(|error| Failure::Grid(at, format!("a rule is broken: {error}")))?;

        let start = options.from.or(puzzle.start).ok_or_else(|| missing("start", "--from"))?;
        let goals = if options.to.is_empty() { puzzle.goals } else { &options.to };
        // A cell that is off the grid is bad usage, which outranks another that is on a wall.
        if let Some(&cell) = options.to.iter().chain([&start]).find(|&&cell| !size.contains(cell)) {
            return Err(Failure::Grid(at, Error::Outside { cell, size }.to_string()));
        }
        let may_be_inverse = matches!(problem, Problem::Maze) && !options.names_ground();
        let mut search = SEARCH.lock().expect("there is one thread");
        let route = search.solve(map, start, goals).map_err(|error| match error {
            _ if goals.is_empty() => missing("goal", "--to"),
            Error::StartBlocked(_) if may_be_inverse => {
                Failure::NoRoute(at, format!("{error}; if 1 is open, add --wall 0"))
            }
            _ => Failure::NoRoute(at, error.to_string()),
        })?;

        let mut answer = String::from(self.divider);
        spell(route, Puzzle { goals, ..puzzle }, options, &mut answer).expect("it is a String");
        self.divider = if options.output == Some(Output::Picture) { "\n" } else { "" };
        self.out.write_all(answer.as_bytes()).map_err(Failure::Write)
    }
}

fn missing(end: &str, option: &str) -> Failure {
    let advice = format!("name its mark with --{end}, or its cell with {option}");
    Failure::General(format!("the map has no {end}: {advice}"))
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

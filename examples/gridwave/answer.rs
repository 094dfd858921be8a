//! Solving each grid, and writing its answer.

use std::fmt::{self, Write};
use std::io;
use std::sync::Mutex;

use gridwave::maze::{self, Judge};
use gridwave::princess::{self, BoardUpTo, score};
use gridwave::{Cell, Error, Map, Route, Search, Size};

use self::Problem::Princess;
use crate::failure::{Failure, Result, Status};
use crate::input::{MAX_CELLS, MAX_SIDE};
use crate::options::{Format, Options, Output};
use crate::report::{list, note};

/// Too large for the stack. Its queue never spills, so the time is linear in the grid.
static SEARCH: Mutex<Search![MAX_SIDE, MAX_SIDE, queue = MAX_CELLS]> = Mutex::new(Search::new());

/// A grid, and what its text asks for.
#[derive(Clone, Copy)]
pub struct Puzzle<'a> {
    /// Where its text starts.
    pub text: &'a str,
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
    out: &'a mut dyn io::Write,
    /// What goes before the next answer.
    divider: &'static str,
    /// Whatever a person may take differently in the next grid's text.
    pub remarks: Vec<String>,
}

impl<'a> Answers<'a> {
    pub fn new(options: &'a Options, out: &'a mut dyn io::Write) -> Self {
        Self { options, out, divider: "", remarks: Vec::new() }
    }

    /// Answers `puzzle`, as the options amend it.
    pub fn write(&mut self, puzzle @ Puzzle { text, map, problem, .. }: Puzzle) -> Result {
        let (options, at, size) = (self.options, text.trim_start(), map.size());
        let start = options.from.or(puzzle.start);
        let goals = if options.to.is_empty() { puzzle.goals } else { &options.to };
        if options.names_ground() || !self.remarks.is_empty() {
            self.describe(size, start, goals);
        }
        if options.output == Some(Output::Score) && !matches!(problem, Princess(_)) {
            return Err(Failure::new("--output score is for princess boards only"));
        }
        let rules = match problem {
            Problem::Maze if options.strict => maze::check_rules(map),
            Princess(board) if options.strict => princess::check_rules(board),
            _ => Ok(()),
        };
        rules.map_err(|error| Failure::of_grid(at, format!("a rule is broken: {error}")))?;

        let Some(start) = start.filter(|_| !goals.is_empty()) else {
            return Err(missing(start, goals, options));
        };
        // A cell that is off the grid is bad usage, which outranks another that is on a wall.
        if let Some(&cell) = options.to.iter().chain([&start]).find(|&&cell| !size.contains(cell)) {
            return Err(Failure::of_grid(at, Error::Outside { cell, size }));
        }
        let mut search = SEARCH.lock().expect("there is one thread");
        let route = search.solve(map, start, goals).map_err(|error| {
            let may_be_inverse =
                matches!((error, problem), (Error::StartBlocked(_), Problem::Maze))
                    && !options.names_ground();
            Failure { status: Status::NoRoute, ..Failure::of_grid(at, error) }
                .advise(may_be_inverse.then_some("if 1 is open, add --wall 0"))
        })?;

        let mut answer = String::from(self.divider);
        spell(route, Puzzle { goals, ..puzzle }, options, &mut answer).expect("it is a String");
        self.divider = if options.output == Some(Output::Picture) { "\n" } else { "" };
        self.out.write_all(answer.as_bytes()).map_err(Failure::write)
    }

    /// Says in one line what was read, as a person may take the text differently.
    fn describe(&mut self, size: Size, start: Option<Cell>, goals: &[Cell]) {
        let start = start.map_or("no start".into(), |start| start.to_string());
        let goals = if goals.is_empty() { "no goal".into() } else { list(goals.iter()) };
        self.remarks.insert(0, format!("read {size} cells, from {start} to {goals}"));
        note(self.remarks.join("; "));
        self.remarks.clear();
    }
}

fn missing(start: Option<Cell>, goals: &[Cell], options: &Options) -> Failure {
    let (lacks_start, lacks_goal) = (start.is_none(), goals.is_empty());
    let advice = [
        (lacks_start, "give the start's cell with --from"),
        (lacks_start && options.start.is_none(), "or name its mark with --start"),
        (lacks_goal, "give a goal's cell with --to"),
        (lacks_goal && options.goal.is_none(), "or name its mark with --goal"),
    ];
    Failure::new(if lacks_start { "the map has no start" } else { "the map has no goal" })
        .advise(advice.into_iter().filter_map(|(is_due, advice)| is_due.then_some(advice)))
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

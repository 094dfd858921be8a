//! Solving each grid, and writing its answer.

use std::fmt::{self, Write};
use std::io;
use std::sync::Mutex;

use gridwave::maze::{self, Judge};
use gridwave::{Cell, Error, Map, Route, Search, princess};

use crate::failure::Failure;
use crate::grid::{Problem, Puzzle};
use crate::limits::MAX_SIDE;
use crate::options::{Format, Options, Output};

/// Too large for the stack. Its queue never spills, so the time is linear in the grid.
static SEARCH: Mutex<Search![MAX_SIDE, MAX_SIDE, queue = MAX_SIDE * MAX_SIDE]> =
    Mutex::new(Search::new());

pub struct Answers<'o> {
    options: &'o Options,
    out: &'o mut dyn io::Write,
    /// What goes before the next answer.
    divider: &'static str,
}

impl<'o> Answers<'o> {
    pub fn new(options: &'o Options, out: &'o mut dyn io::Write) -> Self {
        Self { options, out, divider: "" }
    }

    /// Answers `puzzle`, as the options amend it.
    pub fn write<'a>(&mut self, puzzle: Puzzle<'a, '_>) -> Result<(), Failure<'a>> {
        let (options, Puzzle { at, map, problem, .. }) = (self.options, puzzle);
        if options.output == Some(Output::Score) && !matches!(problem, Problem::Princess(_)) {
            return Err(Failure::general("--output score is for princess boards only"));
        }
        let rules = match problem {
            Problem::Maze if options.strict => maze::check_rules(map),
            Problem::Princess(board) if options.strict => princess::check_rules(board),
            _ => Ok(()),
        };
        rules.map_err(|error| Failure::Rule(at, error))?;
        let (start, goals) = ends(puzzle, options)?;

        let mut search = SEARCH.lock().expect("there is one thread");
        let route = search.solve(map, start, goals).map_err(|error| Failure::Search(at, error))?;
        let mut text = String::from(self.divider);
        spell(route, Puzzle { goals, ..puzzle }, options, &mut text)
            .expect("a String takes any text");
        if options.output == Some(Output::Picture) {
            self.divider = "\n";
        }
        self.out.write_all(text.as_bytes()).map_err(Failure::Write)
    }
}

fn ends<'a, 'g>(
    puzzle: Puzzle<'a, 'g>,
    options: &'g Options,
) -> Result<(Cell, &'g [Cell]), Failure<'a>> {
    let goals = if options.to.is_empty() { puzzle.goals } else { &options.to };
    let start = options.from.or(puzzle.start).ok_or_else(|| {
        Failure::general(
            "the map has no start: name its mark with --start, or its cell with --from",
        )
    })?;
    if goals.is_empty() {
        let message = "the map has no goal: name its mark with --goal, or its cell with --to";
        return Err(Failure::general(message));
    }
    // A cell that is off the grid is bad usage, which outranks another that is on a wall.
    let size = puzzle.map.size();
    match options.to.iter().find(|&&cell| !size.contains(cell)) {
        Some(&cell) => Err(Failure::Search(puzzle.at, Error::Outside { cell, size })),
        None => Ok((start, goals)),
    }
}

fn spell(
    route: Route<'_, dyn Map + '_>,
    Puzzle { map, goals, problem, .. }: Puzzle,
    options: &Options,
    out: &mut String,
) -> fmt::Result {
    let judge = if options.format == Some(Format::Poj) { Judge::Poj } else { Judge::Nowcoder };
    match (options.output, problem) {
        (Some(Output::Cells), _) | (None, Problem::Maze) => maze::write_route(route, judge, out),
        (None, Problem::Princess(board)) if board.is_sequel() => {
            route.moves().take(1).try_for_each(|next| writeln!(out, "{next}"))
        }
        (Some(Output::Moves) | None, _) => princess::write_route(route, out),
        (Some(Output::Runs), _) => route.runs().try_for_each(|run| writeln!(out, "{run}")),
        (Some(Output::Score), Problem::Princess(board)) => {
            writeln!(out, "{}", princess::score(board, route.len()))
        }
        (Some(Output::Score), _) => unreachable!("only a board is let through for a score"),
        (Some(Output::Length), _) => writeln!(out, "{}", route.len()),
        (Some(Output::Picture), _) => {
            let cells = usize::from(map.size().rows) * usize::from(map.size().cols);
            route.draw(goals, &mut vec![0; cells], out)
        }
    }
}

//! One grid's answer, as text.

use std::fmt::{self, Write};
use std::sync::Mutex;

use gridwave::maze::{self, Judge};
use gridwave::princess::{self, BoardUpTo};
use gridwave::{Cell, Error, Map, Route, Search};

use crate::failure::Failure;
use crate::options::{Format, Options, Output};
use crate::solve::MAX_SIDE;

/// Too large for the stack. Its queue never spills, so the time is linear in the grid.
static SEARCH: Mutex<Search![MAX_SIDE, MAX_SIDE, queue = MAX_SIDE * MAX_SIDE]> =
    Mutex::new(Search::new());

/// A grid, and what its text asks for.
pub struct Question<'a, M> {
    /// Where its text begins.
    pub line: u32,
    pub map: &'a M,
    pub start: Option<Cell>,
    pub goals: &'a [Cell],
    pub output: Output,
    pub board: Option<&'a BoardUpTo<MAX_SIDE>>,
}

impl<M: Map> Question<'_, M> {
    /// Answers it, as `options` amend it.
    pub fn answer(mut self, options: &Options) -> Result<String, Failure> {
        self.output = options.output.unwrap_or(self.output);
        let goals = if options.to.is_empty() { self.goals } else { &options.to };
        let start = options
            .from
            .or(self.start)
            .ok_or(Failure::Usage("the map has no start: mark one with S, or use --from"))?;
        if goals.is_empty() {
            return Err(Failure::Usage("the map has no goal: mark one with G, or use --to"));
        }
        // A cell that is off the grid is bad usage, which outranks another that is on a wall.
        let size = self.map.size();
        if let Some(&cell) = options.to.iter().find(|&&cell| !size.contains(cell)) {
            return Err(Failure::Search(self.line, Error::Outside { cell, size }));
        }

        let mut search = SEARCH.lock().expect("there is one thread");
        let route = search
            .solve(self.map, start, goals)
            .map_err(|error| Failure::Search(self.line, error))?;
        let judge = if options.format == Some(Format::Poj) { Judge::Poj } else { Judge::Nowcoder };
        let mut text = String::new();
        self.write(route, goals, judge, &mut text).expect("a String takes any text");
        Ok(text)
    }

    fn write(
        &self,
        route: Route<'_, M>,
        goals: &[Cell],
        judge: Judge,
        out: &mut String,
    ) -> fmt::Result {
        match self.output {
            Output::Cells => maze::write_route(route, judge, out),
            Output::Moves => princess::write_route(route, out),
            Output::NextMove => route.moves().take(1).try_for_each(|next| writeln!(out, "{next}")),
            Output::Runs => route.runs().try_for_each(|run| writeln!(out, "{run}")),
            Output::Length => writeln!(out, "{}", route.len()),
            Output::Score => self
                .board
                .iter()
                .try_for_each(|board| writeln!(out, "{}", princess::score(board, route.len()))),
            Output::Picture => {
                let size = self.map.size();
                route.draw(
                    goals,
                    &mut vec![0; usize::from(size.rows) * usize::from(size.cols)],
                    out,
                )
            }
        }
    }
}

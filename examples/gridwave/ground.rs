//! Applying a legend to a table.

use gridwave::{Cell, FnMap, Map, Size};

use crate::advice;
use crate::failure::{Failure, Result};
use crate::legend::{Legend, Meaning};
use crate::options::Options;
use crate::table::{Table, spelling};

/// A table, once its cells have their meanings.
pub struct Ground {
    size: Size,
    /// In reading order.
    is_open: Vec<bool>,
    pub start: Option<Cell>,
    pub goals: Vec<Cell>,
}

impl Ground {
    pub fn new(table: &Table, legend: &Legend, options: &Options) -> Result<Self> {
        let mut ground =
            Self { size: table.size, is_open: Vec::new(), start: None, goals: Vec::new() };
        for (cell, &written) in table.size.cells().zip(&table.cells) {
            let Some(meaning) = legend.meaning(spelling(written)) else {
                let expected = if legend.is_for_map() { "a known cell" } else { "0 or 1" };
                let advice = advice::readings(table, legend, options);
                let failure = Failure::unexpected(written, expected).advise(advice);
                return Err(failure.advise(["--help lists the formats"]));
            };
            match meaning {
                Meaning::Start if ground.start.is_some() => {
                    return Err(Failure::unexpected(written, "only one start"));
                }
                Meaning::Start => ground.start = Some(cell),
                Meaning::Goal => ground.goals.push(cell),
                Meaning::Wall | Meaning::Floor => {}
            }
            ground.is_open.push(meaning != Meaning::Wall);
        }
        Ok(ground)
    }

    pub fn map(&self) -> impl Map {
        let index = |cell: Cell| usize::from(cell.row) * usize::from(self.size.cols);
        FnMap::new(self.size, move |cell| self.is_open[index(cell) + usize::from(cell.col)])
    }
}

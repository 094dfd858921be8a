//! A map with its marks, and the map format: `#`, `.`, `S` and `G`.

use core::str::FromStr;

use arrayvec::ArrayVec;

use super::error::{Expected, ReadError};
use super::lexer::{Fault, Symbol};
use super::table::{Event, Rules, Table};
use super::{Readable, Reader, Sealed};
use crate::geometry::Cell;
use crate::map::Grid;

/// A map, with the start and up to `GOALS` goals that its text marks.
///
/// A course of a [`Grid`](struct@crate::Grid) is read from the map format, and one of an
/// [`EdgeMap`](struct@crate::EdgeMap) from the micromouse format.
///
/// ```
/// use gridwave::read::Course;
/// use gridwave::{Grid, Search};
///
/// let course: Course<Grid![8, 8]> = "S.#G\nG#..".parse()?;
/// let start = course.start().ok_or("the map has no S")?;
/// let mut search = <Search![8, 8]>::new();
/// assert_eq!(search.solve(course.map(), start, course.goals())?.len(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Course<M, const GOALS: usize = 16> {
    pub(super) map: M,
    pub(super) start: Option<Cell>,
    goals: ArrayVec<Cell, GOALS>,
}

impl<M, const GOALS: usize> Course<M, GOALS> {
    /// The walls.
    pub const fn map(&self) -> &M {
        &self.map
    }

    /// The cell marked `S`. A micromouse maze without one starts at the bottom left.
    pub const fn start(&self) -> Option<Cell> {
        self.start
    }

    /// The cells marked `G`, in reading order. A micromouse maze without any has its centre cells.
    pub fn goals(&self) -> &[Cell] {
        &self.goals
    }

    pub(super) const fn unmarked(map: M) -> Self {
        Self { map, start: None, goals: ArrayVec::new_const() }
    }

    pub(super) fn clear_marks(&mut self) {
        self.start = None;
        self.goals.clear();
    }

    /// Records what `mark` says of `cell`, if it is an `S` or a `G`.
    pub(super) fn mark(&mut self, cell: Cell, mark: char) -> Result<(), Expected> {
        match mark {
            'S' | 's' if self.start.replace(cell).is_some() => Err(Expected::OneStart),
            'G' | 'g' if self.goals.try_push(cell).is_err() => {
                Err(Expected::AtMostGoals(u32::try_from(GOALS).unwrap_or(u32::MAX)))
            }
            _ => Ok(()),
        }
    }
}

#[cfg(feature = "defmt")]
impl<M: defmt::Format, const GOALS: usize> defmt::Format for Course<M, GOALS> {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(
            f,
            "Course {{ map: {}, start: {}, goals: {} }}",
            self.map,
            self.start,
            self.goals()
        );
    }
}

#[derive(Clone, Copy, Debug)]
pub struct State(Table);

impl<const ROWS: usize, const COLS: usize, const BLOCKS: usize, const GOALS: usize> Sealed
    for Course<Grid<ROWS, COLS, BLOCKS>, GOALS>
{
    type State = State;
    const START: State = State(Table::START);
    const BLANK: Self = Self::unmarked(Grid::EMPTY);

    fn skim(&mut self, State(table): &mut State, bytes: &[u8]) -> usize {
        self.map.skim_cells(table, bytes, *b".#")
    }

    fn read_symbol(
        &mut self,
        State(table): &mut State,
        symbol: Symbol,
        _: bool,
    ) -> Result<bool, Fault> {
        let capacity = Grid::<ROWS, COLS, BLOCKS>::CAPACITY;
        let is_cell = |c| matches!(c, '#' | '.' | 'S' | 's' | 'G' | 'g');
        match table.event_for(
            symbol,
            Rules { capacity, is_square: false, is_cell, cell: Expected::MapCell },
        )? {
            Event::Nothing => {}
            Event::Cell(cell, c) => {
                if cell == Cell::new(0, 0) {
                    self.clear_marks();
                }
                self.map.store(cell, table.size, c == '#');
                self.mark(cell, c)?;
            }
            Event::Complete => {
                self.map.seal(table.confirm()?);
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// Reads one map, or one micromouse maze.
impl<M, const GOALS: usize> FromStr for Course<M, GOALS>
where
    Self: Readable,
{
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Reader::read_all([text.as_bytes()])
    }
}

//! A map with its marks, and the map format: `#`, `.`, `S` and `G`.

use core::str::FromStr;

use arrayvec::ArrayVec;

use super::error::{Expected, Found, ReadError};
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
    pub(super) fn mark(&mut self, cell: Cell, mark: u8) -> Result<(), Expected> {
        match mark {
            b'S' | b's' if self.start.replace(cell).is_some() => Err(Expected::OneStart),
            b'G' | b'g' if self.goals.try_push(cell).is_err() => {
                Err(Expected::AtMostGoals(u16::try_from(GOALS).unwrap_or(u16::MAX)))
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
pub struct State {
    table: Table,
    /// A map that has spaces but no `.` is refused, as a person would take the spaces for floor.
    has_space: bool,
    has_floor: bool,
}

impl<const ROWS: usize, const COLS: usize, const BLOCKS: usize, const GOALS: usize> Sealed
    for Course<Grid<ROWS, COLS, BLOCKS>, GOALS>
{
    type State = State;
    const START: State = State { table: Table::START, has_space: false, has_floor: false };
    const BLANK: Self = Self::unmarked(Grid::EMPTY);

    fn skim(&mut self, state: &mut State, bytes: &[u8]) -> usize {
        if state.has_floor { self.map.skim_cells(&mut state.table, bytes, *b".#") } else { 0 }
    }

    fn read_symbol(&mut self, state: &mut State, symbol: Symbol, _: bool) -> Result<bool, Fault> {
        state.has_space |= symbol == Symbol::Byte(b' ');
        state.has_floor |= symbol == Symbol::Byte(b'.');
        let capacity = Grid::<ROWS, COLS, BLOCKS>::CAPACITY;
        let is_cell = |byte| matches!(byte, b'#' | b'.' | b'S' | b's' | b'G' | b'g');
        let rules = Rules { capacity, is_square: false, is_cell, cell: Expected::MapCell };
        match state.table.event_for(symbol, rules)? {
            Event::Nothing => {}
            Event::Cell(cell, byte) => {
                if cell == Cell::new(0, 0) {
                    self.clear_marks();
                }
                self.map.store(cell, state.table.size, byte == b'#');
                self.mark(cell, byte)?;
            }
            Event::Complete if state.has_space && !state.has_floor => {
                return Err(Fault::new(Found::BlankFloor, Expected::MapCell));
            }
            Event::Complete => {
                self.map.seal(state.table.size);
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

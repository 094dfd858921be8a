//! The micromouse format: lines of posts and walls alternate with lines of walls and cells, four
//! characters to a cell.

use super::Sealed;
use super::course::Course;
use super::error::{Expected, Found};
use super::lexer::{Fault, Symbol};
use crate::geometry::{Cell, Direction, Size};
use crate::map::{EdgeMap, Wall};

/// Where the next character falls within its cell's four.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Part {
    /// Before the line's first character.
    Margin,
    Left,
    Middle,
    Right,
    /// The post or wall that ends the cell.
    Edge,
    /// After the line's last character.
    Trailing,
}

#[derive(Clone, Copy, Debug)]
pub struct State {
    /// The width, or 0 until the top line has ended.
    cols: u16,
    /// The cell in hand. A line of posts lies below its row.
    cell: Cell,
    part: Part,
    is_cell_line: bool,
    /// Whether the wall in hand is `---`.
    is_dashed: bool,
    /// Whether the last line of posts has a gap, and so cannot be the bottom.
    has_gap: bool,
}

impl<const ROWS: usize, const COLS: usize, const WORDS: usize, const GOALS: usize>
    Course<EdgeMap<ROWS, COLS, WORDS>, GOALS>
{
    const CAPACITY: Size = EdgeMap::<ROWS, COLS, WORDS>::CAPACITY;

    fn take_char(&mut self, state: &mut State, c: char) -> Result<(), Expected> {
        let is_top = state.cols == 0;
        state.part = match (state.part, c) {
            (Part::Margin | Part::Trailing, ' ') => state.part,
            (Part::Left, ' ') if is_top && state.cell.col > 0 => Part::Trailing,
            (Part::Trailing, _) if is_top => return Err(Expected::OuterWall),
            (Part::Trailing, _) => return Err(Expected::EndOfRow(state.cols)),
            (Part::Margin, _) if state.is_cell_line && c != '|' => return Err(Expected::OuterWall),
            (Part::Margin, _) if state.cell.row == Self::CAPACITY.rows => {
                return Err(Expected::AtMostRows(Self::CAPACITY.rows));
            }
            (Part::Left, _) if state.cell.col == Self::CAPACITY.cols => {
                return Err(Expected::AtMostColumns(Self::CAPACITY.cols));
            }
            (part, _) => {
                if state.is_cell_line {
                    self.take_cell_char(state, c)?;
                } else {
                    self.take_post_char(state, c)?;
                }
                match part {
                    Part::Left => Part::Middle,
                    Part::Middle => Part::Right,
                    Part::Right => Part::Edge,
                    Part::Edge => {
                        state.cell.col = state.cell.col.wrapping_add(1);
                        if state.cell.col == state.cols { Part::Trailing } else { Part::Left }
                    }
                    Part::Margin | Part::Trailing => Part::Left,
                }
            }
        };
        Ok(())
    }

    fn take_post_char(&mut self, state: &mut State, c: char) -> Result<(), Expected> {
        match (state.part, c) {
            (Part::Margin | Part::Edge, 'o' | 'O' | '+') => {}
            (Part::Margin | Part::Edge, _) => return Err(Expected::Post),
            (_, c) if state.cols == 0 && c != '-' => return Err(Expected::OuterWall),
            (Part::Left, '-' | ' ') => {
                state.is_dashed = c == '-';
                state.has_gap |= !state.is_dashed;
                self.record(state.cell, Direction::Down, state.is_dashed);
            }
            (_, '-') if state.is_dashed => {}
            (_, ' ') if !state.is_dashed => {}
            _ => return Err(Expected::Wall),
        }
        Ok(())
    }

    fn take_cell_char(&mut self, state: &mut State, c: char) -> Result<(), Expected> {
        match (state.part, c) {
            (Part::Margin, _) => state.has_gap = false,
            (Part::Edge, ' ') if state.cell.col.wrapping_add(1) == state.cols => {
                return Err(Expected::OuterWall);
            }
            (Part::Edge, '|' | ' ') => self.record(state.cell, Direction::Right, c == '|'),
            (Part::Edge, _) => return Err(Expected::Wall),
            (Part::Middle, 'S' | 's' | 'G' | 'g') => self.mark(state.cell, c)?,
            (_, ' ') => {}
            _ => return Err(Expected::MouseCell),
        }
        Ok(())
    }

    fn record(&mut self, cell: Cell, side: Direction, is_closed: bool) {
        // A gap in the outer wall is refused, and the reader reports that itself. Whatever the top
        // line records is cleared when it ends.
        let _ = self.map.set_wall(cell, side, if is_closed { Wall::Closed } else { Wall::Open });
    }

    fn end_line(&mut self, state: &mut State, symbol: Symbol) -> Result<(), Fault> {
        let Cell { row, col } = state.cell;
        match state.part {
            Part::Margin => return Ok(()),
            Part::Left | Part::Trailing if state.cols == 0 && col > 0 => {
                state.cols = col;
                self.clear_marks();
                // The height is known only at the end. The width was checked as it grew.
                let _ = self.map.reset(Size::new(Self::CAPACITY.rows, col));
            }
            _ if state.cols == 0 => return Err(symbol.instead_of(Expected::OuterWall)),
            Part::Trailing if state.is_cell_line => {}
            Part::Trailing => state.cell.row = row.wrapping_add(1),
            _ => return Err(Fault::new(Found::Row(col.into()), Expected::Row(state.cols))),
        }
        (state.cell.col, state.part, state.is_cell_line) = (0, Part::Margin, !state.is_cell_line);
        Ok(())
    }

    /// Checks that the maze is whole, and supplies the marks that it lacks.
    fn end_input(&mut self, state: &State) -> Result<(), Expected> {
        let size = Size::new(state.cell.row, state.cols);
        if size.cols == 0 {
            return Err(Expected::Grid);
        } else if !state.is_cell_line || state.has_gap {
            return Err(Expected::OuterWall);
        }
        let bottom = size.rows.checked_sub(1).ok_or(Expected::MoreRows(1))?;
        for col in 0..size.cols {
            // The outer wall is not stored.
            let _ = self.map.set_wall(Cell::new(bottom, col), Direction::Down, Wall::Unknown);
        }
        self.map.truncate(size.rows);
        self.start.get_or_insert(Cell::new(bottom, 0));
        if self.goals().is_empty() {
            let centre = |side: u16| side.wrapping_sub(1) / 2..(side / 2).wrapping_add(1);
            for row in centre(size.rows) {
                centre(size.cols).try_for_each(|col| self.mark(Cell::new(row, col), 'G'))?;
            }
        }
        Ok(())
    }
}

impl<const ROWS: usize, const COLS: usize, const WORDS: usize, const GOALS: usize> Sealed
    for Course<EdgeMap<ROWS, COLS, WORDS>, GOALS>
{
    type State = State;
    const START: State = State {
        cols: 0,
        cell: Cell::new(0, 0),
        part: Part::Margin,
        is_cell_line: false,
        is_dashed: false,
        has_gap: false,
    };
    const BLANK: Self = Self::unmarked(EdgeMap::new());

    fn take(&mut self, state: &mut State, symbol: Symbol, _: bool) -> Result<bool, Fault> {
        let fault = |expected| symbol.instead_of(expected);
        match symbol {
            Symbol::Char(c) => self.take_char(state, c).map_err(fault)?,
            Symbol::EndOfLine => self.end_line(state, symbol)?,
            Symbol::EndOfInput => {
                self.end_line(state, symbol)?;
                self.end_input(state).map_err(fault)?;
            }
        }
        Ok(symbol == Symbol::EndOfInput)
    }
}

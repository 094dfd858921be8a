//! The micromouse format: lines of posts and walls alternate with lines of walls and cells. A cell
//! is from one to three characters wide, as the first wall shows.

use super::Sealed;
use super::course::Course;
use super::error::{Expected, Found};
use super::lexer::{Fault, Symbol};
use crate::geometry::{Cell, Direction, Size};
use crate::map::{EdgeMap, Wall};

const WIDEST: u8 = 3;

/// The kind of line in hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Line {
    Top,
    /// Cells, under a line of posts that could be the bottom.
    UnderWall,
    /// Cells, under a line of posts with a gap.
    UnderGap,
    /// Posts, with no gap so far.
    Wall,
    /// Posts, with a gap.
    Gap,
}

/// Where in its line the next character falls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Part {
    /// Before the first post or wall.
    Margin,
    /// In a cell or a gap, or at the post or wall that ends it.
    Blanks,
    /// In a wall of dashes, or at the post that ends it.
    Dashes,
    /// In a cell that has had its mark, or at the wall that ends it.
    Marked,
    /// After the last post or wall.
    Trailing,
}

#[derive(Clone, Copy, Debug)]
pub struct State {
    /// The width of the maze, or 0 until the top line has ended.
    cols: u16,
    /// The cell in hand. A line of posts lies below its row.
    cell: Cell,
    /// The characters in a cell, or 0 until the first wall has ended.
    width: u8,
    /// How many of them the cell in hand has had.
    offset: u8,
    line: Line,
    part: Part,
}

impl State {
    /// Moves past a character within the cell in hand.
    fn advance(&mut self, part: Part) {
        (self.offset, self.part) = (self.offset.wrapping_add(1), part);
    }

    /// Moves past the post or wall that ends it.
    fn end_cell(&mut self) {
        (self.cell.col, self.offset) = (self.cell.col.wrapping_add(1), 0);
        self.part = if self.cell.col == self.cols { Part::Trailing } else { Part::Blanks };
    }
}

const fn is_post(byte: u8) -> bool {
    matches!(byte, b'o' | b'O' | b'+')
}

impl<const ROWS: usize, const COLS: usize, const BLOCKS: usize, const GOALS: usize>
    Course<EdgeMap<ROWS, COLS, BLOCKS>, GOALS>
{
    const CAPACITY: Size = EdgeMap::<ROWS, COLS, BLOCKS>::CAPACITY;

    /// A character that is refused changes nothing that a second try would see.
    #[inline(always)]
    fn read_char(&mut self, state: &mut State, byte: u8) -> Result<(), Expected> {
        match (state.part, state.line) {
            (Part::Margin | Part::Trailing, _) if byte == b' ' => Ok(()),
            (Part::Margin, _) => Self::begin_line(state, byte),
            (Part::Trailing, Line::Top) => Err(Expected::OuterWall),
            (Part::Trailing, _) => Err(Expected::Row(state.cols)),
            (_, Line::Top) => Self::read_top_char(state, byte),
            (_, Line::Wall | Line::Gap) => self.read_post_char(state, byte),
            (_, Line::UnderWall | Line::UnderGap) => self.read_cell_char(state, byte),
        }
    }

    fn begin_line(state: &mut State, byte: u8) -> Result<(), Expected> {
        let has_cells = matches!(state.line, Line::UnderWall | Line::UnderGap);
        if has_cells && byte != b'|' {
            return Err(Expected::OuterWall);
        } else if state.cell.row == Self::CAPACITY.rows {
            return Err(Expected::Side(Self::CAPACITY.rows));
        } else if !has_cells && !is_post(byte) {
            return Err(Expected::Wall);
        }
        state.part = Part::Blanks;
        Ok(())
    }

    fn read_top_char(state: &mut State, byte: u8) -> Result<(), Expected> {
        let State { cell, width, offset, .. } = *state;
        if offset == 0 && byte == b' ' && cell.col > 0 {
            state.part = Part::Trailing;
        } else if cell.col == Self::CAPACITY.cols {
            return Err(Expected::Side(Self::CAPACITY.cols));
        } else if offset > 0 && is_post(byte) && (width == 0 || offset == width) {
            state.width = offset;
            state.end_cell();
        } else if offset == if width == 0 { WIDEST } else { width } {
            return Err(Expected::Wall);
        } else if byte == b'-' {
            state.advance(Part::Dashes);
        } else {
            return Err(Expected::OuterWall);
        }
        Ok(())
    }

    #[inline(always)]
    fn read_post_char(&mut self, state: &mut State, byte: u8) -> Result<(), Expected> {
        if state.offset == state.width {
            if !is_post(byte) {
                return Err(Expected::Wall);
            }
            let is_closed = state.part == Part::Dashes;
            if !is_closed {
                state.line = Line::Gap;
            }
            self.record(state.cell, Direction::Down, is_closed);
            state.end_cell();
            return Ok(());
        }
        match (state.part, byte) {
            (Part::Blanks, b' ') | (Part::Dashes, b'-') => state.advance(state.part),
            (Part::Blanks, b'-') if state.offset == 0 => state.advance(Part::Dashes),
            _ => return Err(Expected::Wall),
        }
        Ok(())
    }

    #[inline(always)]
    fn read_cell_char(&mut self, state: &mut State, byte: u8) -> Result<(), Expected> {
        if state.offset == state.width {
            match byte {
                b' ' if state.cell.col.wrapping_add(1) == state.cols => {
                    return Err(Expected::OuterWall);
                }
                b'|' | b' ' => self.record(state.cell, Direction::Right, byte == b'|'),
                _ => return Err(Expected::Wall),
            }
            state.end_cell();
            return Ok(());
        }
        match (state.part, byte) {
            (part, b' ') => state.advance(part),
            // In a narrower cell, any character is as near the middle as can be.
            (Part::Blanks, b'S' | b's' | b'G' | b'g')
                if state.offset == 1 || state.width < WIDEST =>
            {
                self.mark(state.cell, byte)?;
                state.advance(Part::Marked);
            }
            _ => return Err(Expected::MouseCell),
        }
        Ok(())
    }

    fn record(&mut self, cell: Cell, side: Direction, is_closed: bool) {
        // A gap in the outer wall is refused, and the reader reports that itself.
        let _ = self.map.store(cell, side, if is_closed { Wall::Closed } else { Wall::Open });
    }

    fn end_line(&mut self, state: &mut State) -> Result<(), Fault> {
        let Cell { row, col } = state.cell;
        state.line = match (state.part, state.line) {
            (Part::Margin, _) => return Ok(()),
            (_, Line::Top) if col > 0 && state.offset == 0 => {
                state.cols = col;
                self.clear_marks();
                // The height is known only at the end. The width was checked as it grew.
                let _ = self.map.reset(Size::new(Self::CAPACITY.rows, col));
                Line::UnderWall
            }
            (_, Line::Top) => return Err(Expected::OuterWall.into()),
            (Part::Trailing, Line::UnderWall | Line::UnderGap) => Line::Wall,
            (Part::Trailing, posts) => {
                state.cell.row = row.wrapping_add(1);
                if posts == Line::Wall { Line::UnderWall } else { Line::UnderGap }
            }
            _ => return Err(Fault::new(Found::Row(col.into()), Expected::Row(state.cols))),
        };
        (state.cell.col, state.part) = (0, Part::Margin);
        Ok(())
    }

    /// Checks that the maze is whole, and supplies the marks that it lacks.
    fn end_input(&mut self, state: &State) -> Result<(), Expected> {
        let size = Size::new(state.cell.row, state.cols);
        if size.cols == 0 {
            return Err(Expected::Grid);
        } else if state.line != Line::UnderWall {
            return Err(Expected::OuterWall);
        }
        let bottom = size.rows.checked_sub(1).ok_or(Expected::MoreRows(1))?;
        for col in 0..size.cols {
            // The outer wall is not stored.
            let _ = self.map.store(Cell::new(bottom, col), Direction::Down, Wall::Unknown);
        }
        self.map.resize(size);
        self.start.get_or_insert(Cell::new(bottom, 0));
        if self.goals().is_empty() {
            let centre = |side: u16| side.wrapping_sub(1) / 2..(side / 2).wrapping_add(1);
            for row in centre(size.rows) {
                centre(size.cols).try_for_each(|col| self.mark(Cell::new(row, col), b'G'))?;
            }
        }
        Ok(())
    }
}

impl<const ROWS: usize, const COLS: usize, const BLOCKS: usize, const GOALS: usize> Sealed
    for Course<EdgeMap<ROWS, COLS, BLOCKS>, GOALS>
{
    type State = State;
    const START: State = State {
        cols: 0,
        cell: Cell::new(0, 0),
        width: 0,
        offset: 0,
        line: Line::Top,
        part: Part::Margin,
    };
    const BLANK: Self = Self::unmarked(EdgeMap::new());

    fn skim(&mut self, state: &mut State, bytes: &[u8]) -> usize {
        // All that a line may hold is ASCII, so this stops at its end or at a fault.
        bytes.iter().take_while(|&&byte| self.read_char(state, byte).is_ok()).count()
    }

    fn read_symbol(&mut self, state: &mut State, symbol: Symbol, _: bool) -> Result<bool, Fault> {
        match symbol {
            Symbol::Byte(byte) => self.read_char(state, if byte == b'\t' { b' ' } else { byte })?,
            Symbol::EndOfLine => self.end_line(state)?,
            Symbol::EndOfInput => {
                self.end_line(state)?;
                self.end_input(state)?;
            }
        }
        Ok(symbol == Symbol::EndOfInput)
    }
}

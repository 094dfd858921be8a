//! The princess format: an optional side, an optional position for the bot, then `-`, `m` and `p`.

use core::str::FromStr;

use super::error::{Expected, ReadError};
use super::lexer::{Fault, Symbol};
use super::number::Number;
use super::table::{Event, Rules, Table};
use super::{Reader, Sealed};
use crate::geometry::{Cell, Size};
use crate::map::Map;
use crate::map::any::AnyTerrain;
use crate::map::capacity::Capacity;
use crate::map::terrain::Room;

/// A princess board with a side of at most `SIDE`. [`Board`](crate::princess::Board) is the usual one.
///
/// A board has no walls, so it holds only its size and two cells, whatever `SIDE` is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct BoardUpTo<const SIDE: usize> {
    side: u16,
    bot: Cell,
    princess: Cell,
    is_sequel: bool,
}

impl<const SIDE: usize> BoardUpTo<SIDE> {
    /// The board of `side` × `side` cells. It is `None` if `side` is more than `SIDE`, or the bot
    /// and the princess are not on two of its cells.
    ///
    /// ```
    /// use gridwave::{Cell, princess::Board};
    ///
    /// let (bot, princess) = (Cell::new(0, 0), Cell::new(1, 1));
    /// let board = Board::new(2, bot, princess).unwrap();
    /// assert_eq!(board, "m-\n-p".parse()?);
    /// assert_eq!(board.into_sequel(), "2\n0 0\nm-\n-p".parse()?);
    /// assert_eq!(Board::new(1, bot, princess), None);
    /// assert_eq!(Board::new(2, bot, bot), None);
    /// assert_eq!(Board::new(100, bot, princess), None);
    /// # Ok::<(), gridwave::read::ReadError>(())
    /// ```
    pub fn new(side: u16, bot: Cell, princess: Cell) -> Option<Self> {
        let size = Size::new(side, side);
        let has_both = size.contains(bot) && size.contains(princess) && bot != princess;
        let board = Self { side, bot, princess, is_sequel: false };
        (has_both && usize::from(side) <= SIDE).then_some(board)
    }

    /// The same board, as one of "Bot saves princess 2".
    #[must_use]
    pub const fn into_sequel(self) -> Self {
        Self { is_sequel: true, ..self }
    }

    /// Where the bot is.
    pub const fn bot(&self) -> Cell {
        self.bot
    }

    /// Where the princess is.
    pub const fn princess(&self) -> Cell {
        self.princess
    }

    /// Whether the header gave the bot's position, as it does in "Bot saves princess 2".
    pub const fn is_sequel(&self) -> bool {
        self.is_sequel
    }
}

impl<const SIDE: usize> Map for BoardUpTo<SIDE> {
    fn size(&self) -> Size {
        Size::new(self.side, self.side)
    }

    fn is_open(&self, cell: Cell) -> bool {
        self.size().contains(cell)
    }

    fn __terrain(&self) -> Option<AnyTerrain<'_>> {
        Some(AnyTerrain::Room(Room))
    }
}

/// The next thing that a board may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Side,
    BotRow,
    BotColumn,
    FirstCell,
    Cells,
}

#[derive(Clone, Copy, Debug)]
pub struct State {
    stage: Stage,
    number: Number,
    table: Table,
    has_bot: bool,
    has_princess: bool,
}

impl<const SIDE: usize> BoardUpTo<SIDE> {
    const CAPACITY: Size = Capacity::<SIDE, SIDE>::SIZE;

    /// Takes a symbol above the cells. The first that is neither a digit nor a gap ends the header.
    fn read_header(&mut self, state: &mut State, symbol: Symbol) -> Result<(), Fault> {
        if state.stage != Stage::FirstCell && state.number.push(symbol) {
            return Ok(());
        }
        let last = state.table.size.rows.wrapping_sub(1);
        if !state.number.is_empty() {
            let (least, most, expected) = match state.stage {
                Stage::Side => (1, Self::CAPACITY.rows, Expected::Side(Self::CAPACITY.rows)),
                _ => (0, last, Expected::Coordinate(last)),
            };
            let number = state.number.finish(least, most, expected)?;
            state.stage = match state.stage {
                Stage::Side => {
                    state.table.declare(Size::new(number, number));
                    Stage::BotRow
                }
                Stage::BotRow => {
                    self.bot.row = number;
                    Stage::BotColumn
                }
                _ => {
                    self.bot.col = number;
                    Stage::FirstCell
                }
            };
        }
        if symbol.is_content() || symbol == Symbol::EndOfInput {
            if state.stage == Stage::BotColumn {
                return Err(Expected::Coordinate(last).into());
            }
            self.is_sequel = state.stage == Stage::FirstCell;
            state.stage = Stage::Cells;
        }
        Ok(())
    }
}

impl<const SIDE: usize> Sealed for BoardUpTo<SIDE> {
    type State = State;
    const START: State = State {
        stage: Stage::Side,
        number: Number::EMPTY,
        table: Table::START,
        has_bot: false,
        has_princess: false,
    };
    const BLANK: Self =
        Self { side: 0, bot: Cell::new(0, 0), princess: Cell::new(0, 0), is_sequel: false };

    fn skim(&mut self, state: &mut State, bytes: &[u8]) -> usize {
        state.table.skim_run(bytes, Self::CAPACITY, b'-')
    }

    fn read_symbol(&mut self, state: &mut State, symbol: Symbol, _: bool) -> Result<bool, Fault> {
        if state.stage != Stage::Cells {
            self.read_header(state, symbol)?;
            let is_in_header = !state.number.is_empty() || state.table.has_header();
            if is_in_header && state.stage != Stage::Cells {
                return Ok(false);
            }
        }
        let is_cell = |byte| matches!(byte, b'-' | b'm' | b'M' | b'p' | b'P');
        let rules =
            Rules { capacity: Self::CAPACITY, is_square: true, is_cell, cell: Expected::BoardCell };
        match state.table.event_for(symbol, rules)? {
            Event::Nothing | Event::Cell(_, b'-') => {}
            Event::Cell(cell, b'm' | b'M') => {
                if state.has_bot || self.is_sequel && cell != self.bot {
                    return Err(Expected::OneBot.into());
                }
                self.bot = cell;
                state.has_bot = true;
            }
            Event::Cell(..) if state.has_princess => return Err(Expected::OnePrincess.into()),
            Event::Cell(cell, _) => {
                self.princess = cell;
                state.has_princess = true;
            }
            Event::Complete if !state.has_bot => return Err(Expected::OneBot.into()),
            Event::Complete if !state.has_princess => return Err(Expected::OnePrincess.into()),
            Event::Complete => {
                self.side = state.table.size.rows;
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// Reads one board.
impl<const SIDE: usize> FromStr for BoardUpTo<SIDE> {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Reader::read_all([text.as_bytes()])
    }
}

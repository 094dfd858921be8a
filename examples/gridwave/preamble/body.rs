//! What is left once the preamble is set aside.

use gridwave::Size;
use gridwave::read::{Expected, Found};

use crate::failure::Failure;
use crate::limits::MAX_SIDE;
use crate::words::first_word;

/// The text from the grid on, and what came before it.
pub struct Body<'a> {
    pub text: &'a str,
    pub preamble: Preamble<'a>,
}

#[derive(Clone, Copy)]
pub enum Preamble<'a> {
    /// Nothing that bears on the grid.
    Title,
    /// A title with this line, which could be a damaged row if no header really follows.
    Doubtful(&'a str),
    Declaration(Sides<'a>),
    MovingAi(Sides<'a>),
}

/// A size that the text states, perhaps in part.
#[derive(Clone, Copy)]
pub struct Sides<'a> {
    pub at: &'a str,
    pub rows: Option<usize>,
    pub cols: Option<usize>,
}

impl<'a> Body<'a> {
    pub fn whole(text: &'a str) -> Self {
        Self { text, preamble: Preamble::Title }
    }

    /// Checks that a grid which turns out to have no header has lost no row.
    pub fn allow_no_header(&self) -> Result<(), Failure<'a>> {
        match self.preamble {
            Preamble::Doubtful(line) => Err(doubtful(line)),
            _ => Ok(()),
        }
    }
}

impl<'a> Sides<'a> {
    /// The size of a grid of `cells`, which give any side that is not stated.
    pub fn size(self, cells: usize) -> Result<Size, Failure<'a>> {
        let side = |stated: Option<usize>, other: Option<usize>| {
            let side = stated.unwrap_or(cells.div_ceil(other.unwrap_or(1).max(1)).max(1));
            if (1..=MAX_SIDE).contains(&side) {
                return Ok(side as u16);
            }
            let found = Found::Number(side.try_into().unwrap_or(u32::MAX));
            Err(Failure::text(self.at, found, Expected::Side(MAX_SIDE as u16)))
        };
        Ok(Size::new(side(self.rows, self.cols)?, side(self.cols, self.rows)?))
    }

    /// Whether an array of these sides has room for a grid of `size`.
    pub fn hold(self, size: Size) -> bool {
        let holds =
            |side: Option<usize>, needed: u16| side.is_none_or(|side| side >= needed.into());
        holds(self.rows, size.rows) && holds(self.cols, size.cols)
    }
}

pub fn doubtful(line: &str) -> Failure<'_> {
    let found = "a line that may be a title or a damaged row";
    Failure::text(first_word(line), found, "a size line under it to tell which")
}

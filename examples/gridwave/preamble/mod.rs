//! What comes before the grid: a title, a declaration or a Moving AI header. Only what cannot be
//! part of a grid is dropped, and any size in it is kept.

mod declaration;
mod moving_ai;
mod title;

use gridwave::Size;
use gridwave::read::{Expected, Found};

use self::title::{Line, classify, gives_an_end, is_header, widths};
use crate::failure::{Failure, Result};
use crate::input::MAX_SIDE;
use crate::options::Options;
use crate::span::{Span, Spot};
use crate::tidy::uncommented;
use crate::words::*;

#[derive(Clone, Copy)]
pub enum Preamble {
    /// Nothing that bears on the grid.
    Title,
    /// A title with this line, which could be a damaged row if no header really follows.
    Doubtful(Spot),
    /// The same, where no header follows.
    Damaged(Spot),
    Declaration(Sides),
    MovingAi(Sides),
}

/// A size that the text states, perhaps in part.
#[derive(Clone, Copy)]
pub struct Sides {
    pub at: Spot,
    pub rows: Option<usize>,
    pub cols: Option<usize>,
}

impl Sides {
    /// The size of a grid of `cells`, which give any side that is not stated.
    pub fn size(self, cells: usize) -> Result<Size> {
        let side = |stated: Option<usize>, other: Option<usize>| {
            let side = stated.unwrap_or(cells.div_ceil(other.unwrap_or(1).max(1)).max(1));
            let found = Found::Number(side.try_into().unwrap_or(u32::MAX));
            let failure = Failure::text(self.at, found, Expected::Side(MAX_SIDE as u16));
            (1..=MAX_SIDE).contains(&side).then_some(side as u16).ok_or(failure)
        };
        Ok(Size::new(side(self.rows, self.cols)?, side(self.cols, self.rows)?))
    }

    /// Whether an array of these sides has room for a grid of `size`.
    pub fn hold(self, size: Size) -> bool {
        self.rows.is_none_or(|rows| rows >= size.rows.into())
            && self.cols.is_none_or(|cols| cols >= size.cols.into())
    }
}

/// The text from the grid on, and what came before it.
#[derive(Clone, Copy)]
pub struct Body<'a> {
    pub text: Span<'a>,
    pub preamble: Preamble,
}

impl<'a> Body<'a> {
    pub fn new(text: Span<'a>, preamble: Preamble) -> Self {
        // The length of a flat array says nothing of its rows.
        let is_flat = matches!(preamble, Preamble::Declaration(Sides { rows, cols: None, .. })
            if rows == Some(content(&text).count()));
        Self { text, preamble: if is_flat { Preamble::Title } else { preamble } }
    }

    /// Checks that a grid which turns out to have no header has lost no row.
    pub fn allow_no_header(self) -> Result {
        if let Preamble::Doubtful(line) = self.preamble { Err(doubtful(line)) } else { Ok(()) }
    }
}

pub fn doubtful(line: Spot) -> Failure {
    let found = "a line that may be a title or a damaged row";
    Failure::text(line, found, "a size line under it to tell which; --help has the formats")
}

/// The titles that `text` starts with, its preamble, and where that ends.
pub fn read<'a>(text: Span<'a>, options: &Options) -> Result<(Span<'a>, Preamble, Spot)> {
    let last = widths(&filled_lines(text).last().unwrap_or(text));
    let letters = Letters::of(if options.names_ground() { &text } else { "" }, options);
    // The text under the titles, and the first line in doubt.
    let (mut untitled, mut doubt) = (text, None::<Span>);
    let (mut previous, mut rest) = (text.head(0), text);
    for line in filled_lines(text) {
        let line = if is_item(&line) { uncommented(line) } else { line };
        if gives_an_end(&line) {
            let expected = "a mark in the grid, as --help says; or use --from and --to";
            return Err(Failure::text(first_word(line), "an end on a line of its own", expected));
        } else if let Some((sides, rest)) = moving_ai::read(text, line)? {
            return Ok((text.before(line), Preamble::MovingAi(sides), rest));
        } else if let Some((sides, rest)) = declaration::read(line)? {
            let preamble = sides.map_or(Preamble::Title, Preamble::Declaration);
            return Ok((text.before(line), preamble, rest));
        }
        match (classify(line, first_line(below(text, line)), last, &letters, options), doubt) {
            (Line::Cells, Some(doubt)) if is_header(line, previous) => {
                return Ok((text.before(line), Preamble::Doubtful(doubt.into()), rest.into()));
            }
            (Line::Cells, _) => break,
            (Line::Title, None) => untitled = below(text, line),
            _ => doubt = doubt.or(Some(line)),
        }
        (previous, rest) = (line, below(text, line));
    }

    let has_grid = |text| !first_line(text).is_empty();
    let is_drawn = |line: &str| line.matches(['#', '.']).count() * 2 >= content(line).count();
    let damaged = doubt.filter(|it| has_prose(it) && (options.names_ground() || !is_drawn(it)));
    let (preamble, grid) = match damaged {
        Some(line) if has_grid(rest) => (Preamble::Damaged(line.into()), rest),
        // Any other doubtful line stays as the first row, for its reader to judge.
        None if !has_grid(text) || has_grid(untitled) => (Preamble::Title, untitled),
        _ => return Err(Failure::no_format(first_word(text))),
    };
    Ok((text.before(grid), preamble, grid.into()))
}

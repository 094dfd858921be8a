//! The parts of a text that one step hands to the next.

use gridwave::Size;

use crate::failure::{Failure, Result};
use crate::input::MAX_SIDE;
use crate::text::{before, offset};
use crate::unwrap::Declaration;

/// A text, cut into its grid and the words round that.
#[derive(Clone, Copy)]
pub struct Body<'a> {
    /// The whole text.
    pub text: &'a str,
    pub titles: &'a str,
    /// Any header, and the rows.
    pub grid: &'a str,
    /// The first line of words below the grid.
    pub below: Option<&'a str>,
    pub list: Option<List<'a>>,
}

impl Body<'_> {
    /// The same parts of a `copy` of the text, which has everything at the same offset.
    pub fn within(self, copy: &str) -> Body<'_> {
        let moved = |part: &str| &copy[offset(self.text, part)..][..part.len()];
        Body {
            text: copy,
            titles: moved(self.titles),
            grid: moved(self.grid),
            below: self.below.map(moved),
            list: self.list.map(|list| List { rows: moved(list.rows), ..list }),
        }
    }
}

/// The rows that came from a list. They end the grid, and none is a title or a header.
#[derive(Clone, Copy)]
pub struct List<'a> {
    pub rows: &'a str,
    pub declaration: Declaration,
}

/// What `text` has above any `list`.
pub fn above_list<'a>(text: &'a str, list: Option<List>) -> &'a str {
    list.map_or(text, |list| before(text, list.rows))
}

/// A grid's text, without its header.
#[derive(Clone, Copy)]
pub struct Rows<'a> {
    pub text: &'a str,
    /// What the header says.
    pub size: Option<Size>,
}

/// The size of `sides`, each of which is written at its slice in `places`.
pub fn size(places: [&str; 2], sides: [usize; 2]) -> Result<Size> {
    let checked = |at, side| {
        let found = match side {
            1..=MAX_SIDE => return Ok(side as u16),
            usize::MAX => "a huge number".to_string(),
            _ => side.to_string(),
        };
        Err(Failure::at(at, found, format!("a side from 1 to the limit of {MAX_SIDE}")))
    };
    Ok(Size::new(checked(places[0], sides[0])?, checked(places[1], sides[1])?))
}

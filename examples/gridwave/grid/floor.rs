//! Spelling a map in the library's characters, which turns on whether its spaces are floor.

use gridwave::Size;
use gridwave::read::is_punctuation;

use super::drawing::{Drawing, is_made_of_spaces};
use super::legend::{Legend, Meaning};
use crate::failure::Failure;
use crate::limits::MAX_SIDE;
use crate::words::{QUOTES, is_spaced};

const OPENERS: [char; 5] = ['[', '{', '(', '"', '\''];

/// `text` in `#.SG` and punctuation, with each character on its own line and column. `size` is any
/// that a size line gives.
pub fn spell<'a>(
    text: &'a str,
    legend: &Legend,
    size: Option<Size>,
) -> Result<String, Failure<'a>> {
    let is_cell = |c| !is_punctuation(c) || legend.entry(c).is_some();
    // One row past the limit is as far as a reader goes.
    let rows: Vec<_> =
        text.lines().filter(|line| line.contains(is_cell)).take(MAX_SIDE + 1).collect();
    let has =
        |is_wanted: &dyn Fn(char) -> bool| rows.iter().any(|row| row.trim().contains(is_wanted));
    let is_tabular = legend.is_numeric() || has(&|c| c == '\t');
    let texture = Texture::of(&rows, is_cell);
    let is_floor = |c| c != '\n' && is_cell(c) && legend.meaning(c) == Some(Meaning::Floor);
    let has_other_floor =
        text.contains('.') && is_floor('.') || texture.is_spaced() && text.contains(is_floor);
    let may_have_spaces = !is_tabular && !has_other_floor && text.contains(' ');
    let is_listed = rows.iter().any(|row| row.trim_start().starts_with(OPENERS));

    if legend.takes_any() && texture.is_terrain() && rows.len() > 1 && !is_tabular && !is_listed {
        return Drawing::new(text, &rows, legend, size).spell(|_| true);
    } else if may_have_spaces && !has(&|c| c != ' ' && !is_cell(c)) {
        let drawing = Drawing::new(text, &rows, legend, size);
        if !drawing.is_spaced() {
            return drawing.spell(is_made_of_spaces);
        }
    }

    // What is left has separators, though within quotes a space may still be floor.
    let mut strings = text.lines().flat_map(|line| line.split(QUOTES).skip(1).step_by(2));
    let has_quoted_floor = may_have_spaces && !strings.all(is_spaced);
    let mut is_quoted = false;
    let spell = |c| {
        is_quoted = c != '\n' && is_quoted != QUOTES.contains(&c);
        let is_space = c == ' ' && is_quoted && has_quoted_floor;
        if is_space || c != '\n' && is_cell(c) { legend.spell(c) } else { c }
    };
    Ok(text.chars().map(spell).collect())
}

/// How the cells of some rows lie, on the whole. One damaged cell does not sway it.
#[derive(Default)]
struct Texture {
    /// Pairs of neighbours with nothing between them.
    touching: usize,
    /// Pairs with punctuation between them.
    apart: usize,
    /// The characters of that punctuation.
    filling: usize,
}

impl Texture {
    fn of(rows: &[&str], is_cell: impl Fn(char) -> bool + Copy) -> Self {
        let mut texture = Self::default();
        for row in rows {
            let inner = row.trim_matches(|c| !is_cell(c));
            for (left, right) in inner.chars().map(is_cell).zip(inner.chars().skip(1).map(is_cell))
            {
                texture.touching += usize::from(left && right);
                texture.apart += usize::from(left && !right);
                texture.filling += usize::from(!right);
            }
        }
        texture
    }

    /// Whether most cells have one character between them.
    fn is_spaced(&self) -> bool {
        2 * self.apart > self.touching + self.filling
    }

    /// Whether punctuation lies among cells that mostly touch, and so is ground like any other.
    fn is_terrain(&self) -> bool {
        (1..self.touching).contains(&self.apart)
    }
}

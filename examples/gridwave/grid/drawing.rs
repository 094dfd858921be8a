//! A map in which each character is a cell, even a space.

use std::iter;

use gridwave::Size;
use gridwave::read::{Expected, Found};

use super::legend::{Legend, Meaning};
use crate::failure::Failure;
use crate::limits::MAX_SIDE;
use crate::words::{first_word, has_prose, is_spaced};

pub struct Drawing<'a, 'r> {
    text: &'a str,
    /// The lines that have more than punctuation.
    rows: &'r [&'a str],
    legend: &'r Legend,
    /// What a size line says.
    size: Option<Size>,
    /// In characters, as the width is.
    indent: usize,
    width: usize,
    /// Whether each row starts and ends with a wall.
    is_walled: bool,
}

impl<'a, 'r> Drawing<'a, 'r> {
    pub fn new(text: &'a str, rows: &'r [&'a str], legend: &'r Legend, size: Option<Size>) -> Self {
        let is_shared = |&(at, byte): &(usize, u8)| {
            let is_blank = b" \t".contains(&byte) && legend.entry(byte.into()).is_none();
            is_blank && rows.iter().all(|row| row.as_bytes().get(at) == Some(&byte))
        };
        let first = rows.first().copied().unwrap_or_default();
        let shared = first.bytes().enumerate().take_while(is_shared).count();
        let longest = rows.iter().map(|row| length(row.trim_end_matches('\t'))).max().unwrap_or(0);

        // A size line tells blanks that are the first or last columns from those that are not.
        let (indent, width) = match size.map(|size| usize::from(size.cols)) {
            Some(cols) if longest >= cols => (shared.min(longest - cols), cols),
            _ => (shared, longest.saturating_sub(shared)),
        };
        let is_wall = |c| legend.is_wall(c);
        let is_walled =
            rows.iter().all(|row| row.trim().starts_with(is_wall) && row.trim().ends_with(is_wall));
        Self { text, rows, legend, size, indent, width, is_walled }
    }

    /// Whether its spaces only separate the cells, so that it is no drawing after all.
    pub fn is_spaced(&self) -> bool {
        let [first, ..] = *self.rows else { return true };
        let agree =
            |measure: fn(&str) -> usize| self.rows.iter().all(|row| measure(row) == measure(first));
        let are_aligned = agree(|row| row.len() - row.trim_start().len())
            || agree(|row| length(row.trim())) && first.trim().contains(' ');
        let inked = self.rows.iter().map(|row| length(row.trim())).max();
        let are_spaces_cells = self.legend.entry(' ').is_some()
            || self.size.map(|size| size.cols.into()) == inked
            || self.text.lines().any(|line| self.fits(line) && is_made_of_spaces(line));
        self.rows.iter().all(|row| is_spaced(row.trim())) && are_aligned && !are_spaces_cells
    }

    /// The text in the library's characters, with each short row filled out. `is_ground` says
    /// which lines of nothing but punctuation may be rows.
    pub fn spell(&self, is_ground: fn(&str) -> bool) -> Result<String, Failure<'a>> {
        self.refuse_width()?;
        // Where the floor is mostly something else, a short row has lost more than spaces.
        let cells = self.rows.iter().flat_map(|row| row.chars().skip(self.indent));
        let floor = cells.filter(|&c| self.legend.spell(c) == Meaning::Floor.spelling());
        let is_trimmable = 2 * floor.clone().filter(|&c| c == ' ').count() >= floor.count();
        let (mut spelled, mut passed, mut count) = (String::new(), 0, 0);
        for line in self.text.lines() {
            let is_row = if self.rows.get(passed) == Some(&line) {
                passed += 1;
                self.refuse_text(line).map(|()| true)?
            } else {
                self.is_floor_row(line, (1..self.rows.len()).contains(&passed), is_ground(line))?
            };
            if is_row {
                // A row that is longer than a size line says is left so, for a reader to refuse.
                let width = length(if is_trimmable { line.trim_end() } else { line })
                    .saturating_sub(self.indent);
                let width = if is_trimmable { width.max(self.width) } else { width };
                let mut chars = line.trim_end_matches('\t').chars();
                spelled.extend(chars.by_ref().take(self.indent));
                let cells = chars.chain(iter::repeat(' ')).take(width);
                spelled.extend(cells.map(|c| self.legend.spell(c)));
                count += 1;
            } else {
                spelled += line;
            }
            spelled.push('\n');
            if count > MAX_SIDE {
                break;
            }
        }
        Ok(spelled)
    }

    /// Whether `line` is exactly as long as a row.
    fn fits(&self, line: &str) -> bool {
        length(line) == self.indent + self.width
    }

    /// Short rows are filled out, so a reader would find the excess in the wrong one.
    fn refuse_width(&self) -> Result<(), Failure<'a>> {
        let excess = |row: &&'a str| {
            let (at, c) = row.char_indices().nth(self.indent + MAX_SIDE)?;
            Some(Failure::text(
                &row[at..],
                Found::Char(c),
                Expected::AtMostColumns(MAX_SIDE as u16),
            ))
        };
        self.rows.iter().filter(|_| self.width > MAX_SIDE).find_map(excess).map_or(Ok(()), Err)
    }

    /// Where any character is floor, a note beside the map would pass for a short row.
    fn refuse_text(&self, line: &'a str) -> Result<(), Failure<'a>> {
        let is_text = (has_prose(line) || line.contains(char::is_numeric))
            && !line.contains(|c| self.legend.is_wall(c));
        if self.legend.takes_any() && is_text && !self.fits(line) {
            return Err(Failure::text(first_word(line), "a line of text", "a row of the map"));
        }
        Ok(())
    }

    /// Whether a blank `line` is a row of floor, which an editor may have trimmed, or just spacing.
    fn is_floor_row(
        &self,
        line: &'a str,
        is_inside: bool,
        is_ground: bool,
    ) -> Result<bool, Failure<'a>> {
        let is_whole = is_ground && self.fits(line);
        match self.size {
            Some(size) => Ok(self.rows.len() < size.rows.into() && (is_whole || is_inside)),
            None if is_whole || !is_inside || self.is_walled => Ok(is_whole),
            None => Err(Failure::text(
                line,
                "a blank line in a map whose floor is spaces",
                "a size line above the map, to say whether it is a row",
            )),
        }
    }
}

pub fn is_made_of_spaces(line: &str) -> bool {
    line.bytes().all(|byte| byte == b' ')
}

fn length(text: &str) -> usize {
    text.chars().count()
}

//! The lines of words above a grid, and below it.

use crate::failure::{Failure, Result};
use crate::header;
use crate::input::MAX_SIDE;
use crate::legend::USUAL;
use crate::options::Options;
use crate::parts::{Body, List, above_list};
use crate::text::{
    before, below, content, filled_lines, is_made_of, length, number, offset, words,
};
use crate::unwrap::Source;

/// What counts as a cell in any line.
const CELLS: &str = "01#.SGEABsg";
/// A line of just one of these sets is a row: of a map, a board, or a micromouse maze.
const ROWS: [&str; 3] = [USUAL, "-mpMP0123456789", "oO+-"];

pub fn skip<'a>(source: &'a Source, options: &Options) -> Result<Body<'a>> {
    let text = &*source.text;
    let list = source.list.map(|(start, declaration)| List { rows: &text[start..], declaration });
    let mut cells = Cells::new(text, options);
    cells.learn(filled_lines(text).next_back().unwrap_or_default());

    let (mut grid, mut doubt) = (text, None);
    let mut lines = filled_lines(above_list(text, list)).peekable();
    while let Some(line) = lines.next() {
        if header::opens_moving_ai(line) {
            let grid = &text[offset(text, line)..];
            return Ok(Body { text, titles: before(text, grid), grid, below: None, list });
        }
        let next = lines.peek().copied().unwrap_or_default();
        let may_be_row = list.is_none() && are_as_long(line, next) && !header::is_size(next);
        if !cells.are_words(line) {
            break;
        } else if may_be_row && is_like_row(line, next) {
            if options.names_ground() {
                return Err(doubtful(line));
            }
            // The legend refuses it, and says how to name its letters.
            break;
        } else if has_two_numbers(line) {
            let advice =
                ["delete it", "a size stands alone on its line, and ends are marks or options"];
            return Err(
                Failure::at(line, "words with two numbers", "a title or a row").advise(advice)
            );
        }
        doubt = doubt.or(may_be_row.then_some(line));
        grid = below(text, line);
    }
    // Where cells are more than the usual ones, any letter may be one.
    let ground = options.wall.as_deref().or(options.floor.as_deref());
    if let Some((line, ground)) = doubt.zip(ground)
        && !filled_lines(grid).chain([ground]).all(|row| cells.are_usual(row))
    {
        return Err(doubtful(line));
    }

    let titles = before(text, grid);
    Ok(match words_below(above_list(grid, list), options)? {
        Some(line) => {
            Body { text, titles, grid: before(grid, line), below: Some(line), list: None }
        }
        None => Body { text, titles, grid, below: None, list },
    })
}

/// The first line of words in `grid` that is not as long as a line beside it.
fn words_below<'a>(grid: &'a str, options: &Options) -> Result<Option<&'a str>> {
    let mut lines = filled_lines(grid).peekable();
    let Some(mut above) = lines.next() else { return Ok(None) };
    let has_size = header::is_size(above);
    let mut cells = Cells::new(grid, options);
    while let Some(line) = lines.next() {
        cells.learn(above);
        let next = lines.peek().copied();
        // With no option, the legend refuses a row with one unknown letter, and says how to name it.
        let is_row = !options.names_ground() && is_one(cells.others(line));
        if !is_row && cells.are_words(line) && !is_one(content(line)) {
            if !are_as_long(line, above) && next.is_none_or(|next| !are_as_long(line, next)) {
                return Ok(Some(line));
            } else if next.is_none() && options.names_ground() && !has_size {
                return Err(doubtful(line));
            }
        }
        above = line;
    }
    Ok(None)
}

/// The characters that count as cells.
struct Cells<'a> {
    options: &'a Options,
    /// By code point.
    is_cell: Vec<bool>,
}

impl<'a> Cells<'a> {
    /// Learns from each line of `text` but the first that repeats its only unknown character.
    fn new(text: &str, options: &'a Options) -> Self {
        let mut cells = Self { options, is_cell: vec![false; char::MAX as usize + 1] };
        let named = [&options.wall, &options.floor, &options.goal].into_iter().flatten();
        let known = CELLS.chars().chain(named.flat_map(|it| it.chars())).chain(options.start);
        known.for_each(|c| cells.is_cell[c as usize] = true);
        for line in filled_lines(text).skip(1).take(MAX_SIDE) {
            if options.names_ground()
                && is_one(cells.others(line))
                && cells.others(line).nth(1).is_some()
            {
                cells.learn(line);
            }
        }
        cells
    }

    /// Whether `row` has only a size, numbers, marks and the usual characters.
    fn are_usual(&self, row: &str) -> bool {
        let is_usual = |c| USUAL.contains(c) || self.options.names_mark(c);
        header::is_size(row) || words(row).all(|it| it.chars().all(is_usual) || is_number(it))
    }

    /// With `--wall` or `--floor` any character may be a cell, so those of a `row` count too,
    /// unless they are all usual.
    fn learn(&mut self, row: &str) {
        if self.options.names_ground() && !self.are_usual(row) {
            row.chars().for_each(|c| self.is_cell[c as usize] = true);
        }
    }

    /// The characters of `line` that are no cells.
    fn others(&self, line: &str) -> impl Iterator<Item = char> {
        content(line).filter(|&c| !self.is_cell[c as usize])
    }

    /// Whether at least half of `line` is no cells, with a letter among those.
    fn are_words(&self, line: &str) -> bool {
        self.others(line).any(char::is_alphabetic)
            && 2 * self.others(line).count() >= content(line).count()
            && !ROWS.iter().any(|cells| is_made_of(line, cells))
            && !header::is_size(line)
            && !words(line).all(is_number)
    }
}

/// Even `nan` and `inf` are numbers.
fn is_number(word: &str) -> bool {
    word.parse::<f64>().is_ok()
}

/// Whether `line` is one letter repeated, or has a wall or floor and is spaced like a row.
fn is_like_row(line: &str, next: &str) -> bool {
    is_one(content(line))
        || match words(line).nth(1) {
            None => line.contains(['#', '.']),
            Some(_) => {
                line.contains(['#', '.', '0', '1'])
                    && words(line).map(length).eq(words(next).map(length))
            }
        }
}

fn are_as_long(line: &str, other: &str) -> bool {
    length(line.trim_end()) == length(other.trim_end())
}

/// Whether `characters` are one, repeated.
fn is_one(mut characters: impl Iterator<Item = char>) -> bool {
    let first = characters.next();
    characters.all(|c| Some(c) == first)
}

/// Whether `line` has two numbers side by side that could be a cell or part of a row, as in
/// `start: (0, 0)`. To skip it could change the question.
fn has_two_numbers(line: &str) -> bool {
    let mut are_numbers = words(line).map(|word| {
        let unlabelled = word.rsplit([':', '=']).next().unwrap_or(word);
        number(unlabelled.trim_matches(['(', ')', '[', ']'])).is_some_and(|it| it <= MAX_SIDE)
    });
    let mut was_number = false;
    line.bytes().any(|byte| byte.is_ascii_digit())
        && are_numbers.any(|is_number| std::mem::replace(&mut was_number, is_number) && is_number)
}

fn doubtful(line: &str) -> Failure {
    Failure::at(line, "a line that may be words or a row", "one that can be told apart")
        .advise(["if it is a row, put the grid's size above the grid", "if not, delete it"])
}

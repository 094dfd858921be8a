//! Looking at a line without reading it as a grid. Punctuation is what the library says it is.

use std::collections::BTreeMap;

use gridwave::read::is_punctuation;

use crate::options::Options;
use crate::span::Span;

pub const BOARD_CELLS: &str = "-mpMP";
pub const MAP_CELLS: &str = "#.SGsg";
pub const MARKS: &str = "SGEABsgeab";
pub const POSTS: [char; 3] = ['o', 'O', '+'];
pub const OPENERS: [char; 3] = ['[', '{', '('];
pub const CLOSERS: [char; 3] = [']', '}', ')'];
pub const QUOTES: [char; 2] = ['"', '\''];
/// What stands for bytes that are not UTF-8. It takes a third of the room of U+FFFD.
pub const SUBSTITUTE: char = '\u{1a}';
/// How many cells are enough to show how a text is laid out.
pub const SAMPLE: usize = 4096;

/// Each character, for a text whose places do not matter.
pub fn characters(text: &str) -> impl Iterator<Item = &str> {
    text.matches(|_| true)
}

pub fn length(text: &str) -> usize {
    text.chars().count()
}

/// How many bytes of blanks `line` starts with.
pub fn indent(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

fn is_gap(c: char) -> bool {
    c == '\n' || is_punctuation(c)
}

/// The stretches between punctuation and line ends.
pub fn words(text: Span<'_>) -> impl Iterator<Item = Span<'_>> {
    text.pieces(is_gap).filter(|word| !word.is_empty())
}

/// The characters of those words.
pub fn content(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&c| !is_gap(c))
}

/// The lines that have a word.
pub fn filled_lines(text: Span<'_>) -> impl Iterator<Item = Span<'_>> {
    text.lines().filter(|line| content(line).next().is_some())
}

/// The first of them, or else the place of the start.
pub fn first_line(text: Span) -> Span {
    filled_lines(text).next().unwrap_or(text.head(0))
}

pub fn first_word(text: Span) -> Span {
    words(text).next().unwrap_or(text)
}

/// The place just after the last character that is not blank.
pub fn end_of(text: Span) -> Span {
    text.skip(text.trim_end().len())
}

/// The lines of `text` under its `line`.
pub fn below<'a>(text: Span<'a>, line: Span<'a>) -> Span<'a> {
    let rest = text.after(line);
    rest.find('\n').map_or(end_of(text), |end| rest.skip(end + 1))
}

pub fn is_made_of(text: &str, alphabet: &str) -> bool {
    content(text).all(|c| alphabet.contains(c))
}

pub fn is_numeric(text: &str) -> bool {
    content(text).all(|c| c.is_ascii_digit())
}

pub fn is_binary(text: &str) -> bool {
    is_made_of(text, "01")
}

/// Whether `word` is a whole number as a program prints one, with no leading zero.
pub fn is_integer(word: &str) -> bool {
    word == "0" || word.parse::<i64>().is_ok() && !word.trim_matches('-').starts_with(['0', '+'])
}

/// Whether `line` starts as an item of a list does.
pub fn is_item(line: &str) -> bool {
    line.trim_start().starts_with(|c| OPENERS.contains(&c) || QUOTES.contains(&c))
}

/// Whether two lines have as many words, of the same lengths.
pub fn are_alike(one: Span, other: Span) -> bool {
    words(one).map(|word| length(&word)).eq(words(other).map(|word| length(&word)))
}

/// The value of a word of digits, or `usize::MAX` for any larger one.
pub fn number(word: &str) -> Option<usize> {
    let is_number = !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| word.parse().unwrap_or(usize::MAX))
}

/// The rows and columns of a line that is only a size: `3 5`, `3x5`, or `3` for a square.
pub fn sides(line: &str) -> Option<[usize; 2]> {
    let words = line.split(is_gap).filter(|word| !matches!(*word, "" | "x"));
    let mut parts = words.flat_map(|word| word.split('x'));
    let rows = number(parts.next()?)?;
    let cols = parts.next().map_or(Some(rows), number)?;
    parts.next().is_none().then_some([rows, cols])
}

/// The value of a line that is one number, as each of a size's two lines is.
pub fn lone_number(line: Span) -> Option<usize> {
    let word = first_word(line);
    number(&word).filter(|_| !word.starts_with('0') && words(line).count() == 1)
}

/// As many `items` as are of use in a message, with commas between them.
pub fn list(mut items: impl Iterator<Item: ToString>) -> String {
    let shown = Vec::from_iter(items.by_ref().take(100).map(|item| item.to_string())).join(", ");
    if items.next().is_some() { shown + " and more" } else { shown }
}

/// The characters between two posts, if `line` starts as the top of a micromouse maze does.
pub fn cell_width(line: &str) -> Option<usize> {
    let wall = line.trim_start().strip_prefix(POSTS)?;
    wall.find(POSTS).filter(|&width| (1..=3).contains(&width) && is_made_of(&wall[..width], "-"))
}

/// Whether `line` has a word of some language. Cells that are letters repeat, as in `O O O` and
/// `xxoxx`, or are marks side by side.
pub fn has_prose(line: &str) -> bool {
    line.split(|c: char| !c.is_alphabetic()).filter(|run| run.len() > 1).any(|run| {
        let mut letters: Vec<char> = run.chars().take(12).map(|c| c.to_ascii_lowercase()).collect();
        let length = letters.len();
        letters.sort_unstable();
        letters.dedup();
        let is_within = |cells: &&str| letters.iter().all(|&letter| cells.contains(letter));
        let is_like_cells = ["sg", "se", "ab", "mp", "oil"].iter().any(is_within);
        letters.len() >= length.clamp(2, 3) && letters.len() * 3 > length && !is_like_cells
    })
}

/// How often each letter occurs in a text, apart from `S`, `G` and the marks that options name.
pub struct Letters(BTreeMap<char, usize>);

impl Letters {
    pub fn of(text: &str, options: &Options) -> Self {
        let mut counts = BTreeMap::new();
        let is_letter = |&c: &char| c.is_alphabetic() && !"SG".contains(c) && !options.is_mark(c);
        for letter in text.chars().filter(is_letter) {
            *counts.entry(letter).or_default() += 1;
        }
        Self(counts)
    }

    /// How often `line` has each letter that no other line has.
    pub fn own(&self, line: &str) -> Vec<usize> {
        let mut own = Self::of(line, &Options::default()).0;
        own.retain(|letter, count| self.0.get(letter) == Some(count));
        own.into_values().collect()
    }

    /// Whether `line` is mostly such letters, as words are and terrain is not.
    pub fn is_foreign(&self, line: &str) -> bool {
        let own = self.own(line);
        own.len() > 2 && 2 * own.iter().sum::<usize>() >= content(line).count()
    }
}

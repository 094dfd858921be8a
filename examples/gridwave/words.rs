//! Looking at a line without reading it as a grid. Punctuation is what the library says it is.

use gridwave::read::is_punctuation;

pub const BOARD_CELLS: &str = "-mpMP";
pub const MAP_CELLS: &str = "#.SGsg";
pub const QUOTES: [char; 2] = ['"', '\''];

/// The stretches between punctuation and line ends.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| c == '\n' || is_punctuation(c)).filter(|word| !word.is_empty())
}

/// The characters of those words.
pub fn content(text: &str) -> impl Iterator<Item = char> {
    words(text).flat_map(str::chars)
}

/// The lines that have a word.
pub fn filled_lines(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.lines().filter(|line| words(line).next().is_some())
}

/// The place of the first word, or else of the start.
pub fn first_word(text: &str) -> &str {
    words(text).next().unwrap_or(text)
}

/// Where `part`, which is a slice of `text`, starts in it.
pub fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// The lines of `text` under its `line`.
pub fn below<'a>(text: &'a str, line: &str) -> &'a str {
    let rest = &text[offset(text, line) + line.len()..];
    rest.strip_prefix('\n').unwrap_or(rest)
}

pub fn is_made_of(text: &str, alphabet: &str) -> bool {
    content(text).all(|c| alphabet.contains(c))
}

pub fn is_numeric(text: &str) -> bool {
    is_made_of(text, "0123456789")
}

pub fn is_binary(text: &str) -> bool {
    is_made_of(text, "01")
}

/// Whether `row` is cells with single spaces between them.
pub fn is_spaced(row: &str) -> bool {
    row.split(' ').all(|cell| cell.chars().count() == 1)
}

/// Whether two lines have as many words, of the same lengths.
pub fn are_alike(one: &str, other: &str) -> bool {
    let length = |word: &str| word.chars().count();
    words(one).map(length).eq(words(other).map(length))
}

/// The value of a word of digits, or `usize::MAX` for any larger one.
pub fn number(word: &str) -> Option<usize> {
    let is_number = !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| word.parse().unwrap_or(usize::MAX))
}

/// The rows and columns of a line that is only a size: `3 5`, `3x5`, or `3` for a square.
pub fn sides(line: &str) -> Option<[usize; 2]> {
    let mut parts = words(line).filter(|word| *word != "x").flat_map(|word| word.split('x'));
    let rows = number(parts.next()?)?;
    let cols = parts.next().map_or(Some(rows), number)?;
    parts.next().is_none().then_some([rows, cols])
}

/// Whether `line` starts as the top of a micromouse maze does.
pub fn is_posts(line: &str) -> bool {
    let Some(wall) = line.trim_start().strip_prefix(['o', 'O', '+']) else { return false };
    let rest = wall.trim_start_matches('-');
    match wall.len() - rest.len() {
        0 => false,
        1 | 2 => rest.starts_with(['o', 'O', '+']),
        _ => true,
    }
}

/// Whether `line` has a word of some language. Cells that are letters repeat, as in `O O O` and
/// `xxoxx`, or are marks side by side.
pub fn has_prose(line: &str) -> bool {
    line.split(|c: char| !c.is_alphabetic()).any(|run| {
        let mut letters: Vec<char> = run.chars().take(12).map(|c| c.to_ascii_lowercase()).collect();
        let length = letters.len();
        letters.sort_unstable();
        letters.dedup();
        let is_like_cells = ["sg", "se", "ab", "mp", "oil"]
            .iter()
            .any(|cells| letters.iter().all(|&letter| cells.contains(letter)));
        letters.len() >= length.clamp(2, 3) && letters.len() * 3 > length && !is_like_cells
    })
}

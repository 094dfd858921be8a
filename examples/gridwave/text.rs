//! Lines, words and other slices of a text.

/// What is written over the bytes between a list's rows, and over the end of a decimal, so that
/// each cell keeps its place. It counts as white space, and decoding leaves no other.
pub const ERASED: char = '\r';
pub const QUOTES: [char; 2] = ['"', '\''];

/// Where `part`, which is a slice of `text`, starts in it.
pub fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

pub fn before<'a>(text: &'a str, part: &str) -> &'a str {
    &text[..offset(text, part)]
}

pub fn after<'a>(text: &'a str, part: &str) -> &'a str {
    &text[offset(text, part) + part.len()..]
}

/// The lines of `text` under the one that has `part`.
pub fn below<'a>(text: &'a str, part: &str) -> &'a str {
    let rest = after(text, part);
    rest.split_once('\n').map_or(end(rest), |(_, below)| below)
}

/// The empty slice at the end of `text`.
pub fn end(text: &str) -> &str {
    &text[text.len()..]
}

pub fn lines(text: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    text.split_terminator('\n').map(|line| line.trim_start_matches(ERASED))
}

/// Whether `c` is a blank, a comma, a semicolon or a quote.
pub fn is_gap(c: char) -> bool {
    c.is_ascii_whitespace() || matches!(c, ',' | ';') || QUOTES.contains(&c)
}

/// The characters that are not gaps.
pub fn content(text: &str) -> impl Iterator<Item = char> + Clone {
    text.chars().filter(|&c| !is_gap(c))
}

/// The lines that have any.
pub fn filled_lines(text: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    lines(text).filter(|line| content(line).next().is_some())
}

/// The stretches between gaps.
pub fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_gap).filter(|word| !word.is_empty())
}

/// Each character, as a slice.
pub fn characters(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.char_indices().map(|(at, c)| &text[at..at + c.len_utf8()])
}

pub fn length(text: &str) -> usize {
    text.chars().count()
}

/// The blanks that `line` starts with.
pub fn indent(line: &str) -> &str {
    &line[..line.len() - line.trim_ascii_start().len()]
}

pub fn is_made_of(text: &str, alphabet: &str) -> bool {
    content(text).all(|c| alphabet.contains(c))
}

/// What `text` has within its quotes, if it is one string.
pub fn unquote(text: &str) -> Option<&str> {
    QUOTES.into_iter().find_map(|quote| {
        text.strip_prefix(quote)?.strip_suffix(quote).filter(|inside| !inside.contains(quote))
    })
}

/// Each line, or what it has within its quotes if it is one string.
pub fn unquoted_lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    lines(text).map(|line| unquote(line.trim().trim_end_matches(',')).unwrap_or(line))
}

/// The value of a word of digits, or `usize::MAX` for any larger one.
pub fn number(word: &str) -> Option<usize> {
    let is_number = !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| word.parse().unwrap_or(usize::MAX))
}

/// Whether `word` is a whole number as a program prints one, with no leading zero.
pub fn is_integer(word: &str) -> bool {
    let digits = word.strip_prefix('-').unwrap_or(word);
    word == "0" || number(digits).is_some() && !digits.starts_with('0')
}

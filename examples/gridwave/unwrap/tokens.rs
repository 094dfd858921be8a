//! The parts of a list in source code.

use crate::text::QUOTES;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Token {
    Opener,
    Closer,
    /// With its quotes, on one line.
    String,
    /// A comma or a semicolon.
    Separator,
    /// A blank or a line end.
    Blank,
    /// Up to the end of its line.
    Comment,
    /// Any other character.
    Other,
}

/// Each token of `code`, with its text.
pub fn tokens(mut code: &str) -> impl Iterator<Item = (Token, &str)> {
    let mut is_after_row = false;
    std::iter::from_fn(move || {
        let first = code.chars().next()?;
        let line_end = || code.find('\n').unwrap_or(code.len());
        let (token, length) = match first {
            '[' | '{' | '(' => (Token::Opener, 1),
            ']' | '}' | ')' => (Token::Closer, 1),
            ',' | ';' => (Token::Separator, 1),
            '/' if code.starts_with("//") => (Token::Comment, line_end()),
            '#' if is_after_row || is_before_word(code) => (Token::Comment, line_end()),
            _ if first.is_ascii_whitespace() => (Token::Blank, 1),
            _ => match string_length(code, first) {
                Some(length) => (Token::String, length),
                None => (Token::Other, first.len_utf8()),
            },
        };
        if !matches!(token, Token::Separator | Token::Blank | Token::Comment) {
            is_after_row = matches!(token, Token::Closer | Token::String);
        }
        let text;
        (text, code) = code.split_at(length);
        Some((token, text))
    })
}

/// Whether `code` starts with `#`, a space and two letters. A `#` alone may be a wall.
fn is_before_word(code: &str) -> bool {
    let letters = |rest: &str| rest.chars().take(2).filter(|c| c.is_alphabetic()).count();
    code.strip_prefix("# ").is_some_and(|rest| letters(rest) == 2)
}

/// The length of any string that `code` starts with. Its first character is `quote`.
fn string_length(code: &str, quote: char) -> Option<usize> {
    let rest = code.strip_prefix(QUOTES)?;
    let end = rest.find([quote, '\n'])?;
    rest[end..].starts_with(quote).then_some(end + 2)
}

//! From bytes to plain text, and from a spot in that back to what was written.

use std::borrow::Cow;

use crate::span::Spot;
use crate::words::{SUBSTITUTE, has_prose, indent, length};

const FENCE: &str = "```";

#[derive(Default)]
pub struct Text<'a> {
    written: Cow<'a, str>,
    /// The same lines, character for character but for their fences. Each ends in LF.
    pub plain: String,
}

/// A line and a column from 1, and that whole line.
pub struct Place<'a> {
    pub line: usize,
    pub column: usize,
    pub written: &'a str,
}

impl<'a> Text<'a> {
    pub fn decode(bytes: &'a [u8]) -> Self {
        let from_utf16 = |order: fn([u8; 2]) -> u16| {
            let units = bytes.chunks(2).map(|unit| unit.try_into().map_or(0xfffd, order));
            String::from_utf16_lossy(&Vec::from_iter(units)).into()
        };
        // UTF-16 shows by its byte order mark, or else by its zero bytes.
        let written = match bytes {
            [0xff, 0xfe, ..] | [1..0x80, 0, ..] => from_utf16(u16::from_le_bytes),
            [0xfe, 0xff, ..] | [0, 1..0x80, ..] => from_utf16(u16::from_be_bytes),
            _ => String::from_utf8_lossy(bytes),
        };
        let mut plain = String::with_capacity(bytes.len() + 1);
        for [indent, _, rest] in lines(&written).map(unfenced) {
            plain.extend(indent.chars().chain(rest.chars()).filter_map(to_plain).chain(['\n']));
        }
        Self { written, plain }
    }

    pub fn place(&self, at: Spot) -> Place<'_> {
        let before = &self.plain[..at.offset()];
        let above = before.matches('\n').count();
        let written = lines(&self.written).nth(above).unwrap_or_default();
        let [_, fence, _] = unfenced(written);
        let left = before.rsplit('\n').next().unwrap_or_default();
        Place { line: above + 1, column: length(fence) + length(left) + 1, written }
    }
}

/// The lines, whether they end in LF, CRLF or CR.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split('\r')).map(|line| line.trim_start_matches('\u{feff}'))
}

/// The ASCII for what word processors and East Asian keyboards put in a grid.
fn to_plain(c: char) -> Option<char> {
    Some(match c {
        '\u{feff}' | '\u{fe0f}' => return None, // Byte order marks and emoji selectors.
        '\u{1a}' | '\u{a0}' | '\u{2000}'..='\u{200b}' | '\u{202f}' | '\u{3000}' => ' ',
        '，' | '；' | '－' | '０'..='９' => char::from((u32::from(c) - 0xfee0) as u8),
        char::REPLACEMENT_CHARACTER => SUBSTITUTE,
        '‘' | '’' | '“' | '”' => '"',
        _ => c,
    })
}

/// What `line` has before an opening Markdown fence, the fence with the language that it names,
/// and the rest up to any closing one.
fn unfenced(line: &str) -> [&str; 3] {
    let (mut margin, mut rest) = (0, line);
    if let Some(after) = line.trim_start().strip_prefix(FENCE) {
        rest = after.trim_start_matches('`');
        if let Some(name) = rest.split_whitespace().next().filter(|name| is_language(name)) {
            rest = rest.trim_start()[name.len()..].trim_start();
        }
        margin = if rest.is_empty() { 0 } else { indent(line) };
    }
    let (margin, fence) = line[..line.len() - rest.len()].split_at(margin);
    [
        margin,
        fence,
        rest.trim_end().strip_suffix(FENCE).map_or(rest, |row| row.trim_end_matches('`')),
    ]
}

fn is_language(name: &str) -> bool {
    let is_name = name.chars().all(|c| c.is_ascii_alphanumeric() || "+-_".contains(c));
    let short = ["c", "c#", "c++", "cpp", "d", "r", "txt"];
    is_name && has_prose(name) || short.iter().any(|short| short.eq_ignore_ascii_case(name))
}

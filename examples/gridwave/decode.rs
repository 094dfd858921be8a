//! From bytes to plain text, and from a place in that back to what was written.

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

use crate::words::{has_prose, offset};

const FENCE: &str = "```";

#[derive(Default)]
pub struct Text {
    written: String,
    /// The same lines, character for character but for their fences. Each ends in LF.
    plain: String,
}

pub struct Place<'a> {
    /// From 1.
    pub line: usize,
    /// From 1.
    pub column: usize,
    /// The whole line.
    pub written: &'a str,
}

impl Text {
    pub fn decode(bytes: &[u8]) -> Self {
        // A byte order mark overrides this. Without one, UTF-16 shows by its zero bytes.
        let encoding = match bytes {
            [1..0x80, 0, ..] => UTF_16LE,
            [0, 1..0x80, ..] => UTF_16BE,
            _ => UTF_8,
        };
        // Byte order marks and emoji selectors take no column.
        let visible = encoding.decode(bytes).0.replace(['\u{feff}', '\u{fe0f}'], "");
        let written = visible.replace("\r\n", "\n").replace('\r', "\n");
        let lines = written.lines().map(unfenced);
        let plain = lines
            .flat_map(|[indent, rest]| indent.chars().chain(rest.chars()).map(plain).chain(['\n']))
            .collect();
        Self { written, plain }
    }

    pub fn plain(&self) -> &str {
        &self.plain
    }

    /// Where `at`, which is a slice of the plain text, starts.
    pub fn place(&self, at: &str) -> Place<'_> {
        let before = &self.plain[..offset(&self.plain, at)];
        let above = before.matches('\n').count();
        let written = self.written.lines().nth(above).unwrap_or_default();
        let [indent, rest] = unfenced(written);
        let fence = &written[indent.len()..offset(written, rest)];
        let left = before.rsplit('\n').next().unwrap_or_default();
        Place { line: above + 1, column: fence.chars().chain(left.chars()).count() + 1, written }
    }
}

/// The ASCII for what word processors and East Asian keyboards put in a grid.
fn plain(c: char) -> char {
    match c {
        '\u{1a}' | '\u{a0}' | '\u{2000}'..='\u{200b}' | '\u{202f}' | '\u{3000}' => ' ',
        '\u{ff0c}' => ',',
        '\u{ff1b}' => ';',
        '\u{ff10}'..='\u{ff19}' => char::from(b'0' + (u32::from(c) - 0xff10) as u8),
        '\u{2018}' | '\u{2019}' | '\u{201c}' | '\u{201d}' => '"',
        _ => c,
    }
}

/// What `line` has before and after an opening Markdown fence and the language that it names, up
/// to any closing one.
fn unfenced(line: &str) -> [&str; 2] {
    let (mut indent, mut rest) = ("", line);
    if line.trim_start().starts_with(FENCE) {
        rest = line.trim_start().trim_start_matches('`');
        if let Some(name) = rest.split_whitespace().next().filter(|name| is_language(name)) {
            rest = rest[offset(rest, name) + name.len()..].trim_start();
        }
        if !rest.is_empty() {
            indent = &line[..offset(line, line.trim_start())];
        }
    }
    [indent, rest.trim_end().strip_suffix(FENCE).map_or(rest, |row| row.trim_end_matches('`'))]
}

fn is_language(name: &str) -> bool {
    let is_name = name.chars().all(|c| c.is_ascii_alphanumeric() || "+-_".contains(c));
    let short = ["c", "c#", "c++", "cpp", "d", "r", "txt"];
    is_name && has_prose(name) || short.iter().any(|short| short.eq_ignore_ascii_case(name))
}

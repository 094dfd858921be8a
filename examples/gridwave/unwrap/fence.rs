//! Markdown's fences.

use crate::text::length;

/// `text` with each line that only opens or closes a fence left empty.
pub fn remove_fences(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut lines = text.lines().peekable();
    let (mut above, mut is_open) = ("", false);
    while let Some(line) = lines.next() {
        // Tildes may be water, so a line of them that would fit the grid opens no fence.
        let is_as_long = |other: &str| length(other.trim()) == length(line.trim());
        let may_be_row = line.trim().chars().all(|c| c == '~')
            && (is_as_long(above) || lines.peek().is_some_and(|below| is_as_long(below)));
        if is_fence(line.trim()) && (is_open || !may_be_row) {
            is_open = !is_open;
        } else {
            plain += line;
        }
        plain.push('\n');
        above = line;
    }
    plain
}

/// Whether `line` is three or more backticks or tildes, and then at most a language's name.
fn is_fence(line: &str) -> bool {
    let name = line.trim_start_matches(['`', '~']).trim_start();
    let is_name = name.starts_with(|c: char| c.is_ascii_lowercase())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || "+#".contains(c));
    let is_marker = line.starts_with("```") || line.starts_with("~~~");
    is_marker && (name.is_empty() || is_name)
}

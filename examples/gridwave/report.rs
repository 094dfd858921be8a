//! What goes to standard error. If that fails too, the answer and the exit status still stand.

use std::fmt::Display;
use std::io::{self, Write};

use crate::text::{after, length};

/// The characters shown on each side of a fault.
const CONTEXT: usize = 32;
/// The most items that a message lists, and the most characters that it quotes.
const MOST: usize = 100;

/// Where a failure is. A number is the address of a slice, until it is spelled.
pub enum Place {
    Nowhere,
    Character(usize),
    /// The whole of the grid that starts here.
    Grid(usize),
    Spelled {
        heading: String,
        excerpt: String,
    },
}

pub fn error(place: Place, message: &str) {
    let (heading, excerpt) = match place {
        Place::Spelled { heading, excerpt } => (heading, excerpt),
        _ => Default::default(),
    };
    let _ = writeln!(io::stderr(), "gridwave: {heading}{message}{excerpt}");
}

pub fn note(message: impl Display) {
    let _ = writeln!(io::stderr(), "gridwave: note: {message}");
}

/// The place of the grid that has `above` before it.
pub fn grid(above: &str) -> Place {
    let heading = format!("the grid at line {}: ", above.split('\n').count());
    Place::Spelled { heading, excerpt: String::new() }
}

/// The place in `text` that has `above` before it, and the part of its line round a caret.
pub fn character(text: &str, above: &str) -> Place {
    let left = above.rsplit('\n').next().unwrap_or_default();
    let right = after(text, above).split('\n').next().unwrap_or_default();
    let heading = format!("line {}, column {}: ", above.split('\n').count(), length(left) + 1);

    let skipped = length(left).saturating_sub(CONTEXT);
    let lead = if skipped > 0 { "..." } else { "" };
    let tail = if length(right) > CONTEXT { "..." } else { "" };
    let left = format!("{lead}{}", printable(left.chars().skip(skipped)));
    let line = format!("{left}{}{tail}", printable(right.chars().take(CONTEXT)));
    let excerpt = format!("\n  {line}\n  {}^", " ".repeat(length(&left)));
    Place::Spelled { heading, excerpt: if line.is_empty() { line } else { excerpt } }
}

pub fn quote(text: &str) -> String {
    format!("'{}'", printable(text.chars().take(MOST)))
}

/// `items`, with commas between them.
pub fn list(mut items: impl Iterator<Item: ToString>) -> String {
    let shown = Vec::from_iter(items.by_ref().take(MOST).map(|item| item.to_string())).join(", ");
    if items.next().is_some() { shown + " and more" } else { shown }
}

/// A count and its noun, which takes an `s` unless there is one.
pub fn count(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Escapes whatever could move the cursor or command the terminal.
fn printable(text: impl Iterator<Item = char>) -> String {
    let is_plain = |c| matches!(c, ' '..='~');
    text.map(|c| if is_plain(c) { c.to_string() } else { c.escape_debug().to_string() }).collect()
}

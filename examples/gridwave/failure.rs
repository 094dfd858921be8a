//! Why the program stopped, and how it says so.

use std::process::ExitCode;
use std::{fmt, io};

use gridwave::{Error, RuleError};

use crate::input::{Line, MAX_BYTES};

/// The characters shown on each side of a fault.
const CONTEXT: usize = 32;

pub enum Failure {
    Usage(&'static str),
    Read {
        source: String,
        error: io::Error,
    },
    Write(io::Error),
    TooLong,
    /// A fault in `line`, at a column counted from 1.
    Text {
        line: Line,
        column: usize,
        found: String,
        expected: String,
    },
    /// The grid that begins at this line breaks a rule.
    Rule(u32, RuleError),
    /// The grid that begins at this line has no answer.
    Search(u32, Error),
}

impl Failure {
    pub fn text(line: &Line, column: usize, found: impl ToString, expected: impl ToString) -> Self {
        Self::Text {
            line: line.clone(),
            column,
            found: found.to_string(),
            expected: expected.to_string(),
        }
    }

    pub fn status(&self) -> ExitCode {
        match self {
            Self::Search(_, Error::NoRoute | Error::StartBlocked(_) | Error::GoalBlocked(_)) => {
                1.into()
            }
            _ => 2.into(),
        }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Usage(message) => f.write_str(message),
            Self::Read { source, error } => write!(f, "cannot read {source}: {error}"),
            Self::Write(error) => write!(f, "cannot write to standard output: {error}"),
            Self::TooLong => {
                write!(f, "the input is longer than the limit of {} MiB", MAX_BYTES >> 20)
            }
            Self::Text { line, column, found, expected } => {
                write!(
                    f,
                    "line {}, column {column}: found {found}, expected {expected}",
                    line.number
                )?;
                excerpt(&line.original, *column, f)
            }
            Self::Rule(line, error) => write!(f, "the grid at line {line} breaks a rule: {error}"),
            Self::Search(line, error) => write!(f, "the grid at line {line}: {error}"),
        }
    }
}

/// Shows the part of `text` round `column`, with a caret under it.
fn excerpt(text: &str, column: usize, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    if text.is_empty() {
        return Ok(());
    }
    let skipped = (column - 1).saturating_sub(CONTEXT);
    let mut chars = text.chars().skip(skipped);
    let lead = if skipped > 0 { "..." } else { "" };
    let before = printable(chars.by_ref().take(column - 1 - skipped));
    let after = printable(chars.by_ref().take(CONTEXT));
    let tail = if chars.next().is_some() { "..." } else { "" };
    let indent = lead.len() + before.chars().count();
    write!(f, "\n  {lead}{before}{after}{tail}\n  {:indent$}^", "")
}

/// Escapes whatever could move the cursor or command the terminal.
fn printable(chars: impl Iterator<Item = char>) -> String {
    let mut shown = String::new();
    for c in chars {
        match c {
            ' '..='~' => shown.push(c),
            '\u{a0}' => shown.push(' '),
            _ if shown.len() > 2 * CONTEXT => shown.push('?'),
            _ => shown.extend(c.escape_debug()),
        }
    }
    shown
}

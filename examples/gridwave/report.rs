//! Saying why the program stopped.

use std::io::{self, Write};
use std::process::ExitCode;

use gridwave::Error;

use crate::decode::{Place, Text};
use crate::failure::Failure;

/// The characters shown on each side of a fault.
const CONTEXT: usize = 32;

/// Prints any failure in `text`, and gives the exit status.
pub fn report(outcome: Result<(), Failure>, text: &Text) -> ExitCode {
    let Err(failure) = outcome else { return ExitCode::SUCCESS };
    let status = match failure {
        Failure::Search(_, Error::NoRoute | Error::StartBlocked(_) | Error::GoalBlocked(_)) => 1,
        _ => 2,
    };
    let message = match failure {
        Failure::General(message) => message,
        // Whoever was reading has all that they wanted.
        Failure::Write(error) if error.kind() == io::ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Failure::Write(error) => format!("cannot write to standard output: {error}"),
        Failure::Text { at, found, expected } => {
            let Place { line, column, written } = text.place(at);
            let excerpt = excerpt(written, column);
            format!("line {line}, column {column}: found {found}, expected {expected}{excerpt}")
        }
        Failure::Rule(at, error) => {
            format!("the grid at line {} breaks a rule: {error}", text.place(at).line)
        }
        Failure::Search(at, error) => format!("the grid at line {}: {error}", text.place(at).line),
    };
    // If standard error fails too, the status is all that is left.
    let _ = writeln!(io::stderr(), "gridwave: {message}");
    status.into()
}

/// The part of `line` round `column`, with a caret under it.
fn excerpt(line: &str, column: usize) -> String {
    if line.is_empty() {
        return String::new();
    }
    let skipped = (column - 1).saturating_sub(CONTEXT);
    let mut chars = line.chars().skip(skipped);
    let lead = if skipped > 0 { "..." } else { "" };
    let before = printable(chars.by_ref().take(column - 1 - skipped));
    let after = printable(chars.by_ref().take(CONTEXT));
    let tail = if chars.next().is_some() { "..." } else { "" };
    let indent = lead.len() + before.chars().count();
    format!("\n  {lead}{before}{after}{tail}\n  {:indent$}^", "")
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

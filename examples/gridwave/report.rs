//! Saying why the program stopped.

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use crate::decode::{Place, Text};
use crate::failure::{Failure, Result};
use crate::options::Options;

/// The characters shown on each side of a fault.
const CONTEXT: usize = 32;

/// Prints any failure in `text`, and gives the exit status.
pub fn report(outcome: Result, text: &Text, options: &Options) -> ExitCode {
    let Err(failure) = outcome else { return ExitCode::SUCCESS };
    let status = if matches!(failure, Failure::NoRoute(..)) { 1 } else { 2 };
    let message = match failure {
        Failure::General(message) => options.without_given(&message),
        // Whoever was reading has all that they wanted.
        Failure::Write(error) if error.kind() == ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        Failure::Write(error) => format!("cannot write to standard output: {error}"),
        Failure::Text(at, fault) => {
            let Place { line, column, written } = text.place(at);
            let fault = options.without_given(&fault);
            format!("line {line}, column {column}: {fault}{}", excerpt(written, column))
        }
        Failure::Grid(at, fault) | Failure::NoRoute(at, fault) => {
            format!("the grid at line {}: {}", text.place(at).line, options.without_given(&fault))
        }
    };
    // If standard error fails too, the status is all that is left.
    let _ = writeln!(io::stderr(), "gridwave: {message}");
    status.into()
}

/// The part of `line` round `column`, with a caret under it.
fn excerpt(line: &str, column: usize) -> String {
    let skipped = (column - 1).saturating_sub(CONTEXT);
    let mut chars = line.chars().skip(skipped).map(printable);
    let lead = if skipped > 0 { "..." } else { "" };
    let before: String = chars.by_ref().take(column - 1 - skipped).collect();
    let after: String = chars.by_ref().take(CONTEXT).collect();
    let tail = if chars.next().is_some() { "..." } else { "" };
    let indent = lead.len() + before.chars().count();
    let excerpt = format!("\n  {lead}{before}{after}{tail}\n  {:indent$}^", "");
    if line.is_empty() { String::new() } else { excerpt }
}

/// Escapes whatever could move the cursor or command the terminal.
fn printable(c: char) -> String {
    if matches!(c, ' '..='~' | '\u{a0}') { c.into() } else { c.escape_debug().collect() }
}

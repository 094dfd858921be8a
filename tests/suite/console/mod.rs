//! The console program. The first modules follow the steps in docs/console.md, and the rest hold
//! for any grid.

mod decode;
mod unwrap;

mod titles;

mod formats;

mod header;

mod split;

mod legend;

mod answer;

mod advice;
mod arbitrary;
mod forms;
mod harmless;
mod library;
mod limits;
mod sample;

use std::iter;

use crate::common::program::{self, Outcome, command};

const MAZE: &str = "2 3\n0 1 0\n0 0 0\n";
const MAP: &str = "S#.\n..G\n";
/// The picture of both.
const ROUTE: &str = "S#.\n>>G\n";
const BOARD: &str = "3\n---\n-m-\np--\n";
const MOUSE: &str = "o---o---o\n|       |\no   o   o\n| S | G |\no---o---o\n";

fn run(arguments: &str, input: impl AsRef<[u8]>) -> Outcome {
    program::run(&mut command("gridwave", arguments), iter::once(input.as_ref()))
}

/// Checks the status, the output, and some `words` of what else is said.
#[track_caller]
fn gives(arguments: &str, input: impl AsRef<[u8]>, status: i32, out: &str, words: &str) {
    let shown = String::from_iter(String::from_utf8_lossy(input.as_ref()).chars().take(200));
    let outcome = run(arguments, input);
    let is_right = outcome.status == status && outcome.out == out && outcome.errors.contains(words);
    assert!(is_right, "{arguments} {shown:?}\n{outcome:?}");
}

/// Checks the picture of each text.
#[track_caller]
fn reads(arguments: &str, texts: &[&str], picture: &str) {
    for text in texts {
        gives(&format!("{arguments} --output picture"), text, 0, picture, "");
    }
}

/// Checks that each text is refused with the words beside it.
#[track_caller]
fn refuses(arguments: &str, cases: &[(&str, &str)]) {
    for (text, words) in cases {
        gives(arguments, text, 2, "", words);
    }
}

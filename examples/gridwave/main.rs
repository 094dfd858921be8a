//! The console program: reads a grid, and prints its shortest route.
//!
//! A text goes one way, through the steps below. docs/console.md states each step's rules under
//! the same names, and the code has no others.
//!
//! | step | module | what it gives |
//! |---|---|---|
//! | decode | [`decode`] | a string |
//! | unwrap | [`unwrap`] | plain lines, with no fence and no brackets |
//! | skip the titles | [`titles`] | the lines of the grid |
//! | read decimals | [`decimals`] | the same lines, with `1` for `1.0` |
//! | pick the format | [`formats`] | the reader that takes the next three steps |
//! | take the header | [`header`] | any size, and the rows under it |
//! | split | [`split`] | a [`table`] of cells |
//! | apply the legend | [`legend`], [`ground`] | walls, a start and goals |
//! | solve, and print | [`answer`] | the route |
//!
//! Each part of a text is a slice of it, so a [`Failure`] needs only that slice to know its place.
//! [`formats::answer`] picks a format, whose own module calls the last four steps.

mod advice;
mod answer;
mod decimals;
mod decode;
mod failure;
mod formats;
mod ground;
mod header;
mod input;
mod legend;
mod options;
mod parts;
mod report;
mod split;
mod table;
mod text;
mod titles;
mod unwrap;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::Parser;

use crate::answer::Answers;
use crate::failure::{Failure, Result};
use crate::options::Options;

fn main() -> ExitCode {
    let outcome = match Options::try_parse() {
        Ok(options) => {
            let mut out = BufWriter::new(io::stdout().lock());
            let outcome = run(&options, &mut out);
            out.flush().map_err(Failure::write).and(outcome)
        }
        Err(usage) if usage.use_stderr() => usage.exit(),
        Err(help) => help.print().map_err(Failure::write),
    };
    outcome.map_or_else(Failure::print, |()| ExitCode::SUCCESS)
}

fn run(options: &Options, out: &mut dyn Write) -> Result {
    let mut answers = Answers::new(options, out);
    let bytes = input::read(options.file.as_deref())?;
    if formats::is_maz(&bytes, options) {
        return formats::answer_maz(&bytes, &mut answers);
    }
    let written = unwrap::remove_fences(&decode::decode(bytes));
    // `source` is a copy of `written` with the same offsets. Until there is one, a failure is in `written`.
    let source = unwrap::unlist(&written, options).map_err(|it| it.locate(&written, &written))?;
    let locate = |failure: Failure| failure.locate(&source.text, &written);
    let body = titles::skip(&source, options).map_err(locate)?;
    let whole = decimals::to_whole(body.text, body.grid, options).map_err(locate)?;
    let body = whole.as_ref().map_or(body, |whole| body.within(whole));
    formats::answer(body, &mut answers).map_err(|failure| failure.locate(body.text, &written))
}

//! The console program: reads a grid, and prints its shortest route.

mod answer;
mod decode;
mod failure;
mod format;
mod grid;
mod input;
mod options;
mod preamble;
mod report;
mod span;
mod tidy;
mod words;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::Parser;

use crate::answer::Answers;
use crate::decode::Text;
use crate::failure::{Failure, Result};
use crate::options::{Format, Options};
use crate::preamble::{Body, Preamble::Title};
use crate::report::report;
use crate::span::Span;

fn main() -> ExitCode {
    let options = match Options::try_parse() {
        Ok(options) => options,
        Err(usage) if usage.use_stderr() => usage.exit(),
        Err(help) => return report(help.print().map_err(Failure::Write), &Text::default()),
    };
    let bytes = match input::read(options.file.as_deref()) {
        Ok(bytes) => bytes,
        Err(failure) => return report(Err(failure), &Text::default()),
    };
    let mut text = Text::decode(&bytes);
    let mut out = BufWriter::new(io::stdout().lock());
    let outcome = solve(&bytes, &mut text, &options, &mut out);
    report(out.flush().map_err(Failure::Write).and(outcome), &text)
}

fn solve(bytes: &[u8], text: &mut Text, options: &Options, out: &mut dyn Write) -> Result {
    let mut answers = Answers { options, out, divider: "" };
    if format::is_maz(bytes, options) {
        return grid::read(Format::Maz, bytes, Body::new(Span::whole(text), Title), &mut answers);
    }
    let (preamble, end) = preamble::read(Span::whole(text), options)?;
    let body = Body::new(tidy::tidy(text, end), preamble);
    grid::read(format::pick(body, options)?, bytes, body, &mut answers)
}

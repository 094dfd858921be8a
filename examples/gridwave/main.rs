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
use crate::words::{filled_lines, list};

fn main() -> ExitCode {
    let options = match Options::try_parse() {
        Ok(options) => options,
        Err(usage) if usage.use_stderr() => usage.exit(),
        Err(help) => {
            let outcome = help.print().map_err(Failure::Write);
            return report(outcome, &Text::default(), &Options::default());
        }
    };
    let bytes = match input::read(options.file.as_deref()) {
        Ok(bytes) => bytes,
        Err(failure) => return report(Err(failure), &Text::default(), &options),
    };
    let mut text = Text::decode(&bytes);
    let mut out = BufWriter::new(io::stdout().lock());
    let outcome = solve(&bytes, &mut text, &options, &mut out);
    report(out.flush().map_err(Failure::Write).and(outcome), &text, &options)
}

fn solve(bytes: &[u8], text: &mut Text, options: &Options, out: &mut dyn Write) -> Result {
    let mut answers = Answers { options, out, divider: "", titles: None, remarks: Vec::new() };
    if format::is_maz(bytes, options) {
        return grid::read(Format::Maz, bytes, Body::new(Span::whole(text), Title), &mut answers);
    }
    let (titles, preamble, end) = preamble::read(Span::whole(text), options)?;
    let quote = |title: Span| format!("{:?}", String::from_iter(title.trim().chars().take(100)));
    let titles = list(filled_lines(titles).map(quote));
    answers.titles = (!titles.is_empty()).then(|| format!("skipped as a title: {titles}"));
    let body = Body::new(tidy::tidy(text, end), preamble);
    format::pick(body, options)
        .and_then(|format| grid::read(format, bytes, body, &mut answers))
        .map_err(|failure| grid::suggest_marks(failure, body, options))
}

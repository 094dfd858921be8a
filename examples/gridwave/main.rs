//! The console program: reads a grid, and prints its shortest route.

// In dependency order: each module uses only those above it.
mod limits;

mod failure;
mod options;
mod words;

mod input;

mod decode;

mod preamble;

mod format;

mod grid;

mod answer;
mod report;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::Parser;

use crate::answer::Answers;
use crate::decode::Text;
use crate::failure::Failure;
use crate::options::Options;
use crate::report::report;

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
    let text = Text::decode(&bytes);
    let mut out = BufWriter::new(io::stdout().lock());
    let outcome = solve(&bytes, text.plain(), &options, &mut out);
    report(out.flush().map_err(Failure::Write).and(outcome), &text)
}

fn solve<'a>(
    bytes: &[u8],
    text: &'a str,
    options: &Options,
    out: &mut dyn Write,
) -> Result<(), Failure<'a>> {
    let (format, body) = match format::binary(bytes, options) {
        Some(format) => (format, preamble::Body::whole(text)),
        None => {
            let body = preamble::set_aside(text, options)?;
            (format::pick(&body, options), body)
        }
    };
    let mut answers = Answers::new(options, out);
    grid::read(format, bytes, &body, options, &mut |puzzle| answers.write(puzzle))
}

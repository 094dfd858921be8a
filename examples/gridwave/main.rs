//! The console program: reads a grid, and prints its shortest route.

mod answer;
mod failure;
mod input;
mod options;
mod recognise;
mod solve;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::Parser;

use crate::failure::Failure;
use crate::input::Lines;
use crate::options::Options;

fn main() -> ExitCode {
    let outcome = match Options::try_parse() {
        Ok(options) => run(&options),
        Err(usage) if usage.use_stderr() => usage.exit(),
        Err(help) => help.print().map_err(Failure::Write),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever was reading has all that they wanted.
        Err(Failure::Write(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            ExitCode::SUCCESS
        }
        Err(failure) => {
            // If standard error fails too, the status is all that is left.
            let _ = writeln!(io::stderr(), "gridwave: {failure}");
            failure.status()
        }
    }
}

fn run(options: &Options) -> Result<(), Failure> {
    let lines = Lines::open(options.file.as_deref())?;
    let mut out = BufWriter::new(io::stdout().lock());
    let outcome = solve::all(lines, options, &mut out);
    out.flush().map_err(Failure::Write)?;
    outcome
}

//! A whole micromouse contest: the mouse drives to a goal, proves the fastest route, drives home and
//! makes the speed run. See docs/micromouse.md.
//!
//!     cargo run --example micromouse -- --times 202,394,527 examples/micromouse.txt
//!
//! The folder brain is the part to copy into firmware. contest.rs joins it to a body, which is file.rs or
//! mms.rs.

mod brain;
mod contest;
mod file;
mod mms;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{ArgGroup, Parser};
use gridwave::Error;

use crate::brain::times::{Diagonals, Pace, Times};

/// The longest side of a maze: that of a half-size contest.
const SIDE: usize = 32;

type Fallible<T> = Result<T, Box<dyn std::error::Error>>;

/// Runs a micromouse through a whole contest.
#[derive(Parser)]
#[command(name = "micromouse", group = ArgGroup::new("maze").required(true))]
struct Options {
    /// The maze, in the contests' text format
    #[arg(group = "maze")]
    file: Option<PathBuf>,

    /// Run in the mms simulator
    #[arg(long, group = "maze")]
    mms: bool,

    /// After a run in mms, wait for the reset button and race again
    #[arg(long, conflicts_with = "file")]
    stay: bool,

    /// The milliseconds for a run of 1, 2, 3… cells with its turn. Each further cell adds the last
    /// difference
    #[arg(long, value_name = "MS,MS,…", value_parser = parse_table)]
    times: Option<Box<[u16]>>,

    /// The milliseconds for a diagonal of 1, 2, 3… steps, which go on in the same way
    #[arg(long, value_name = "MS,MS,…", value_parser = parse_table, requires = "times")]
    diagonals: Option<Box<[u16]>>,
}

fn parse_table(text: &str) -> Result<Box<[u16]>, String> {
    let number = |field: &str| {
        field.trim().parse().map_err(|_| format!("{field:?} is no whole number up to 65535"))
    };
    let table = text.split(',').map(number).collect::<Result<Box<[u16]>, _>>()?;
    Times::new(&table).map_err(|error| error.to_string())?;
    Ok(table)
}

fn run(options: &Options) -> Fallible<()> {
    let runs = options.times.as_deref().map(Times::new).transpose()?;
    let diagonals = options.diagonals.as_deref().map(Times::new).transpose()?;
    match runs.zip(diagonals) {
        Some((runs, diagonals)) => run_at(Diagonals { runs, diagonals }, options),
        None => run_at(runs, options),
    }
}

fn run_at(pace: impl Pace, Options { file, stay, .. }: &Options) -> Fallible<()> {
    let Some(path) = file else { return mms::run(pace, *stay) };
    match write!(io::stdout(), "{}", file::run(path, pace)?) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => Ok(written?),
    }
}

fn main() -> ExitCode {
    let Err(error) = run(&Options::parse()) else { return ExitCode::SUCCESS };
    eprintln!("micromouse: {error}");
    ExitCode::from(if error.downcast_ref() == Some(&Error::NoRoute) { 1 } else { 2 })
}

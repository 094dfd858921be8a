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

use crate::brain::times::{Nonsense, Times};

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
    #[arg(long, value_name = "MS,MS,…", value_parser = parse_times)]
    times: Option<Times>,
}

fn parse_times(text: &str) -> Result<Times, String> {
    let number = |field: &str| {
        field.trim().parse().map_err(|_| format!("{field:?} is no whole number up to 65535"))
    };
    let table = text.split(',').map(number).collect::<Result<Vec<u16>, _>>()?;
    Times::new(&table).map_err(|nonsense| match nonsense {
        Nonsense::NoTime => "a run of 1 cell must take some time".into(),
        Nonsense::Falls(cells) => {
            format!("a run of {cells} cells takes less time than a shorter one")
        }
        Nonsense::TwoRunsWin(a, b) => {
            format!("runs of {a} and {b} cells beat one run of {}", a + b)
        }
        Nonsense::TooSlow(cells) => format!("a run of {cells} cells would take more than 65535 ms"),
    })
}

fn run(Options { file, stay, times, .. }: Options) -> Fallible<()> {
    let Some(path) = file else { return mms::run(times, stay) };
    match write!(io::stdout(), "{}", file::run(&path, times)?) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => Ok(written?),
    }
}

fn main() -> ExitCode {
    let Err(error) = run(Options::parse()) else { return ExitCode::SUCCESS };
    eprintln!("micromouse: {error}");
    ExitCode::from(if error.downcast_ref() == Some(&Error::NoRoute) { 1 } else { 2 })
}

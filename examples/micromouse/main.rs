//! A whole micromouse contest: the mouse drives to a goal, proves the straightest of the shortest
//! routes, drives home and makes the speed run. See docs/micromouse.md.
//!
//!     cargo run --example micromouse -- examples/micromouse.txt
//!
//! brain.rs is the part to copy into firmware. contest.rs joins it to a body, which is file.rs or
//! mms.rs.

#[expect(dead_code, reason = "these bodies have no clock, power cuts or crashes")]
mod brain;
mod contest;
mod file;
mod mms;

use std::fmt;
use std::io::{self, Write};
use std::process::ExitCode;

use gridwave::Error;

use crate::brain::Failure;

/// The longest side of a maze: that of a half-size contest.
const SIDE: usize = 32;
const USAGE: &str = "usage: micromouse MAZE-FILE, or micromouse --mms in the mms simulator";

type Fallible<T> = Result<T, Box<dyn std::error::Error>>;

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Search(error) => error.fmt(f),
            Self::Sensors => f.write_str("the sensors keep contradicting their earlier readings"),
        }
    }
}

impl std::error::Error for Failure {}

fn run() -> Fallible<()> {
    let written = match &*std::env::args_os().skip(1).collect::<Vec<_>>() {
        // Standard output belongs to the simulator.
        [flag] if flag == "--mms" => write!(io::stderr(), "{}", mms::run()?),
        [flag] if flag == "--help" => writeln!(io::stdout(), "{USAGE}"),
        [path] => write!(io::stdout(), "{}", file::run(path.as_ref())?),
        _ => return Err(USAGE.into()),
    };
    match written {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => Ok(written?),
    }
}

fn main() -> ExitCode {
    let Err(error) = run() else { return ExitCode::SUCCESS };
    eprintln!("micromouse: {error}");
    let has_no_route = error.downcast_ref() == Some(&Failure::Search(Error::NoRoute));
    ExitCode::from(if has_no_route { 1 } else { 2 })
}

//! Reading the input, in one go and within the limits.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use crate::failure::{Failure, Result};
use crate::report::note;

pub const MAX_SIDE: usize = 1024;
pub const MAX_CELLS: usize = MAX_SIDE * MAX_SIDE;
const MAX_MIB: usize = 16;

/// All of the file at `path`, or of standard input.
pub fn read(path: Option<&Path>) -> Result<Vec<u8>> {
    let path = path.filter(|path| *path != Path::new("-"));
    if path.is_none() && io::stdin().is_terminal() {
        let key = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        note(format!("waiting for a grid on standard input; end it with {key}"));
    }
    let (source, bytes) = match path {
        Some(path) => (format!("{path:?}"), File::open(path).and_then(read_past_limit)),
        None => ("standard input".into(), read_past_limit(io::stdin())),
    };
    Err(Failure::new(match bytes {
        Ok(bytes) if bytes.len() <= MAX_MIB << 20 => return Ok(bytes),
        Ok(_) => format!(
            "the input is longer than the limit of {MAX_MIB} MiB; a grid has at most {MAX_SIDE} \
             rows and {MAX_SIDE} columns"
        ),
        Err(error) => format!("cannot read {source}: {error}"),
    }))
}

/// The failure of a grid that passes the limit on its rows or columns at the slice `at`.
pub fn too_many(at: &str, what: &str) -> Failure {
    Failure::at(at, format!("too many {what}"), format!("at most {MAX_SIDE} {what}"))
}

/// Stops one byte past the limit, so endless input ends too.
fn read_past_limit(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take((MAX_MIB << 20) as u64 + 1).read_to_end(&mut bytes).map(|_| bytes)
}

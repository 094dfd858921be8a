//! Reading the input, in one go.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::Path;

use crate::failure::Failure;
use crate::limits::{MAX_BYTES, MAX_SIDE};

/// All of the file at `path`, or of standard input.
pub fn read(path: Option<&Path>) -> Result<Vec<u8>, Failure<'static>> {
    let (source, bytes) = match path.filter(|path| *path != Path::new("-")) {
        Some(path) => (format!("{path:?}"), File::open(path).and_then(read_past_limit)),
        None => {
            prompt();
            ("standard input".into(), read_past_limit(io::stdin()))
        }
    };
    let bytes =
        bytes.map_err(|error| Failure::General(format!("cannot read {source}: {error}")))?;
    if bytes.len() > MAX_BYTES {
        return Err(Failure::General(format!(
            "the input is longer than the limit of {} MiB; a grid has at most {MAX_SIDE} rows \
             and {MAX_SIDE} columns",
            MAX_BYTES >> 20
        )));
    }
    Ok(bytes)
}

/// Stops one byte past the limit, so endless input ends too.
fn read_past_limit(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn prompt() {
    if io::stdin().is_terminal() {
        let key = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        let _ = writeln!(
            io::stderr(),
            "gridwave: waiting for a grid on standard input; end it with {key}"
        );
    }
}

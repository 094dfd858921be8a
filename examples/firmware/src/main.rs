//! Reads a maze and a 99×99 princess board in 16-byte chunks, as a UART would deliver them, and
//! logs their routes. `cargo firmware` runs it on an emulated micro:bit.
#![no_std]
#![no_main]
#![forbid(unsafe_code)]

mod input;

use defmt::{error, info, unwrap};
use gridwave::maze::{self, Maze};
use gridwave::princess::{self, Board};
use gridwave::read::{Fed, ReadError, Readable, Reader};
use gridwave::{Map, Route, Search};
use static_cell::ConstStaticCell;
use {cortex_m as _, defmt_semihosting as _};

// One search serves every grid up to its capacity.
static SEARCH: ConstStaticCell<Search![99, 99]> = ConstStaticCell::new(Search::new());

#[cortex_m_rt::entry]
fn main() -> ! {
    let search = SEARCH.take();

    let mut reader = Reader::<Maze>::new();
    for text in [input::DAMAGED_MAZE, input::MAZE] {
        match receive(&mut reader, text) {
            Ok(grid) => log("maze", unwrap!(maze::solve(search, grid))),
            Err(error) => error!("maze: {}", error),
        }
    }

    let mut reader = Reader::<Board>::new();
    let board = unwrap!(receive(&mut reader, &input::BOARD));
    log("princess", unwrap!(princess::solve(search, board)));

    semihosting::process::exit(0)
}

fn receive<'a, T: Readable>(reader: &'a mut Reader<T>, text: &[u8]) -> Result<&'a T, ReadError> {
    for chunk in text.chunks(16) {
        if let Fed::Complete { .. } = reader.feed(chunk)? {
            break;
        }
    }
    reader.finish()
}

fn log(name: &str, route: Route<'_, impl Map>) {
    info!("{=str}: {} moves", name, route.len());
    for run in route.runs() {
        info!("  {} {}", run.direction, run.count);
    }
}

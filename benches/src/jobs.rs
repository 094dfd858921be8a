//! The work that is measured, through gridwave's public API.

use core::fmt::Write;

use gridwave::princess::{self, Board};
use gridwave::read::{Fed, Reader};
use gridwave::{Cell, Map, Search};

use crate::Walk;

/// One search, and a walk of the whole route.
#[inline(always)]
pub fn solve<const R: usize, const C: usize, const W: usize, const Q: usize>(
    search: &mut Search<R, C, W, Q>,
    map: &impl Map,
    start: Cell,
    goals: &[Cell],
) -> Option<Walk> {
    Some(Walk::along(search.solve(map, start, goals).ok()?.cells()))
}

/// A board's text in, 16 bytes at a time, and its moves out.
#[inline(always)]
pub fn princess(
    reader: &mut Reader<Board>,
    search: &mut princess::Search,
    text: &[u8],
    out: &mut impl Write,
) -> Option<()> {
    for chunk in text.chunks(16) {
        if let Fed::Complete { .. } = reader.feed(chunk).ok()? {
            break;
        }
    }
    let route = princess::solve(search, reader.finish().ok()?).ok()?;
    princess::write_route(route, out).ok()
}

//! The flood of `gridwave_fastest`. Its state is in the storage, and the scratch has only its slots and its tree.

use super::maze::Maze;
use crate::block::saturating_usize;
use crate::costs::{Lent, Paused};
use crate::error::{Error, Result};
use crate::geometry::{Cell, Direction, Size};
use crate::moves::{self, Times};
use crate::progress::Progress;
use crate::question::Fingerprint;

/// What lasts from one call to the next.
pub(super) struct Race {
    flood: Paused,
    /// That of the table of times, from the first call on.
    table: Fingerprint,
}

/// What a call asks.
#[derive(Clone, Copy)]
pub(super) struct Course<'a> {
    pub(super) maze: &'a Maze<'a>,
    pub(super) start: Cell,
    pub(super) goals: &'a [Cell],
    pub(super) times: Times<'a>,
}

impl Race {
    /// All zeros.
    pub(super) const IDLE: Self = Self { flood: Paused::IDLE, table: Fingerprint::NONE };

    /// `GRIDWAVE_FASTEST_LEN`: five bytes for each of a cell's two slots, and a word to align them.
    pub(super) fn words(size: Size) -> usize {
        saturating_usize(size.area()).saturating_mul(5).saturating_add(1)
    }

    /// Refuses another table than the first.
    pub(super) fn take_table(&mut self, table: &[u16]) -> Result {
        let each = table.iter().enumerate();
        self.table.take(each.fold(Fingerprint::NONE, |all, (at, &time)| all.with(time, at as u16)))
    }

    /// Floods for a `budget`, in a scratch of [`words`](Self::words). If that has reached the start, it hands
    /// over each move of the route, and gives its time.
    pub(super) fn advance(
        &mut self,
        scratch: &mut [u16],
        is_first: bool,
        Course { maze, start, goals, times }: Course<'_>,
        budget: u32,
        mut each_move: impl FnMut(Direction),
    ) -> Result<u32> {
        let size = maze.walls.size;
        let mut flood = self.flood.resume(lend(size, scratch).ok_or(Error::BufferTooSmall(size))?);
        if is_first {
            flood.take_map(maze);
            flood.start();
        }
        let runs = moves::runs(maze, |_, run| Some(times.of(run.count)));
        let advanced = flood.advance(&runs, goals, budget);
        self.flood = flood.pause();
        let route = match (advanced?, flood.route(&runs, start)) {
            // Only a scratch that was written over can end a flood that has not decided every cell.
            (Progress::Done, Err(Error::NotReached)) => return Err(Error::Stale),
            (_, found) => found?,
        };
        let mut end = start;
        for direction in route.moves() {
            each_move(direction);
            end = end.wrapping_step(direction);
        }
        if goals.contains(&end) { Ok(route.cost()) } else { Err(Error::Stale) }
    }
}

fn lend(size: Size, scratch: &mut [u16]) -> Option<Lent<'_, 2>> {
    // SAFETY: any bits are a valid integer.
    let (_, words, _) = unsafe { scratch.align_to_mut() };
    let (slots, tree) =
        words.split_at_mut_checked(saturating_usize(size.area()).wrapping_mul(2))?;
    Some(Lent::new(size, slots, tree))
}

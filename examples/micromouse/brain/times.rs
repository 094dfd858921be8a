//! What the speed run is timed by. A firmware links only the kind that it uses.

pub use gridwave::moves::Times;
use gridwave::moves::{self, Reversible, Straight};
use gridwave::{Cell, Map, Run};

use super::planner::Storage;
use super::senses::START_HEADING;
use super::{HAS_DIAGONALS, SIDE};

/// With no table, a turn costs 1 and a move costs this. It is as much as can be counted, and is more than
/// all the turns that a longer way round could save.
const MOVE: u32 = Storage::MOST / (SIDE * SIDE) as u32 - 1;

/// How fast a robot is: `Some(times)`, [`Diagonals`] or `None`.
pub trait Pace: Copy {
    /// The moves of a speed run from `start`.
    fn moves(self, map: &impl Map, start: Cell) -> impl Reversible<Shape = Straight>;

    /// Whether the prices of those moves are times.
    fn has_table(self) -> bool {
        true
    }
}

/// Straight runs. With no table, the fastest route is the straightest of the shortest.
impl Pace for Option<Times<'_>> {
    fn moves(self, map: &impl Map, start: Cell) -> impl Reversible<Shape = Straight> {
        moves::runs(map, move |from, Run { direction, count }| {
            let has_turn = from != start || direction != START_HEADING;
            match self {
                Some(times) => Some(times.of(count)),
                None => MOVE.checked_mul(count.into())?.checked_add(has_turn.into()),
            }
        })
    }

    fn has_table(self) -> bool {
        self.is_some()
    }
}

/// The two tables of a robot that can drive diagonals.
#[derive(Clone, Copy, Debug)]
pub struct Diagonals<'a> {
    pub runs: Times<'a>,
    pub diagonals: Times<'a>,
}

impl Pace for Diagonals<'_> {
    fn moves(self, map: &impl Map, _: Cell) -> impl Reversible<Shape = Straight> {
        const { assert!(HAS_DIAGONALS, "`Diagonals` needs `HAS_DIAGONALS = true` in brain/mod.rs") };
        moves::diagonals(map, self.runs, self.diagonals)
    }
}

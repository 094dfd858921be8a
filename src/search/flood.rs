//! The breadth-first search.
//!
//! A wave spreads from the goals, and labels each cell with its distance, one level of equal distance
//! at a time. The queue holds the tiles that the wave is in, and a tile keeps its entry until the
//! wave leaves it. Between any two units of work:
//!
//! - Every label is final, and every cell nearer than a labelled one is labelled.
//! - The first `waiting` entries have yet to step into the level that is being labelled. The others
//!   have, or are new in it.
//! - A tile's newest cells are listed in its entry, or else the tile has a note that some are not.
//! - A tile that the wave is in but that has no entry has such a note, and a scan will find it.
//!
//! [`spread`](Flood::spread) gives each tile its turn, and [`wave::step`] is that turn. seed.rs has
//! what comes before, and spill.rs the scan.

use arrayvec::ArrayVec;
use heapless::deque::DequeView;

use super::label::Labels;
use super::state::{Phase, State, Target};
use super::wave::{self, Front};
use crate::error::Error;
use crate::geometry::Cell;
use crate::map::{Form, Map};
use crate::tile::{Patch, Tiling, saturating_usize};

/// A step pays for this many questions to a map that is not packed. More cost more units.
const ASKED_PER_UNIT: usize = 4;

/// A search's state and queue, together so that one register points at both. The work is done on
/// a view without the queue's capacity, so all capacities share one copy of the code.
#[expect(missing_debug_implementations, reason = "it cannot be named outside the crate")]
#[repr(C)]
pub struct Flood<Queue: ?Sized = DequeView<Front>> {
    pub(crate) state: State,
    /// It grows and shrinks only at the back, so it is always one slice.
    pub(crate) queue: Queue,
}

/// What one step labels: cells of its own tile, and of the four beside it.
pub(crate) type Reached = ArrayVec<Patch, 5>;

/// For a flood whose cells nobody needs to be shown. As one function, it keeps the code to one copy.
#[inline(always)]
pub(crate) fn ignore(_: Patch) {}

impl Flood {
    /// Works until `budget` runs out, the level that labels `target` is complete, or the flood is.
    /// `reached` is shown the cells after the goals, as they are labelled.
    #[inline(always)]
    pub(crate) fn advance<M: Map + ?Sized>(
        &mut self,
        labels: &mut [Labels],
        (map, goals): (&M, &[Cell]),
        (budget, target): (u32, Option<Cell>),
        reached: impl FnMut(Patch),
    ) -> Result<(), Error> {
        let tiling = Tiling::new(map.size());
        // With exactly the grid's tiles, a step off the top or the bottom finds none.
        let labels = labels.get_mut(..tiling.count()).unwrap_or_default();
        (self.state.budget, self.state.is_counted) = (saturating_usize(budget), false);
        self.state.target = target.map_or(Target::NONE, |cell| Target::new(tiling.patch(cell)));
        self.clear(labels);
        self.seed(labels, map, goals).inspect_err(|_| self.state.phase = Phase::Idle)?;
        if let Phase::Spreading | Phase::Scanning { .. } = self.state.phase {
            match map.tile_form() {
                Form::Grid(plane) => self.spread(labels, &plane, reached),
                _ => self.spread(labels, map, reached),
            }
        }
        Ok(())
    }

    /// Does one unit of work. It adds any cells that it labels after the goals to `reached`, and
    /// gives their distance.
    #[inline]
    pub(crate) fn one_unit<M: Map + ?Sized>(
        &mut self,
        labels: &mut [Labels],
        problem: (&M, &[Cell]),
        reached: &mut Reached,
    ) -> Result<u32, Error> {
        // A level ends for free, before the step if the last call paused, and otherwise after it.
        let is_paused = self.state.waiting == 0 && self.state.phase == Phase::Spreading;
        let distance = self.state.depth.wrapping_add(is_paused.into());
        self.advance(labels, problem, (1, None), |patch| _ = reached.try_push(patch))?;
        Ok(distance)
    }

    /// Steps each waiting tile, last first, and level after level.
    fn spread<M: Map + ?Sized>(
        &mut self,
        labels: &mut [Labels],
        map: &M,
        mut reached: impl FnMut(Patch),
    ) {
        let tiling = Tiling::new(self.state.size);
        let Some(labels) = labels.get_mut(..map.tile_form().limit(labels.len())) else { return };
        // The slice is taken again only when the queue's length may have changed.
        'queue: loop {
            let (state, (fronts, _)) = (&mut self.state, self.queue.as_mut_slices());
            loop {
                let turn = state.waiting.wrapping_sub(1);
                let Some(front) = fronts.get_mut(turn) else {
                    if let Phase::Scanning { tiles_scanned } = state.phase {
                        if !state.spend() {
                            return;
                        }
                        self.scan(labels, tiles_scanned);
                        continue 'queue;
                    }
                    if state.end_level(labels, fronts.len()) { continue } else { return }
                };
                if !state.spend() {
                    return;
                }
                state.waiting = turn;

                let (tile, mut asked) = (tiling.tile(front.index as usize), 0);
                let change = wave::step(
                    (map, tiling, labels),
                    (tile, &mut front.cells),
                    &state.level,
                    &mut asked,
                    &mut reached,
                );
                if asked > ASKED_PER_UNIT {
                    state.budget =
                        state.budget.saturating_sub(asked.wrapping_sub(1) / ASKED_PER_UNIT);
                }
                if change == Default::default() {
                    continue;
                }

                let mut entered = change.entered();
                if change.has_left() {
                    // The entry goes to a tile just entered, or else to the last, which is not waiting.
                    let Some(side) = entered.pop() else {
                        if let Some([front, .., last]) = fronts.get_mut(turn..) {
                            *front = *last;
                        }
                        self.queue.pop_back();
                        continue 'queue;
                    };
                    *front = Front::unlisted(tiling.beside(tile, side).index);
                    if entered.is_empty() {
                        continue;
                    }
                }
                while let Some(side) = entered.pop() {
                    self.enqueue(tiling.beside(tile, side).index);
                }
                continue 'queue;
            }
        }
    }

    /// Gives an entry to a tile that the wave has entered. If there is no room, its note will do.
    #[inline]
    pub(super) fn enqueue(&mut self, index: usize) {
        if self.queue.push_back(Front::unlisted(index)).is_err() {
            self.state.has_spilled = true;
        }
    }
}

impl State {
    /// Moves on from a level that is all labelled, whose tiles have `queued` entries. It is false if
    /// that level has the target, or has no cells.
    #[inline(always)]
    fn end_level(&mut self, labels: &[Labels], queued: usize) -> bool {
        if self.target.is_labelled(labels) {
            return false;
        } else if self.has_spilled {
            (self.phase, self.has_spilled) = (Phase::Scanning { tiles_scanned: 0 }, false);
        } else if queued == 0 {
            self.phase = Phase::Done;
            return false;
        }
        (self.waiting, self.level, self.depth) =
            (queued, self.level.next(), self.depth.wrapping_add(1));
        true
    }
}

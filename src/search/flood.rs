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
//! what comes before, spill.rs the scan, and lone.rs a shortcut that changes no result.

use arrayvec::ArrayVec;
use heapless::deque::DequeView;

use super::label::Labels;
use super::state::{Phase, State, Target};
use super::wave::{self, Front};
use crate::error::Error;
use crate::geometry::Cell;
use crate::map::{Form, Map};
use crate::tile::{CellsOf, Locator, Patch, Shifts, Tiling, saturating_usize};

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

/// The most steps whose cells are kept at once. Each labels some in its own tile and the four beside it.
const STEPS_KEPT: usize = 4;

/// Cells that have just been labelled, all at one distance.
pub(crate) type Reached = ArrayVec<CellsOf, { 5 * STEPS_KEPT }>;

/// For a flood whose cells nobody needs to be shown. As one function, it keeps the code to one copy.
#[inline(always)]
fn ignore(_: Patch) {}

impl Flood {
    /// Works until `budget` runs out, or the flood is complete. With a `target`, it takes as many
    /// budgets as it needs to complete the level that labels that.
    #[inline(always)]
    pub(crate) fn advance<M: Map + ?Sized>(
        &mut self,
        labels: &mut [Labels],
        map: &M,
        goals: &[Cell],
        budget: u32,
        target: Option<Cell>,
    ) -> Result<(), Error> {
        let tiling = Tiling::new(map.size());
        let labels = tiling.used_mut(labels);
        (self.state.budget, self.state.is_counted) = (saturating_usize(budget), false);
        self.state.target = target.map_or(Target::NONE, |cell| Target::new(tiling.patch(cell)));
        self.prepare(labels, map, goals)?;
        while let Phase::Spreading | Phase::Scanning { .. } = self.state.phase {
            self.spread_over(labels, map, Locator::new(tiling), ignore);
            if target.is_none() || self.state.budget > 0 {
                break;
            }
            self.state.budget = usize::MAX;
        }
        Ok(())
    }

    /// Spreads by a few of the `units`, within one level. It adds the cells that it labels to `reached`,
    /// and gives their distance.
    #[inline(always)]
    pub(crate) fn spread_into<M: Map + ?Sized>(
        &mut self,
        reached: &mut Reached,
        labels: &mut [Labels],
        (map, locator): (&M, Locator),
        units: usize,
    ) -> u32 {
        let state = &mut self.state;
        (state.budget, state.target) =
            (state.waiting.min(units).clamp(1, STEPS_KEPT), Target::NONE);
        // A level ends for free: after its last step, or at once if the flood has paused there.
        let is_paused = state.waiting == 0 && state.phase == Phase::Spreading;
        let distance = state.depth.wrapping_add(is_paused.into());
        self.spread_over(labels, map, locator, |patch| _ = reached.try_push(patch.each()));
        distance
    }

    #[inline(always)]
    fn spread_over<M: Map + ?Sized>(
        &mut self,
        labels: &mut [Labels],
        map: &M,
        locator: Locator,
        reached: impl FnMut(Patch),
    ) {
        match map.tile_form() {
            Form::Grid(plane) => self.spread(labels, &plane, locator, reached),
            _ => self.spread(labels, map, locator, reached),
        }
    }

    /// Steps each waiting tile, last first, and level after level. `reached` is shown the cells as
    /// they are labelled.
    fn spread<M: Map + ?Sized>(
        &mut self,
        labels: &mut [Labels],
        map: &M,
        locator: Locator,
        mut reached: impl FnMut(Patch),
    ) {
        let tiling = Tiling::new(self.state.size);
        let Some(labels) = labels.get_mut(..map.tile_form().limit(labels.len())) else { return };
        let shifts = Shifts::loaded();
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
                    if !state.end_level(labels, fronts.len()) {
                        return;
                    }
                    if let ([lone], Phase::Spreading, true) =
                        (&mut *fronts, state.phase, map.tile_form().suits_shortcut())
                    {
                        let tile = locator.tile(tiling, lone.index as usize);
                        state.follow((map, tiling, labels), (tile, &mut lone.cells), &mut reached);
                    }
                    continue;
                };
                if !state.spend() {
                    return;
                }
                state.waiting = turn;

                let (tile, mut asked) = (locator.tile(tiling, front.index as usize), 0);
                let change = wave::step(
                    (map, tiling, labels),
                    (tile, &mut front.cells),
                    (&state.level, shifts),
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

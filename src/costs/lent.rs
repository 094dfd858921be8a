//! A flood in arrays that C lends for one call at a time. This is all that the C interface sees of the engine.
//!
//! C may have written anything in them. They are plain numbers and every index is checked, so that cannot
//! crash a call.

use super::flood::Flood;
use super::route::PricedRoute;
use super::state::{Paused, Phase};
use super::store::{self, Store};
use super::walk::{Links, Trail};
use super::word::Format;
use crate::error::{Error, Result};
use crate::geometry::{Cell, Size};
use crate::map::Map;
use crate::moves::spread::{Flow, Place, Spread};
use crate::moves::{Moves, Straight};
use crate::progress::Progress;

/// The arrays of a [`Store`], with `HEADINGS` slots for each cell. There are no buckets, which would cost flash,
/// and whose lists could be made endless.
pub(crate) struct Lent<'a, const HEADINGS: usize> {
    cols: u16,
    format: Format,
    slots: &'a mut [u32],
    tree: &'a mut [u32],
}

impl<'a, const HEADINGS: usize> Lent<'a, HEADINGS> {
    /// The most slots that a `u32` can serve.
    pub(crate) const MOST_SLOTS: u32 = store::MOST_NARROW_SLOTS;

    /// For a grid of `size`. The `tree` has a node for every four slots.
    pub(crate) fn new(size: Size, slots: &'a mut [u32], tree: &'a mut [u32]) -> Self {
        Self { cols: size.cols, format: Format::new(slots.len()), slots, tree }
    }
}

impl<const HEADINGS: usize> Store for Lent<'_, HEADINGS> {
    type Word = u32;
    type Node = u32;
    const HEADINGS: usize = HEADINGS;

    fn cols(&self) -> u16 {
        self.cols
    }

    fn row(&self, number: usize) -> u16 {
        number.checked_div(self.cols.into()).unwrap_or(0) as u16
    }

    fn format(&self) -> Format {
        self.format
    }

    fn slots(&self) -> &[u32] {
        self.slots
    }

    fn slots_mut(&mut self) -> &mut [u32] {
        self.slots
    }

    fn tree(&mut self) -> &mut [u32] {
        self.tree
    }
}

impl Paused {
    /// Whether a paused flood can begin with `word`. That is its phase, and any other bits will do for the rest.
    pub(crate) const fn may_begin_with(word: usize) -> bool {
        word < Phase::COUNT
    }

    /// Takes the flood up again in `store`.
    pub(crate) const fn resume<S: Store<Word = u32>>(self, store: S) -> Flood<S> {
        Flood { state: self, store }
    }
}

impl<const HEADINGS: usize> Flood<Lent<'_, HEADINGS>> {
    pub(crate) const fn pause(&self) -> Paused {
        self.state
    }
}

/// A flood whose goals are given one by one.
impl Flood<Lent<'_, 1>> {
    /// Clears the store at once, so that it is ready for them.
    pub(crate) fn await_goals(&mut self, map: &impl Map) {
        self.take_map(map);
        self.clear_all();
        self.state.phase = Phase::Seeding;
    }

    /// Refuses a map that the flood does not hold for. It comes before each call of the two below.
    pub(crate) fn check_map(&self, map: &impl Map) -> Result {
        self.state.check(map, Flow::Backward)
    }

    /// Says whether it was still time to add a `goal`.
    pub(crate) fn add_goal<M: Spread>(
        &mut self,
        moves: &M,
        goal: Cell,
        weight: u32,
    ) -> Result<bool> {
        let is_in_time = self.state.phase == Phase::Seeding;
        if is_in_time {
            self.seed(moves.map(), M::HEADINGS, goal, weight)?;
        }
        Ok(is_in_time)
    }

    /// Takes no more goals, and floods for a `budget`.
    #[inline(always)]
    pub(crate) fn run(&mut self, moves: &impl Spread, budget: u32) -> Result<Progress> {
        if self.state.phase == Phase::Seeding && !self.has_waiting() {
            return Err(Error::NoGoal);
        }
        self.state.phase = Phase::FromGoals;
        Ok(self.spread(moves, budget))
    }
}

impl Flood<Lent<'_, 2>> {
    /// [`Costs::route`](super::Costs::route), for runs from goals that have no weights.
    pub(crate) fn route(
        &self,
        moves: &impl Moves<Shape = Straight>,
        start: Cell,
    ) -> Result<PricedRoute<'_, Self, Straight>> {
        let (found, weight) = self.checked_route(moves, start, Flow::Backward)?;
        let route = PricedRoute::new(self, found, Flow::Backward, true);
        if weight == 0 { Ok(route) } else { Err(Error::Stale) }
    }
}

impl Trail for Flood<Lent<'_, 2>> {}

impl Links for Flood<Lent<'_, 2>> {
    const HAS_RUNS: bool = true;

    fn next(&self, place: Place) -> Option<Place> {
        self.store.before(place)
    }
}

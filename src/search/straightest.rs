//! The straightest of the shortest routes: a flood that counts each cell's turns as it labels it.

use super::SearchView;
use crate::block::saturating_usize;
use crate::error::{Error, Result};
use crate::geometry::{Cell, Direction};
use crate::map::Map;
use crate::map::any::with_terrain;
use crate::map::terrain::Terrain;
use crate::search::flood::{Flood, Phase, Reached, Record};
use crate::search::route::Route;
use crate::search::route::turns::Count;
use crate::search::route::walk::Walk;

impl SearchView {
    /// Of the shortest routes from `start`, finds one with the fewest changes of heading, for a
    /// robot that faces `heading`. A half turn is one change. Like [`solve`](Self::solve), it floods
    /// no farther than `start`.
    ///
    /// `scratch` needs a `u16` for each cell of the map, as in `[[0; 16]; 16]`. Its shape and its
    /// contents do not matter.
    ///
    /// ```
    /// use gridwave::{Cell, Direction::*, Grid, Search};
    ///
    /// let (room, start, goals) = (<Grid![3, 3]>::new(), Cell::new(0, 0), [Cell::new(2, 2)]);
    /// let (mut search, mut scratch) = (<Search![3, 3]>::new(), [[0; 3]; 3]);
    /// let route = search.straightest(&room, start, Right, &goals, &mut scratch)?;
    /// assert!(route.moves().eq([Right, Right, Down, Down]));
    /// # Ok::<(), gridwave::Error>(())
    /// ```
    ///
    /// # Errors
    /// Those of [`solve`](Self::solve), [`Error::BufferTooSmall`] and [`Error::TooManyTurns`].
    pub fn straightest<'a, M: Map + ?Sized, const COLS: usize>(
        &'a mut self,
        map: &'a M,
        start: Cell,
        heading: Direction,
        goals: &[Cell],
        scratch: &'a mut [[u16; COLS]],
    ) -> Result<Route<'a, M>, Error> {
        let (mut flood, scratch) =
            (self.begin(map.size(), map.openings())?, scratch.as_flattened_mut());
        flood.set_goals(goals);
        let len = with_terrain!(map, |terrain| {
            check(flood.record(), terrain, start, scratch).inspect_err(|_| flood.abandon())?;
            count_turns(&mut flood, terrain, start, heading, goals, scratch, None)
        })?;
        Ok(Route::new(self.0.record(), map, start, len).steered(scratch, heading))
    }

    /// [`straightest`](Self::straightest), a little at a time. After [`start`](Self::start), call it
    /// with the same map, goals and scratch for as long as it returns [`Error::NotReached`].
    ///
    /// Each call reads the goals, does `budget` units of work, and finishes the step that it is in. Each cell reached
    /// costs a unit. The call that succeeds also walks the route once, and so does any later one, which
    /// may ask for another start or heading. If another method has advanced the flood, it starts over.
    ///
    /// # Errors
    /// Those of [`straightest`](Self::straightest), [`advance`](Self::advance) and
    /// [`route`](Self::route).
    pub fn straightest_within<'a, M: Map + ?Sized, const COLS: usize>(
        &'a mut self,
        map: &'a M,
        start: Cell,
        heading: Direction,
        goals: &[Cell],
        scratch: &'a mut [[u16; COLS]],
        budget: u32,
    ) -> Result<Route<'a, M>, Error> {
        self.checked_record(map)?;
        let (mut flood, scratch) = (self.0.flood(), scratch.as_flattened_mut());
        flood.take_goals(goals)?;
        let len = with_terrain!(map, |terrain| {
            check(flood.record(), terrain, start, scratch)?;
            // Cells that another method labelled have no counts.
            if !flood.record().state.has_reported_all {
                flood.restart();
            }
            count_turns(&mut flood, terrain, start, heading, goals, scratch, Some(budget))
        })?;
        Ok(Route::new(self.0.record(), map, start, len).steered(scratch, heading))
    }
}

/// Refuses a `start` at which no route can begin, and a `scratch` that is too short.
fn check(record: Record<'_>, terrain: &impl Terrain, start: Cell, scratch: &[u16]) -> Result {
    record.locate(terrain, start)?;
    let size = record.state.layout.size;
    let fits = scratch.len() >= saturating_usize(size.area());
    fits.then_some(()).ok_or(Error::BufferTooSmall(size))
}

/// Floods as far as `start`, counts the turns of each cell on the way, and gives the route's length.
/// The caller has refused whatever [`check`] does, and has a flood from `goals` that only this has advanced.
///
/// In C it has one caller, and sharing that one's frame saves a quarter of the stack.
#[cfg_attr(gridwave_c, inline(always))]
pub(crate) fn count_turns(
    flood: &mut Flood<'_>,
    terrain: &impl Terrain,
    start: Cell,
    heading: Direction,
    goals: &[Cell],
    scratch: &mut [u16],
    mut budget: Option<u32>,
) -> Result<u32> {
    let (size, target) = (flood.record().state.layout.size, flood.record().patch(start));
    let mut reached = Reached::new(1);
    // Every goal is checked, even if the start is one.
    while budget != Some(0)
        && (matches!(flood.record().state.phase, Phase::Seeding(_))
            || flood.record().check_reached(target) == Err(Error::NotReached))
    {
        flood.advance_into(terrain, goals, &mut reached)?;
        let (record, mut counted) = (flood.record(), 0_u32);
        while let Some(cell) = reached.pop(&record.state.layout) {
            let nearer = Walk::new(record, terrain, cell).moves(terrain);
            Count::of(scratch, size, cell, reached.distance, nearer).write(scratch, size, cell);
            counted = counted.wrapping_add(1);
        }
        budget = budget.map(|budget| budget.saturating_sub(counted.max(1)));
    }

    let record = flood.record();
    record.check_reached(target)?;
    let mut walk = Walk::new(record, terrain, start).steered(scratch, heading);
    let len = walk.measure(terrain, goals, record.state.depth)?;
    if len > 0 && Count::read(scratch, size, start).turns == Count::MOST {
        // Either the route has too many turns, or an edit left some cell with no way on when it was counted,
        // which gave that cell and those behind it the largest count. Counting the route's runs tells which.
        let (mut last, mut runs) = (None, 0_u16);
        while runs < Count::MOST
            && let way @ Some(_) = walk.next(terrain)
        {
            (runs, last) = (runs.wrapping_add((way != last).into()), way);
        }
        return Err(if runs < Count::MOST { Error::Stale } else { Error::TooManyTurns });
    }
    Ok(len)
}

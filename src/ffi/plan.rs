//! The functions that plan a whole route, in arrays that the caller lends.

use core::mem::MaybeUninit;

use super::race::{Course, Race};
use super::scratch::{Planner, Turn};
use super::status::Status;
use super::storage::{self, Unit};
use super::{Answer, answer, buffer, check_pointer, direction, list, nonzero};
use crate::block::saturating_usize;
use crate::error::Error;
use crate::geometry::Cell;
use crate::map::Map;
use crate::moves::Times;
use crate::search::route::walk::Walk;
use crate::search::straightest::count_turns;

/// `gridwave_plan`.
#[repr(C)]
struct Plan {
    scratch: *mut u16,
    scratch_bytes: u32,
    moves: *mut u8,
    most_moves: u32,
    length: MaybeUninit<u32>,
}

/// What a [`Plan`] points to.
struct Lent<'a> {
    scratch: &'a mut [MaybeUninit<u16>],
    moves: &'a mut [MaybeUninit<u8>],
    length: &'a mut u32,
}

impl Lent<'_> {
    /// Takes the arrays, and sets the length to 0.
    ///
    /// # Safety
    /// `plan` is null, or it and its two arrays are valid, apart and not otherwise in use.
    unsafe fn by(plan: *mut Plan) -> Result<Self, Status> {
        check_pointer(plan)?;
        // SAFETY: the caller vouches for them.
        unsafe {
            let Plan { scratch, scratch_bytes, moves, most_moves, length } = &mut *plan;
            let length = length.write(0);
            let scratch = buffer(*scratch, *scratch_bytes / 2)?;
            Ok(Self { scratch, moves: buffer(*moves, *most_moves)?, length })
        }
    }
}

/// The status for a route of `length`, when there is room for `moves`.
fn fit(length: u32, moves: &[MaybeUninit<u8>]) -> Answer {
    if saturating_usize(length) <= moves.len() { Ok(Status::Ok) } else { Err(Status::TooSmall) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gridwave_straightest(
    storage: *mut Unit,
    goals: *const Cell,
    count: u32,
    start: Cell,
    heading: u8,
    budget: u32,
    plan: *mut Plan,
) -> Status {
    // SAFETY: the header's contract.
    unsafe {
        storage::edit(storage, |storage| {
            let (plan, goals, _) = (Lent::by(plan), list(goals, count)?, storage.record()?);
            let (Lent { scratch, moves, length }, heading) = (plan?, direction(heading)?);
            nonzero(budget)?;
            let (mut flood, claim, maze) = storage.search();
            let (terrain, size) = (&maze.terrain(), maze.size());
            flood.record().locate(terrain, start)?;
            let scratch =
                scratch.get_mut(..saturating_usize(size.area())).ok_or(Status::TooSmall)?;
            flood.take_goals(goals)?;
            claim.lend(
                Planner::Straightest,
                scratch,
                budget,
                #[inline(always)]
                |turn| {
                    let Turn { scratch, is_first, budget, .. } = turn;
                    if is_first {
                        flood.restart();
                    } else if !flood.record().state.has_reported_all {
                        // `gridwave_advance` has labelled cells. Starting over would undo its work, perhaps for ever.
                        return Err(Status::InUse);
                    }
                    let counted = count_turns(
                        &mut flood,
                        terrain,
                        start,
                        heading,
                        goals,
                        scratch,
                        Some(budget),
                    );
                    *length = match counted {
                        Err(Error::NotReached) => return Ok(Status::Working),
                        found => found?,
                    };
                    let mut walk =
                        Walk::new(flood.record(), terrain, start).steered(scratch, heading);
                    for code in moves.iter_mut().take(saturating_usize(*length)) {
                        code.write(walk.next(terrain).ok_or(Status::Stale)? as u8);
                    }
                    fit(*length, moves)
                },
            )
        })
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gridwave_fastest(
    storage: *mut Unit,
    goals: *const Cell,
    count: u32,
    start: Cell,
    times: *const u16,
    time_count: u32,
    budget: u32,
    plan: *mut Plan,
    time: *mut u32,
) -> Status {
    // SAFETY: the header's contract.
    unsafe {
        storage::edit(storage, |storage| {
            let (plan, goals, _) = (Lent::by(plan), list(goals, count)?, storage.record()?);
            let (Lent { scratch, moves, length }, table) = (plan?, list(times, time_count)?);
            check_pointer(time)?;
            nonzero(budget)?;
            let times = Times::new(table)?;
            let (mut flood, claim, maze) = storage.search();
            flood.record().locate(&maze.terrain(), start)?;
            let scratch = scratch.get_mut(..Race::words(maze.size())).ok_or(Status::TooSmall)?;
            flood.take_goals(goals)?;
            claim.race.take_table(table)?;
            let course = Course { maze: &maze, start, goals, times };
            claim.lend(Planner::Fastest, scratch, budget, |turn| {
                let Turn { scratch, is_first, budget, race } = turn;
                let mut made = 0_u32;
                let found = race.advance(scratch, is_first, course, budget, |way| {
                    if let Some(code) = moves.get_mut(saturating_usize(made)) {
                        code.write(way as u8);
                    }
                    made = made.wrapping_add(1);
                });
                match found {
                    Err(Error::NotReached) => return Ok(Status::Working),
                    Err(
                        refusal @ (Error::NoGoal | Error::GoalBlocked(_) | Error::Outside { .. }),
                    ) => {
                        flood.abandon();
                        return Err(refusal.into());
                    }
                    found => answer(time, found?)?,
                };
                *length = made;
                fit(made, moves)
            })
        })
    }
}

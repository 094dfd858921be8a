//! The functions that search the map.

use super::maze::FloorAndWalls;
use super::status::Status;
use super::storage::{self, Unit};
use super::{answer, buffer, check_pointer, direction, list, status};
use crate::block::saturating_usize;
use crate::error::Error;
use crate::geometry::Cell;
use crate::progress::Progress;
use crate::route::{turns::Trip, walk::Walk};
use crate::search::flood::Flood;

/// Runs `body` on the search, the map and the goals.
///
/// # Safety
/// That of [`storage::open`] and [`list`]. Only `gridwave_init` can have made the storage valid, so it
/// is writable.
unsafe fn with_search(
    storage: *const Unit,
    goals: *const Cell,
    count: u32,
    body: impl FnOnce(&mut Flood<'_>, &FloorAndWalls<'_>, &[Cell]) -> Result<Status, Status>,
) -> Status {
    status(|| {
        // SAFETY: the caller vouches for both.
        let ((mut search, map), goals) =
            unsafe { (storage::open(storage.cast_mut())?, list(goals, count)?) };
        search.record().check(map.walls.size)?;
        body(&mut search, &map.ground(), goals)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gridwave_start(storage: *mut Unit) -> Status {
    status(|| {
        // SAFETY: the header's contract.
        let (mut search, map) = unsafe { storage::open(storage) }?;
        search.restart(map.walls.size);
        Ok(Status::Ok)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gridwave_advance(
    storage: *mut Unit,
    goals: *const Cell,
    count: u32,
    budget: u32,
) -> Status {
    // SAFETY: the header's contract.
    unsafe {
        with_search(storage, goals, count, |search, map, goals| {
            Ok(match search.advance(map, goals, budget)? {
                Progress::Working => Status::Working,
                Progress::Done => Status::Ok,
            })
        })
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gridwave_next_move(
    storage: *const Unit,
    goals: *const Cell,
    count: u32,
    cell: Cell,
    direction: *mut u8,
) -> Status {
    status(|| {
        check_pointer(direction)?;
        let mut moves = 0_u8;
        // SAFETY: the header's contract.
        match unsafe { gridwave_best_moves(storage, goals, count, cell, &raw mut moves) } {
            // SAFETY: as above.
            Status::Ok => unsafe { answer(direction, moves.trailing_zeros() as u8) },
            other => Ok(other),
        }
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gridwave_best_moves(
    storage: *const Unit,
    goals: *const Cell,
    count: u32,
    cell: Cell,
    moves: *mut u8,
) -> Status {
    // SAFETY: the header's contract.
    unsafe {
        with_search(storage, goals, count, |search, map, goals| {
            check_pointer(moves)?;
            let best = search.record().best_moves(map, cell, goals)?;
            answer(moves, best.0)?;
            Ok(if best.is_empty() { Status::AtGoal } else { Status::Ok })
        })
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gridwave_distance(
    storage: *const Unit,
    goals: *const Cell,
    count: u32,
    cell: Cell,
    distance: *mut u32,
) -> Status {
    // SAFETY: the header's contract.
    unsafe {
        with_search(storage, goals, count, |search, map, goals| {
            check_pointer(distance)?;
            answer(distance, search.record().distance(map, cell, goals)?)
        })
    }
}

/// `gridwave_plan`.
#[repr(C)]
struct Plan {
    scratch: *mut u16,
    scratch_bytes: u32,
    moves: *mut u8,
    most_moves: u32,
    length: u32,
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gridwave_straightest(
    storage: *mut Unit,
    goals: *const Cell,
    count: u32,
    cell: Cell,
    heading: u8,
    budget: u32,
    plan: *mut Plan,
) -> Status {
    // SAFETY: the header's contract, by which the plan, its two arrays and the storage are apart.
    unsafe {
        with_search(storage, goals, count, |search, map, goals| {
            check_pointer(plan)?;
            let Plan { scratch, scratch_bytes, moves, most_moves, length } = &mut *plan;
            *length = 0;
            let (scratch, moves) =
                (buffer(*scratch, *scratch_bytes / 2)?, buffer(*moves, *most_moves)?);
            let trip =
                Trip { start: cell, heading: direction(heading)?, goals, budget: Some(budget) };
            *length = match search.count_turns(map, &trip, scratch) {
                Err(Error::NotReached) => return Ok(Status::Working),
                found => found?,
            };
            let mut walk = Walk::new(search.record(), map, cell).steered(scratch, trip.heading);
            for code in moves.iter_mut().take(saturating_usize(*length)) {
                *code = walk.next(map).ok_or(Status::Stale)? as u8;
            }
            Ok(if *length <= *most_moves { Status::Ok } else { Status::TooSmall })
        })
    }
}

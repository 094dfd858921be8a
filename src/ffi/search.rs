//! The functions that search the map.

use super::scratch::Claim;
use super::status::Status;
use super::storage::{self, Unit};
use super::{answer, check_pointer, list, nonzero, status};
use crate::geometry::Cell;
use crate::search::route::walk;

#[unsafe(no_mangle)]
unsafe extern "C" fn gridwave_start(storage: *mut Unit) -> Status {
    // SAFETY: the header's contract.
    unsafe {
        storage::edit(storage, |storage| {
            let (mut flood, claim, maze) = storage.search();
            flood.start(maze.walls.size, maze.openings);
            *claim = Claim::NONE;
            Ok(Status::Ok)
        })
    }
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
        storage::edit(storage, |storage| {
            let (goals, _) = (list(goals, count)?, storage.record()?);
            nonzero(budget)?;
            let (mut flood, _, maze) = storage.search();
            Ok(flood.advance(&maze.terrain(), goals, budget)?.into())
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
        storage::read(storage, |storage| {
            let (goals, record) = (list(goals, count)?, storage.record()?);
            check_pointer(moves)?;
            let best = walk::best_moves(record, &storage.maze().terrain(), cell, goals)?;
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
        storage::read(storage, |storage| {
            let (goals, record) = (list(goals, count)?, storage.record()?);
            check_pointer(distance)?;
            answer(distance, walk::distance(record, &storage.maze().terrain(), cell, goals)?)
        })
    }
}

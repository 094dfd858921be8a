//! The C interface, which include/gridwave.h documents.
//!
//! It is compiled only with `--cfg gridwave_c`. A feature would not do: any crate in a build could
//! turn it on, and its panic handler would clash with the firmware's own.
//!
//! Every function is safe to call with pointers that are null, or valid as the header describes.
#![allow(unsafe_code)]

mod princess;
mod status;
mod storage;

use self::status::Status;
use self::storage::{Storage, Unit};
use crate::geometry::{Cell, Direction, Size};
use crate::map::layout::saturating_usize;
use crate::route::descent::Descent;
use crate::search::state::{Progress, State};

const _: () = assert!(size_of::<Cell>() == 4 && align_of::<Cell>() == 2);

/// `no_std` requires a handler. The tests check that no call to it survives linking.
#[panic_handler]
fn unreachable_panic(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {
        core::hint::spin_loop();
    }
}

/// Runs the body of a function, so that it can use `?`.
fn status(body: impl FnOnce() -> Result<Status, Status>) -> Status {
    let (Ok(status) | Err(status)) = body();
    status
}

fn check_pointer<T>(pointer: *const T) -> Result<(), Status> {
    if pointer.is_null() || !pointer.is_aligned() { Err(Status::BadPointer) } else { Ok(()) }
}

/// # Safety
/// `first` is null, or points to `count` cells.
unsafe fn goal_list<'a>(first: *const Cell, count: u32) -> Result<&'a [Cell], Status> {
    if count == 0 {
        return Ok(&[]);
    }
    check_pointer(first)?;
    // SAFETY: it is not null, so the caller vouches for it.
    Ok(unsafe { core::slice::from_raw_parts(first, saturating_usize(count)) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gridwave_init(storage: *mut Unit, bytes: u32, rows: u16, cols: u16) -> Status {
    // SAFETY: the header's contract.
    status(|| unsafe { storage::init(storage, bytes, Size::new(rows, cols)) }.map(|()| Status::Ok))
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gridwave_set_blocked(storage: *mut Unit, cell: Cell, blocked: u8) -> Status {
    status(|| {
        // SAFETY: the header's contract.
        unsafe { Storage::open(storage) }?.map.set_blocked(cell, blocked != 0)?;
        Ok(Status::Ok)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gridwave_set_wall(
    storage: *mut Unit,
    cell: Cell,
    side: u8,
    closed: u8,
) -> Status {
    status(|| {
        let side = *Direction::ALL.get(usize::from(side)).ok_or(Status::BadArgument)?;
        // SAFETY: the header's contract.
        unsafe { Storage::open(storage) }?.map.set_wall(cell, side, closed != 0)?;
        Ok(Status::Ok)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gridwave_start(storage: *mut Unit) -> Status {
    status(|| {
        // SAFETY: the header's contract.
        let Storage { flood, map, .. } = unsafe { Storage::open(storage) }?;
        flood.state = State::new(map.size);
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
    status(|| {
        // SAFETY: the header's contract.
        let (Storage { flood, labels, map }, goals) =
            unsafe { (Storage::open(storage)?, goal_list(goals, count)?) };
        Ok(match flood.advance(labels, &map, goals, budget)? {
            Progress::Working => Status::Working,
            Progress::Done => Status::Ok,
        })
    })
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
        // SAFETY: the header's contract. Only `gridwave_init` can have made the storage valid, so
        // it is writable, and calls on it do not overlap.
        let (Storage { flood, labels, map }, goals) =
            unsafe { (Storage::open(storage.cast_mut())?, goal_list(goals, count)?) };
        let moves = Descent::new(&flood.state, labels, &map, cell)?.best_moves(goals)?;
        let Some(next) = moves.iter().next() else { return Ok(Status::AtGoal) };
        // SAFETY: it is not null, so the caller vouches for it.
        unsafe { direction.write(next as u8) };
        Ok(Status::Ok)
    })
}

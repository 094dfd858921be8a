//! The functions that edit, read, save and restore the map.

use super::maze::Maze;
use super::status::Status;
use super::storage::{self, Unit};
use super::{answer, buffer, check_pointer, direction, list, status};
use crate::error::Error;
use crate::geometry::{Cell, Size};
use crate::map::Wall;
use crate::map::saved::{self, Saved};

/// The values of `gridwave_wall`, in order.
const WALLS: [Wall; 3] = [Wall::Open, Wall::Closed, Wall::Unknown];

fn code(wall: Wall) -> u8 {
    WALLS.iter().take_while(|&&other| other != wall).count() as u8
}

/// Runs `body` on the map.
///
/// # Safety
/// That of [`storage::open`]. Only `gridwave_init` can have made the storage valid, so it is writable.
unsafe fn with_map(
    storage: *const Unit,
    body: impl FnOnce(&mut Maze<'_>) -> Result<Status, Status>,
) -> Status {
    // SAFETY: the caller vouches for it.
    status(|| body(&mut unsafe { storage::open(storage.cast_mut()) }?.1))
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gridwave_init(storage: *mut Unit, bytes: u32, rows: u16, cols: u16) -> Status {
    // SAFETY: the header's contract.
    status(|| unsafe { storage::init(storage, bytes, Size::new(rows, cols)) }.map(|()| Status::Ok))
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gridwave_set_blocked(storage: *mut Unit, cell: Cell, blocked: u8) -> Status {
    // SAFETY: the header's contract.
    unsafe {
        with_map(storage, |map| Ok(map.set_blocked(cell, blocked != 0).map(|()| Status::Ok)?))
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gridwave_put_wall(storage: *mut Unit, cell: Cell, side: u8, to: u8) -> Status {
    let (Ok(side), Some(&wall)) = (direction(side), WALLS.get(usize::from(to))) else {
        return Status::BadArgument;
    };
    // SAFETY: the header's contract.
    unsafe {
        with_map(storage, |map| Ok(map.walls.set_wall(cell, side, wall).map(|()| Status::Ok)?))
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gridwave_set_wall(storage: *mut Unit, cell: Cell, side: u8, on: u8) -> Status {
    let wall = if on == 0 { Wall::Open } else { Wall::Closed };
    // SAFETY: the header's contract.
    unsafe { gridwave_put_wall(storage, cell, side, code(wall)) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gridwave_forget_wall(storage: *mut Unit, cell: Cell, side: u8) -> Status {
    // SAFETY: the header's contract.
    unsafe { gridwave_put_wall(storage, cell, side, code(Wall::Unknown)) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gridwave_get_wall(
    storage: *const Unit,
    cell: Cell,
    side: u8,
    wall: *mut u8,
) -> Status {
    // SAFETY: the header's contract.
    unsafe {
        with_map(storage, |map| {
            check_pointer(wall)?;
            Error::unless_inside(cell, map.walls.size)?;
            answer(wall, code(map.walls.wall(cell, direction(side)?)))
        })
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gridwave_assume(storage: *mut Unit, unknown_walls: u8) -> Status {
    let assumed = WALLS.get(usize::from(unknown_walls)).filter(|&&wall| wall != Wall::Unknown);
    // SAFETY: the header's contract.
    unsafe {
        with_map(storage, |map| {
            *map.is_unknown_open = *assumed.ok_or(Status::BadArgument)? == Wall::Open;
            Ok(Status::Ok)
        })
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gridwave_save(storage: *const Unit, bytes: *mut u8, length: u32) -> Status {
    // SAFETY: the header's contract.
    unsafe {
        with_map(storage, |map| {
            saved::save(
                map.walls.size,
                |cell, side| map.walls.wall(cell, side),
                buffer(bytes, length)?,
            )?;
            Ok(Status::Ok)
        })
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gridwave_restore(storage: *mut Unit, bytes: *const u8, length: u32) -> Status {
    // SAFETY: the header's contract.
    unsafe {
        with_map(storage, |map| {
            let saved = Saved::check(list(bytes, length)?, map.walls.size)?;
            if saved.size != map.walls.size {
                return Err(Status::OtherSize);
            }
            // The only walls that can be refused are outer ones, which stay closed.
            saved.replay(|cell, side, wall| _ = map.walls.set_wall(cell, side, wall));
            Ok(Status::Ok)
        })
    }
}

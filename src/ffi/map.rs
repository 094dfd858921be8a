//! The functions that edit, read, save and restore the map.

use core::mem::MaybeUninit;

use super::maze::Maze;
use super::status::Status;
use super::storage::{self, Unit};
use super::{answer, buffer, check_pointer, direction, list, status};
use crate::block::Patch;
use crate::error::Error;
use crate::geometry::{Cell, Size};
use crate::map::grid::has_blocked;
use crate::map::saved::{self, Saved};
use crate::map::{Map, Wall};

/// The values of `gridwave_wall`, in order.
const WALLS: [Wall; 3] = [Wall::Open, Wall::Closed, Wall::Unknown];

fn code(wall: Wall) -> u8 {
    WALLS.iter().take_while(|&&other| other != wall).count() as u8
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
        storage::edit(storage, |storage| {
            let size = storage.maze().walls.size;
            Error::unless_inside(cell, size)?;
            storage.count(blocked == 0 && !storage.maze().is_open(cell));
            let Patch { block, cells } = Patch::of(size, cell);
            storage.open_cells().get_mut(block.0).ok_or(Status::Outside)?.set(cells, blocked == 0);
            Ok(Status::Ok)
        })
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gridwave_put_wall(storage: *mut Unit, cell: Cell, side: u8, to: u8) -> Status {
    let (Ok(side), Some(&wall)) = (direction(side), WALLS.get(usize::from(to))) else {
        return Status::BadArgument;
    };
    // SAFETY: the header's contract.
    unsafe {
        storage::edit(storage, |storage| {
            let opened = storage.walls().set_wall(cell, side, wall)?;
            let is_unknown_open = storage.maze().is_unknown_open;
            storage.count(if is_unknown_open {
                opened.assuming_open
            } else {
                opened.assuming_closed
            });
            Ok(Status::Ok)
        })
    }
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
        storage::read(storage, |storage| {
            let walls = storage.maze().walls;
            check_pointer(wall)?;
            Error::unless_inside(cell, walls.size)?;
            answer(wall, code(walls.wall(cell, direction(side)?)))
        })
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gridwave_assume(storage: *mut Unit, unknown_walls: u8) -> Status {
    let assumed = WALLS.get(usize::from(unknown_walls)).filter(|&&wall| wall != Wall::Unknown);
    // SAFETY: the header's contract.
    unsafe {
        storage::edit(storage, |storage| {
            let is_unknown_open = *assumed.ok_or(Status::BadArgument)? == Wall::Open;
            storage.count(is_unknown_open && !storage.maze().is_unknown_open);
            storage.assume(is_unknown_open);
            Ok(Status::Ok)
        })
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gridwave_save(storage: *const Unit, bytes: *mut u8, length: u32) -> Status {
    // SAFETY: the header's contract. The bytes are zeroed before they are taken to be initialised.
    unsafe {
        storage::read(storage, |storage| {
            let Maze { walls, open_cells, .. } = storage.maze();
            if has_blocked(walls.size, open_cells) {
                return Err(Status::HasBlocked);
            }
            let out = buffer(bytes, length)?.get_mut(..saved::len(walls.size));
            let out = out.ok_or(Status::TooSmall)?;
            out.fill(MaybeUninit::new(0));
            let out = &mut *(&raw mut *out as *mut [u8]);
            saved::save(walls.size, |cell, side| walls.wall(cell, side), out)?;
            Ok(Status::Ok)
        })
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gridwave_restore(storage: *mut Unit, bytes: *const u8, length: u32) -> Status {
    // SAFETY: the header's contract, by which any bytes after a saved map need not be initialised.
    unsafe {
        storage::edit(storage, |storage| {
            let mut walls = storage.walls();
            let length = length.min(saved::len(walls.size) as u32);
            let saved = Saved::check(list(bytes, length)?, walls.size)?;
            if saved.size != walls.size {
                return Err(Status::OtherSize);
            }
            // The only walls that can be refused are outer ones, which stay closed.
            saved.replay(|cell, side, wall| _ = walls.set_wall(cell, side, wall));
            storage.count(true);
            Ok(Status::Ok)
        })
    }
}

//! What is inside an array of `gridwave_storage`: a header, the labels, then three planes of walls.

use core::slice;

use heapless::deque::{Deque, DequeView};

use super::check_pointer;
use super::status::Status;
use crate::error::Error;
use crate::geometry::{Cell, Direction, Size};
use crate::map::layout::{Layout, saturating_usize, set_bit};
use crate::map::{Map, Packed, wall_owner};
use crate::search::flood::Flood;
use crate::search::slot::Slot;
use crate::search::state::State;

/// `gridwave_storage`.
#[repr(C, align(8))]
pub(super) struct Unit([u8; 8]);

// These three are in include/gridwave.h too.
const QUEUE: usize = 64;
const HEADER_BYTES: usize = 384;
const BYTES_PER_WORD: usize = size_of::<u32>() + 3 * size_of::<u16>();

/// Tells initialised storage from zeros.
const MAGIC: u32 = u32::from_be_bytes(*b"grid");

#[repr(C)]
struct Header {
    magic: u32,
    size: Size,
    flood: Flood<Deque<Slot<2>, QUEUE>>,
}

const _: () = assert!(size_of::<Unit>() == 8 && align_of::<Unit>() == 8);
const _: () =
    assert!(size_of::<Header>() <= HEADER_BYTES && align_of::<Header>() <= align_of::<Unit>());

/// # Safety
/// `storage` is null, or points to `bytes` writable bytes.
pub(super) unsafe fn init(storage: *mut Unit, bytes: u32, size: Size) -> Result<(), Status> {
    check_pointer(storage)?;
    if size.area() == 0 {
        return Err(Status::BadArgument);
    }
    let body = Layout::new(size).words().saturating_mul(BYTES_PER_WORD);
    if saturating_usize(bytes).saturating_sub(HEADER_BYTES) < body {
        return Err(Status::TooSmall);
    }
    let header =
        Header { magic: MAGIC, size, flood: Flood { state: State::IDLE, queue: Deque::new() } };
    // SAFETY: the storage is aligned, and long enough for both.
    unsafe {
        storage.cast::<Header>().write(header);
        storage.cast::<u8>().add(HEADER_BYTES).write_bytes(0, body);
    }
    Ok(())
}

/// Initialised storage, in its parts.
pub(super) struct Storage<'a> {
    pub(super) flood: &'a mut Flood<DequeView<Slot<2>>>,
    pub(super) labels: &'a mut [u32],
    pub(super) map: Planes<'a>,
}

impl Storage<'_> {
    /// # Safety
    /// `storage` is null, or zeroed, or as this module left it. Nothing else is using it.
    pub(super) unsafe fn open(storage: *mut Unit) -> Result<Self, Status> {
        check_pointer(storage)?;
        // SAFETY: the magic number is in the first unit. If it is there, `init` wrote the header
        // and checked that the storage holds these four arrays, which do not overlap.
        unsafe {
            if storage.cast::<u32>().read() != MAGIC {
                return Err(Status::NotInitialised);
            }
            let Header { size, flood, .. } = &mut *storage.cast::<Header>();
            let words = Layout::new(*size).words();
            let labels = storage.byte_add(HEADER_BYTES).cast::<u32>();
            let blocked = labels.add(words).cast::<u16>();
            let map = Planes {
                size: *size,
                blocked: slice::from_raw_parts_mut(blocked, words),
                below: slice::from_raw_parts_mut(blocked.add(words), words),
                right: slice::from_raw_parts_mut(blocked.add(words).add(words), words),
            };
            Ok(Self { flood, labels: slice::from_raw_parts_mut(labels, words), map })
        }
    }
}

/// A map with both kinds of wall, at a bit a cell in each plane.
pub(super) struct Planes<'a> {
    pub(super) size: Size,
    blocked: &'a mut [u16],
    below: &'a mut [u16],
    right: &'a mut [u16],
}

impl Planes<'_> {
    pub(super) fn set_blocked(&mut self, cell: Cell, blocked: bool) -> Result<(), Error> {
        Error::unless_inside(cell, self.size)?;
        set_bit(self.blocked, Layout::new(self.size).place(cell), blocked);
        Ok(())
    }

    pub(super) fn set_wall(
        &mut self,
        cell: Cell,
        side: Direction,
        closed: bool,
    ) -> Result<(), Error> {
        Error::unless_inside(cell, self.size)?;
        let Some(owner) = wall_owner(self.size, cell, side) else {
            return if closed { Ok(()) } else { Err(Error::OuterWall(cell)) };
        };
        let plane = match side {
            Direction::Down | Direction::Up => &mut *self.below,
            Direction::Right | Direction::Left => &mut *self.right,
        };
        set_bit(plane, Layout::new(self.size).place(owner), closed);
        Ok(())
    }

    fn is_set(&self, plane: &[u16], cell: Cell) -> bool {
        !Packed(plane).is_open(Layout::new(self.size).place(cell))
    }
}

impl Map for Planes<'_> {
    fn size(&self) -> Size {
        self.size
    }

    fn is_open(&self, cell: Cell) -> bool {
        !self.is_set(self.blocked, cell)
    }

    fn has_wall_below(&self, cell: Cell) -> bool {
        self.is_set(self.below, cell)
    }

    fn has_wall_right(&self, cell: Cell) -> bool {
        self.is_set(self.right, cell)
    }
}

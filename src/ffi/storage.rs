//! What is inside an array of `gridwave_storage`: a header, the search's state and queue, the labels, and
//! the three planes of the map.

use core::slice;

use super::check_pointer;
use super::maze::Maze;
use super::status::Status;
use crate::block::{self, Block, Layout, Mask, saturating_usize};
use crate::geometry::Size;
use crate::map::walls::{Planes, Sides};
use crate::search::flood::{Flood, Queue, Wavefront};
use crate::search::label::Labels;

/// `gridwave_storage`.
#[repr(transparent)]
pub(super) struct Unit(u64);

// These, and the choice of queue, are in include/gridwave.h too.
const FIXED_BYTES: usize = 128;
const ENTRY_BYTES: usize = 8;
const BLOCK_BYTES: usize = size_of::<Labels>() + size_of::<Mask>() + 2 * size_of::<Sides>();
const _: () = assert!(BLOCK_BYTES == 28);

/// Tells initialised storage from zeros.
const MAGIC: u32 = u32::from_be_bytes(*b"grid");

#[repr(C)]
struct Header {
    magic: u32,
    size: Size,
    is_unknown_open: bool,
}

/// The part of the storage that comes before the labels.
#[repr(C)]
struct Head<const ENTRIES: usize> {
    header: Header,
    front: Wavefront<Queue<ENTRIES>>,
}

/// C cannot size a `Deque`, so a grid gets one of three by its number of blocks. This evaluates `$body`
/// with `$entries` as a constant for that one's capacity.
#[rustfmt::skip]
macro_rules! with_queue {
    ($blocks:expr, |$entries:ident| $body:expr) => {
        match $blocks {
            ..=12 => { const $entries: usize = 12; $body }
            13..=1024 => { const $entries: usize = 48; $body }
            _ => { const $entries: usize = 512; $body }
        }
    };
}

impl<const ENTRIES: usize> Head<ENTRIES> {
    /// Where the labels begin.
    const BYTES: usize = {
        let bytes = FIXED_BYTES + ENTRIES * ENTRY_BYTES;
        assert!(size_of::<Self>() <= bytes && align_of::<Self>() <= align_of::<Unit>());
        bytes
    };
}

/// # Safety
/// `storage` is null, or points to `bytes` writable bytes.
pub(super) unsafe fn init(storage: *mut Unit, bytes: u32, size: Size) -> Result<(), Status> {
    check_pointer(storage)?;
    if size.area() == 0 {
        return Err(Status::BadArgument);
    }
    let layout = Layout::new(size);
    // The largest grid's blocks still fit in 32 bits.
    let (head, rest) =
        (with_queue!(layout.count, |N| Head::<N>::BYTES), layout.count.wrapping_mul(BLOCK_BYTES));
    if saturating_usize(bytes).saturating_sub(head) < rest {
        return Err(Status::TooSmall);
    }
    let header = Header { magic: MAGIC, size, is_unknown_open: true };
    // SAFETY: the storage is aligned, and long enough for both. Labels and planes may be all zeros.
    let (_, maze) = unsafe {
        storage.cast::<Header>().write(header);
        with_queue!(layout.count, |N| (&raw mut (*storage.cast::<Head<N>>()).front)
            .write(Wavefront::new()));
        storage.cast::<u8>().add(head).write_bytes(0, rest);
        open(storage)?
    };
    for (index, open) in maze.open.iter_mut().enumerate() {
        *open = layout.inside(Block(index), Mask::ALL);
    }
    Ok(())
}

/// The two parts of an initialised storage.
///
/// # Safety
/// `storage` is null, or zeroed, or as this module left it. Nothing else uses it while the parts do,
/// and they do not outlive the call from C.
pub(super) unsafe fn open(storage: *mut Unit) -> Result<(Flood<'static>, Maze<'static>), Status> {
    check_pointer(storage)?;
    // SAFETY: the magic number is in the first unit. If it is there, `init` wrote the head for this size and
    // checked that the storage holds the labels and the planes after it, which are all arrays of `u32`.
    unsafe {
        if storage.cast::<u32>().read() != MAGIC {
            return Err(Status::NotInitialised);
        }
        let Header { size, is_unknown_open, .. } = &mut *storage.cast::<Header>();
        let blocks = block::count(*size);
        let (front, mut rest): (&mut Wavefront, _) = with_queue!(blocks, |N| (
            &mut (*storage.cast::<Head<N>>()).front,
            storage.cast::<u8>().add(Head::<N>::BYTES),
        ));
        let labels = plane(&mut rest, blocks);
        let (open, closed) = (plane(&mut rest, blocks), plane(&mut rest, blocks));
        let walls = Planes { size: *size, open, closed };
        let maze = Maze { open: plane(&mut rest, blocks), walls, is_unknown_open };
        Ok((Flood::new(front, labels), maze))
    }
}

/// Takes an array of `blocks` items from the start of `rest`.
///
/// # Safety
/// They are there, and nothing else uses them.
unsafe fn plane<T>(rest: &mut *mut u8, blocks: usize) -> &'static mut [T] {
    let first = rest.cast::<T>();
    // SAFETY: the caller vouches for them.
    unsafe {
        *rest = first.add(blocks).cast();
        slice::from_raw_parts_mut(first, blocks)
    }
}

//! What is inside an array of `gridwave_storage`: a header, the search's state and queue, the labels, and
//! the three planes of the map.

use super::maze::Maze;
use super::scratch::Claim;
use super::status::Status;
use super::{Answer, check_pointer, status, take};
use crate::block::{self, Block, Layout, Mask, saturating_usize};
use crate::error::Error;
use crate::geometry::Size;
use crate::map::walls::{Planes, Sides};
use crate::search::flood::label::Labels;
use crate::search::flood::{Flood, Queue, Record, Wavefront};

/// `gridwave_storage`.
#[repr(transparent)]
pub(super) struct Unit(u64);

// These, and the choice of queue, are in include/gridwave.h too.
const FIXED_BYTES: usize = if size_of::<usize>() > 4 { 272 } else { 176 };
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
    openings: u32,
    claim: Claim,
}

/// The part of the storage that comes before the labels.
#[repr(C)]
struct Head<const QUEUE: usize> {
    header: Header,
    front: Wavefront<Queue<QUEUE>>,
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

impl<const QUEUE: usize> Head<QUEUE> {
    /// Where the labels begin.
    const BYTES: usize = {
        let bytes = FIXED_BYTES + QUEUE * ENTRY_BYTES;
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
    // SAFETY: the storage is aligned, and long enough for both. The claim, the labels and the planes may be
    // all zeros.
    let mut storage = unsafe {
        storage.cast::<u8>().write_bytes(0, head.wrapping_add(rest));
        let header = &mut *storage.cast::<Header>();
        header.magic = MAGIC;
        header.size = size;
        header.is_unknown_open = true;
        with_queue!(layout.count, |N| (&raw mut (*storage.cast::<Head<N>>()).front)
            .write(Wavefront::new()));
        Storage::open(storage)?
    };
    for (index, open) in storage.open_cells().iter_mut().enumerate() {
        *open = layout.inside(Block(index), Mask::ALL);
    }
    Ok(())
}

/// Runs `body` on storage that C has lent as `const`.
///
/// # Safety
/// That of [`Storage::open`], but the storage need not be writable.
pub(super) unsafe fn read(storage: *const Unit, body: impl FnOnce(&Storage) -> Answer) -> Status {
    // SAFETY: the caller vouches for it, and nothing is written through a `&Storage`.
    status(|| body(&unsafe { Storage::open(storage.cast_mut()) }?))
}

/// The map in `storage`.
///
/// # Safety
/// That of [`read`].
pub(super) unsafe fn maze<'a>(storage: *const Unit) -> Result<Maze<'a>, Status> {
    // SAFETY: the caller vouches for it.
    unsafe { Ok(Storage::open(storage.cast_mut())?.unbound_maze()) }
}

/// Runs `body` on storage that it may change.
///
/// # Safety
/// That of [`Storage::open`].
pub(super) unsafe fn edit(storage: *mut Unit, body: impl FnOnce(&mut Storage) -> Answer) -> Status {
    // SAFETY: the caller vouches for it.
    status(|| body(&mut unsafe { Storage::open(storage) }?))
}

/// Where the parts of an initialised storage are. They are valid and apart, so its methods may lend
/// them as if it owned them.
pub(super) struct Storage {
    header: *mut Header,
    front: *mut Wavefront,
    labels: *mut [Labels],
    seen_open: *mut [Sides],
    seen_closed: *mut [Sides],
    open_cells: *mut [Mask],
}

impl Storage {
    /// # Safety
    /// `storage` is null, or zeroed, or as this module left it. Nothing else uses it until the call from
    /// C returns.
    unsafe fn open(storage: *mut Unit) -> Result<Self, Status> {
        check_pointer(storage)?;
        // SAFETY: the magic number is in the first unit. If it is there, `init` wrote the head for this size
        // and checked that the storage holds the labels and the planes after it, which are all arrays of `u32`.
        unsafe {
            if storage.cast::<u32>().read() != MAGIC {
                return Err(Status::NotInitialised);
            }
            let header = storage.cast::<Header>();
            let blocks = block::count((*header).size);
            let (front, mut rest): (*mut Wavefront, _) = with_queue!(blocks, |N| (
                &raw mut (*storage.cast::<Head<N>>()).front,
                storage.cast::<u8>().add(Head::<N>::BYTES),
            ));
            let labels = take(&mut rest, blocks);
            let (seen_open, seen_closed) = (take(&mut rest, blocks), take(&mut rest, blocks));
            let open_cells = take(&mut rest, blocks);
            Ok(Self { header, front, labels, seen_open, seen_closed, open_cells })
        }
    }

    pub(super) fn maze(&self) -> Maze<'_> {
        // SAFETY: see the type.
        unsafe { self.unbound_maze() }
    }

    /// # Safety
    /// The storage is not written to for as long as the maze is used.
    unsafe fn unbound_maze<'a>(&self) -> Maze<'a> {
        // SAFETY: see the type.
        unsafe {
            let Header { size, is_unknown_open, openings, .. } = *self.header;
            let walls = Planes { size, open: &*self.seen_open, closed: &*self.seen_closed };
            Maze { open_cells: &*self.open_cells, walls, is_unknown_open, openings }
        }
    }

    /// What the search has found, if one has been started and no way has opened since.
    pub(super) fn record(&self) -> Result<Record<'_>, Error> {
        // SAFETY: see the type.
        unsafe {
            Record::new(&*self.front, &*self.labels)
                .check((*self.header).size, (*self.header).openings)
        }
    }

    /// The cells that are not blocked.
    pub(super) fn open_cells(&mut self) -> &mut [Mask] {
        // SAFETY: see the type.
        unsafe { &mut *self.open_cells }
    }

    pub(super) fn walls(&mut self) -> Planes<&mut [Sides]> {
        // SAFETY: see the type.
        unsafe {
            let (open, closed) = (&mut *self.seen_open, &mut *self.seen_closed);
            Planes { size: (*self.header).size, open, closed }
        }
    }

    /// Notes an edit, which makes every flood of this map stale if it `has_opened` a way.
    pub(super) fn count(&mut self, has_opened: bool) {
        // SAFETY: see the type.
        let openings = unsafe { &mut (*self.header).openings };
        *openings = openings.wrapping_add(has_opened.into());
    }

    pub(super) fn assume(&mut self, is_unknown_open: bool) {
        // SAFETY: see the type.
        unsafe { (*self.header).is_unknown_open = is_unknown_open }
    }

    /// All that a search works with.
    pub(super) fn search(&mut self) -> (Flood<'_>, &mut Claim, Maze<'_>) {
        let Self { header, front, labels, .. } = *self;
        // SAFETY: see the type. The maze borrows none of the others.
        unsafe { (Flood::new(&mut *front, &mut *labels), &mut (*header).claim, self.maze()) }
    }
}

//! What is inside an array of `gridwave_storage`: a header that ends in the queue, then the labels,
//! then the map.

use core::{ptr, slice};

use heapless::Deque;

use super::check_pointer;
use super::status::Status;
use super::tiles::{MapTile, Tiles};
use crate::geometry::Size;
use crate::search::SearchView;
use crate::search::capacity::default_queue;
use crate::search::flood::Flood;
use crate::search::label::Labels;
use crate::search::state::State;
use crate::search::view::{Record, Storage};
use crate::search::wave::Front;
use crate::tile::{Tiling, saturating_usize};

/// `gridwave_storage`.
#[repr(transparent)]
pub(super) struct Unit(u64);

// These are in include/gridwave.h too.
const HEADER_BYTES: usize = 128;
const ENTRY_BYTES: usize = 8;
const TILE_BYTES: usize = 28;

/// Tells initialised storage from zeros.
const MAGIC: u32 = u32::from_be_bytes(*b"grid");

#[repr(C)]
struct Header<F: ?Sized = Flood> {
    magic: u32,
    size: Size,
    is_unknown_passable: bool,
    flood: F,
}

/// A header whose queue has `QUEUE` entries. Every capacity coerces to the one unsized [`Header`], so
/// they differ only in how far the entries go on at the end.
type Fixed<const QUEUE: usize> = Header<Flood<Deque<Front, QUEUE>>>;

const _: () = {
    assert!(size_of::<Front>() == ENTRY_BYTES && align_of::<Fixed<1>>() <= align_of::<Unit>());
    assert!(size_of::<Fixed<1>>() <= HEADER_BYTES + ENTRY_BYTES);
    assert!(size_of::<Fixed<99>>() == size_of::<Fixed<1>>() + 98 * ENTRY_BYTES);
    assert!(size_of::<Labels>() + size_of::<MapTile>() == TILE_BYTES);
    assert!(align_of::<(Labels, MapTile)>() <= align_of::<Unit>());
};

/// Where the labels begin.
#[inline(always)]
fn labels_offset(tiles: usize) -> usize {
    default_queue(tiles).wrapping_mul(ENTRY_BYTES).wrapping_add(HEADER_BYTES)
}

/// # Safety
/// `storage` is null, or points to `bytes` writable bytes.
pub(super) unsafe fn init(storage: *mut Unit, bytes: u32, size: Size) -> Result<(), Status> {
    check_pointer(storage)?;
    if size.area() == 0 {
        return Err(Status::BadArgument);
    }
    let tiling = Tiling::new(size);
    // The largest grid's tiles still fit in 32 bits.
    let (offset, rest) = (labels_offset(tiling.count()), tiling.count().wrapping_mul(TILE_BYTES));
    if saturating_usize(bytes).saturating_sub(offset) < rest {
        return Err(Status::TooSmall);
    }
    let flood = Flood { state: State::IDLE, queue: Deque::new() };
    let header = Header { magic: MAGIC, size, is_unknown_passable: true, flood };
    // SAFETY: the storage is aligned, and long enough for both. An empty queue of one entry is an
    // empty queue of any capacity.
    let (_, mut map) = unsafe {
        storage.cast::<Fixed<1>>().write(header);
        storage.cast::<u8>().add(offset).write_bytes(0, rest);
        open(storage)?
    };
    map.open_up();
    Ok(())
}

/// The search in an initialised storage.
pub(super) struct Lent {
    flood: &'static mut Flood,
    labels: &'static mut [Labels],
}

impl Storage for Lent {
    /// The only map that it is given is its own.
    #[inline(always)]
    fn capacity(&self) -> Size {
        Size::new(u16::MAX, u16::MAX)
    }

    #[inline(always)]
    fn record(&self) -> Record<'_> {
        Record { state: &self.flood.state, labels: self.labels }
    }

    #[inline(always)]
    fn flood(&mut self) -> (&mut Flood, &mut [Labels]) {
        (self.flood, self.labels)
    }
}

/// The two parts of an initialised storage.
///
/// # Safety
/// `storage` is null, or zeroed, or as this module left it. Nothing else uses it while the parts do,
/// and they do not outlive the call from C.
#[inline]
pub(super) unsafe fn open(
    storage: *mut Unit,
) -> Result<(SearchView<Lent>, Tiles<'static>), Status> {
    check_pointer(storage)?;
    // SAFETY: the magic number is in the first unit. If it is there, `init` wrote the header and
    // checked that the storage holds the queue, the labels and the map, which do not overlap.
    unsafe {
        if storage.cast::<u32>().read() != MAGIC {
            return Err(Status::NotInitialised);
        }
        let size = (*storage.cast::<Fixed<1>>()).size;
        let tiles = Tiling::new(size).count();
        // A header is unsized by its queue's entries, so the cast makes this length the capacity.
        let header = ptr::slice_from_raw_parts_mut(storage.cast::<Front>(), default_queue(tiles));
        let Header { is_unknown_passable, flood, .. } = &mut *(header as *mut Header);
        let labels = storage.byte_add(labels_offset(tiles)).cast::<Labels>();
        let map = slice::from_raw_parts_mut(labels.add(tiles).cast(), tiles);
        let map = Tiles { size, tiles: map, is_unknown_passable };
        Ok((SearchView(Lent { flood, labels: slice::from_raw_parts_mut(labels, tiles) }), map))
    }
}

//! `gridwave_terrain`, as a map and as moves.

use super::maze::Maze;
use super::status::Status;
use super::storage::{self, Unit};
use super::{check_pointer, list};
use crate::block::saturating_usize;
use crate::costs::Lent;
use crate::geometry::{Cell, Size};
use crate::map::Map;
use crate::moves::spread::{Flow, Offers, Place, Spread, Tie};

/// `gridwave_terrain`.
#[repr(C)]
pub(super) struct Described {
    tiles: *const u8,
    rows: u32,
    cols: u32,
    ways: u32,
    walls: *const Unit,
}

/// Each step is `(down, right)`, and the factor by which it multiplies a tile's price.
type Step = (i8, i8, u8);

const STRAIGHT: u8 = 5;
const DIAGONAL: u8 = 7;
const FOUR_WAYS: [Step; 4] = [(1, 0, 1), (-1, 0, 1), (0, 1, 1), (0, -1, 1)];
#[rustfmt::skip]
const EIGHT_WAYS: [Step; 8] = [
    (1, 1, DIAGONAL), (-1, -1, DIAGONAL), (-1, 1, DIAGONAL), (1, -1, DIAGONAL),
    (1, 0, STRAIGHT), (-1, 0, STRAIGHT), (0, 1, STRAIGHT), (0, -1, STRAIGHT),
];

/// Its moves are those of `steps` or `eight_ways`, in one short loop that is in flash once.
pub(super) struct Terrain<'a> {
    size: Size,
    tiles: &'a [u8],
    pub(super) steps: &'static [Step],
    pub(super) walls: Option<Maze<'a>>,
}

impl Terrain<'_> {
    /// # Safety
    /// `terrain` is null, or it and what it points to are valid until the call from C returns.
    pub(super) unsafe fn open(terrain: *const Described) -> Result<Self, Status> {
        check_pointer(terrain)?;
        // SAFETY: the caller vouches for it.
        let Described { tiles, rows, cols, ways, walls } = unsafe { terrain.read() };
        let (Ok(rows @ 1..), Ok(cols @ 1..), 4 | 8) = (rows.try_into(), cols.try_into(), ways)
        else {
            return Err(Status::BadArgument);
        };
        let (size, steps) =
            (Size::new(rows, cols), if ways == 8 { &EIGHT_WAYS[..] } else { &FOUR_WAYS });
        if size.area() > Lent::<1>::MOST_SLOTS {
            return Err(Status::BadArgument);
        }
        // SAFETY: as above.
        let (tiles, walls) = unsafe {
            let walls = if walls.is_null() { None } else { Some(storage::maze(walls)?) };
            (list(tiles, size.area())?, walls)
        };
        if walls.as_ref().is_some_and(|walls| walls.size() != size) {
            return Err(Status::OtherSize);
        }
        Ok(Self { size, tiles, steps, walls })
    }

    /// Whether one may step from `near` to `far`, which is beside it or across a corner.
    fn is_clear(&self, near: Cell, far: Cell, is_diagonal: bool) -> bool {
        let corners = [Cell::new(near.row, far.col), Cell::new(far.row, near.col)];
        self.tile(far) != 0
            && (!is_diagonal || corners.iter().all(|&corner| self.tile(corner) != 0))
            && self.walls.as_ref().is_none_or(|walls| {
                corners.iter().all(|&corner| walls.joins(near, corner) && walls.joins(corner, far))
            })
    }

    #[inline(always)]
    fn tile(&self, cell: Cell) -> u8 {
        self.tiles.get(saturating_usize(self.size.index_of(cell))).copied().unwrap_or(0)
    }
}

/// Only its cells. Its moves know of the walls between them.
impl Map for Terrain<'_> {
    fn size(&self) -> Size {
        self.size
    }

    fn is_open(&self, cell: Cell) -> bool {
        self.is_clear(cell, cell, false)
    }

    fn openings(&self) -> u32 {
        self.walls.as_ref().map_or(0, Map::openings)
    }
}

impl Spread for Terrain<'_> {
    fn map(&self) -> &impl Map {
        self
    }

    fn spread(&self, Place { cell: near, .. }: Place, flow: Flow, offers: &mut impl Offers) -> u32 {
        for &(down, right, factor) in self.steps {
            let row = near.row.wrapping_add_signed(down.into());
            let far = Cell::new(row, near.col.wrapping_add_signed(right.into()));
            let tie = if factor == STRAIGHT { Tie::Wins } else { Tie::Loses };
            if self.size.contains(far) {
                offers.offer(Place::only(far), tie, || {
                    let entered = if flow == Flow::Forward { far } else { near };
                    let price = || u32::from(self.tile(entered)).wrapping_mul(factor.into());
                    self.is_clear(near, far, factor == DIAGONAL).then(price)
                });
            }
        }
        self.steps.len() as u32
    }
}

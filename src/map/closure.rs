//! A map made of a closure.

use super::Map;
use super::any::AnyTerrain;
use super::asked::{self, Ask, Asked};
use super::capacity::Capacity;
use super::terrain::Answer;
use crate::block::{Block, Layout, Mask, Patch};
use crate::geometry::{Cell, Size};

/// A map whose open cells are those that a closure accepts. Nothing is copied.
///
/// Here three chasers follow a player over tiles in flash, and share one flood a frame:
///
/// ```
/// use gridwave::{Cell, FnMap, Search};
///
/// const TILES: [[u8; 7]; 3] = [*b"...#...", *b".#...#.", *b"...#..."];
///
/// let map = FnMap::from_tiles(&TILES, |&tile| tile != b'#');
/// let mut search = <Search![3, 7]>::new();
/// let mut chasers = [Cell::new(0, 0), Cell::new(2, 0), Cell::new(2, 6)];
///
/// for (row, col) in [(0, 6), (0, 5), (0, 4), (1, 4), (1, 3), (1, 3)] {
///     let player = [Cell::new(row, col)];
///     search.flood(&map, &player)?;
///     for chaser in &mut chasers {
///         // One that is on the player stays where it is.
///         if let Some(direction) = search.next_move(&map, *chaser, &player)? {
///             *chaser = chaser.step(direction).unwrap();
///         }
///     }
/// }
/// assert_eq!(chasers, [Cell::new(1, 3); 3]);
/// # Ok::<(), gridwave::Error>(())
/// ```
///
/// It costs nothing to make, so a game whose tiles change can make one in each update.
#[derive(Clone, Copy)]
pub struct FnMap<F> {
    size: Size,
    is_open: F,
}

impl FnMap<()> {
    /// A map the size of `tiles`, open wherever `is_open` accepts the tile.
    pub fn from_tiles<T, const ROWS: usize, const COLS: usize>(
        tiles: &[[T; COLS]; ROWS],
        is_open: impl Fn(&T) -> bool,
    ) -> FnMap<impl Fn(Cell) -> bool> {
        FnMap::new(Capacity::<ROWS, COLS>::SIZE, move |cell| {
            let row = tiles.get(usize::from(cell.row));
            row.and_then(|row| row.get(usize::from(cell.col))).is_some_and(&is_open)
        })
    }
}

impl<F: Fn(Cell) -> bool> FnMap<F> {
    /// A map of `size`. `is_open` is only called with cells inside it.
    pub const fn new(size: Size, is_open: F) -> Self {
        Self { size, is_open }
    }
}

impl<F: Fn(Cell) -> bool> Map for FnMap<F> {
    fn size(&self) -> Size {
        self.size
    }

    fn is_open(&self, cell: Cell) -> bool {
        self.size.contains(cell) && (self.is_open)(cell)
    }

    fn __terrain(&self) -> Option<AnyTerrain<'_>> {
        Some(AnyTerrain::Asked(Asked { map: self, may_have_walls: false }))
    }
}

impl<F: Fn(Cell) -> bool> Ask for FnMap<F> {
    fn open(&self, layout: &Layout, block: Block, cells: Mask) -> Answer {
        asked::keep(layout, Patch { block, cells }, &self.is_open)
    }
}

summarise!([F] FnMap<F>, |map| size: map.size);

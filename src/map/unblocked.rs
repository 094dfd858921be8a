//! A map with a few of its cells opened.

use super::Map;
use super::any::{AnyTerrain, with_terrain};
use super::asked::{Ask, Asked};
use super::terrain::{Answer, Terrain};
use crate::block::{Block, Layout, Mask, Patch};
use crate::geometry::{Cell, Direction, Size};

/// A map in which a few named cells are open, whatever it says of them. Nothing is copied, and
/// walls between cells still stand. It goes through its list again and again, so for many cells, edit a
/// copy of the map.
///
/// On a map that blocks occupied tiles, it lets a unit leave its own, and reach a chest or an enemy:
///
/// ```
/// use gridwave::{Cell, Error, Grid, Search, Unblocked};
///
/// let occupied: Grid![1, 4] = Grid::from_tiles(&[*b"#..#"], b'#');
/// let (hero, chest) = (Cell::new(0, 0), Cell::new(0, 3));
/// let mut search = <Search![1, 4]>::new();
/// assert_eq!(search.solve(&occupied, hero, &[chest]).err(), Some(Error::StartBlocked(hero)));
///
/// let map = Unblocked::new(&occupied, [hero, chest]);
/// assert_eq!(search.solve(&map, hero, &[chest])?.len(), 3);
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Unblocked<M, C> {
    map: M,
    cells: C,
    /// Every named cell's bit within its block. A cell whose bit is not here needs no pass over the list.
    sieve: Mask,
}

/// Those of `cells` that are on a grid of `size`.
fn patches(size: Size, cells: &[Cell]) -> impl Iterator<Item = Patch> {
    cells.iter().filter(move |&&cell| size.contains(cell)).map(move |&cell| Patch::of(size, cell))
}

/// Those of `cells` that are in `block`. The sieve spares most steps this.
#[cold]
fn named(size: Size, cells: &[Cell], block: Block) -> Mask {
    let here = patches(size, cells).filter(|patch| patch.block == block);
    here.fold(Mask::NONE, |cells, patch| cells | patch.cells)
}

impl<M: Map, C: AsRef<[Cell]>> Unblocked<M, C> {
    /// `map`, or a reference to one, with `cells` open. They may be an array or a slice, and any that
    /// are off the grid are ignored.
    pub fn new(map: M, cells: C) -> Self {
        let sieve =
            patches(map.size(), cells.as_ref()).fold(Mask::NONE, |all, one| all | one.cells);
        Self { map, cells, sieve }
    }
}

impl<M: Map, C: AsRef<[Cell]>> Map for Unblocked<M, C> {
    fn size(&self) -> Size {
        self.map.size()
    }

    fn is_open(&self, cell: Cell) -> bool {
        self.map.is_open(cell) || self.size().contains(cell) && self.cells.as_ref().contains(&cell)
    }

    fn has_wall_below(&self, cell: Cell) -> bool {
        self.map.has_wall_below(cell)
    }

    fn has_wall_right(&self, cell: Cell) -> bool {
        self.map.has_wall_right(cell)
    }

    fn openings(&self) -> u32 {
        self.map.openings()
    }

    fn __terrain(&self) -> Option<AnyTerrain<'_>> {
        let may_have_walls = with_terrain!(&self.map, |terrain| terrain.may_have_walls());
        Some(AnyTerrain::Asked(Asked { map: self, may_have_walls }))
    }

    fn __has_posts(&self) -> bool {
        self.map.__has_posts()
    }
}

impl<M: Map, C: AsRef<[Cell]>> Ask for Unblocked<M, C> {
    fn open(&self, layout: &Layout, block: Block, cells: Mask) -> Answer {
        let mut answer = with_terrain!(&self.map, |terrain| terrain.open(layout, block, cells));
        let blocked = cells.without(answer.cells);
        if !(blocked & self.sieve).is_empty() {
            answer.cells = answer.cells | blocked & named(layout.size, self.cells.as_ref(), block);
        }
        // The call counts against a budget as one cell, even if the map inside is packed and was not asked.
        answer.asked = answer.asked.wrapping_add(1);
        answer
    }

    fn unwalled(&self, layout: &Layout, block: Block, cells: Mask, direction: Direction) -> Mask {
        with_terrain!(&self.map, |terrain| terrain.unwalled(layout, block, cells, direction))
    }
}

summarise!([M: Map, C] Unblocked<M, C>, |unblocked| size: unblocked.map.size());

//! The layout, against its diagram and against plain arithmetic.

use super::{Locator, Mask, Patch, Shifts, Tile, Tiling};
use crate::geometry::{Cell, Direction, Size};

/// Sizes whose last tiles are partly padding, all padding, and have a single column of it.
const SIZES: [Size; 4] = [Size::new(1, 1), Size::new(7, 8), Size::new(15, 18), Size::new(11, 23)];

fn place(size: Size, cell: Cell) -> (usize, u32) {
    let Patch { tile, cells } = Tiling::new(size).patch(cell);
    (tile.index, cells.0.ilog2())
}

#[test]
fn cells_lie_where_the_diagram_shows() {
    let size = Size::new(7, 8);
    assert_eq!(Tiling::new(size).count(), 4);
    for (row, col, tile, bit) in
        [(0, 0, 0, 0), (4, 5, 0, 29), (0, 6, 1, 0), (4, 7, 1, 25), (5, 0, 2, 0), (6, 7, 3, 7)]
    {
        assert_eq!(place(size, Cell::new(row, col)), (tile, bit));
    }
}

#[test]
fn multiplying_divides_every_row_and_column() {
    let size = Size::new(u16::MAX, u16::MAX);
    for n in 0..u16::MAX {
        let at = usize::from(n);
        assert_eq!(place(size, Cell::new(0, n)), (at / 6, u32::from(n % 6)));
        assert_eq!(place(size, Cell::new(n, 0)), (at / 5 * 10_923, u32::from(n % 5) * 6));
        assert_eq!(Tiling::new(Size::new(n + 1, 1)).count(), at / 5 + 1);
    }
}

#[test]
fn the_tiles_hold_each_cell_once() {
    for size in SIZES {
        let (tiling, mut tile, mut found) = (Tiling::new(size), Tile::FIRST, 0);
        while tile.index < tiling.count() {
            for cell in (Patch { tile, cells: tile.inside(size, Mask::ALL) }).each() {
                let patch = tiling.patch(cell);
                assert_eq!((patch.tile, tile.cell_in(size, patch.cells)), (tile, Some(cell)));
                found += 1;
            }
            tile = tiling.after(tile);
        }
        assert_eq!(found, size.area());
    }
}

#[test]
fn a_shift_takes_a_cell_to_its_neighbour_or_off_the_grid() {
    for size in SIZES {
        let tiling = Tiling::new(size);
        for (cell, way) in size.cells().flat_map(|cell| Direction::ALL.map(|way| (cell, way))) {
            let (Patch { tile, cells }, shifts) = (tiling.patch(cell), Shifts::CONSTANT);
            let (within, across) = (shifts.within(way), shifts.across(way));
            let crosses = across.moves_any(cells);
            assert_eq!((within.apply(cells) & Mask::ALL).is_empty(), crosses);

            let (to, shift) =
                if crosses { (tiling.beside(tile, way), across) } else { (tile, within) };
            let (arrival, neighbour) = (shift.apply(cells), cell.wrapping_step(way));
            assert_eq!(shift.undo(arrival), cells);
            if size.contains(neighbour) {
                assert_eq!(Patch { tile: to, cells: arrival }, tiling.patch(neighbour));
            } else if to.index < tiling.count() {
                let stored = Locator::new(tiling).tile(tiling, to.index);
                assert_eq!(stored.cell_in(size, arrival), None, "{cell} {way} is not padding");
            }
        }
    }
}

#[test]
fn a_tile_is_found_from_its_index_on_the_largest_grids() {
    for size in [(65_535, 1), (1, 65_535), (990, 990), (65_535, 65_535), (65_535, 49_151)] {
        let size = Size::new(size.0, size.1);
        let tiling = Tiling::new(size);
        for row in (0..size.rows).rev().step_by(97) {
            for col in [0, size.cols / 2, size.cols - 1] {
                let tile = tiling.patch(Cell::new(row, col)).tile;
                assert_eq!(Locator::new(tiling).tile(tiling, tile.index), tile);
            }
        }
    }
}

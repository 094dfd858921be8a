//! The layout, against its diagram and against plain arithmetic.

use super::{Block, Layout, Mask, Patch, Shift, count};
use crate::geometry::{Cell, Direction, Size};

/// Sizes whose last blocks are partly padding, all padding, and have a single column of it.
const SIZES: [Size; 4] = [Size::new(1, 1), Size::new(7, 8), Size::new(15, 18), Size::new(11, 23)];

fn place(size: Size, cell: Cell) -> (usize, u32) {
    let Patch { block, cells } = Patch::of(size, cell);
    (block.0, cells.0.ilog2())
}

#[test]
fn cells_lie_where_the_diagram_shows() {
    let size = Size::new(7, 8);
    assert_eq!(count(size), 4);
    for (row, col, block, bit) in
        [(0, 0, 0, 0), (4, 5, 0, 29), (0, 6, 1, 0), (4, 7, 1, 25), (5, 0, 2, 0), (6, 7, 3, 7)]
    {
        assert_eq!(place(size, Cell::new(row, col)), (block, bit));
    }
}

#[test]
fn multiplying_divides_every_row_and_column() {
    let size = Size::new(u16::MAX, u16::MAX);
    for n in 0..u16::MAX {
        let at = usize::from(n);
        assert_eq!(place(size, Cell::new(0, n)), (at / 6, u32::from(n % 6)));
        assert_eq!(place(size, Cell::new(n, 0)), (at / 5 * 10_923, u32::from(n % 5) * 6));
        assert_eq!(count(Size::new(n + 1, 1)), at / 5 + 1);
    }
}

#[test]
fn the_blocks_hold_each_cell_once() {
    for size in SIZES {
        let (layout, mut found) = (Layout::new(size), 0);
        for block in (0..layout.count).map(Block) {
            let mut cells = layout.inside(block, Mask::ALL);
            while let Some(only) = cells.pop() {
                let cell = layout.corner(block).cell(only);
                assert_eq!(Patch::of(size, cell), Patch { block, cells: only });
                assert_eq!(layout.corner(block).cell_in(size, only), Some(cell));
                found += 1;
            }
        }
        assert_eq!(found, size.area());
    }
}

#[test]
fn a_shift_takes_a_cell_to_its_neighbour_or_off_the_grid() {
    for size in SIZES {
        let layout = Layout::new(size);
        for (cell, way) in size.cells().flat_map(|cell| Direction::ALL.map(|way| (cell, way))) {
            let Patch { block, cells } = Patch::of(size, cell);
            let (within, across) = (Shift::within(way), Shift::across(way));
            let crosses = across.moves_any(cells);
            assert_eq!((within.apply(cells) & Mask::ALL).is_empty(), crosses);

            let (to, shift) =
                if crosses { (layout.beside(block, way), across) } else { (block, within) };
            let (arrival, neighbour) = (shift.apply(cells), cell.wrapping_step(way));
            assert_eq!(shift.undo(arrival), cells);
            if size.contains(neighbour) {
                assert_eq!(Patch { block: to, cells: arrival }, Patch::of(size, neighbour));
            } else if to.0 < layout.count {
                assert_eq!(layout.inside(to, arrival), Mask::NONE, "{cell} {way} is not padding");
            }
        }
    }
}

#[test]
fn a_block_is_found_from_its_index_on_the_largest_grids() {
    for size in [(65_535, 1), (1, 65_535), (990, 990), (65_535, 65_535), (65_535, 49_151)] {
        let size = Size::new(size.0, size.1);
        let layout = Layout::new(size);
        for row in (0..size.rows).rev().step_by(97) {
            for cell in [0, size.cols / 2, size.cols - 1].map(|col| Cell::new(row, col)) {
                let Patch { block, cells } = Patch::of(size, cell);
                assert_eq!(layout.corner(block).cell(cells), cell);
            }
        }
    }
}

//! A 16×16 contest maze. Its text is larger than the RAM, so it is read from flash.

use gridwave::read::{Course, Reader};
use gridwave::{Cell, Direction, EdgeMap};

use crate::chip::read_flash;

pub const START: Cell = Cell::new(15, 0);
pub const CENTRE: [Cell; 4] = [Cell::new(7, 7), Cell::new(7, 8), Cell::new(8, 7), Cell::new(8, 8)];

const TEXT: &[u8] = include_bytes!("../../../benches/workloads/contest-16.mouse");

#[unsafe(link_section = ".progmem.data")]
static IN_FLASH: [u8; TEXT.len()] = *TEXT.first_chunk().unwrap();

/// The maze's walls, or `None` if the reader refuses it or misplaces its marks.
#[inline(never)]
pub fn walls() -> Option<EdgeMap![16, 16]> {
    let mut reader = Reader::<Course<EdgeMap![16, 16], 4>>::new();
    for index in 0..TEXT.len() {
        let byte = read_flash((&raw const IN_FLASH).cast::<u8>().wrapping_add(index));
        let _ = reader.feed(&[byte]).ok()?;
    }
    let course = reader.finish().ok()?;
    (course.start() == Some(START) && course.goals() == CENTRE).then(|| course.map().clone())
}

/// For each cell, a bit for each open side in the order of [`Direction::ALL`].
#[unsafe(link_section = ".progmem.data")]
static OPEN_SIDES: [u8; 256] = {
    const LINE: usize = 4 * 16 + 2;
    let (mut cells, mut index) = ([0; 256], 0);
    while index < 4 * 256 {
        let (cell, side) = (index / 4, index % 4);
        let centre = (cell / 16 * 2 + 1) * LINE + cell % 16 * 4 + 2;
        let wall = [centre + LINE, centre - LINE, centre + 2, centre - 2][side];
        cells[cell] |= ((TEXT[wall] == b' ') as u8) << side;
        index += 1;
    }
    cells
};

/// What a mouse would sense, for a program that has no room for the reader.
pub fn is_open(cell: Cell, side: Direction) -> bool {
    let index = usize::from(cell.row << 4 | cell.col);
    read_flash((&raw const OPEN_SIDES).cast::<u8>().wrapping_add(index)) >> side as u8 & 1 == 1
}

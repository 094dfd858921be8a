//! A 16×16 contest maze. Its text is larger than the RAM, so it is read from flash.

use gridwave::read::{Course, Reader};
use gridwave::{Cell, EdgeMap};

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

//! A board's text in and its moves out with nothing else, to be linked and weighed.
#![no_std]
#![no_main]

use core::fmt::{self, Write};
use core::hint::black_box;

use gridwave::princess::{Board, Search};
use gridwave::read::{Course, Reader};
use gridwave::{EdgeMap, Grid};

/// `benches/run` checks that both land in `.bss`. The second has every other kind of storage.
static mut STORAGE: (Reader<Board>, Search) = (Reader::new(), Search::new());
static mut OTHERS: Others =
    (Grid::EMPTY, EdgeMap::new(), Reader::new(), Reader::new(), Reader::new());

type Others = (Blocks, Edges, Reader<Blocks>, Reader<Course<Blocks>>, Reader<Course<Edges>>);
type Blocks = Grid![10, 10];
type Edges = EdgeMap![16, 16];

struct Uart(extern "C" fn(u8));

impl Write for Uart {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        text.bytes().for_each(|byte| self.0(byte));
        Ok(())
    }
}

#[unsafe(no_mangle)]
extern "C" fn _start(text: &&[u8], send: extern "C" fn(u8)) -> bool {
    black_box(&raw mut OTHERS);
    // SAFETY: nothing else uses it.
    let (reader, search) = unsafe { &mut *black_box(&raw mut STORAGE) };
    gridwave_benches::jobs::princess(reader, search, text, &mut Uart(send)).is_some()
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {}
}

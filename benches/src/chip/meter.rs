//! Instruction counts and peak stack, on QEMU's mps2-an385 with `-icount shift=6`.

use core::arch::asm;
use core::hint::black_box;

const TIMER_CONTROL: *mut u32 = 0x4000_0000 as _;
const TIMER_VALUE: *mut u32 = 0x4000_0004 as _;
const TIMER_RELOAD: *mut u32 = 0x4000_0008 as _;
const NS_PER_TICK: u64 = 40;
const NS_PER_INSTRUCTION: u64 = 64;

const PAINT: u32 = 0xa5c3_96e1;
const PAINTED_WORDS: usize = 256 * 1024;

/// Starts the timer, and checks both meters against work of a known cost.
pub fn calibrate() {
    // SAFETY: these are the board's timer registers, and nothing else uses them.
    unsafe {
        TIMER_RELOAD.write_volatile(u32::MAX);
        TIMER_CONTROL.write_volatile(1);
    }
    // SAFETY: the loop touches only its own register.
    let ((), count) = instructions(&mut || unsafe {
        asm!("2: subs r0, #1", "bne 2b", inout("r0") 50_000 => _);
    });
    assert!(count.abs_diff(100_000) < 20, "100,000 instructions read as {count}");
    let ((), bytes) = stack(&mut || _ = black_box(&[black_box(1_u8); 1000]));
    assert!((1000..1064).contains(&bytes), "1,000 bytes of stack read as {bytes}");
}

/// Runs `work`, and counts its instructions.
#[inline(never)]
pub fn instructions<T>(work: &mut dyn FnMut() -> T) -> (T, u64) {
    // SAFETY: as in `calibrate`. Restarting the count keeps it from wrapping.
    unsafe { TIMER_VALUE.write_volatile(u32::MAX) };
    let result = black_box(work)();
    // SAFETY: as above.
    let ticks = u32::MAX - unsafe { TIMER_VALUE.read_volatile() };
    (result, u64::from(ticks) * NS_PER_TICK / NS_PER_INSTRUCTION)
}

/// Runs `work`, and finds how many bytes of a painted stack it overwrote.
#[inline(never)]
pub fn stack<T>(work: &mut dyn FnMut() -> T) -> (T, usize) {
    // The indirect call keeps the work's own frame out of this one.
    let work = black_box(work);
    let top: *mut u32;
    // SAFETY: the words below the stack pointer are unused RAM, as no interrupt is enabled.
    unsafe {
        asm!("mov {}, sp", out(reg) top);
        let mut word = top.sub(PAINTED_WORDS);
        while word < top {
            word.write_volatile(PAINT);
            word = word.add(1);
        }
        let result = work();
        let mut word = top.sub(PAINTED_WORDS);
        while word < top && word.read_volatile() == PAINT {
            word = word.add(1);
        }
        (result, top.addr() - word.addr())
    }
}

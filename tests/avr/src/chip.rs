//! The ATmega328P's serial port, timer and flash, as far as simavr needs them set up.

use core::arch::asm;

/// The address of one of the chip's registers.
#[derive(Clone, Copy)]
struct Register(usize);

const TIFR1: Register = Register(0x36);
const SMCR: Register = Register(0x53);
const TCCR1B: Register = Register(0x81);
const TCNT1L: Register = Register(0x84);
const TCNT1H: Register = Register(0x85);
const UCSR0A: Register = Register(0xc0);
const UCSR0B: Register = Register(0xc1);
const UDR0: Register = Register(0xc6);

impl Register {
    fn get(self) -> u8 {
        // SAFETY: only the constants above are registers, and none is memory that Rust owns.
        unsafe { (self.0 as *const u8).read_volatile() }
    }

    fn set(self, value: u8) {
        // SAFETY: as in `get`.
        unsafe { (self.0 as *mut u8).write_volatile(value) }
    }
}

fn send(byte: u8) {
    const TRANSMIT: u8 = 1 << 3;
    const READY: u8 = 1 << 5;
    UCSR0B.set(TRANSMIT);
    while UCSR0A.get() & READY == 0 {}
    UDR0.set(byte);
}

pub fn print(text: &str) {
    text.bytes().for_each(send);
}

/// Prints `name=value` on a line. `core::fmt` would crowd the flash and the RAM.
pub fn report(name: &str, value: u32) {
    print(name);
    send(b'=');
    for place in (0..=value.checked_ilog10().unwrap_or(0)).rev() {
        send(b'0' + (value / 10_u32.pow(place) % 10) as u8);
    }
    send(b'\n');
}

/// The cycles that `work` takes, to within a tick of the timer, or `None` if the timer overflows.
pub fn cycles(work: impl FnOnce()) -> Option<u32> {
    const TICK: u32 = 64;
    const CLOCK_OVER_64: u8 = 0b011;
    const OVERFLOWED: u8 = 1;
    TCCR1B.set(CLOCK_OVER_64);
    TCNT1H.set(0);
    TCNT1L.set(0);
    TIFR1.set(OVERFLOWED); // Writing a flag clears it.
    work();
    let ticks = u16::from_le_bytes([TCNT1L.get(), TCNT1H.get()]);
    (TIFR1.get() & OVERFLOWED == 0).then_some(u32::from(ticks) * TICK)
}

/// Reads a byte of a `static` in the `.progmem.data` section. No address is unsafe to read there.
pub fn read_flash(address: *const u8) -> u8 {
    let byte;
    // SAFETY: `lpm` changes only its output.
    unsafe { asm!("lpm {}, Z", out(reg) byte, in("Z") address) };
    byte
}

/// Ends the simulation: simavr quits when the chip sleeps with its interrupts off.
pub fn halt() -> ! {
    const SLEEP_ENABLED: u8 = 1;
    SMCR.set(SLEEP_ENABLED);
    loop {
        // SAFETY: nothing runs after it.
        unsafe { asm!("cli", "sleep") };
    }
}

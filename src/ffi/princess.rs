//! The function behind `displayPathtoPrincess`, the C form of the problem's own.

use core::ffi::{c_char, c_int};
use core::fmt::{self, Write};
use core::slice;

use crate::block::saturating_usize;
use crate::problems::princess::{self, MAX_SIDE};

unsafe extern "C" {
    safe fn gridwave_putchar(c: c_char);
}

struct Putchar;

impl Write for Putchar {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        text.bytes().for_each(|byte| gridwave_putchar(byte as c_char));
        Ok(())
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gridwave_princess(n: c_int, grid: *const u8, row_bytes: u32) {
    let width = saturating_usize(row_bytes);
    // `Putchar` never fails.
    let _ = match usize::try_from(n) {
        _ if grid.is_null() => Putchar.write_str("error: the grid is null\n"),
        Ok(n) if n > width => Putchar.write_str("error: n is more than the width of the grid\n"),
        Ok(n) if (1..=MAX_SIDE.into()).contains(&n) => {
            // SAFETY: the caller has filled the first `n` characters of the first `n` rows.
            let rows = (0..n)
                .map(|row| unsafe { slice::from_raw_parts(grid.add(row.wrapping_mul(width)), n) });
            princess::display_rows(n, rows, &mut Putchar)
                .or_else(|error| writeln!(Putchar, "error: {error}"))
        }
        _ => Putchar.write_str("error: n must be from 1 to 99\n"),
    };
}

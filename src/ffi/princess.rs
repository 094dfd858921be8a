//! `displayPathtoPrincess`, the C form of the problem's own function.

use core::ffi::{c_char, c_int};
use core::fmt::{self, Write};

use crate::princess::{self, MAX_SIDE};

/// The problem declares `char grid[101][101]`.
type Row = [u8; 101];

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

#[unsafe(export_name = "displayPathtoPrincess")]
unsafe extern "C" fn display_path_to_princess(n: c_int, grid: *const Row) {
    // `Putchar` never fails.
    let _ = match usize::try_from(n) {
        _ if grid.is_null() => Putchar.write_str("error: the grid is null\n"),
        Ok(n) if (1..=MAX_SIDE.into()).contains(&n) => {
            // SAFETY: the caller has filled the first `n` characters of the first `n` rows.
            let rows =
                (0..n).map(|row| unsafe { core::slice::from_raw_parts(grid.add(row).cast(), n) });
            princess::display_rows(n, rows, &mut Putchar)
                .or_else(|error| writeln!(Putchar, "error: {error}"))
        }
        _ => Putchar.write_str("error: n must be from 1 to 99\n"),
    };
}

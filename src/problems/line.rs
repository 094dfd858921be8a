//! One line of a judge's output, built without `write!`, which costs 2 KB on a Cortex-M0.

use core::fmt::{self, Write};

use arrayvec::{ArrayString, ArrayVec};

/// The longest line is `(65534, 65534)` and its newline.
pub(crate) struct Line(ArrayString<15>);

impl Line {
    pub(crate) fn new() -> Self {
        Self(ArrayString::new())
    }

    pub(crate) fn text(&mut self, text: &str) -> Result<&mut Self, fmt::Error> {
        self.0.try_push_str(text).map_err(|_| fmt::Error)?;
        Ok(self)
    }

    pub(crate) fn number(&mut self, mut number: u16) -> Result<&mut Self, fmt::Error> {
        let mut digits = ArrayVec::<u8, 5>::new();
        while digits.try_push(b'0' | (number % 10) as u8).is_ok() && number >= 10 {
            number /= 10;
        }
        for &digit in digits.iter().rev() {
            self.0.try_push(digit.into()).map_err(|_| fmt::Error)?;
        }
        Ok(self)
    }

    /// Ends the line, and writes it in one call, so that a UART driver sees it whole.
    pub(crate) fn send<W: Write + ?Sized>(&mut self, out: &mut W) -> fmt::Result {
        out.write_str(&self.text("\n")?.0)
    }
}

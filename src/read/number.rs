//! The decimal numbers of a header.

use super::error::{Expected, Found};
use super::lexer::{Fault, Symbol};

/// The digits read so far.
#[derive(Clone, Copy, Debug)]
pub(super) struct Number {
    value: u32,
    digits: u16,
}

impl Number {
    pub(super) const EMPTY: Self = Self { value: 0, digits: 0 };

    pub(super) fn is_empty(self) -> bool {
        self.digits == 0
    }

    /// Appends `symbol` if it is a digit, and says whether it was.
    pub(super) fn push(&mut self, symbol: Symbol) -> bool {
        let Symbol::Byte(byte) = symbol else { return false };
        let Some(digit) = char::from(byte).to_digit(10) else { return false };
        // `saturating_mul` would link 64-bit multiplication on a Cortex-M0.
        let tens = if self.value > u32::MAX / 10 { u32::MAX } else { self.value.wrapping_mul(10) };
        *self = Self { value: tens.saturating_add(digit), digits: self.digits.saturating_add(1) };
        true
    }

    /// Ends the number, which must lie from `least` to `most`.
    pub(super) fn finish(
        &mut self,
        least: u16,
        most: u16,
        expected: Expected,
    ) -> Result<u16, Fault> {
        let Self { value, digits } = core::mem::replace(self, Self::EMPTY);
        u16::try_from(value).ok().filter(|value| (least..=most).contains(value)).ok_or_else(|| {
            let mut fault = Fault::new(Found::Number(value), expected);
            fault.back = digits;
            fault
        })
    }
}

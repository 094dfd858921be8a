//! A robot's table of times.

use crate::error::Error;

/// A robot's times for a run of 1, 2, 3… cells with its turn, or for a diagonal of so many steps. Each
/// one beyond the table adds the table's last difference.
///
/// ```
/// use gridwave::{Error, moves::Times};
///
/// let times = Times::new(&[202, 412, 571])?;
/// assert_eq!([times.of(2), times.of(4)], [412, 730]);
/// assert_eq!(Times::new(&[202, 412, 400]), Err(Error::BadTime(3)));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Times<'a>(&'a [u16]);

impl<'a> Times<'a> {
    /// Takes any table that does not fall.
    ///
    /// # Errors
    /// [`Error::BadTime`] if it falls or is empty.
    pub const fn new(table: &'a [u16]) -> Result<Self, Error> {
        let (mut rest, mut count) = (table, 1_u16);
        while let [shorter, longer @ ..] = rest {
            count = count.saturating_add(1);
            if matches!(longer, [next, ..] if *next < *shorter) {
                return Err(Error::BadTime(count));
            }
            rest = longer;
        }
        if table.is_empty() { Err(Error::BadTime(1)) } else { Ok(Self(table)) }
    }

    /// The time for `count` cells or steps. For none it is 0.
    pub fn of(self, count: u16) -> u32 {
        let (before, last) = match *self.0.get(..count.into()).unwrap_or(self.0) {
            [] => (0, 0),
            [only] => (0, only),
            [.., before, last] => (before, last),
        };
        let beyond = usize::from(count).saturating_sub(self.0.len()) as u32;
        beyond.wrapping_mul(last.wrapping_sub(before).into()).wrapping_add(last.into())
    }
}

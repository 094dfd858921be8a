//! Walls as bytes to store. docs/formats.md specifies them. Nothing here knows the layout in memory.

use core::fmt;

use super::walls::Wall;
use crate::block::saturating_usize;
use crate::error::Error;
use crate::geometry::{Cell, Direction, Size};

const MAGIC: [u8; 2] = *b"GW";
const VERSION: u8 = 1;
const HEADER: usize = 8;
const CHECKSUM: usize = 4;
/// What erased EEPROM and flash read as, on one chip or another.
const ERASED: [u8; 2] = [0xff, 0x00];

/// Why [`EdgeMap::restore`](crate::EdgeMap::restore) refused some bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum RestoreError {
    /// They are all `0xff` or all `0x00`: nothing has been saved.
    Erased,
    /// A write was cut short, bits have changed, or they never were a map.
    Damaged,
    /// They are in this version of the format, which a later release wrote.
    Version(u8),
    /// The saved map has more rows or more columns than this one can hold.
    TooLarge {
        /// The size of the saved map.
        size: Size,
        /// The largest size that fits.
        capacity: Size,
    },
}

impl fmt::Display for RestoreError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Erased => f.write_str("no map is saved: the memory is erased"),
            Self::Damaged => f.write_str("the saved map is damaged or incomplete"),
            Self::Version(found) => write!(f, "the saved map is version {found}, not {VERSION}"),
            Self::TooLarge { size, capacity } => Error::TooLarge { size, capacity }.fmt(f),
        }
    }
}

impl core::error::Error for RestoreError {}

/// The bytes that a map of `size` takes.
pub(crate) const fn len(size: Size) -> usize {
    saturating_usize(size.area().div_ceil(2)).saturating_add(HEADER + CHECKSUM)
}

/// The last byte checks the size by itself, since the size says where the checksum is. It is never
/// what erased memory reads as.
fn header(size: Size) -> [u8; HEADER] {
    let ([r0, r1], [c0, c1]) = (size.rows.to_le_bytes(), size.cols.to_le_bytes());
    let check = (r0 ^ r1 ^ c0 ^ c1).reverse_bits();
    [MAGIC[0], MAGIC[1], VERSION, r0, r1, c0, c1, (check ^ check >> 4) & 0x0f | 0x50]
}

/// The CRC-32 of zlib and Ethernet, a bit at a time, so that it needs no table.
fn crc32(bytes: &[u8]) -> [u8; CHECKSUM] {
    let shift = |crc: u32, _| crc >> 1 ^ if crc & 1 == 1 { 0xedb8_8320 } else { 0 };
    (!bytes.iter().fold(u32::MAX, |crc, &byte| (0..8).fold(crc ^ u32::from(byte), shift)))
        .to_le_bytes()
}

/// Visits each wall in the order of its two bits: for every cell, the one below and then the one to the
/// right. It comes with the index of its byte, and its shift within that.
fn each_wall(size: Size, mut visit: impl FnMut(Cell, Direction, usize, u32)) {
    size.cells().for_each(|cell| {
        let number = size.index_of(cell);
        let (byte, shift) = (HEADER.wrapping_add(saturating_usize(number / 2)), (number % 2) << 2);
        for (side, offset) in [(Direction::Down, 0), (Direction::Right, 2)] {
            visit(cell, side, byte, shift | offset);
        }
    });
}

/// Writes the map of `size` whose walls `wall` tells, and gives the length.
pub(crate) fn save(
    size: Size,
    wall: impl Fn(Cell, Direction) -> Wall,
    out: &mut [u8],
) -> Result<usize, Error> {
    let parts = out.get_mut(..len(size)).and_then(<[u8]>::split_last_chunk_mut);
    let (body, checksum) = parts.ok_or(Error::BufferTooSmall(size))?;
    let blank = header(size).into_iter().chain(core::iter::repeat(0));
    body.iter_mut().zip(blank).for_each(|(byte, value)| *byte = value);
    each_wall(size, |cell, side, byte, shift| {
        let code: u8 = match wall(cell, side) {
            Wall::Unknown => 0,
            Wall::Open => 1,
            Wall::Closed => 2,
        };
        if let Some(byte) = body.get_mut(byte) {
            *byte |= code.wrapping_shl(shift);
        }
    });
    *checksum = crc32(body);
    Ok(len(size))
}

/// Bytes that have passed every check.
pub(crate) struct Saved<'a> {
    pub(crate) size: Size,
    body: &'a [u8],
}

impl<'a> Saved<'a> {
    /// Checks the map at the start of `bytes`, which may go on past it.
    pub(crate) fn check(bytes: &'a [u8], capacity: Size) -> Result<Self, RestoreError> {
        let &head @ [m0, m1, version, r0, r1, c0, c1, _] =
            bytes.first_chunk().ok_or(RestoreError::Damaged)?;
        let size = Size::new(u16::from_le_bytes([r0, r1]), u16::from_le_bytes([c0, c1]));
        if ERASED.contains(&m0) && bytes.iter().take(len(capacity)).all(|&byte| byte == m0) {
            return Err(RestoreError::Erased);
        } else if [m0, m1] == MAGIC && version != VERSION && !ERASED.contains(&version) {
            return Err(RestoreError::Version(version));
        } else if head != header(size) {
            return Err(RestoreError::Damaged);
        } else if Error::unless_fits(size, capacity).is_err() {
            return Err(RestoreError::TooLarge { size, capacity });
        }
        let parts = bytes.get(..len(size)).and_then(<[u8]>::split_last_chunk);
        let (body, &checksum) = parts.ok_or(RestoreError::Damaged)?;
        // No wall has the code 3.
        let has_bad_code = body.iter().skip(HEADER).any(|&byte| byte & byte >> 1 & 0x55 != 0);
        if checksum != crc32(body) || has_bad_code {
            return Err(RestoreError::Damaged);
        }
        Ok(Self { size, body })
    }

    /// Shows `set_wall` every wall below or to the right of a cell.
    pub(crate) fn replay(&self, mut set_wall: impl FnMut(Cell, Direction, Wall)) {
        each_wall(self.size, |cell, side, byte, shift| {
            let wall = match self.body.get(byte).map(|byte| byte.wrapping_shr(shift) & 3) {
                Some(1) => Wall::Open,
                Some(2) => Wall::Closed,
                _ => Wall::Unknown,
            };
            set_wall(cell, side, wall);
        });
    }
}

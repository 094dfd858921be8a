//! Bytes in, characters and their positions out.

use super::error::{Expected, Found, ReadError};
use super::gap::Punctuation;

/// A character, after decoding, or one of the two ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    /// A no-break space arrives as `' '`.
    Char(char),
    /// LF, CR or CRLF.
    EndOfLine,
    EndOfInput,
}

impl Symbol {
    /// Whether this is neither punctuation nor an end.
    pub(super) fn is_content(self) -> bool {
        matches!(self, Self::Char(c) if Punctuation::of(c).is_none())
    }
}

/// An error that the lexer has yet to locate.
#[derive(Clone, Copy, Debug)]
pub struct Fault {
    /// Unless it is the symbol in hand.
    found: Option<Found>,
    expected: Expected,
    /// How many characters before the current one it starts.
    pub(super) back: u16,
}

impl Fault {
    pub(super) fn new(found: Found, expected: Expected) -> Self {
        Self { found: Some(found), expected, back: 0 }
    }
}

/// The fault of meeting the symbol in hand instead.
impl From<Expected> for Fault {
    fn from(expected: Expected) -> Self {
        Self { found: None, expected, back: 0 }
    }
}

pub(super) struct Lexer {
    /// The position of the symbol in hand, from 0.
    line: u32,
    column: u32,
    /// The bits so far of a UTF-8 sequence, and how many bytes it still needs.
    code: u32,
    missing: u8,
    after_cr: bool,
}

impl Lexer {
    pub(super) const START: Self =
        Self { line: 0, column: 0, code: 0, missing: 0, after_cr: false };

    /// The symbol that `byte` completes, if any. Byte order marks are dropped.
    #[inline]
    pub(super) fn decode(&mut self, byte: u8) -> Option<Symbol> {
        let after_cr = core::mem::replace(&mut self.after_cr, byte == b'\r');
        match byte {
            _ if self.missing > 0 || !byte.is_ascii() => self.decode_utf8(byte).map(Symbol::Char),
            b'\n' if after_cr => None,
            b'\n' | b'\r' => Some(Symbol::EndOfLine),
            _ => Some(Symbol::Char(byte.into())),
        }
    }

    /// No format accepts U+FFFD, so nothing is read after a bad sequence.
    #[inline(never)]
    fn decode_utf8(&mut self, byte: u8) -> Option<char> {
        (self.code, self.missing) = match (self.missing, byte) {
            (0, 0xc2..=0xdf) => (u32::from(byte & 0x1f), 1),
            (0, 0xe0..=0xef) => (u32::from(byte & 0x0f), 2),
            (0, 0xf0..=0xf4) => (u32::from(byte & 0x07), 3),
            // The guard refuses the long spellings of ASCII and of the no-break space.
            (1.., 0x80..=0xbf) if self.code != 0 || byte >= 0x90 => {
                (self.code << 6 | u32::from(byte & 0x3f), self.missing.wrapping_sub(1))
            }
            _ => return Some(char::REPLACEMENT_CHARACTER),
        };
        match (self.missing, self.code) {
            (1.., _) | (0, 0xfeff) => None,
            (0, 0xa0) => Some(' '),
            (0, code) => Some(char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER)),
        }
    }

    /// The last symbol: an error, if the input stops within a character.
    pub(super) fn end(&self) -> Symbol {
        if self.missing > 0 {
            Symbol::Char(char::REPLACEMENT_CHARACTER)
        } else {
            Symbol::EndOfInput
        }
    }

    /// Whether the next byte, if it is ASCII, is a symbol by itself and leaves no trace here.
    pub(super) fn is_idle(&self) -> bool {
        self.missing == 0 && !self.after_cr
    }

    /// Moves the position past `count` characters of one line.
    pub(super) fn skip(&mut self, count: usize) {
        self.column = self.column.saturating_add(count.try_into().unwrap_or(u32::MAX));
    }

    /// Moves the position past `symbol`.
    #[inline(never)]
    pub(super) fn pass(&mut self, symbol: Symbol) {
        if symbol == Symbol::EndOfLine {
            (self.line, self.column) = (self.line.saturating_add(1), 0);
        } else {
            self.skip(1);
        }
    }

    pub(super) fn locate(
        &self,
        symbol: Symbol,
        Fault { found, expected, back }: Fault,
    ) -> ReadError {
        let found = found.unwrap_or(match symbol {
            Symbol::Char('\t') => Found::Char(' '),
            Symbol::Char(c) => Found::Char(c),
            Symbol::EndOfLine => Found::EndOfLine,
            Symbol::EndOfInput => Found::EndOfInput,
        });
        let column = self.column.saturating_sub(back.into()).saturating_add(1);
        ReadError { line: self.line.saturating_add(1), column, found, expected }
    }
}

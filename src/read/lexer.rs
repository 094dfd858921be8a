//! Bytes in, symbols and their positions out.

use super::error::{Expected, Found, ReadError};
use super::gap::Separator;

const BYTE_ORDER_MARK: [u8; 3] = [0xef, 0xbb, 0xbf];

/// A byte, or one of the two ends. No format has a byte that is not ASCII.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    Byte(u8),
    /// LF, CR or CRLF.
    EndOfLine,
    EndOfInput,
}

impl Symbol {
    /// Whether this is neither a separator nor an end.
    pub(super) fn is_content(self) -> bool {
        matches!(self, Self::Byte(byte) if Separator::of(byte) == Separator::NOTHING)
    }
}

/// An error that the lexer has yet to locate.
#[derive(Clone, Copy, Debug)]
pub struct Fault {
    /// Unless it is the symbol in hand.
    found: Option<Found>,
    expected: Expected,
    /// How many bytes before the current one it starts.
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

/// What the last byte may have begun.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Begun {
    Nothing,
    CrLf,
    ThirdOfMark,
    TwoThirdsOfMark,
}

pub(super) struct Lexer {
    /// The position of the symbol in hand, from 0.
    line: u32,
    column: u32,
    begun: Begun,
}

impl Lexer {
    pub(super) const START: Self = Self { line: 0, column: 0, begun: Begun::Nothing };

    /// The symbol that `byte` completes, if any. A byte order mark that starts a line is dropped.
    #[inline]
    pub(super) fn decode(&mut self, byte: u8) -> Option<Symbol> {
        let [first, second, third] = BYTE_ORDER_MARK;
        match core::mem::replace(&mut self.begun, Begun::Nothing) {
            Begun::ThirdOfMark if byte == second => self.begun = Begun::TwoThirdsOfMark,
            Begun::TwoThirdsOfMark if byte == third => {}
            Begun::ThirdOfMark | Begun::TwoThirdsOfMark => return Some(Symbol::Byte(first)),
            Begun::CrLf if byte == b'\n' => {}
            _ if byte == first && self.column == 0 => self.begun = Begun::ThirdOfMark,
            _ if byte == b'\n' => return Some(Symbol::EndOfLine),
            _ if byte == b'\r' => {
                self.begun = Begun::CrLf;
                return Some(Symbol::EndOfLine);
            }
            _ => return Some(Symbol::Byte(byte)),
        }
        None
    }

    /// The last symbol: an error, if the input stops within a byte order mark.
    pub(super) fn end(&self) -> Symbol {
        let [first, ..] = BYTE_ORDER_MARK;
        match self.begun {
            Begun::ThirdOfMark | Begun::TwoThirdsOfMark => Symbol::Byte(first),
            Begun::Nothing | Begun::CrLf => Symbol::EndOfInput,
        }
    }

    /// Whether the next byte, if it is ASCII, is a symbol by itself and leaves no trace here.
    pub(super) fn is_idle(&self) -> bool {
        self.begun == Begun::Nothing
    }

    /// Moves the position past `count` bytes of one line.
    pub(super) fn skip(&mut self, count: usize) {
        self.column = self.column.saturating_add(count.try_into().unwrap_or(u32::MAX));
    }

    /// Moves the position past `symbol`.
    #[inline(never)]
    pub(super) fn pass(&mut self, symbol: Symbol) {
        if symbol == Symbol::EndOfLine {
            self.line = self.line.saturating_add(1);
            self.column = 0;
        } else {
            self.skip(1);
        }
    }

    pub(super) fn locate(&self, symbol: Symbol, fault: Fault) -> ReadError {
        let found = fault.found.unwrap_or(match symbol {
            Symbol::Byte(byte) if byte.is_ascii() => Found::Char(byte.into()),
            Symbol::Byte(_) => Found::NotAscii,
            Symbol::EndOfLine => Found::EndOfLine,
            Symbol::EndOfInput => Found::EndOfInput,
        });
        let column = self.column.saturating_sub(fault.back.into()).saturating_add(1);
        ReadError { line: self.line.saturating_add(1), column, found, expected: fault.expected }
    }
}

//! Readers: bytes in, a map out.
//!
//! The type that is read picks the format:
//!
//! | type | format |
//! |---|---|
//! | [`Grid`](struct@crate::Grid), such as [`maze::Maze`](crate::maze::Maze) | maze: a header, then `0` and `1` |
//! | [`princess::Board`](crate::princess::Board) | princess: a header, then `-`, `m` and `p` |
//! | [`Course`] of a [`Grid`](struct@crate::Grid) | map: `#`, `.`, `S` and `G` |
//! | [`Course`] of an [`EdgeMap`](struct@crate::EdgeMap) | micromouse: posts and walls |
//!
//! Use [`str::parse`] on a whole text, or a [`Reader`] on bytes as they arrive. The formats are
//! ASCII, as a judge or a terminal sends them. docs/formats.md lists the spellings that they accept.

// Most bytes are skimmed, so the rest of a reader is written for size. Each `#[inline(never)]` here
// saves flash on a Cortex-M0.

pub(crate) mod board;
mod course;
mod error;
mod gap;
mod lexer;
mod lines;
mod maze;
mod micromouse;
mod number;
mod table;

pub use course::Course;
pub use error::{Expected, Found, ReadError};

use self::lexer::{Fault, Lexer, Symbol};
use self::sealed::Sealed;

/// A type that a [`Reader`] can fill. The [module's table](self) lists them all: the trait is
/// sealed.
pub trait Readable: Sealed {}

impl<T: Sealed> Readable for T {}

mod sealed {
    use super::lexer::{Fault, Symbol};

    /// One text format.
    pub trait Sealed: Sized {
        /// What the format remembers between symbols.
        type State;
        /// Both are all zeros.
        const START: Self::State;
        const BLANK: Self;

        /// Takes as many of `bytes` as it can take quickly, and says how many. They are ASCII within
        /// one line, and have the effect that [`read_symbol`](Self::read_symbol) would give them.
        fn skim(&mut self, state: &mut Self::State, bytes: &[u8]) -> usize;

        /// Takes one symbol, and says whether the grid is complete. At the end of the input that
        /// is true or a fault. `follows` is whether this input has held a grid already.
        fn read_symbol(
            &mut self,
            state: &mut Self::State,
            symbol: Symbol,
            follows: bool,
        ) -> Result<bool, Fault>;
    }
}

/// How far a [`Reader`] has come, from [`Reader::feed`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[must_use = "a complete grid leaves bytes unread"]
pub enum Fed {
    /// All the bytes were used, and the grid may go on.
    Incomplete,
    /// The grid's last line has ended. [`Reader::finish`] gives the grid.
    Complete {
        /// How many of the bytes were used. The rest belong to whatever follows.
        used: usize,
    },
}

/// Reads a grid from chunks of any size, and keeps no copy of the text.
///
/// ```
/// use gridwave::maze::Maze;
/// use gridwave::read::{Fed, Reader};
/// use gridwave::{Map, Size};
///
/// let mut reader = Reader::<Maze>::new();
/// assert_eq!(reader.feed(b"2 3\r\n0 1")?, Fed::Incomplete);
/// assert_eq!(reader.feed(b" 0\r\n0 0 0\nnext")?, Fed::Complete { used: 10 });
/// assert_eq!(reader.finish()?.size(), Size::new(2, 3));
/// # Ok::<(), gridwave::read::ReadError>(())
/// ```
pub struct Reader<T: Readable> {
    lexer: Lexer,
    state: T::State,
    phase: Phase,
    grid: T,
}

/// Which of an input's grids a reader is at.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    First,
    /// One is complete, and waits to be taken.
    Complete,
    Later,
}

impl<T: Readable> Reader<T> {
    /// A reader at the start of an input. It is all zeros, so a `static` costs no flash.
    pub const fn new() -> Self {
        Self { lexer: Lexer::START, state: T::START, phase: Phase::First, grid: T::BLANK }
    }

    /// Reads `bytes`, up to the end of the grid's last line if the grid's height is known. From
    /// then on it uses no bytes until [`finish`](Self::finish) is called.
    ///
    /// # Errors
    /// The first fault in the text. The reader is then [`reset`](Self::reset).
    pub fn feed(&mut self, bytes: &[u8]) -> Result<Fed, ReadError> {
        let mut rest = bytes;
        while self.phase != Phase::Complete {
            if self.lexer.is_idle() {
                let skimmed = self.grid.skim(&mut self.state, rest);
                self.lexer.skip(skimmed);
                rest = rest.get(skimmed..).unwrap_or_default();
            }
            let [byte, later @ ..] = rest else { return Ok(Fed::Incomplete) };
            rest = later;
            if let Some(symbol) = self.lexer.decode(*byte) {
                self.pass_on(symbol).map_err(|fault| self.fail(symbol, fault))?;
            }
        }
        Ok(Fed::Complete { used: bytes.len().wrapping_sub(rest.len()) })
    }

    /// Gives the grid: the one that is complete, or else the one that the end of the input completes.
    ///
    /// After a [`Fed::Complete`] the same input goes on, so line numbers continue and the next
    /// maze needs a header. Otherwise the reader is [`reset`](Self::reset).
    ///
    /// # Errors
    /// What the grid lacks. That is [`Expected::Grid`] if none was begun, which is how an input of
    /// several grids ends.
    pub fn finish(&mut self) -> Result<&T, ReadError> {
        if self.phase == Phase::Complete {
            self.state = T::START;
            self.phase = Phase::Later;
        } else {
            let end = self.lexer.end();
            self.pass_on(end).map_err(|fault| self.fail(end, fault))?;
            self.reset();
        }
        Ok(&self.grid)
    }

    /// Drops any unfinished grid, and starts a new input at line 1.
    pub fn reset(&mut self) {
        self.lexer = Lexer::START;
        self.state = T::START;
        self.phase = Phase::First;
    }

    #[inline(never)]
    fn pass_on(&mut self, symbol: Symbol) -> Result<(), Fault> {
        // `?` here would link `memcpy`, which is 600 bytes on a Cortex-M0.
        match self.grid.read_symbol(&mut self.state, symbol, self.phase == Phase::Later) {
            Ok(false) => {}
            Ok(true) => self.phase = Phase::Complete,
            Err(fault) => return Err(fault),
        }
        self.lexer.pass(symbol);
        Ok(())
    }

    fn fail(&mut self, symbol: Symbol, fault: Fault) -> ReadError {
        let error = self.lexer.locate(symbol, fault);
        self.reset();
        error
    }

    /// Reads an input that must hold exactly one grid.
    pub(crate) fn read_all<'a>(chunks: impl IntoIterator<Item = &'a [u8]>) -> Result<T, ReadError> {
        let mut reader = Self::new();
        for chunk in chunks {
            let Fed::Complete { used } = reader.feed(chunk)? else { continue };
            for &byte in chunk.get(used..).unwrap_or_default() {
                let Some(symbol) = reader.lexer.decode(byte) else { continue };
                if !matches!(symbol, Symbol::Byte(b' ' | b'\t') | Symbol::EndOfLine) {
                    return Err(reader.lexer.locate(symbol, Expected::EndOfGrid.into()));
                }
                reader.lexer.pass(symbol);
            }
        }
        if reader.lexer.end() != Symbol::EndOfInput {
            return Err(reader.lexer.locate(reader.lexer.end(), Expected::EndOfGrid.into()));
        }
        reader.finish()?;
        Ok(reader.grid)
    }
}

impl<T: Readable> Default for Reader<T> {
    fn default() -> Self {
        Self::new()
    }
}

summarise!([T: Readable] Reader<T>, |reader| is_complete: reader.phase == Phase::Complete);

//! Why the program stopped.

use std::fmt::Display;
use std::io::{self, ErrorKind};
use std::process::ExitCode;

use crate::report::{self, Place};

pub type Result<T = (), E = Failure> = std::result::Result<T, E>;

pub struct Failure {
    pub status: Status,
    pub place: Place,
    pub cause: String,
    /// What the user might do about it.
    pub advice: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    /// Whoever was reading the answer has all that they wanted.
    OutputClosed = 0,
    NoRoute = 1,
    BadInput = 2,
}

impl Failure {
    pub fn new(cause: impl Display) -> Self {
        let (status, place) = (Status::BadInput, Place::Nowhere);
        Self { status, place, cause: cause.to_string(), advice: Vec::new() }
    }

    pub fn write(error: io::Error) -> Self {
        let is_closed = error.kind() == ErrorKind::BrokenPipe;
        let status = if is_closed { Status::OutputClosed } else { Status::BadInput };
        Self { status, ..Self::new(format!("cannot write to standard output: {error}")) }
    }

    /// A failure where the slice `at` starts.
    pub fn at(at: &str, found: impl Display, expected: impl Display) -> Self {
        let place = Place::Character(at.as_ptr().addr());
        Self { place, ..Self::new(format!("found {found}, expected {expected}")) }
    }

    /// The failure of finding `part` itself.
    pub fn unexpected(part: &str, expected: impl Display) -> Self {
        let found = match part {
            "" => "the end of the line".into(),
            " " | "\t" => "a blank".into(),
            _ if part.contains(char::REPLACEMENT_CHARACTER) => "bytes that are not UTF-8".into(),
            _ => report::quote(part),
        };
        Self::at(part, found, expected)
    }

    /// A failure of the whole grid that starts at the slice `at`.
    pub fn of_grid(at: &str, cause: impl Display) -> Self {
        Self { place: Place::Grid(at.as_ptr().addr()), ..Self::new(cause) }
    }

    pub fn no_format(at: &str) -> Self {
        Self::at(at, "text that fits no format", "one that --help lists")
    }

    pub fn after_grid(at: &str) -> Self {
        Self::at(at.trim_start(), "text after the grid", "nothing more")
    }

    pub fn empty_field(at: &str) -> Self {
        Self::at(at, "an empty field", "a cell in every field, even an open one")
    }

    pub fn advise(mut self, advice: impl IntoIterator<Item: Into<String>>) -> Self {
        self.advice.extend(advice.into_iter().map(Into::into));
        self
    }

    pub fn print(self) -> ExitCode {
        if self.status != Status::OutputClosed {
            report::error(self.place, &[vec![self.cause], self.advice].concat().join("; "));
        }
        ExitCode::from(self.status as u8)
    }

    /// Spells the place of a slice of `text`. `written` is what the user wrote, and has everything
    /// at the same offset.
    pub fn locate(self, text: &str, written: &str) -> Self {
        let above = |address: usize| written.get(..address.checked_sub(text.as_ptr().addr())?);
        let place = match self.place {
            Place::Character(address) => above(address).map(|it| report::character(written, it)),
            Place::Grid(address) => above(address).map(report::grid),
            Place::Nowhere | Place::Spelled { .. } => return self,
        };
        Self { place: place.unwrap_or(Place::Nowhere), ..self }
    }
}

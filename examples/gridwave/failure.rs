//! Why the program stopped.

use std::fmt::Display;
use std::io;

use gridwave::{Error, RuleError};

/// A `&str` here is a slice of the plain text, and stands for the place where it starts.
pub enum Failure<'a> {
    /// Bad usage, or bad input that has no place in a text.
    General(String),
    Write(io::Error),
    Text {
        at: &'a str,
        found: String,
        expected: String,
    },
    /// The grid that starts here breaks a rule.
    Rule(&'a str, RuleError),
    /// The grid that starts here has no answer.
    Search(&'a str, Error),
}

impl<'a> Failure<'a> {
    pub fn general(message: impl Display) -> Self {
        Self::General(message.to_string())
    }

    pub fn text(at: &'a str, found: impl Display, expected: impl Display) -> Self {
        Self::Text { at, found: found.to_string(), expected: expected.to_string() }
    }
}

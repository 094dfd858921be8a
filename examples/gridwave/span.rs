//! Parts of the text that know where they are in it.

use std::ops::Deref;

use crate::decode::Text;

/// A place in the text, as the number of bytes before it. Only a [`Span`] gives one.
#[derive(Clone, Copy)]
pub struct Spot(usize);

impl Spot {
    pub fn offset(self) -> usize {
        self.0
    }
}

/// The whole text, or a part that was cut from it. No other string can become one.
#[derive(Clone, Copy, PartialEq)]
pub struct Span<'a> {
    offset: usize,
    text: &'a str,
}

impl<'a> Span<'a> {
    pub fn whole(text: &'a Text) -> Self {
        Self { offset: 0, text: &text.plain }
    }

    pub fn as_str(self) -> &'a str {
        self.text
    }

    /// The first `bytes`.
    pub fn head(self, bytes: usize) -> Self {
        Self { text: &self.text[..bytes], ..self }
    }

    /// All but the first `bytes`.
    pub fn skip(self, bytes: usize) -> Self {
        Self { offset: self.offset + bytes, text: &self.text[bytes..] }
    }

    /// The empty span at its end.
    pub fn end(self) -> Self {
        self.skip(self.len())
    }

    /// What it has before `part` of it.
    pub fn before(self, part: Self) -> Self {
        self.head(part.offset - self.offset)
    }

    /// What it has after `part` of it.
    pub fn after(self, part: Self) -> Self {
        self.skip(part.offset + part.len() - self.offset)
    }

    pub fn characters(self) -> impl Iterator<Item = Self> + Clone {
        self.text.char_indices().map(move |(at, c)| self.skip(at).head(c.len_utf8()))
    }

    /// The stretches that each end at a gap, or at the end.
    pub fn pieces(self, is_gap: impl Fn(char) -> bool + Copy) -> impl Iterator<Item = Self> {
        self.text.split_inclusive(is_gap).scan(0, move |end, piece| {
            let start = std::mem::replace(end, *end + piece.len());
            Some(self.skip(start).head(piece.trim_end_matches(is_gap).len()))
        })
    }

    pub fn lines(self) -> impl Iterator<Item = Self> {
        self.pieces(|c| c == '\n')
    }
}

impl From<Span<'_>> for Spot {
    fn from(span: Span) -> Self {
        Self(span.offset)
    }
}

impl Deref for Span<'_> {
    type Target = str;

    fn deref(&self) -> &str {
        self.text
    }
}

//! The punctuation between two cells.

/// Whether the readers take `c` as punctuation: a blank, a comma, a semicolon, a quote or a
/// bracket. It may stand between the cells of a maze, a board or a map, and is never a cell.
///
/// ```
/// use gridwave::read::is_punctuation;
///
/// assert_eq!("['S', '#']".replace(is_punctuation, ""), "S#");
/// ```
pub const fn is_punctuation(c: char) -> bool {
    Punctuation::of(c).is_some() || c == '\u{a0}'
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Punctuation {
    Blank,
    Tab,
    Comma,
    Semicolon,
    Quote,
    Opener,
    Closer,
}

impl Punctuation {
    #[inline(never)]
    pub(super) const fn of(c: char) -> Option<Self> {
        Some(match c {
            ' ' => Self::Blank,
            '\t' => Self::Tab,
            ',' => Self::Comma,
            ';' => Self::Semicolon,
            '\'' | '"' => Self::Quote,
            '[' | '{' | '(' => Self::Opener,
            ']' | '}' | ')' => Self::Closer,
            _ => return None,
        })
    }
}

/// What has come since the last cell: a set of the marks below in the low byte, and a count of
/// blanks in the high one. Two gaps are equal when they are spelled alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Gap(u16);

impl Gap {
    pub(super) const NONE: Self = Self(0);
    pub(super) const TAB: Self = Self(1);
    /// A line end within a row that wraps.
    pub(super) const BREAK: Self = Self(1 << 1);
    /// The end of a row that is an item of a list, and so may have a separator after it.
    pub(super) const ITEM: Self = Self(1 << 2);
    /// A quote after a separator, which promises a cell.
    pub(super) const PROMISE: Self = Self(1 << 3);
    pub(super) const COMMA: Self = Self(1 << 4);
    pub(super) const SEMICOLON: Self = Self(1 << 5);
    pub(super) const QUOTE: Self = Self(1 << 6);
    pub(super) const SEPARATORS: Self = Self::COMMA.with(Self::SEMICOLON);
    const BLANK: u16 = 1 << 8;

    pub(super) const fn with(self, marks: Self) -> Self {
        Self(self.0 | marks.0)
    }

    pub(super) const fn without(self, marks: Self) -> Self {
        Self(self.0 & !marks.0)
    }

    pub(super) const fn with_blank(self) -> Self {
        match self.0.checked_add(Self::BLANK) {
            Some(wider) => Self(wider),
            None => self,
        }
    }

    pub(super) const fn has(self, marks: Self) -> bool {
        self.0 & marks.0 != 0
    }

    /// Whether tabs do the separating, as in text copied from a spreadsheet.
    pub(super) const fn is_tabbed(self) -> bool {
        self.has(Self::TAB) && !self.has(Self::SEPARATORS)
    }

    /// Orders gaps: nothing, blanks, a comma, a semicolon, then each of those with quotes. Blanks
    /// beside anything else add nothing. A row keeps to the strength that it begins with, and a
    /// greater one ends it: `01 00`, `0 1, 0 0`, `0,1; 0,0` and `"0;1","0;0"` all have two rows.
    #[inline(never)]
    pub(super) const fn strength(self) -> u16 {
        match self.0 & Self::SEPARATORS.with(Self::QUOTE).0 {
            0 => (self.0 != 0) as u16,
            marks => marks,
        }
    }
}

//! What stands between two cells.

/// A kind of gap. Spaces beside another separator count for nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Separator(u8);

impl Separator {
    // From the weakest to the strongest.
    pub(super) const NOTHING: Self = Self(0);
    pub(super) const SPACE: Self = Self(1);
    pub(super) const TAB: Self = Self(2);
    pub(super) const COMMA: Self = Self(3);
    pub(super) const SEMICOLON: Self = Self(4);

    pub(super) const fn of(byte: u8) -> Self {
        match byte {
            b' ' => Self::SPACE,
            b'\t' => Self::TAB,
            b',' => Self::COMMA,
            b';' => Self::SEMICOLON,
            _ => Self::NOTHING,
        }
    }
}

/// Its strongest separator in the low byte and its length in the high one, so that a skim compares
/// two gaps in one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Gap(u16);

impl Gap {
    pub(super) const NONE: Self = Self(0);

    pub(super) fn separator(self) -> Separator {
        let [separator, _] = self.0.to_le_bytes();
        Separator(separator)
    }

    pub(super) fn with(self, separator: Separator) -> Self {
        let [_, length] = self.0.to_le_bytes();
        let strongest = self.separator().max(separator);
        Self(u16::from_le_bytes([strongest.0, length.saturating_add(1)]))
    }
}

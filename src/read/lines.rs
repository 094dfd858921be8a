//! How the lines that hold cells are spaced.

/// Where the reader is, among the lines that hold cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Position {
    /// On the first of them, or above it.
    First,
    /// On a later one.
    Later,
    /// On the line under one, with no cell yet.
    Under,
    /// Further down, with no cell yet.
    Below,
}

/// What lies between those seen so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Spacing {
    Unknown,
    Single,
    Double,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Lines {
    position: Position,
    spacing: Spacing,
}

impl Lines {
    pub(super) const START: Self = Self { position: Position::First, spacing: Spacing::Unknown };

    /// Notes a cell. It is false if that makes blocks: some lines touch and some do not. Evenly
    /// double-spaced rows are still one grid.
    pub(super) fn admit_cell(&mut self) -> bool {
        let spacing = match self.position {
            Position::First | Position::Later => return true,
            Position::Under => Spacing::Single,
            Position::Below => Spacing::Double,
        };
        let earlier = core::mem::replace(self, Self { position: Position::Later, spacing }).spacing;
        earlier == spacing || earlier == Spacing::Unknown
    }

    /// Notes the end of a line, once there has been a cell.
    #[inline(never)]
    pub(super) fn end(&mut self) {
        self.position = match self.position {
            Position::First | Position::Later => Position::Under,
            Position::Under | Position::Below => Position::Below,
        };
    }
}

//! Sets of moves.

use core::iter::Flatten;
use core::{array, fmt};

use super::Direction;

/// A set of directions, from [`best_moves`](crate::SearchView::best_moves).
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct DirectionSet(
    /// A bit for each, in tie order from the lowest.
    pub(crate) u8,
);

impl DirectionSet {
    pub(crate) const ALL: Self = Self(0b1111);

    pub(crate) const fn insert(&mut self, direction: Direction) {
        self.0 |= Self::only(direction).0;
    }

    pub(crate) const fn only(direction: Direction) -> Self {
        Self(1 << direction as u8)
    }

    /// Whether `direction` is in the set.
    pub const fn contains(self, direction: Direction) -> bool {
        self.0 & Self::only(direction).0 != 0
    }

    /// Whether the set has no members.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The number of members. [`best_moves`](crate::SearchView::best_moves) has an example.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The members, in tie order.
    pub fn iter(self) -> impl Iterator<Item = Direction> + Clone {
        Direction::ALL.into_iter().filter(move |&direction| self.contains(direction))
    }
}

impl IntoIterator for DirectionSet {
    type Item = Direction;
    type IntoIter = Flatten<array::IntoIter<Option<Direction>, 4>>;

    fn into_iter(self) -> Self::IntoIter {
        Direction::ALL.map(|way| self.contains(way).then_some(way)).into_iter().flatten()
    }
}

impl fmt::Debug for DirectionSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("DirectionSet");
        for (name, direction) in ["down", "up", "right", "left"].into_iter().zip(Direction::ALL) {
            fields.field(name, &self.contains(direction));
        }
        fields.finish()
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for DirectionSet {
    fn format(&self, f: defmt::Formatter<'_>) {
        let [down, up, right, left] = Direction::ALL.map(|direction| self.contains(direction));
        defmt::write!(
            f,
            "DirectionSet {{ down: {}, up: {}, right: {}, left: {} }}",
            down,
            up,
            right,
            left
        );
    }
}

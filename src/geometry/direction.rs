//! Moves, runs of them, and the turns between them.

use core::fmt;

/// One move. It displays as the judges print it: `DOWN`, `UP`, `RIGHT` or `LEFT`.
///
/// ```
/// use gridwave::{Direction, Turn};
///
/// assert_eq!(Direction::Up.turn_to(Direction::Left), Turn::Left);
/// assert_eq!(Direction::Up.opposite().to_string(), "DOWN");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Direction {
    /// To the next row.
    Down,
    /// To the previous row.
    Up,
    /// To the next column.
    Right,
    /// To the previous column.
    Left,
}

impl Direction {
    /// All four in tie order: a route takes the first that keeps it shortest.
    pub const ALL: [Self; 4] = [Self::Down, Self::Up, Self::Right, Self::Left];

    /// A loop over [`ALL`](Self::ALL) that is sure to be unrolled, so that the direction is a constant in each pass.
    #[inline(always)]
    pub(crate) fn each(mut visit: impl FnMut(Self)) {
        visit(Self::Down);
        visit(Self::Up);
        visit(Self::Right);
        visit(Self::Left);
    }

    /// Whether it is down or up.
    pub(crate) const fn is_vertical(self) -> bool {
        matches!(self, Self::Down | Self::Up)
    }

    /// Whether it is down or right, so that the row or the column grows.
    pub(crate) const fn is_forward(self) -> bool {
        self as u8 & 1 == 0
    }

    /// The two at a right angle to it, in tie order.
    pub(crate) const fn sideways(self) -> [Self; 2] {
        if self.is_vertical() { [Self::Right, Self::Left] } else { [Self::Down, Self::Up] }
    }

    /// The move that undoes this one.
    #[must_use]
    pub const fn opposite(self) -> Self {
        match self {
            Self::Down => Self::Up,
            Self::Up => Self::Down,
            Self::Right => Self::Left,
            Self::Left => Self::Right,
        }
    }

    /// The turn that takes a robot from this heading to `heading`, seen from above.
    pub const fn turn_to(self, heading: Self) -> Turn {
        match heading.quarters().wrapping_sub(self.quarters()) % 4 {
            0 => Turn::Straight,
            1 => Turn::Right,
            2 => Turn::Back,
            _ => Turn::Left,
        }
    }

    /// This heading after `turn`, such as the way that a sensor on the left looks.
    ///
    /// ```
    /// use gridwave::{Direction, Turn};
    ///
    /// assert_eq!(Direction::Down.turned(Turn::Left), Direction::Right);
    /// ```
    #[must_use]
    pub const fn turned(self, turn: Turn) -> Self {
        let right = match self {
            Self::Up => Self::Right,
            Self::Right => Self::Down,
            Self::Down => Self::Left,
            Self::Left => Self::Up,
        };
        match turn {
            Turn::Straight => self,
            Turn::Right => right,
            Turn::Back => self.opposite(),
            Turn::Left => right.opposite(),
        }
    }

    /// The text that `Display` gives, without the flash that `core::fmt` costs.
    pub const fn name(self) -> &'static str {
        self.line().trim_ascii_end()
    }

    pub(crate) const fn line(self) -> &'static str {
        match self {
            Self::Down => "DOWN\n",
            Self::Up => "UP\n",
            Self::Right => "RIGHT\n",
            Self::Left => "LEFT\n",
        }
    }

    /// Quarter turns clockwise from `Up`.
    const fn quarters(self) -> u8 {
        match self {
            Self::Up => 0,
            Self::Right => 1,
            Self::Down => 2,
            Self::Left => 3,
        }
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A straight stretch of a route. It displays as `RIGHT 2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Run {
    /// Which way it goes.
    pub direction: Direction,
    /// How many moves it has.
    pub count: u16,
}

impl Run {
    /// The same stretch, from its other end.
    pub(crate) const fn reversed(self) -> Self {
        Self { direction: self.direction.opposite(), ..self }
    }
}

impl fmt::Display for Run {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.direction, self.count)
    }
}

/// A change of heading, from [`Direction::turn_to`]. It displays in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Turn {
    /// No change.
    Straight,
    /// A quarter turn anticlockwise.
    Left,
    /// A quarter turn clockwise.
    Right,
    /// A half turn.
    Back,
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Straight => "straight",
            Self::Left => "left",
            Self::Right => "right",
            Self::Back => "back",
        })
    }
}

//! The stretches of a robot's route.

use super::spread::Link;
use crate::geometry::{Cell, Direction, Run};
use crate::map::{Map, step};

/// A stretch of a route that has a price of its own, from [`legs`](crate::PricedRoute::legs).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Leg {
    /// A straight run.
    Run(Run),
    /// A zigzag that is driven as one of the [`diagonals`](super::diagonals).
    Diagonal {
        /// The way of its first step, its third, and so on.
        first: Direction,
        /// The way of the steps between those, and of the run before it.
        second: Direction,
        /// How many steps it has, each from one cell to the next.
        steps: u16,
    },
}

impl Leg {
    pub(crate) const NONE: Self = Self::Run(Run { direction: Direction::Down, count: 0 });

    /// Its steps from cell to cell.
    pub fn moves(mut self) -> impl Iterator<Item = Direction> + Clone {
        core::iter::from_fn(move || self.pop())
    }

    pub(crate) fn is_empty(mut self) -> bool {
        self.pop().is_none()
    }

    /// Removes its first step.
    pub(crate) fn pop(&mut self) -> Option<Direction> {
        match self {
            Self::Run(run) => {
                run.count = run.count.checked_sub(1)?;
                Some(run.direction)
            }
            Self::Diagonal { first, second, steps } => {
                *steps = steps.checked_sub(1)?;
                core::mem::swap(first, second);
                Some(*second)
            }
        }
    }

    /// Where it ends if it begins on `cell`, unless something is in the way.
    pub(super) fn follow(self, map: &(impl Map + ?Sized), cell: Cell) -> Option<Cell> {
        self.moves().try_fold(cell, |cell, way| step(map, cell, way))
    }

    /// The same stretch, driven from its other end.
    pub(crate) fn reversed(self) -> Self {
        match self {
            Self::Run(run) => Self::Run(run.reversed()),
            Self::Diagonal { first, second, steps } => {
                let (last, before) = if steps % 2 == 1 { (first, second) } else { (second, first) };
                Self::Diagonal { first: last.opposite(), second: before.opposite(), steps }
            }
        }
    }

    /// The diagonal of `link`, which may have no steps, and then its run.
    ///
    /// The zigzag begins sideways, and the run goes on with it. Here `near` heads right, and `z` marks the end
    /// of each step of the diagonal.
    ///
    /// ```text
    ///   near                 near
    ///    z z                  z z        A run that heads ahead follows 2 × aside − 1 steps.
    ///      z - - far            z z      One that heads aside follows 2 × ahead steps.
    ///                             |
    ///                            far
    /// ```
    pub(crate) fn diagonal_and_run(Link { near, far }: Link) -> [Self; 2] {
        let corner = match near.heading.is_vertical() {
            true => Cell::new(far.cell.row, near.cell.col),
            false => Cell::new(near.cell.row, far.cell.col),
        };
        let (ahead, aside) = (near.cell.run_to(corner), corner.run_to(far.cell));
        let ends_ahead = aside.count == 0 || ahead.count > 0 && far.heading == near.heading;
        let steps = match ends_ahead {
            true => aside.count.wrapping_mul(2).saturating_sub(1),
            false => ahead.count.wrapping_mul(2),
        };
        let run = Run {
            direction: if ends_ahead { ahead.direction } else { aside.direction },
            count: ahead.count.wrapping_add(aside.count).wrapping_sub(steps),
        };
        [Self::Diagonal { first: aside.direction, second: near.heading, steps }, Self::Run(run)]
    }
}

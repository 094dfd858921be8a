//! Where the mouse is, and how far it trusts its sensors and its crashes about the walls.

use gridwave::{Cell, Direction, EdgeMap, Turn, Turn::*, Wall};

use super::SIDE;

/// The way that the mouse faces on the start.
pub const START_HEADING: Direction = Direction::Up;
/// The ways that its sensors look, in the order of a [`Reading`].
pub const SENSORS: [Turn; 3] = [Left, Straight, Right];
/// How often it doubts the walls that cut it off, finding no new opening, before it believes them.
const DOUBTS: u8 = 3;
/// Each reading that contradicts an earlier one uses up 1 of this. At 0 it gives up on its sensors.
const TRUST: u16 = 1000;

pub type Maze = EdgeMap![SIDE, SIDE];
/// Whether there is a wall to the left, in front and to the right.
pub type Reading = [bool; 3];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Look {
    Due,
    /// This reading would change the map, so it must be made twice.
    Unconfirmed(Reading),
    Done,
}

/// The strategy reads the public fields, and only this file writes them.
#[derive(Debug)]
pub(super) struct Senses {
    pub cell: Cell,
    pub heading: Direction,
    pub maze: Maze,
    pub look: Look,
    pub trust: u16,
    /// The walls that it has hit, which no reading overrules, and the openings that it has driven through.
    felt: Maze,
    doubts: u8,
}

impl Senses {
    pub const fn new(cell: Cell, maze: Maze) -> Self {
        let (heading, look, mut felt) = (START_HEADING, Look::Due, Maze::new());
        _ = felt.reset(maze.size());
        Self { cell, heading, maze, felt, look, trust: TRUST, doubts: DOUBTS }
    }

    pub fn wall(&self, side: Direction) -> Wall {
        self.maze.wall(self.cell, side)
    }

    /// The way to a neighbour that `is_wanted` and not walled off, with as little turning as possible.
    pub fn way_to(&self, is_wanted: impl Fn(Cell) -> bool) -> Option<Direction> {
        let mut ways = [Straight, Left, Right, Back].map(|by| self.heading.turned(by)).into_iter();
        ways.find(|&way| self.wall(way) != Wall::Closed && is_wanted(beside(self.cell, way)))
    }

    /// Begins a new attempt from `start`.
    pub fn line_up(&mut self, start: Cell) {
        self.face(START_HEADING);
        (self.cell, self.doubts) = (start, DOUBTS);
    }

    pub fn face(&mut self, way: Direction) -> Turn {
        self.look = Look::Due;
        core::mem::replace(&mut self.heading, way).turn_to(way)
    }

    /// Takes a reading, and says whether that has changed a wall that was known.
    pub fn see(&mut self, reading: Reading) -> bool {
        let (last, mut has_changed) = (core::mem::replace(&mut self.look, Look::Done), false);
        for (sensor, is_wall) in SENSORS.into_iter().zip(reading) {
            let side = self.heading.turned(sensor);
            let is_closed = is_wall || self.felt.wall(self.cell, side) == Wall::Closed;
            let (old, new) = (self.wall(side), if is_closed { Wall::Closed } else { Wall::Open });
            if old != new && last != Look::Unconfirmed(reading) {
                self.look = Look::Unconfirmed(reading);
            } else if old != new && self.maze.set_wall(self.cell, side, new).is_ok() {
                has_changed |= old != Wall::Unknown;
            }
        }
        let has_wavered = matches!(last, Look::Unconfirmed(last) if last != reading);
        self.trust = self.trust.saturating_sub((has_changed || has_wavered).into());
        has_changed
    }

    /// Follows `moves` for so many `cells`, and says whether that was all of them. If not, it hit a wall.
    pub fn follow(&mut self, moves: impl Iterator<Item = Direction>, cells: u32) -> bool {
        moves.zip(0..=cells).all(|(way, driven)| {
            let (from, wall) = (self.cell, if driven < cells { Wall::Open } else { Wall::Closed });
            if self.felt.wall(from, way) == Wall::Unknown {
                self.doubts = DOUBTS;
            }
            _ = (self.felt.set_wall(from, way, wall), self.maze.set_wall(from, way, wall));
            self.face(way);
            self.cell = if wall == Wall::Open { beside(from, way) } else { from };
            wall == Wall::Open
        })
    }

    /// If there is no way out of its cell, forgets what it has read of those walls, and says so.
    pub fn doubt_if_shut_in(&mut self) -> bool {
        let is_shut_in = self.maze.size().contains(self.cell) && self.way_to(|_| true).is_none();
        if is_shut_in {
            _ = Direction::ALL.map(|side| self.maze.set_wall(self.cell, side, Wall::Unknown));
            self.look = Look::Due;
        }
        is_shut_in
    }

    /// Forgets every wall that it has not hit or driven through, or gives false if no doubts are left.
    pub fn doubt_all_readings(&mut self) -> bool {
        let Some(left) = self.doubts.checked_sub(1) else { return false };
        (self.doubts, self.maze, self.look) = (left, self.felt.clone(), Look::Due);
        true
    }
}

pub(super) fn beside(cell: Cell, side: Direction) -> Cell {
    cell.step(side).unwrap_or(cell)
}

//! Where the mouse is, and how far it trusts its sensors and its crashes about the walls.

use gridwave::{Cell, Direction, EdgeMap, Map, Size, Turn, Turn::*, Wall};

use super::SIDE;

/// The way that the mouse faces on the start.
pub const START_HEADING: Direction = Direction::Up;
/// The ways that its sensors look, in the order of a [`Reading`].
pub const SENSORS: [Turn; 3] = [Left, Straight, Right];
/// How often it doubts the walls that cut it off, finding no new opening, before it believes them.
const DOUBTS: u8 = 6;
/// When it is put back, it may have been lost for this many cells.
const LOST_FOR: usize = 32;
/// Each reading that contradicts an earlier one uses up 1 of this. At 0 it gives up on its sensors.
const TRUST: u16 = 1000;

pub type Maze = EdgeMap![SIDE, SIDE];
/// Whether there is a wall to the left, in front and to the right.
pub type Reading = [bool; 3];

/// The map, with its unknown walls taken as open or as closed. Both are one type, so that each flood is in
/// flash once. It gives no count of openings, so the brain must restart its planner whenever a way opens.
pub(super) struct Assumed<'a> {
    maze: &'a Maze,
    unknown: Wall,
}

impl Map for Assumed<'_> {
    fn size(&self) -> Size {
        self.maze.size()
    }

    fn is_open(&self, _: Cell) -> bool {
        true
    }

    fn has_wall_below(&self, cell: Cell) -> bool {
        match self.unknown {
            Wall::Open => self.maze.assume_open().has_wall_below(cell),
            _ => self.maze.assume_closed().has_wall_below(cell),
        }
    }

    fn has_wall_right(&self, cell: Cell) -> bool {
        match self.unknown {
            Wall::Open => self.maze.assume_open().has_wall_right(cell),
            _ => self.maze.assume_closed().has_wall_right(cell),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Look {
    Due,
    /// This reading would change the map, so it must be made twice.
    Unconfirmed(Reading),
    Done,
}

/// How much to forget, when walls seem to cut the mouse off.
pub(super) enum Doubt {
    /// Just those walls. One wrong reading is the likeliest cause.
    Cut,
    Everything,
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
    /// The walls that it has hit, but forgot when it was put back.
    forgiven: Maze,
    /// A ring with an entry for each of the last cells that it entered: that cell, if it changed the map there.
    recent: [Option<Cell>; LOST_FOR],
    newest: usize,
    doubts: u8,
}

impl Senses {
    /// A mouse on `cell`, in an unknown maze of the full size.
    pub const fn new(cell: Cell) -> Self {
        Self {
            cell,
            heading: START_HEADING,
            maze: Maze::new(),
            look: Look::Due,
            trust: TRUST,
            felt: Maze::new(),
            forgiven: Maze::new(),
            recent: [None; LOST_FOR],
            newest: 0,
            doubts: DOUBTS,
        }
    }

    /// Starts afresh on `start`, knowing only `maze`.
    pub fn enter(&mut self, start: Cell, maze: Maze) {
        self.put_back(start);
        self.trust = TRUST;
        _ = self.felt.reset(maze.size());
        _ = self.forgiven.reset(maze.size());
        self.maze = maze;
    }

    pub fn assume(&self, unknown: Wall) -> Assumed<'_> {
        Assumed { maze: &self.maze, unknown }
    }

    pub fn wall(&self, side: Direction) -> Wall {
        self.maze.wall(self.cell, side)
    }

    /// The way to a neighbour that `is_wanted` and not walled off, with as little turning as possible.
    pub fn way_to(&self, is_wanted: &dyn Fn(Cell) -> bool) -> Option<Direction> {
        let mut ways = [Straight, Left, Right, Back].into_iter().map(|by| self.heading.turned(by));
        ways.find(|&way| self.wall(way) != Wall::Closed && is_wanted(beside(self.cell, way)))
    }

    /// Lifts it back to `start`. It forgets the walls of each cell where it changed its map while it may
    /// have been lost. A wall that it hit there is forgotten only once.
    pub fn put_back(&mut self, start: Cell) {
        for cell in self.recent.iter_mut().filter_map(Option::take) {
            for side in Direction::ALL {
                if self.felt.wall(cell, side) == Wall::Closed {
                    if self.forgiven.wall(cell, side) == Wall::Closed {
                        continue;
                    }
                    _ = self.forgiven.set_wall(cell, side, Wall::Closed);
                }
                _ = self.felt.set_wall(cell, side, Wall::Unknown);
                _ = self.maze.set_wall(cell, side, Wall::Unknown);
            }
        }
        self.cell = start;
        self.doubts = DOUBTS;
        self.face(START_HEADING);
    }

    /// Notes that it has driven a whole speed run, which a lost mouse could not have.
    pub fn finish(&mut self) {
        self.recent.fill(None);
        self.doubts = DOUBTS;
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
            } else if old != new && self.record(side, new) {
                has_changed |= old != Wall::Unknown;
            }
        }
        let has_wavered = matches!(last, Look::Unconfirmed(last) if last != reading);
        self.trust = self.trust.saturating_sub((has_changed || has_wavered).into());
        has_changed
    }

    /// Notes that it has driven one cell toward `way`.
    pub fn step(&mut self, way: Direction) {
        self.face(way);
        self.cell = beside(self.cell, way);
        self.newest = self.newest.wrapping_add(1) % LOST_FOR;
        self.recent.get_mut(self.newest).and_then(Option::take);
    }

    /// Notes that a wall has stopped it as it drove toward `way`.
    pub fn hit(&mut self, way: Direction) {
        self.face(way);
        self.feel(Wall::Closed);
        self.record(way, Wall::Closed);
    }

    /// Notes that it has driven through the wall ahead, or into it.
    pub fn feel(&mut self, wall: Wall) {
        if self.felt.wall(self.cell, self.heading) == Wall::Unknown {
            self.doubts = DOUBTS;
        }
        _ = self.felt.set_wall(self.cell, self.heading, wall);
    }

    /// Puts a wall on the map, unless that would open the outer wall.
    fn record(&mut self, side: Direction, wall: Wall) -> bool {
        if let Some(entry) = self.recent.get_mut(self.newest) {
            *entry = Some(self.cell);
        }
        self.maze.set_wall(self.cell, side, wall).is_ok()
    }

    /// If there is no way out of its cell, forgets what it has read of those walls, and says so.
    pub fn doubt_if_shut_in(&mut self) -> bool {
        let is_shut_in = self.maze.size().contains(self.cell) && self.way_to(&|_| true).is_none();
        if is_shut_in {
            for side in Direction::ALL {
                _ = self.maze.set_wall(self.cell, side, Wall::Unknown);
            }
            self.look = Look::Due;
        }
        is_shut_in
    }

    /// Uses up one of its doubts, if any is left. The two kinds take turns.
    pub fn doubt(&mut self) -> Option<Doubt> {
        let doubt = if self.doubts.is_multiple_of(2) { Doubt::Cut } else { Doubt::Everything };
        self.doubts = self.doubts.checked_sub(1)?;
        self.look = Look::Due;
        Some(doubt)
    }

    /// Forgets what it has only read of one wall.
    pub fn forget_reading(&mut self, cell: Cell, side: Direction) {
        _ = self.maze.set_wall(cell, side, self.felt.wall(cell, side));
    }

    /// Forgets every wall that it has not hit or driven through.
    pub fn forget_all_readings(&mut self) {
        self.maze = self.felt.clone();
    }
}

pub(super) fn beside(cell: Cell, side: Direction) -> Cell {
    cell.step(side).unwrap_or(cell)
}

//! The grids in `workloads/`, each in the plain form that the peers search.

use gridwave::{Cell, Direction, EdgeMap, Grid, Map, Size, Wall};
use heapless::Vec;

/// What walking a route shows. Every solver returns one, or `None` for no route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Walk {
    pub cells: u32,
    pub end: Cell,
}

impl Walk {
    /// Walks `cells`, which has both ends of the route.
    #[inline]
    pub fn along(cells: impl Iterator<Item = Cell>) -> Self {
        let mut walk = Self { cells: 0, end: Cell::new(0, 0) };
        for cell in cells {
            walk = Self { cells: walk.cells + 1, end: cell };
        }
        walk
    }
}

/// A workload's marks, and the known length of its route.
pub struct Answer {
    pub name: &'static str,
    pub start: Cell,
    pub goals: Vec<Cell, 4>,
    moves: Option<u32>,
}

impl Answer {
    fn unmarked(name: &'static str) -> Self {
        let moves = include_str!("../workloads/answers.tsv")
            .lines()
            .find_map(|line| line.strip_prefix(name)?.strip_prefix('\t')?.split('\t').next())
            .expect("every workload has an answer");
        Self { name, start: Cell::default(), goals: Vec::new(), moves: moves.parse().ok() }
    }

    fn mark(&mut self, cell: Cell, mark: u8) {
        match mark {
            b'S' => self.start = cell,
            b'G' => self.goals.push(cell).unwrap(),
            _ => {}
        }
    }

    /// Panics unless `solver` found a route of the known length that ends on a goal.
    pub fn check(&self, solver: &str, walk: Option<Walk>) {
        let found = walk.map(|walk| (walk.cells - 1, self.goals.contains(&walk.end)));
        assert_eq!(found, self.moves.map(|moves| (moves, true)), "{solver} on {}", self.name);
    }
}

/// An `N` by `N` grid of open and blocked cells, with one goal.
pub struct Level<const N: usize> {
    pub answer: Answer,
    pub blocked: [[bool; N]; N],
}

impl<const N: usize> Level<N> {
    pub const SIZE: Size = Size::new(N as u16, N as u16);

    pub fn read(name: &'static str, text: &str) -> Self {
        let mut level = Self { answer: Answer::unmarked(name), blocked: [[false; N]; N] };
        for (line, row) in text.lines().zip(0..) {
            for (tile, col) in line.bytes().zip(0..) {
                level.blocked[usize::from(row)][usize::from(col)] = tile == b'#';
                level.answer.mark(Cell::new(row, col), tile);
            }
        }
        level
    }

    pub fn grid<const BLOCKS: usize>(&self) -> Grid<N, N, BLOCKS> {
        Grid::from_tiles(&self.blocked.map(|row| row.map(u8::from)), 1)
    }
}

/// A user's own type of map, with no walls between its cells.
impl<const N: usize> Map for Level<N> {
    fn size(&self) -> Size {
        Self::SIZE
    }

    fn is_open(&self, cell: Cell) -> bool {
        !self.blocked[usize::from(cell.row)][usize::from(cell.col)]
    }
}

/// An `N` by `N` micromouse maze.
pub struct Maze<const N: usize> {
    pub answer: Answer,
    /// For each cell, a bit for each closed side, in the order of [`Direction::ALL`].
    pub closed: [[u8; N]; N],
}

impl<const N: usize> Maze<N> {
    pub fn read(name: &'static str, text: &str) -> Self {
        let mut maze = Self { answer: Answer::unmarked(name), closed: [[0; N]; N] };
        let at = |y: usize, x: usize| text.as_bytes()[y * (4 * N + 2) + x];
        for (row, col) in (0..N).flat_map(|row| (0..N).map(move |col| (row, col))) {
            let (y, x) = (2 * row + 1, 4 * col + 2);
            let sides = [at(y + 1, x), at(y - 1, x), at(y, x + 2), at(y, x - 2)];
            maze.closed[row][col] = (0..4).map(|bit| u8::from(sides[bit] != b' ') << bit).sum();
            maze.answer.mark(Cell::new(row as u16, col as u16), at(y, x));
        }
        maze
    }

    pub fn edges<const BLOCKS: usize>(&self) -> EdgeMap<N, N, BLOCKS> {
        let mut edges = EdgeMap::new();
        for (line, row) in self.closed.iter().zip(0..) {
            for (sides, col) in line.iter().zip(0..) {
                for (side, bit) in Direction::ALL.into_iter().zip(0..) {
                    let wall = if sides >> bit & 1 == 1 { Wall::Closed } else { Wall::Open };
                    edges.set_wall(Cell::new(row, col), side, wall).unwrap();
                }
            }
        }
        edges
    }
}

/// A user's own type of map, with walls between its cells.
impl<const N: usize> Map for Maze<N> {
    fn size(&self) -> Size {
        Level::<N>::SIZE
    }

    fn is_open(&self, _: Cell) -> bool {
        true
    }

    fn has_wall_below(&self, cell: Cell) -> bool {
        self.closed[usize::from(cell.row)][usize::from(cell.col)] >> Direction::Down as u8 & 1 == 1
    }

    fn has_wall_right(&self, cell: Cell) -> bool {
        self.closed[usize::from(cell.row)][usize::from(cell.col)] >> Direction::Right as u8 & 1 == 1
    }
}

/// A robot's milliseconds for a run of 1, 2, 3… cells.
pub const TIMES: [u16; 11] = [202, 394, 527, 636, 731, 815, 893, 964, 1031, 1094, 1155];

/// The time of a run by its cells, from 0. Each cell beyond [`TIMES`] adds its last difference.
pub fn times<const N: usize>() -> [u16; N] {
    let [.., before, last] = TIMES;
    core::array::from_fn(|cells| match cells.checked_sub(TIMES.len()) {
        Some(beyond) => last + beyond as u16 * (last - before),
        None => cells.checked_sub(1).map_or(0, |index| TIMES[index]),
    })
}

/// Numbers that look random, and are the same on every run.
pub struct Dice(pub u32);

impl Default for Dice {
    fn default() -> Self {
        Self(1)
    }
}

impl Dice {
    /// The next number. Its low bits soon repeat, so take the high ones.
    pub fn roll(&mut self) -> u32 {
        self.0 = self.0.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        self.0
    }

    pub fn below(&mut self, end: u16) -> u16 {
        (self.roll() >> 16) as u16 % end
    }
}

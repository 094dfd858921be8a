//! What the host and chip benchmarks share: the workloads, and their known answers.
#![no_std]

#[cfg(feature = "boot")]
pub mod chip;
pub mod jobs;

use gridwave::{Cell, Grid, Size};

/// An `N` by `N` grid from `workloads/`, and its known answer.
pub struct Workload<const N: usize> {
    pub name: &'static str,
    pub blocked: [[bool; N]; N],
    pub start: Cell,
    pub goal: Cell,
    moves: Option<u32>,
}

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

macro_rules! workloads {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!("../workloads/", $name, ".txt")))),*]
            .into_iter()
            .map(|(name, text)| Workload::read(name, text))
    };
}

pub fn small_workloads() -> impl Iterator<Item = Workload<10>> {
    workloads!["maze-10", "scatter-10"]
}

pub fn large_workloads() -> impl Iterator<Item = Workload<99>> {
    workloads!["princess-99", "maze-99", "scatter-99", "serpentine-99", "htree-99", "sealed-99"]
}

impl<const N: usize> Workload<N> {
    pub const SIZE: Size = Size::new(N as u16, N as u16);

    fn read(name: &'static str, text: &str) -> Self {
        let answer = include_str!("../workloads/answers.tsv")
            .lines()
            .find_map(|line| line.strip_prefix(name)?.strip_prefix('\t')?.split('\t').next())
            .expect("every workload has an answer");
        let (start, goal, moves) = (Cell::default(), Cell::default(), answer.parse().ok());
        let mut workload = Self { name, blocked: [[false; N]; N], start, goal, moves };
        for (line, row) in text.lines().zip(0..) {
            for (tile, col) in line.bytes().zip(0..) {
                match tile {
                    b'#' => workload.blocked[usize::from(row)][usize::from(col)] = true,
                    b'S' => workload.start = Cell::new(row, col),
                    b'G' => workload.goal = Cell::new(row, col),
                    _ => {}
                }
            }
        }
        workload
    }

    #[inline]
    pub fn is_open(&self, cell: Cell) -> bool {
        !self.blocked[usize::from(cell.row)][usize::from(cell.col)]
    }

    pub fn grid<const WORDS: usize>(&self) -> Grid<N, N, WORDS> {
        Grid::from_tiles(&self.blocked.map(|row| row.map(u8::from)), 1)
    }

    /// Panics unless `solver` found a route of the known length that ends on the goal.
    pub fn check(&self, solver: &str, walk: Option<Walk>) {
        let expected = self.moves.map(|moves| Walk { cells: moves + 1, end: self.goal });
        assert_eq!(walk, expected, "{solver} on {}", self.name);
    }
}

//! A plain model of a map, and oracles that share no code with the library.
#![allow(dead_code, reason = "each test binary uses its own part")]

use std::collections::VecDeque;

use gridwave::{Cell, Direction, EdgeMap, Error, Grid, Map, Route, Size, Wall};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// The tie order, and each move as a change of row and column.
pub const STEPS: [(Direction, i32, i32); 4] = [
    (Direction::Down, 1, 0),
    (Direction::Up, -1, 0),
    (Direction::Right, 0, 1),
    (Direction::Left, 0, -1),
];

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(0x6772_6964),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tile {
    pub blocked: bool,
    pub wall_below: bool,
    pub wall_right: bool,
}

/// A user's own map. It panics if it is asked about anything that `Map` promises not to ask.
#[derive(Clone, Debug, PartialEq)]
pub struct World {
    pub size: Size,
    pub tiles: Vec<Tile>,
}

impl Map for World {
    fn size(&self) -> Size {
        self.size
    }

    fn is_open(&self, cell: Cell) -> bool {
        !self.tiles[self.index(cell)].blocked
    }

    fn has_wall_below(&self, cell: Cell) -> bool {
        assert!(cell.row + 1 < self.size.rows, "asked about the wall below {cell}");
        self.tiles[self.index(cell)].wall_below
    }

    fn has_wall_right(&self, cell: Cell) -> bool {
        assert!(cell.col + 1 < self.size.cols, "asked about the wall right of {cell}");
        self.tiles[self.index(cell)].wall_right
    }
}

impl World {
    pub fn new(size: Size, is_blocked: impl Fn(Cell) -> bool) -> Self {
        let tile = |cell| Tile { blocked: is_blocked(cell), ..Tile::default() };
        Self { size, tiles: cells(size).map(tile).collect() }
    }

    pub fn index(&self, cell: Cell) -> usize {
        assert!(cell.row < self.size.rows && cell.col < self.size.cols, "asked about {cell}");
        usize::from(cell.row) * usize::from(self.size.cols) + usize::from(cell.col)
    }

    /// Where a move leads, if it is legal.
    pub fn step(&self, from: Cell, direction: Direction) -> Option<Cell> {
        let (_, down, right) = STEPS.into_iter().find(|step| step.0 == direction)?;
        let row =
            u16::try_from(i32::from(from.row) + down).ok().filter(|&row| row < self.size.rows)?;
        let col =
            u16::try_from(i32::from(from.col) + right).ok().filter(|&col| col < self.size.cols)?;
        let to = Cell::new(row, col);
        let owner = self.tiles[self.index(from.min(to))];
        let is_walled = if down == 0 { owner.wall_right } else { owner.wall_below };
        (self.is_open(to) && !is_walled).then_some(to)
    }

    pub fn neighbours(&self, from: Cell) -> impl Iterator<Item = Cell> {
        STEPS.into_iter().filter_map(move |(direction, ..)| self.step(from, direction))
    }

    /// The blocked cells, packed.
    pub fn grid<const R: usize, const C: usize, const W: usize>(&self) -> Grid<R, C, W> {
        let mut grid = Grid::new();
        grid.reset(self.size).unwrap();
        cells(self.size).for_each(|cell| grid.set_open(cell, self.is_open(cell)).unwrap());
        grid
    }

    /// The walls between cells, packed, with `present` and `absent` for their two states.
    pub fn edges<const R: usize, const C: usize, const W: usize>(
        &self,
        present: Wall,
        absent: Wall,
    ) -> EdgeMap<R, C, W> {
        let mut edges = EdgeMap::new();
        edges.reset(self.size).unwrap();
        let state = |is_walled| if is_walled { present } else { absent };
        for cell in cells(self.size) {
            if cell.row + 1 < self.size.rows {
                edges.set_wall(cell, Direction::Down, state(self.has_wall_below(cell))).unwrap();
            }
            if cell.col + 1 < self.size.cols {
                edges.set_wall(cell, Direction::Right, state(self.has_wall_right(cell))).unwrap();
            }
        }
        edges
    }
}

pub fn cells(size: Size) -> impl Iterator<Item = Cell> + Clone {
    (0..size.rows).flat_map(move |row| (0..size.cols).map(move |col| Cell::new(row, col)))
}

/// A naive breadth-first search that keeps every distance in full.
pub struct Oracle<'a> {
    world: &'a World,
    goals: &'a [Cell],
    distances: Vec<Option<u32>>,
}

impl<'a> Oracle<'a> {
    pub fn new(world: &'a World, goals: &'a [Cell]) -> Self {
        let mut distances = vec![None; world.tiles.len()];
        let mut queue: VecDeque<_> = goals.iter().map(|&goal| (goal, 0)).collect();
        while let Some((cell, distance)) = queue.pop_front() {
            let known = &mut distances[world.index(cell)];
            if known.is_none() {
                *known = Some(distance);
                queue.extend(world.neighbours(cell).map(|next| (next, distance + 1)));
            }
        }
        Self { world, goals, distances }
    }

    pub fn distance(&self, cell: Cell) -> Option<u32> {
        self.distances[self.world.index(cell)]
    }

    pub fn best_moves(&self, from: Cell) -> impl Iterator<Item = Direction> {
        STEPS.into_iter().map(|step| step.0).filter(move |&direction| {
            self.world
                .step(from, direction)
                .is_some_and(|to| self.distance(to) < self.distance(from))
        })
    }

    /// What solving from `start` must give.
    pub fn solve(&self, start: Cell) -> Result<Vec<Direction>, Error> {
        if !self.world.is_open(start) {
            return Err(Error::StartBlocked(start));
        } else if let Some(&goal) = self.goals.iter().find(|&&goal| !self.world.is_open(goal)) {
            return Err(Error::GoalBlocked(goal));
        }
        self.distance(start).ok_or(Error::NoRoute)?;
        let (mut at, mut moves) = (start, Vec::new());
        while let Some(direction) = self.best_moves(at).next() {
            moves.push(direction);
            at = self.world.step(at, direction).unwrap();
        }
        Ok(moves)
    }
}

/// The length of a shortest route, by the `pathfinding` crate.
pub fn peer_length(world: &World, start: Cell, goals: &[Cell]) -> Option<usize> {
    let route = pathfinding::prelude::bfs(
        &start,
        |&cell| world.neighbours(cell),
        |cell| goals.contains(cell),
    );
    route.map(|cells| cells.len() - 1)
}

/// A route's moves, checked against the length that it reports.
pub fn moves<M: Map + ?Sized>(route: Result<Route<'_, M>, Error>) -> Result<Vec<Direction>, Error> {
    let route = route?;
    let moves: Vec<_> = route.moves().collect();
    assert_eq!(moves.len(), route.len() as usize);
    Ok(moves)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Walls {
    Cells,
    Edges,
    Both,
}

/// A world, an open start and some open goals.
#[derive(Clone, Debug)]
pub struct Problem {
    pub world: World,
    pub start: Cell,
    pub goals: Vec<Cell>,
}

pub fn cell_in(size: Size) -> impl Strategy<Value = Cell> {
    (0..size.rows, 0..size.cols).prop_map(|(row, col)| Cell::new(row, col))
}

/// Any shape up to `side` by `side`, from empty to mostly walled. Some goals touch or repeat.
pub fn problems(side: u16, walls: Walls) -> impl Strategy<Value = Problem> {
    (1..=side, 1..=side, 0.0..0.5).prop_flat_map(move |(rows, cols, density)| {
        let size = Size::new(rows, cols);
        let share = |unused| {
            prop::bool::weighted(match walls {
                Walls::Both => density / 2.0,
                _ if walls == unused => 0.0,
                _ => density,
            })
        };
        let tile = (share(Walls::Edges), share(Walls::Cells), share(Walls::Cells))
            .prop_map(|(blocked, wall_below, wall_right)| Tile { blocked, wall_below, wall_right });
        let tiles = prop::collection::vec(tile, usize::from(rows) * usize::from(cols));
        let goals = prop::collection::vec(cell_in(size), 1..5);
        (tiles, cell_in(size), goals, any::<bool>()).prop_map(
            move |(tiles, start, mut goals, touch)| {
                if touch {
                    goals.push(Cell::new(goals[0].row, goals[0].col.saturating_sub(1)));
                }
                let mut world = World { size, tiles };
                for &cell in goals.iter().chain([&start]) {
                    let index = world.index(cell);
                    world.tiles[index].blocked = false;
                }
                Problem { world, start, goals }
            },
        )
    })
}

//! A plain model of a map, and oracles that share no code with the library.
#![allow(dead_code, reason = "each test program uses a part of it")]

pub mod arena;
pub mod program;
pub mod reading;
pub mod spelling;

use std::collections::VecDeque;
use std::ops::DerefMut;

use gridwave::princess::Board;
use gridwave::{
    Cell, Direction, EdgeMap, Error, FnMap, Grid, Map, Progress, Route, Search, SearchView, Size,
    Unblocked, Wall,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// The block that the documentation of `advance` promises. Many tests aim at its borders.
pub const BLOCK: Size = Size::new(5, 6);

/// The most cells that one step in a block can reach: its own, and those along its four sides.
pub const STEP: usize = (BLOCK.rows * BLOCK.cols + 2 * (BLOCK.rows + BLOCK.cols)) as usize;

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

    /// The world that is blocked wherever `rows` have a `#`.
    pub fn drawn(rows: &[&str]) -> Self {
        let size = Size::new(rows.len() as u16, rows[0].len() as u16);
        Self::new(size, |cell| {
            rows[usize::from(cell.row)].as_bytes()[usize::from(cell.col)] == b'#'
        })
    }

    pub fn has_blocked(&self) -> bool {
        self.tiles.iter().any(|tile| tile.blocked)
    }

    pub fn has_walls(&self) -> bool {
        self.tiles.iter().any(|tile| tile.wall_below || tile.wall_right)
    }

    pub fn tile(&mut self, cell: Cell) -> &mut Tile {
        let index = self.index(cell);
        &mut self.tiles[index]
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

pub const fn at(row: u16, col: u16) -> Cell {
    Cell::new(row, col)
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
        let distance = self.distance(start).ok_or(Error::NoRoute)?;
        let (mut at, mut moves) = (start, Vec::with_capacity(distance as usize));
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

/// Xorshift, for cases that are the same on every run and cost little to compile.
pub struct Dice(u64);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self((seed + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15))
    }

    pub fn below(&mut self, end: u16) -> u16 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        ((self.0 >> 24) % u64::from(end)) as u16
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[usize::from(self.below(choices.len() as u16))]
    }

    pub fn cell(&mut self, size: Size) -> Cell {
        Cell::new(self.below(size.rows), self.below(size.cols))
    }

    /// Three times in four, a cell on the border of a block.
    fn border_cell(&mut self, size: Size) -> Cell {
        loop {
            let cell = self.cell(size);
            if is_on_border(cell) || self.below(4) == 0 {
                return cell;
            }
        }
    }
}

fn is_on_border(cell: Cell) -> bool {
    (cell.row + 1) % BLOCK.rows < 2 || (cell.col + 1) % BLOCK.cols < 2
}

/// The longest side of [`bordered_problems`], which is what [`searches`] hold.
pub const SIDE: u16 = 31;

/// Problems of up to 7 by 6 blocks, whose sides end on, before and after a block's. They take turns to
/// have blocked cells, walls between cells, both and neither. Some have dozens of goals.
pub fn bordered_problems(count: u64) -> impl Iterator<Item = Problem> {
    (0..count).map(|seed| {
        let dice = &mut Dice::new(seed);
        let rows = dice.pick(&[1, 4, 5, 6, 10, 11, 14, 15, 16, 20, 23, 30, SIDE]);
        let cols = dice.pick(&[1, 5, 6, 7, 12, 13, 17, 18, 19, 24, 27, 30, SIDE]);
        let (blocked, walled) = match seed % 7 {
            0 | 1 => (dice.below(45), 0),
            2 | 3 => (0, dice.below(55)),
            4 | 5 => (dice.below(25), dice.below(30)),
            _ => (0, 0),
        };
        let size = Size::new(if blocked + walled == 0 { cols } else { rows }, cols);
        let only_on_borders = dice.below(3) == 0;
        let tile = |cell| {
            let is_spared = only_on_borders && !is_on_border(cell);
            let [blocked, wall_below, wall_right] =
                [blocked, walled, walled].map(|percent| dice.below(100) < percent && !is_spared);
            Tile { blocked, wall_below, wall_right }
        };
        let mut world = World { size, tiles: cells(size).map(tile).collect() };

        let start = dice.border_cell(size);
        let goal_count = dice.pick(&[1, 1, 1, 2, 3, 8, 60]);
        let mut goals: Vec<_> = (0..goal_count).map(|_| dice.border_cell(size)).collect();
        if dice.below(3) == 0 {
            goals.push(dice.pick(&goals));
        }
        goals.iter().chain([&start]).for_each(|&cell| world.tile(cell).blocked = false);
        Problem { world, start, goals }
    })
}

/// Searches with queues of 1, 2, 3 and 7, the default, and one that cannot fill.
pub fn searches() -> [Box<dyn DerefMut<Target = SearchView>>; 6] {
    [
        Box::new(<Search![SIDE, SIDE, queue = 1]>::new()),
        Box::new(<Search![SIDE, SIDE, queue = 2]>::new()),
        Box::new(<Search![SIDE, SIDE, queue = 3]>::new()),
        Box::new(<Search![SIDE, SIDE, queue = 7]>::new()),
        Box::new(<Search![SIDE, SIDE]>::new()),
        Box::new(<Search![SIDE, SIDE, queue = 999]>::new()),
    ]
}

/// The princess board of `side`, which is at least 2.
pub fn board(side: u16) -> Board {
    let mut rows = vec![vec![b'-'; side.into()]; side.into()];
    (rows[0][0], rows[0][1]) = (b'm', b'p');
    Board::from_rows(&rows).unwrap()
}

/// Shows `check` each type of map that can hold `world`, with its name.
pub fn each_plain_map(world: &World, check: &mut dyn FnMut(&str, &dyn Map)) {
    let (has_blocked, has_walls) = (world.has_blocked(), world.has_walls());
    check("a user's map", world);
    if !has_walls {
        let grid: Grid![99, 99] = world.grid();
        check("a grid", &grid);
        check("a closure", &FnMap::new(world.size, |cell| world.is_open(cell)));
    }
    if !has_blocked {
        let hopeful: EdgeMap![99, 99] = world.edges(Wall::Closed, Wall::Unknown);
        check("walls assumed open", hopeful.assume_open());
        let wary: EdgeMap![99, 99] = world.edges(Wall::Unknown, Wall::Open);
        check("walls assumed closed", wary.assume_closed());
    }
    if !has_blocked && !has_walls && world.size.rows == world.size.cols && world.size.rows > 1 {
        check("a princess board", &board(world.size.rows));
    }
}

/// [`each_plain_map`], and each under `Unblocked`. That also opens the start and some goals of a
/// world in which they are blocked, all at once and in two layers.
pub fn each_map(problem: &Problem, check: &mut dyn FnMut(&str, &dyn Map)) {
    let Problem { world, start, goals } = problem;
    let named: Vec<Cell> = goals.iter().take(5).chain([start]).copied().collect();
    each_plain_map(world, &mut |kind, map| {
        check(kind, map);
        check(&format!("{kind}, needlessly unblocked"), &Unblocked::new(map, &named));
    });
    let mut crowd = world.clone();
    named.iter().for_each(|&cell| crowd.tile(cell).blocked = true);
    each_plain_map(&crowd, &mut |kind, map| {
        check(&format!("{kind}, unblocked"), &Unblocked::new(map, &named));
        let nested = Unblocked::new(Unblocked::new(map, &named[1..]), [named[0]]);
        check(&format!("{kind}, unblocked twice"), &nested);
    });
}

/// Calls `advance` until the flood is done, and counts the calls.
pub fn finish(search: &mut SearchView, map: &dyn Map, goals: &[Cell], budget: u32) -> usize {
    let is_done = |_: &usize| search.advance(map, goals, budget).unwrap() == Progress::Done;
    (1..1_000_000).find(is_done).expect("the flood makes no progress")
}

/// Checks every cell's best moves in a complete flood, which settles every route.
pub fn check_complete(search: &SearchView, map: &dyn Map, oracle: &Oracle<'_>, kind: &str) {
    for cell in cells(oracle.world.size) {
        match search.best_moves(map, cell, oracle.goals) {
            Ok(best) => assert!(
                oracle.distance(cell).is_some() && best.iter().eq(oracle.best_moves(cell)),
                "{best:?} from {cell} on {kind}"
            ),
            Err(error) => assert_eq!(Err(error), oracle.solve(cell), "{cell} on {kind}"),
        }
    }
}

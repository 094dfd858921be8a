//! Both engines, while a packed map is edited in place and the goals change.

use gridwave::{Cell, Costs, Direction, EdgeMap, Error, Grid, Map, Search, Size, Wall, moves};

use crate::common::{Dice, Oracle, World, cells};

const SIZE: Size = Size::new(7, 8);

/// A map that is edited at random, and the view of it that is searched.
enum Level {
    Cells(Grid![7, 8]),
    Hopeful(EdgeMap![7, 8]),
    Wary(EdgeMap![7, 8]),
}

impl Level {
    fn view(&self) -> &dyn Map {
        match self {
            Self::Cells(grid) => grid,
            Self::Hopeful(maze) => maze.assume_open(),
            Self::Wary(maze) => maze.assume_closed(),
        }
    }

    fn edit(&mut self, dice: &mut Dice, goals: &[Cell]) {
        let (cell, walls) =
            (dice.cell(SIZE), [Wall::Open, Wall::Open, Wall::Closed, Wall::Unknown]);
        match self {
            Self::Cells(grid) => {
                grid.set_open(cell, goals.contains(&cell) || dice.below(4) > 0).unwrap()
            }
            // An edit of the outer wall is refused.
            Self::Hopeful(maze) | Self::Wary(maze) => {
                _ = maze.set_wall(cell, dice.pick(&Direction::ALL), dice.pick(&walls));
            }
        }
    }

    fn world(&self) -> World {
        let mut world = World::new(SIZE, |cell| !self.view().is_open(cell));
        for cell in cells(SIZE) {
            world.tile(cell).wall_below = self.view().has_wall_below(cell);
            world.tile(cell).wall_right = self.view().has_wall_right(cell);
        }
        world
    }
}

fn has_opened(before: &World, after: &World) -> bool {
    before.tiles.iter().zip(&after.tiles).any(|(old, new)| {
        old.blocked & !new.blocked
            || old.wall_below & !new.wall_below
            || old.wall_right & !new.wall_right
    })
}

/// Follows `next` from each cell. Every move is legal, every walk ends, and one that arrives was shortest.
/// It gives the number that arrived.
fn follow(
    world: &World,
    goals: &[Cell],
    next: impl Fn(Cell) -> Result<Option<Cell>, Error>,
) -> usize {
    let oracle = Oracle::new(world, goals);
    let arrives = |&start: &Cell| {
        let mut cell = start;
        for steps in 0..world.tiles.len() as u32 {
            match next(cell) {
                Ok(Some(to)) => cell = world.neighbours(cell).find(|&legal| legal == to).unwrap(),
                Ok(None) => {
                    assert!(goals.contains(&cell) && oracle.distance(start) == Some(steps));
                    return true;
                }
                Err(error) => {
                    assert!(error != Error::NoRoute || oracle.distance(cell).is_none());
                    return false;
                }
            }
        }
        panic!("the walk from {start} does not end")
    };
    cells(SIZE).filter(arrives).count()
}

#[test]
fn a_flood_is_stale_or_right_whatever_changes_and_whenever() {
    let (mut search, mut costs) =
        (<Search![7, 8, queue = 2]>::new(), <Costs![7, 8, queue = 4]>::new());
    let (mut arrivals, mut refusals) = (0, 0);
    for seed in 0..3000 {
        let dice = &mut Dice::new(seed);
        let mut level = match seed % 3 {
            0 => Level::Cells(Grid::new()),
            1 => Level::Hopeful(EdgeMap::new()),
            _ => Level::Wary(EdgeMap::new()),
        };
        let own: Vec<_> = (0..=dice.below(5)).map(|_| dice.cell(SIZE)).collect();
        (0..200).for_each(|_| level.edit(dice, &own));
        search.start(level.view()).unwrap();
        costs.start(&moves::steps(level.view(), |_, _| Some(1))).unwrap();

        let mut is_opened = false;
        for turn in 0..12 {
            let before = level.world();
            (0..dice.below(2)).for_each(|_| level.edit(dice, &own));
            let (world, map, mut goals) = (level.world(), level.view(), own.clone());
            is_opened |= has_opened(&before, &world);
            goals.rotate_left(dice.below(own.len() as u16).into());
            let is_other = turn > 0 && dice.below(6) == 0;
            if is_other {
                goals[0].col = (goals[0].col + 1) % SIZE.cols;
            }

            let (walk, budget) = (moves::steps(map, |_, _| Some(1)), dice.pick(&[1, 2, 9, 99]));
            let expected = (is_opened || is_other).then_some(Error::Stale);
            assert_eq!(search.advance(map, &goals, budget).err(), expected, "seed {seed}");
            assert_eq!(costs.advance(&walk, &goals, budget).err(), expected, "seed {seed}");
            let step = |cell: Cell| {
                Ok(search.next_move(map, cell, &goals)?.and_then(|way| cell.step(way)))
            };
            let arrived = [
                follow(&world, &own, step),
                follow(&world, &own, |cell| costs.next_cell(&walk, cell, |_| true)),
            ];
            assert!(expected.is_none() || arrived[0] == 0);
            assert!(!is_opened || arrived[1] == 0);
            arrivals += arrived[0].min(arrived[1]);
            refusals += usize::from(expected.is_some());
        }
    }
    assert!(arrivals > 100_000 && refusals > 5000, "{arrivals} {refusals}");
}

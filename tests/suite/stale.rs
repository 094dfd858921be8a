//! A flood answers only the question that it was made for. tests/thorough/edits.rs has the seeded cases.

use std::collections::HashSet;

use gridwave::Direction::*;
use gridwave::{
    Cell, Costs, EdgeMap, Error, FnMap, Grid, Map, Progress, Search, Size, Unblocked, Wall, moves,
};

use crate::common::{at, cells};

/// Both engines, which must agree on whether their floods hold.
#[derive(Default)]
struct Floods(Search![4, 9], Costs![4, 9]);

impl Floods {
    fn of(map: &dyn Map, goals: &[Cell]) -> Self {
        let mut floods = Self::default();
        floods.0.flood(map, goals).unwrap();
        floods.1.flood(&moves::steps(map, |_, _| Some(1)), goals).unwrap();
        floods
    }

    /// Whether every call that takes the map gives `Stale`. It fails if only some do.
    fn are_stale(&mut self, map: &dyn Map, goals: &[Cell]) -> bool {
        let (Self(search, costs), walk) = (self, moves::steps(map, |_, _| Some(1)));
        let errors = [
            search.advance(map, goals, 0).err(),
            search.next_move(map, goals[0], goals).err(),
            search.route(map, goals[0], goals).err(),
            search.straightest_within(map, goals[0], Up, goals, &mut [[0; 9]; 4], 99).err(),
            costs.advance(&walk, goals, 0).err(),
            costs.route(&walk, goals[0]).err(),
            costs.next_cell(&walk, goals[0], |_| true).err(),
        ];
        assert!(errors == [None; 7] || errors == [Some(Error::Stale); 7], "{errors:?}");
        errors[0].is_some()
    }
}

#[test]
fn other_goals_are_stale_and_the_same_in_another_order_are_not() {
    let (row, home, far) = (<Grid![1, 9]>::new(), [at(0, 0)], [at(0, 8)]);
    let (walk, Floods(search, costs)) =
        (moves::steps(&row, |_, _| Some(1)), &mut Floods::of(&row, &home));
    for goals in [&far[..], &[], &[home[0], far[0]]] {
        assert_eq!(search.advance(&row, goals, 9), Err(Error::Stale));
        assert_eq!(search.next_move(&row, at(0, 4), goals), Err(Error::Stale));
        assert_eq!(search.route(&row, at(0, 4), goals).err(), Some(Error::Stale));
        let scratch = &mut [[0; 9]];
        assert_eq!(
            search.straightest_within(&row, at(0, 4), Up, goals, scratch, 9).err(),
            Some(Error::Stale)
        );
        assert_eq!(costs.advance(&walk, goals, 9), Err(Error::Stale));
    }
    assert_eq!(search.next_move(&row, at(0, 4), &home), Ok(Some(Left)));
    assert_eq!(costs.advance(&walk, &home, 0), Ok(Progress::Done));

    // Each call marks one goal, and is given them in another order than the last.
    let mut goals = [at(0, 0), at(0, 4), at(0, 8)];
    assert!(!Floods::of(&row, &goals).are_stale(&row, &goals));
    search.start(&row).unwrap();
    costs.start(&walk).unwrap();
    for _ in 0..99 {
        search.advance(&row, &goals, 1).unwrap();
        costs.advance(&walk, &goals, 1).unwrap();
        goals.rotate_right(1);
    }
    for cell in cells(row.size()) {
        let nearest = goals.map(|goal| goal.manhattan(cell)).into_iter().min().unwrap();
        assert_eq!(search.route(&row, cell, &goals).map(|route| route.len()), Ok(nearest));
        assert_eq!(costs.cost(cell), Ok(nearest));
    }
}

#[test]
fn no_goal_off_the_grid_passes_for_one_that_is_marked() {
    let (room, mut search, mut costs) =
        (<Grid![6, 6]>::new(), <Search![6, 6]>::new(), <Costs![6, 6]>::new());
    let (walk, size) = (moves::steps(&room, |_, _| Some(1)), room.size());
    for cell in cells(Size::new(12, 18)).filter(|&cell| !size.contains(cell)) {
        let goals = [at(5, 0), cell, at(0, 0)];
        search.start(&room).unwrap();
        costs.start(&walk).unwrap();
        let errors = [
            (0..9).find_map(|_| search.advance(&room, &goals, 1).err()),
            (0..9).find_map(|_| costs.advance(&walk, &goals, 1).err()),
        ];
        assert_eq!(errors, [Some(Error::Outside { cell, size }); 2]);
    }
}

#[test]
fn no_two_goals_of_a_small_grid_pass_for_another_two() {
    let (room, mut search) = (<Grid![4, 9]>::new(), <Search![4, 9]>::new());
    let pair = |first| cells(room.size()).map(move |second| HashSet::from([first, second]));
    let sets: Vec<_> = cells(room.size()).flat_map(pair).collect();
    let lists: Vec<_> = sets.iter().map(|set| Vec::from_iter(set.iter().copied())).collect();
    for (set, goals) in sets.iter().zip(&lists) {
        search.flood(&room, goals).unwrap();
        for (other, list) in sets.iter().zip(&lists) {
            assert_eq!(search.advance(&room, list, 0).is_ok(), set == other, "{goals:?} {list:?}");
        }
    }
}

#[test]
fn a_wall_that_opens_makes_a_flood_stale() {
    let (mut maze, goal) = (<EdgeMap![2, 4]>::new(), [at(0, 0)]);
    (0..3).for_each(|col| maze.set_wall(at(0, col), Down, Wall::Closed).unwrap());
    let (mut floods, before) = (Floods::of(maze.assume_open(), &goal), maze.clone());
    maze.set_wall(at(0, 1), Down, Wall::Open).unwrap();
    assert_eq!(floods.0.next_move(maze.assume_open(), at(1, 1), &goal), Err(Error::Stale));
    assert!(floods.are_stale(maze.assume_open(), &goal));
    assert!(!floods.are_stale(before.assume_open(), &goal));

    // The count is no part of the map.
    maze.set_wall(at(0, 1), Down, Wall::Closed).unwrap();
    let saved = |maze: &EdgeMap![2, 4]| {
        let mut bytes = [0; 16];
        maze.save(&mut bytes).map(|_| bytes)
    };
    assert_eq!((&maze, saved(&maze)), (&before, saved(&before)));
}

#[test]
fn only_an_edit_that_opens_a_way_in_that_view_counts() {
    use Wall::*;
    let (size, goal, mut bytes) = (Size::new(2, 9), [at(1, 3)], [0; 32]);
    let edits = [Unknown, Open, Closed].map(|old| [(old, Unknown), (old, Open), (old, Closed)]);
    // A wall of each kind, in the first block and in the last.
    let sides = [(at(0, 0), Right), (at(0, 8), Down)];
    for (&(old, new), (cell, side)) in
        edits.as_flattened().iter().flat_map(|edit| sides.map(|side| (edit, side)))
    {
        let with = |wall| {
            let mut maze = <EdgeMap![2, 9]>::new();
            maze.set_wall(cell, side, wall).map(|()| maze).unwrap()
        };
        let mut edited = [(); 3].map(|()| with(old));
        with(new).save(&mut bytes).unwrap();
        edited[0].set_wall(cell.step(side).unwrap(), side.opposite(), new).unwrap();
        edited[1].restore(&bytes).unwrap();
        edited[2].reset(size).unwrap();
        edited[2].set_wall(cell, side, Unknown).unwrap();
        for (maze, new) in edited.iter().zip([new, new, Unknown]) {
            let hopeful =
                Floods::of(with(old).assume_open(), &goal).are_stale(maze.assume_open(), &goal);
            let wary =
                Floods::of(with(old).assume_closed(), &goal).are_stale(maze.assume_closed(), &goal);
            assert_eq!(
                (hopeful, wary),
                (old == Closed && new != Closed, old != Open && new == Open)
            );
        }
    }
    let blank = <EdgeMap![2, 9]>::new();
    assert!(Floods::of(blank.assume_closed(), &goal).are_stale(blank.assume_open(), &goal));
}

#[test]
fn a_grid_that_is_made_afresh_is_stale_unless_it_has_the_same_cells() {
    let (shut, goal): (Grid![1, 5], _) = (Grid::from_tiles(&[*b"00100"], b'1'), [at(0, 0)]);
    for text in ["00100", "00000", "00010"] {
        let tiles = [<[u8; 5]>::try_from(text.as_bytes()).unwrap()];
        let packed = Grid::from_map(&FnMap::from_tiles(&tiles, |&tile| tile == b'0')).unwrap();
        let grids: [Grid![1, 5]; 3] =
            [packed, format!("1 5\n{text}").parse().unwrap(), Grid::from_tiles(&tiles, b'1')];
        for grid in grids {
            assert_eq!(Floods::of(&shut, &goal).are_stale(&grid, &goal), text != "00100");
        }
    }
}

#[test]
fn a_door_that_opens_makes_a_flood_stale_even_half_way() {
    let (shut, goal): (Grid![1, 9], _) = (Grid::from_tiles(&[*b"......#.."], b'#'), [at(0, 0)]);
    let (mut level, mut floods, mut search) =
        (shut.clone(), Floods::of(&shut, &goal), <Search![1, 9]>::new());
    search.start(&level).unwrap();
    assert_eq!(search.advance(&level, &goal, 2), Ok(Progress::Working));
    level.set_open(at(0, 1), true).unwrap();
    level.set_open(at(0, 8), false).unwrap();
    assert_eq!(floods.0.next_move(&level, at(0, 7), &goal), Err(Error::NoRoute));
    assert!(!floods.are_stale(&level, &goal));

    level.set_open(at(0, 6), true).unwrap();
    assert_eq!(floods.0.next_move(&level, at(0, 7), &goal), Err(Error::Stale));
    assert_eq!(search.advance(&level, &goal, 2), Err(Error::Stale));
    assert!(floods.are_stale(&Unblocked::new(&level, goal), &goal));

    let (mut cleared, mut room) = (shut.clone(), <Grid![1, 9]>::new());
    let mut of_room = Floods::of(&room, &goal);
    [&mut cleared, &mut room].into_iter().for_each(|grid| grid.reset(shut.size()).unwrap());
    assert!(
        cleared == room && floods.are_stale(&cleared, &goal) && !of_room.are_stale(&room, &goal)
    );

    // Each kind of moves passes the count on.
    let (mut costs, times) =
        (<Costs![1, 9, headings = 4]>::new(), moves::Times::new(&[1]).unwrap());
    macro_rules! check {
        ($($moves:expr),*) => {$(
            costs.outward(&$moves(&shut), &goal).unwrap().for_each(drop);
            assert_eq!(costs.way_back(&$moves(&level), goal[0]).err(), Some(Error::Stale));
        )*};
    }
    check!(
        |map| moves::eight_ways(map, |_, _| Some(1)),
        |map| moves::jumps(map, &[(0, 1)], |_, _| Some(1)),
        |map| moves::runs(map, |_, _| Some(1)),
        |map| moves::diagonals(map, times, times)
    );
}

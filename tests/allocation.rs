//! Reading, solving and writing allocate nothing.

use std::fmt::Write;

use arrayvec::ArrayString;
use gridwave::maze::{self, Judge, Maze};
use gridwave::read::{Course, Reader};
use gridwave::{
    Cell, Direction, EdgeMap, Error, Grid, Map, Progress, Search, SearchView, Turn, Unblocked,
    princess,
};

fn do_everything(out: &mut impl Write) {
    let mut reader = Reader::<Maze>::new();
    write!(out, "{}", reader.feed(b"2 x").unwrap_err()).unwrap();
    let _ = reader.feed(include_bytes!("../examples/maze.txt")).unwrap();
    let mut search = <Search![99, 99, queue = 8]>::new();
    let route = maze::solve(&mut search, reader.finish().unwrap()).unwrap();
    maze::write_route(route, Judge::Nowcoder, out).unwrap();

    princess::display_path_to_princess(3, &["---", "-m-", "p--"], out).unwrap();

    let tree: Course<Grid![99, 99]> =
        include_str!("../benches/workloads/htree-99.txt").parse().unwrap();
    search.start(tree.map()).unwrap();
    while search.advance(tree.map(), tree.goals(), 32).unwrap() == Progress::Working {}
    write!(out, "{}", search.route(tree.map(), tree.start().unwrap(), tree.goals()).unwrap().len())
        .unwrap();

    let mouse: Course<EdgeMap![16, 16]> =
        include_str!("../examples/micromouse.txt").parse().unwrap();
    let route =
        search.solve(mouse.map().assume_closed(), mouse.start().unwrap(), mouse.goals()).unwrap();
    route.runs().for_each(|run| write!(out, "{run}").unwrap());
    route.draw(mouse.goals(), &mut [0; 8], out).unwrap();

    run_a_contest(&mut search, &mouse, out);
    play_a_turn(&mut search, out);
}

fn run_a_contest(search: &mut SearchView, mouse: &Course<EdgeMap![16, 16]>, out: &mut impl Write) {
    let (mut bytes, mut walls) = ([0xff; <EdgeMap![16, 16]>::SAVED_LEN], <EdgeMap![16, 16]>::new());
    write!(out, "{}", walls.restore(&bytes).unwrap_err()).unwrap();
    mouse.map().save(&mut bytes).unwrap();
    walls.restore(&bytes).unwrap();
    walls.draw(|cell| Some(cell.row), out).unwrap();

    let (map, start, goals) = (walls.assume_closed(), mouse.start().unwrap(), mouse.goals());
    let (heading, scratch) = (Direction::Left.turned(Turn::Right), &mut [[0; 16]; 16]);
    let route = search.straightest(map, start, heading, goals, scratch).unwrap();
    route.runs().for_each(|run| write!(out, "{run}").unwrap());
    search.start(map).unwrap();
    while search.straightest_within(map, start, heading, goals, scratch, 8).err()
        == Some(Error::NotReached)
    {}
}

fn play_a_turn(search: &mut SearchView, out: &mut impl Write) {
    let (crowd, hero) = (Maze::from_tiles(&[*b"##.", *b"..."], b'#'), Cell::new(0, 0));
    let map = Unblocked::new(&crowd, [hero]);
    search.outward(&map, &[hero]).unwrap().for_each(|visit| write!(out, "{visit:?}").unwrap());
    let packed = Maze::from_map(&map).unwrap();
    gridwave::draw(&packed, |cell| Some(cell.manhattan(hero)), out).unwrap();
    packed.size().cells().for_each(|cell| write!(out, "{cell}").unwrap());
}

#[test]
fn nothing_allocates() {
    let (mut bounded, mut growing) = (ArrayString::<4096>::new(), String::new());
    assert_eq!(allocation_counter::measure(|| do_everything(&mut bounded)).count_total, 0);
    // The same work into a `String` shows that the counter counts.
    assert!(allocation_counter::measure(|| do_everything(&mut growing)).count_total > 0);
    assert_eq!(bounded.as_str(), growing);
}

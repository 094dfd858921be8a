//! Calls the whole public API on inputs that the optimiser cannot see. The panic handler needs a
//! symbol that does not exist, so this links only if no path leads to a panic. It is never run.
#![no_std]
#![no_main]

use core::fmt::{self, Display, Write};
use core::hash::{Hash, Hasher};
use core::hint::black_box;
use core::str::FromStr;

use gridwave::maze::{self, Judge, Maze};
use gridwave::moves::{self, Leg, Times};
use gridwave::princess::{self, Board, DisplayPathError};
use gridwave::read::{Course, Expected, Found, ReadError, Readable, Reader};
use gridwave::{
    Cell, Costs, Direction, DirectionSet, EdgeMap, Error, FnMap, Grid, Map, RestoreError, Route,
    RuleError, Run, Search, Size, Turn, Unblocked, Visit,
};

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    unsafe extern "Rust" {
        safe fn a_panic_is_reachable() -> !;
    }
    a_panic_is_reachable()
}

/// A value of which the optimiser knows only its type.
fn any<T>() -> T {
    // SAFETY: this program is never run.
    unsafe { black_box(core::ptr::dangling::<T>()).read_volatile() }
}

fn keep<T>(value: T) {
    black_box(value);
}

/// Output that may fail at any point.
struct Sink;

impl Write for Sink {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        keep(text);
        any()
    }
}

impl Hasher for Sink {
    fn write(&mut self, bytes: &[u8]) {
        keep(bytes);
    }

    fn finish(&self) -> u64 {
        any()
    }
}

/// A label of any width, which may fail.
struct Label;

impl Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(any())
    }
}

/// A user's map, whose every answer may differ from the last.
struct Fickle;

impl Map for Fickle {
    fn size(&self) -> Size {
        any()
    }

    fn is_open(&self, _: Cell) -> bool {
        any()
    }

    fn has_wall_below(&self, _: Cell) -> bool {
        any()
    }

    fn has_wall_right(&self, _: Cell) -> bool {
        any()
    }

    fn openings(&self) -> u32 {
        any()
    }
}

fn value<T: Display + PartialEq + Hash + Clone + 'static>() {
    keep(any::<&T>().fmt(any()));
    keep(any::<&T>() == any::<&T>());
    any::<&T>().clone().hash(&mut Sink);
}

fn geometry() {
    keep(Cell::new(any(), any()).step(any()).cmp(&any()));
    keep(Size::new(any(), any()).contains(any()));
    keep((any::<Direction>().opposite().turn_to(any()), any::<Direction>().name()));
    keep((any::<Cell>().manhattan(any()), any::<Direction>().turned(any())));
    any::<Size>().cells().for_each(keep);
    keep((any::<DirectionSet>().contains(any()), any::<DirectionSet>().is_empty()));
    keep(any::<DirectionSet>().len());
    any::<DirectionSet>().iter().for_each(keep);
    any::<DirectionSet>().into_iter().for_each(keep);
}

fn maps() {
    keep((<Grid![40, 50]>::new(), <Grid![40, 50]>::from_tiles(any::<&[[u8; 33]; 7]>(), any())));
    keep(<Grid![40, 50]>::from_tiles_with_walls(any::<&[[u8; 33]; 7]>(), any()));
    keep(any::<&mut Grid![40, 50]>().reset(any()));
    keep(any::<&mut Grid![40, 50]>().set_open(any(), any()));
    keep(any::<&Grid![40, 50]>().clone() == *any::<&Grid![40, 50]>());

    keep(<EdgeMap![16, 16]>::new());
    keep(any::<&mut EdgeMap![16, 16]>().reset(any()));
    keep(any::<&mut EdgeMap![16, 16]>().set_wall(any(), any(), any()));
    keep((any::<&EdgeMap![16, 16]>().wall(any(), any()), any::<&EdgeMap![16, 16]>().size()));
    keep(any::<&EdgeMap![16, 16]>().clone() == *any::<&EdgeMap![16, 16]>());
    keep(any::<&EdgeMap![16, 16]>().save(any()));
    keep(any::<&mut EdgeMap![16, 16]>().restore(any()));
    keep(any::<&EdgeMap![16, 16]>().draw(|_| any::<Option<Label>>(), &mut Sink));
}

fn search<const R: usize, const C: usize, const W: usize, const Q: usize>(
    search: impl Fn() -> &'static mut Search<R, C, W, Q>,
    map: &(impl Map + ?Sized),
) {
    keep((Search::<R, C, W, Q>::new(), Search::<R, C, W, Q>::default(), search().clone()));
    keep((map.size(), map.is_open(any()), map.has_wall_below(any()), map.has_wall_right(any())));
    keep((map.openings(), map.neighbour(any(), any())));
    keep(search().start(map));
    keep(search().advance(map, any(), any()));
    keep(search().flood(map, any()));
    keep(search().solve(map, any(), any()).map(route));
    keep(search().route(map, any(), any()).map(route));
    keep(search().next_move(map, any(), any()));
    keep(search().best_moves(map, any(), any()));
    keep((maze::solve(search(), map), maze::check_rules(map)));
    keep(search().outward(map, any()).map(|outward| black_box(outward).for_each(keep)));
    let scratch = any::<&mut [[u16; 16]]>;
    keep(search().straightest(map, any(), any(), any(), scratch()).map(route));
    keep(search().straightest_within(map, any(), any(), any(), scratch(), any()).map(route));
    keep(<Grid![40, 50]>::from_map(map));
    keep(gridwave::draw(map, |_| any::<Option<Label>>(), &mut Sink));
}

/// Each kind of moves on `map` that needs only one heading.
macro_rules! costs {
    ($costs:ty, $map:expr) => {{
        let (costs, map) = (any::<&mut $costs>, $map);
        keep((<$costs>::new(), <$costs>::default(), costs().clone(), costs().cost(any())));
        priced!(costs, &moves::from_fn(any(), |_, offer| offer(any(), any())));
        single!(costs, &moves::eight_ways(map, |_, _| any()));
        single!(costs, &moves::eight_ways(map, |_, _| any()).at_least(any(), any()));
        single!(costs, &moves::jumps(map, any(), |_, _| any()).at_least(any()));
        single!(costs, &moves::steps(map, |_, _| any()).at_least(any()));
        priced!(costs, &moves::steps(map, |_, _| any()), backward, straight);
    }};
}

macro_rules! single {
    ($costs:ident, $moves:expr) => {
        priced!($costs, $moves, backward);
        keep($costs().flood_weighted($moves, core::iter::from_fn(any)));
        keep($costs().next_cell($moves, any(), |_| any()));
    };
}

macro_rules! priced {
    ($costs:ident, $moves:expr) => {
        moves::leaving($moves, any(), |to, price| keep((to, price)));
        keep(
            $costs()
                .solve($moves, any(), any())
                .map(|route| black_box(route.cells()).for_each(keep)),
        );
        keep($costs().outward($moves, any()).map(|visits| black_box(visits).for_each(keep)));
        keep($costs().way_back($moves, any()).map(|cells| black_box(cells).for_each(keep)));
    };
    ($costs:ident, $moves:expr, backward) => {
        priced!($costs, $moves);
        keep(($costs().start($moves), $costs().advance($moves, any(), any())));
        keep((
            $costs().flood($moves, any()),
            $costs().route($moves, any()).map(|route| route.cost()),
        ));
    };
    ($costs:ident, $moves:expr, backward, straight) => {
        priced!($costs, $moves, backward);
        if let Ok(route) = black_box($costs().route($moves, any())) {
            route.moves().for_each(keep);
            route.runs().for_each(keep);
            route.legs().flat_map(Leg::moves).for_each(keep);
        }
    };
}

fn robot(map: &impl Map) {
    let (costs, times) = (any::<&mut Costs![16, 16, headings = 4]>, any::<Times<'_>>);
    keep((Times::new(any()), times().of(any())));
    priced!(costs, &moves::runs(map, |_, _| any()), backward, straight);
    priced!(costs, &moves::diagonals(map, times(), times()), backward, straight);
}

fn route(route: Route<'_, impl Map + ?Sized>) {
    let route = black_box(route);
    keep((route.len(), route.is_empty(), route.moves().size_hint(), route.cells().size_hint()));
    route.moves().for_each(keep);
    route.cells().for_each(keep);
    route.runs().for_each(keep);
    keep(route.draw(any(), any(), &mut Sink));
    keep(maze::write_route(route, any::<Judge>(), &mut Sink));
    keep(princess::write_route(route, &mut Sink));
}

fn read<T: Readable + FromStr + 'static>() {
    keep(Reader::<T>::new());
    keep(any::<&mut Reader<T>>().feed(any()));
    keep(any::<&mut Reader<T>>().finish());
    any::<&mut Reader<T>>().reset();
    keep(any::<&str>().parse::<T>());
}

fn problems() {
    let (board, course) = (any::<&Board>(), any::<&Course<Maze>>());
    keep((course.map(), course.start(), course.goals(), course.clone() == *any::<&Course<Maze>>()));
    keep((board.bot(), board.princess(), board.is_sequel(), Board::from_rows(any::<&[&[u8]]>())));
    keep(Board::new(any(), any(), any()).map(Board::into_sequel));
    keep(princess::solve(any::<&mut princess::Search>(), board));
    keep(princess::next_move(any::<&mut princess::Search>(), board));
    keep((princess::score(board, any()), princess::check_rules(board)));
    keep(princess::display_path_to_princess(any(), any::<&[&str]>(), &mut Sink));
}

#[unsafe(no_mangle)]
extern "C" fn _start() {
    geometry();
    maps();
    search(any::<&mut Search![99, 99]>, any::<&Grid![40, 50]>());
    search(any::<&mut Search![10, 10, queue = 1]>, any::<&Board>());
    search(any::<&mut Search![16, 16]>, any::<&EdgeMap![16, 16]>().assume_open());
    search(any::<&mut Search![16, 16]>, any::<&EdgeMap![16, 16]>().assume_closed());
    search(any::<&mut Search![10, 10]>, &FnMap::new(any(), |_| any()));
    search(any::<&mut Search![10, 10]>, black_box(&Fickle as &dyn Map));
    search(any::<&mut Search![10, 10]>, &&FnMap::from_tiles(any::<&[[u8; 7]; 9]>(), |_| any()));
    search(any::<&mut Search![2000, 2000]>, any::<&Grid![2000, 2000]>());
    search(any::<&mut Search![2000, 2000, queue = 999_999]>, black_box(&Fickle as &dyn Map));
    search(any::<&mut Search![16, 16]>, &Unblocked::new(any::<&Grid![40, 50]>(), any::<&[Cell]>()));
    search(any::<&mut Search![16, 16]>, &Unblocked::new(Fickle, any::<[Cell; 2]>()));
    robot(any::<&EdgeMap![16, 16]>().assume_closed());
    costs!(Costs![13, 15, queue = 1], any::<&Grid![40, 50]>());
    costs!(Costs![300, 300, word = u64], black_box(&Fickle as &dyn Map));
    // `Search!` calls this as it compiles, where a panic fails the build.
    keep(const { gridwave::__Capacity::<99, 99>::queue(1) });
    read::<Maze>();
    read::<Board>();
    read::<Course<Grid![99, 99]>>();
    read::<Course<EdgeMap![16, 16]>>();
    problems();

    value::<Cell>();
    value::<Size>();
    value::<Direction>();
    value::<Turn>();
    value::<Run>();
    value::<Error>();
    value::<RestoreError>();
    value::<RuleError>();
    value::<ReadError>();
    value::<Found>();
    value::<Expected>();
    value::<DisplayPathError>();
    value::<princess::Score>();
    keep(any::<&Visit>() == any::<&Visit>());
    any::<&Visit>().hash(&mut Sink);

    // The search reaches this panic only through a vtable.
    if cfg!(feature = "planted") {
        let map = FnMap::new(any(), |cell| any::<&[bool]>()[usize::from(cell.row)]);
        keep(any::<&mut Search![16, 16]>().flood(&map, any()));
    }
}

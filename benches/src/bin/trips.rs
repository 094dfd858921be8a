//! Single trips on `Costs`, and on the A* that a good engineer would write. Both must agree on each trip's cost.
#![no_std]
#![no_main]

use gridwave::{Cell, Costs, FnMap, moves};
use gridwave_benches::chip::{meter, row};
use gridwave_benches::{Dice, Level, each};
use heapless::binary_heap::{BinaryHeap, Min};

const TRIPS: u32 = 16;
const N: usize = 96;
const WAYS: [(isize, isize); 8] =
    [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)];

/// A tile is the price of entering it, and 0 is a wall.
type Tiles = [[u8; N]; N];
type Spot = (usize, usize);

struct Textbook {
    best: [[u16; N]; N],
    way: [[u8; N]; N],
    /// The estimate in all, and then the cell.
    heap: BinaryHeap<u32, Min, 4096>,
}

impl Textbook {
    /// With eight ways, a straight step costs 10 times its tile and a diagonal one 14 times. Gives the cost and the steps.
    #[inline(never)]
    fn trip<const COUNT: usize>(
        &mut self,
        tiles: &Tiles,
        start: Spot,
        goal: Spot,
    ) -> Option<(u32, usize)> {
        let rest = |r: usize, c: usize| {
            let (down, across) = (r.abs_diff(goal.0) as u32, c.abs_diff(goal.1) as u32);
            if COUNT == 4 { down + across } else { 10 * down.max(across) + 4 * down.min(across) }
        };
        self.best = [[u16::MAX; N]; N];
        self.heap.clear();
        self.best[start.0][start.1] = 0;
        self.heap.push(rest(start.0, start.1) << 14 | (start.0 << 7 | start.1) as u32).ok()?;
        loop {
            let entry = self.heap.pop()?;
            let (r, c) = (entry as usize >> 7 & 127, entry as usize & 127);
            let cost = u32::from(self.best[r][c]);
            if (r, c) == goal {
                break;
            } else if cost + rest(r, c) != entry >> 14 {
                continue;
            }
            for (way, &(down, across)) in WAYS[..COUNT].iter().enumerate() {
                let (a, b) = (r.wrapping_add_signed(down), c.wrapping_add_signed(across));
                if a >= N
                    || b >= N
                    || tiles[a][b] == 0
                    || way >= 4 && (tiles[a][c] == 0 || tiles[r][b] == 0)
                {
                    continue;
                }
                let total = cost
                    + u32::from(tiles[a][b])
                        * if COUNT == 4 {
                            1
                        } else if way < 4 {
                            10
                        } else {
                            14
                        };
                if total < self.best[a][b].into() {
                    (self.best[a][b], self.way[a][b]) = (total as u16, way as u8);
                    self.heap.push((total + rest(a, b)) << 14 | (a << 7 | b) as u32).ok()?;
                }
            }
        }
        let (mut at, mut steps) = (goal, 0);
        while at != start {
            let (down, across) = WAYS[usize::from(self.way[at.0][at.1])];
            (at, steps) =
                ((at.0.wrapping_add_signed(-down), at.1.wrapping_add_signed(-across)), steps + 1);
        }
        Some((self.best[goal.0][goal.1].into(), steps))
    }
}

#[inline(never)]
fn four(costs: &mut Costs![N, N], tiles: &Tiles, start: Cell, goal: Cell) -> Option<(u32, usize)> {
    let map = FnMap::from_tiles(tiles, |&tile| tile != 0);
    let walk = moves::steps(&map, |_, to| Some(tiles[to.row as usize][to.col as usize].into()));
    let walk = walk.at_least(1);
    let route = costs.solve(&walk, start, &[goal]).ok()?;
    Some((route.cost(), route.cells().count()))
}

#[inline(never)]
fn eight(costs: &mut Costs![N, N], tiles: &Tiles, start: Cell, goal: Cell) -> Option<(u32, usize)> {
    let map = FnMap::from_tiles(tiles, |&tile| tile != 0);
    let walk = moves::eight_ways(&map, |from, to| {
        Some(
            u16::from(tiles[to.row as usize][to.col as usize])
                * if from.row == to.row || from.col == to.col { 10 } else { 14 },
        )
    });
    let walk = walk.at_least(10, 14);
    let route = costs.solve(&walk, start, &[goal]).ok()?;
    Some((route.cost(), route.cells().count()))
}

/// Reports seeded trips between the open cells of a workload, which is cut to `N` by `N` or walled out to it.
fn measure<const SIDE: usize>(plain: &mut Textbook, costs: &mut Costs![N, N], level: &Level<SIDE>) {
    for (kind, is_eight, is_mixed) in [
        ("four-flat", false, false),
        ("four-mixed", false, true),
        ("eight-flat", true, false),
        ("eight-mixed", true, true),
    ] {
        // The prices come in patches of 3 by 3.
        let mixed = |r: usize, c: usize| {
            [1, 1, 2, 1, 5, 1, 3, 9]
                [((r / 3 * 31 + c / 3 * 17).wrapping_mul(2_654_435_761) >> 20) % 8]
        };
        let tile = |r: usize, c: usize| match r < SIDE && c < SIDE && !level.blocked[r][c] {
            true if is_mixed => mixed(r, c),
            is_open => is_open.into(),
        };
        let tiles: &Tiles = &core::array::from_fn(|r| core::array::from_fn(|c| tile(r, c)));
        let (mut dice, spot) = (Dice::default(), |cell: Cell| (cell.row.into(), cell.col.into()));
        let mut trip = 0;
        while trip < TRIPS {
            let [from, to] =
                [(); 2].map(|()| Cell::new(dice.below(N as u16), dice.below(N as u16)));
            let (start, goal): (Spot, Spot) = (spot(from), spot(to));
            if tiles[start.0][start.1] == 0 || tiles[goal.0][goal.1] == 0 {
                continue;
            }
            let by_hand = meter::instructions(&mut || {
                if is_eight {
                    plain.trip::<8>(tiles, start, goal)
                } else {
                    plain.trip::<4>(tiles, start, goal)
                }
            });
            let ours = meter::instructions(&mut || {
                if is_eight { eight(costs, tiles, from, to) } else { four(costs, tiles, from, to) }
            });
            assert_eq!(
                by_hand.0.map(|found| found.0),
                ours.0.map(|found| found.0),
                "{kind} {from} {to}"
            );
            row(format_args!("trip-{kind}"), "textbook", "instructions", by_hand.1);
            row(format_args!("trip-{kind}"), "gridwave", "instructions", ours.1);
            trip += 1;
        }
    }
}

#[cortex_m_rt::entry]
fn main() -> ! {
    meter::calibrate();
    let plain = &mut Textbook { best: [[0; N]; N], way: [[0; N]; N], heap: BinaryHeap::new() };
    let costs = &mut <Costs![N, N]>::new();
    macro_rules! level {
        ($side:literal, $level:ident) => {
            measure(plain, costs, $level)
        };
    }
    each!(level, Level, ".txt", 32: "rooms-32");
    each!(level, Level, ".txt", 64: "caves-64");
    each!(level, Level, ".txt", 99: "princess-99", "scatter-99", "sealed-99");
    semihosting::process::exit(0)
}

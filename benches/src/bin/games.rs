//! Two small games' questions, on `Costs` and on the flood that a good engineer would write for those games
//! alone. It is built as such a game would be: for a Cortex-M0, at opt-level "s".
#![no_std]
#![no_main]

use core::hint::black_box;

use gridwave::{Cell, Costs, FnMap, moves};
use gridwave_benches::Dice;
use gridwave_benches::chip::{meter, row};

const BOARDS: u64 = 40;

/// A tile is the price of entering it, and 0 is a wall. The last column is wall, so that an index needs no
/// column.
type Tiles<const ROWS: usize, const COLS: usize> = [[u8; COLS]; ROWS];
/// Takes a tile's index and its cost, and says whether the flood has gone far enough.
type Stop<'a> = &'a mut dyn FnMut(usize, u32) -> bool;

/// The price depends only on the tile entered, so a tile's first cost is final. It goes round the ring until
/// it is due.
#[inline(never)]
fn by_hand<const COLS: usize, const CELLS: usize>(
    (cost, ring): &mut ([u16; CELLS], [u16; CELLS]),
    tiles: &[u8],
    from: usize,
    stop: Stop<'_>,
) -> Option<()> {
    let next = |i: usize| if i + 1 >= CELLS { 0 } else { i + 1 };
    let (mut head, mut tail, mut now) = (0, 1, 0);
    cost.fill(0);
    (ring[0], *cost.get_mut(from)?) = (from as u16, 1);
    while head != tail {
        let end = tail;
        now += 1;
        while head != end {
            let at = usize::from(ring[head]);
            head = next(head);
            let mut push = |at: usize| (ring[tail], tail) = (at as u16, next(tail));
            if *cost.get(at)? > now {
                push(at);
            } else if stop(at, u32::from(now - 1)) {
                return Some(());
            } else {
                for step in [COLS, COLS.wrapping_neg(), 1, usize::MAX] {
                    let to = at.wrapping_add(step);
                    if let (Some(slot @ 0), Some(&price @ 1..)) = (cost.get_mut(to), tiles.get(to))
                    {
                        *slot = now + u16::from(price);
                        push(to);
                    }
                }
            }
        }
    }
    None
}

#[inline(never)]
fn on_costs<const ROWS: usize, const COLS: usize, const QUEUE: usize>(
    costs: &mut Costs<ROWS, COLS, QUEUE>,
    tiles: &Tiles<ROWS, COLS>,
    from: Cell,
    stop: Stop<'_>,
) {
    let index = |cell: Cell| usize::from(cell.row) * COLS + usize::from(cell.col);
    let map = FnMap::from_tiles(tiles, |&tile| tile != 0);
    let walk =
        moves::steps(&map, |_, to| tiles.as_flattened().get(index(to)).map(|&price| price.into()));
    if let Ok(mut visits) = costs.outward(&walk, &[from]) {
        visits.any(|visit| stop(index(visit.cell), visit.distance));
    }
}

fn below(dice: &mut Dice, bound: usize) -> usize {
    (dice.roll() >> 12) as usize % bound
}

/// 15×10: plains, woods, hills and sea.
fn field(dice: &mut Dice) -> Tiles<10, 16> {
    let kinds = [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 3, 0, 0];
    let mut tile = |col| if col == 15 { 0 } else { kinds[below(dice, 16)] };
    core::array::from_fn(|_| core::array::from_fn(&mut tile))
}

/// 32×24: rooms with rubble in them, and doors that cost 3.
fn dungeon(dice: &mut Dice) -> Tiles<24, 32> {
    let mut tile = |row: usize, col: usize| match (row % 6, col % 8) {
        _ if row == 0 || col == 0 || col == 31 => 0,
        (1.., 1..) => u8::from(below(dice, 12) != 0),
        _ => [0, 0, 0, 3][below(dice, 4)],
    };
    core::array::from_fn(|row| core::array::from_fn(|col| tile(row, col)))
}

/// Adds up the costs of the tiles within `$most` of a unit, on seeded boards.
macro_rules! ask {
    ($name:literal, $board:ident, $rows:literal, $cols:literal, $most:expr) => {{
        let plain = &mut ([0; $rows * $cols], [0; $rows * $cols]);
        let costs = &mut <Costs![$rows, $cols]>::new();
        let (mut dice, mut work, mut sums, unit) = (Dice(7), [0; 2], [0; 2], Cell::new(4, 5));
        for _ in 0..BOARDS {
            let mut tiles = $board(&mut dice);
            tiles[4][5] = 1;
            let mut add = |side: usize, cost| cost > $most || (sums[side] += cost, false).1;
            let (flat, at) = (tiles.as_flattened(), 4 * $cols + 5);
            let hand = &mut || by_hand::<$cols, _>(plain, flat, at, &mut |_, cost| add(0, cost));
            work[0] += meter::instructions(hand).1;
            let own = &mut || on_costs(costs, &tiles, black_box(unit), &mut |_, cost| add(1, cost));
            work[1] += meter::instructions(own).1;
            assert_eq!(sums[0], sums[1], $name);
        }
        row($name, "by-hand", "instructions", work[0] / BOARDS);
        row($name, "gridwave", "instructions", work[1] / BOARDS);
    }};
}

#[cortex_m_rt::entry]
fn main() -> ! {
    meter::calibrate();
    ask!("range-of-6", field, 10, 16, 6);
    ask!("whole-field", field, 10, 16, 9999);
    ask!("within-8", dungeon, 24, 32, 8);
    ask!("whole-dungeon", dungeon, 24, 32, 9999);
    semihosting::process::exit(0)
}

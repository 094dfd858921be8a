//! A game's everyday questions, on caves-64, beside a textbook search that stops as early.
#![no_std]
#![no_main]

use core::fmt::Debug;
use core::hint::black_box;

use gridwave::{Cell, Grid, Search};
use gridwave_benches::chip::textbook::Textbook;
use gridwave_benches::chip::{meter, row};
use gridwave_benches::{Level, text};

const SIDE: usize = 64;
/// In the middle of a cave, where a short search has the most cells to visit.
const HERO: Cell = Cell::new(8, 48);

/// Measures both, which must agree, and gives their answer.
fn compare<T: Debug + PartialEq>(
    name: &str,
    gridwave: &mut dyn FnMut() -> T,
    textbook: &mut dyn FnMut() -> T,
) -> T {
    let ((answer, own), (expected, plain)) =
        (meter::instructions(gridwave), meter::instructions(textbook));
    assert_eq!(answer, expected, "{name}");
    row(name, "gridwave", "instructions", own);
    row(name, "textbook", "instructions", plain);
    row(name, "gridwave", "stack", meter::stack(gridwave).1);
    answer
}

#[cortex_m_rt::entry]
fn main() -> ! {
    meter::calibrate();
    let level = Level::<SIDE>::read("caves-64", text!("caves-64", ".txt"));
    let (grid, blocked, hero): (Grid![SIDE, SIDE], _, _) =
        (level.grid(), &level.blocked, black_box(HERO));
    let (mut search, mut plain) =
        (<Search![SIDE, SIDE]>::new(), Textbook::<SIDE, { SIDE * SIDE }>::default());

    // Each cell in range counts toward the answer, so neither can skip finding it.
    let tally = |sum: u32, cell: Cell| sum + u32::from(cell.row) * 64 + u32::from(cell.col);
    compare(
        "range-5",
        &mut || {
            let range =
                search.outward(&grid, &[hero]).unwrap().take_while(|visit| visit.distance <= 5);
            range.fold(0, |sum, visit| tally(sum, visit.cell))
        },
        &mut || {
            let mut sum = 0;
            plain.visit(blocked, hero, 5, |cell, _| {
                sum = tally(sum, cell);
                false
            });
            sum
        },
    );

    // One cell is unseen. It is in the middle of its level in reading order, to favour neither.
    let mut unseen = [[false; SIDE]; SIDE];
    unseen[usize::from(HERO.row)][usize::from(HERO.col) + 7] = true;
    let unseen = black_box(&unseen);
    let is_unseen = |cell: Cell| unseen[usize::from(cell.row)][usize::from(cell.col)];
    let nearest = compare(
        "nearest",
        &mut || {
            let found = search.outward(&grid, &[hero]).unwrap().find(|visit| is_unseen(visit.cell));
            found.map(|visit| visit.distance)
        },
        &mut || {
            let mut found = None;
            plain.visit(blocked, hero, u32::MAX, |cell, distance| {
                found = is_unseen(cell).then_some(distance);
                found.is_some()
            });
            found
        },
    );
    assert_eq!(nearest, Some(7));

    // The two may pick different cells at that distance.
    compare(
        "farthest",
        &mut || {
            let last = search.outward(&grid, &[hero]).unwrap().last().unwrap();
            black_box(last).distance
        },
        &mut || {
            let mut last = (hero, 0);
            plain.visit(blocked, hero, u32::MAX, |cell, distance| {
                last = (cell, distance);
                false
            });
            black_box(last).1
        },
    );
    semihosting::process::exit(0)
}

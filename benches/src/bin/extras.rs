//! Everything measured on the chip that has no peer.
#![no_std]
#![no_main]

use core::fmt::Write;
use core::hint::black_box;

use gridwave::princess::{self, Board};
use gridwave::read::{Course, Readable, Reader};
use gridwave::{EdgeMap, FnMap, Grid, Map, Progress, Search};
use gridwave_benches::chip::{measure, meter, row};
use gridwave_benches::{Workload, jobs, large_workloads, small_workloads};
use heapless::String;

const MOUSE: &str = include_str!("../../workloads/wide-frontier-16.mouse");
const MAP: &str = include_str!("../../workloads/maze-99.txt");

fn closure_map<const N: usize, const W: usize, const Q: usize, const S: usize>(
    workload: &Workload<N>,
    search: &mut Search<N, N, W, Q, S>,
) {
    let map = FnMap::new(Workload::<N>::SIZE, |cell| workload.is_open(cell));
    let (start, goal) = (workload.start, workload.goal);
    measure(workload, "gridwave-closure", size_of_val(search), &mut || {
        jobs::solve(search, &map, start, goal)
    });
}

/// The costliest call of a whole flood with a budget of 32.
fn worst_step<const N: usize, const W: usize, const Q: usize, const S: usize>(
    workload: &Workload<N>,
    map: &impl Map,
    search: &mut Search<N, N, W, Q, S>,
) -> u64 {
    let (goals, mut worst) = ([workload.goal], 0);
    search.start(map).unwrap();
    loop {
        let (progress, count) =
            meter::instructions(&mut || search.advance(map, &goals, black_box(32)));
        worst = worst.max(count);
        if progress.unwrap() == Progress::Done {
            let route = search.route(map, workload.start, &goals).ok();
            workload.check(
                "a budget of 32",
                route.map(|route| gridwave_benches::Walk::along(route.cells())),
            );
            return worst;
        }
    }
}

fn per_workload() {
    let (mut worst, mut worst_spilling) = (0, 0);
    for workload in small_workloads() {
        let (grid, mut search): (Grid![10, 10], Search![10, 10]) = (workload.grid(), Search::new());
        closure_map(&workload, &mut search);
        worst = worst.max(worst_step(&workload, &grid, &mut search));
    }
    for workload in large_workloads() {
        let (grid, mut search): (Grid![99, 99], Search![99, 99]) = (workload.grid(), Search::new());
        closure_map(&workload, &mut search);
        worst = worst.max(worst_step(&workload, &grid, &mut search));
        worst_spilling = worst_spilling.max(worst_step(
            &workload,
            &grid,
            &mut <Search![99, 99, queue = 1]>::new(),
        ));
    }
    row("step-32", "gridwave", "instructions", worst);
    row("step-32", "gridwave-queue-1", "instructions", worst_spilling);
}

fn queue_capacities() {
    let tree = large_workloads().find(|workload| workload.name == "htree-99").unwrap();
    let grid: Grid![99, 99] = tree.grid();
    macro_rules! capacities {
        ($($queue:literal),*) => {$({
            let search = &mut <Search![99, 99, queue = $queue]>::new();
            let solver = concat!("gridwave-queue-", $queue);
            measure(&tree, solver, size_of_val(search), &mut || jobs::solve(search, &grid, tree.start, tree.goal));
        })*};
    }
    capacities!(1, 4, 16, 64, 128, 256, 396, 512);
}

fn edge_flood() {
    let course: Course<EdgeMap![16, 16], 256> = MOUSE.parse().unwrap();
    let (map, goals, mut search) =
        (course.map().assume_closed(), course.goals(), <Search![16, 16]>::new());
    let (flooded, count) = meter::instructions(&mut || search.flood(map, goals));
    flooded.unwrap();
    assert_eq!(search.route(map, course.start().unwrap(), goals).unwrap().len(), 14);
    row("edge-flood-16", "gridwave", "instructions", count);

    let (unexplored, centre) = (
        <EdgeMap![16, 16]>::new(),
        [7, 8].map(|row| [7, 8].map(|col| gridwave::Cell::new(row, col))),
    );
    let (map, goals) = (unexplored.assume_open(), centre.as_flattened());
    let (flooded, count) = meter::instructions(&mut || search.flood(map, goals));
    flooded.unwrap();
    assert_eq!(search.route(map, gridwave::Cell::new(15, 0), goals).unwrap().len(), 14);
    row("edge-flood-16-open", "gridwave", "instructions", count);
}

fn read<T: Readable>(name: &str, text: &str) {
    let mut reader = Reader::<T>::new();
    let (is_read, count) = meter::instructions(&mut || {
        black_box(text).as_bytes().chunks(16).all(|chunk| reader.feed(chunk).is_ok())
            && reader.finish().is_ok()
    });
    assert!(is_read, "{name}");
    row(name, "gridwave", "instructions", count);
    row(name, "gridwave", "instructions-per-byte", count / text.len() as u64);
}

/// A workload's text in another format.
fn respell(header: &str, map: &str, spell: impl Fn(char) -> &'static str) -> String<20_000> {
    let mut text = String::try_from(header).unwrap();
    map.chars()
        .for_each(|tile| text.write_str(if tile == '\n' { "\n" } else { spell(tile) }).unwrap());
    text
}

fn princess_jobs(text: &str) {
    let mut expected = String::<600>::new();
    (0..98)
        .for_each(|step| expected.write_str(if step < 49 { "DOWN\n" } else { "LEFT\n" }).unwrap());

    let (mut reader, mut search, mut out) =
        (Reader::new(), princess::Search::new(), String::<600>::new());
    let storage = size_of_val(&reader) + size_of_val(&search);
    let (_, stack) =
        meter::stack(&mut || jobs::princess(&mut reader, &mut search, text.as_bytes(), &mut out));
    assert_eq!(out, expected);
    row("princess-job", "gridwave", "ram", storage + stack);

    let rows: heapless::Vec<&str, 99> = text.lines().skip(1).collect();
    out.clear();
    let (_, stack) =
        meter::stack(&mut || princess::display_path_to_princess(99, black_box(&rows), &mut out));
    assert_eq!(out, expected);
    row("display-path", "gridwave", "ram", stack);
}

#[cortex_m_rt::entry]
fn main() -> ! {
    meter::calibrate();
    per_workload();
    queue_capacities();
    edge_flood();

    let board =
        respell("99\n", include_str!("../../workloads/princess-99.txt"), |tile| match tile {
            'S' => "m",
            'G' => "p",
            _ => "-",
        });
    read::<Grid![99, 99]>(
        "read-maze",
        &respell("99 99\n", MAP, |tile| if tile == '#' { "1 " } else { "0 " }),
    );
    read::<Board>("read-princess", &board);
    read::<Course<Grid![99, 99]>>("read-map", MAP);
    read::<Course<EdgeMap![16, 16], 256>>("read-micromouse", MOUSE);
    princess_jobs(&board);
    semihosting::process::exit(0)
}

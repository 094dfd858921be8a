//! The readers, and the princess jobs that begin with one, measured on the chip.
#![no_std]
#![no_main]

use core::fmt::Write;
use core::hint::black_box;

use gridwave::princess::{self, Board};
use gridwave::read::{Course, Readable, Reader};
use gridwave::{EdgeMap, Grid};
use gridwave_benches::chip::{meter, row};
use gridwave_benches::jobs;
use heapless::String;

const BOARD: &str = include_str!("../../workloads/princess-99.txt");
const MAP: &str = include_str!("../../workloads/maze-99.txt");
const MOUSE: &str = include_str!("../../workloads/wide-frontier-16.mouse");

fn read<T: Readable>(name: &str, text: &str) {
    let mut reader = Reader::<T>::new();
    let (is_read, count) = meter::instructions(&mut || {
        black_box(text).as_bytes().chunks(16).all(|chunk| reader.feed(chunk).is_ok())
            && reader.finish().is_ok()
    });
    assert!(is_read, "{name}");
    row(name, "gridwave", "instructions", count);
    row(name, "gridwave", "instructions-per-byte", count.div_ceil(text.len() as u64));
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
    let mut display = || {
        out.clear();
        princess::display_path_to_princess(99, black_box(&rows), &mut out)
    };
    let ((first, stack), (second, count)) =
        (meter::stack(&mut display), meter::instructions(&mut display));
    assert_eq!((first, second, out), (Ok(()), Ok(()), expected));
    row("display-path", "gridwave", "ram", stack);
    row("display-path", "gridwave", "instructions", count);
}

#[cortex_m_rt::entry]
fn main() -> ! {
    meter::calibrate();
    let board = respell("99\n", BOARD, |tile| match tile {
        'S' => "m",
        'G' => "p",
        _ => "-",
    });
    let maze = respell("99 99\n", MAP, |tile| if tile == '#' { "1 " } else { "0 " });
    read::<Grid![99, 99]>("read-maze", &maze);
    read::<Board>("read-princess", &board);
    read::<Course<Grid![99, 99]>>("read-map", MAP);
    read::<Course<EdgeMap![16, 16], 256>>("read-micromouse", MOUSE);
    princess_jobs(&board);
    semihosting::process::exit(0)
}

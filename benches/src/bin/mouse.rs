//! The micromouse example's brain, through a whole contest on contest-16.
#![no_std]
#![no_main]

#[path = "../../../examples/micromouse/brain.rs"]
#[expect(dead_code, reason = "nothing goes wrong in this contest")]
mod brain;

use gridwave::{Cell, Direction};
use gridwave_benches::chip::{meter, row};
use gridwave_benches::{Maze, Walk, text};

use self::brain::{Action, Brain, SENSORS, START_HEADING};

const SIDE: usize = 16;
const BUDGET: u32 = 32;

/// Drives the mouse, and gives its speed run. `tick` is all of its planning.
fn compete(
    brain: &mut Brain<'_>,
    maze: &Maze<SIDE>,
    tick: &mut dyn FnMut(&mut Brain<'_>) -> Action,
) -> Walk {
    let (mut cell, mut heading, mut cells) = (maze.answer.start, START_HEADING, 1);
    let is_closed = |cell: Cell, side: Direction| {
        maze.closed[usize::from(cell.row)][usize::from(cell.col)] >> side as u8 & 1 == 1
    };
    let step = |cell: Cell, way: Direction| {
        assert!(!is_closed(cell, way), "the mouse hit a wall");
        cell.step(way).unwrap()
    };
    loop {
        match tick(brain) {
            Action::Wait => {}
            Action::Look => {
                brain.see(SENSORS.map(|sensor| is_closed(cell, heading.turned(sensor))))
            }
            Action::Turn(turn) => heading = heading.turned(turn),
            Action::Forward => cell = step(cell, heading),
            Action::Save => {
                let mut eeprom = [0xff; brain::Maze::SAVED_LEN];
                brain.maze().save(core::hint::black_box(&mut eeprom)).unwrap();
            }
            Action::Race => {
                for way in brain.speed_run().unwrap().moves() {
                    (cell, cells) = (step(cell, way), cells + 1);
                }
            }
            Action::Finish => return Walk { cells, end: cell },
        }
    }
}

#[cortex_m_rt::entry]
fn main() -> ! {
    meter::calibrate();
    let maze = Maze::<SIDE>::read("contest-16", text!("contest-16", ".mouse"));
    let fresh = || Brain::new(maze.answer.start, &maze.answer.goals);
    let tick = &mut |brain: &mut Brain<'_>| brain.tick(BUDGET).unwrap();

    let mut brain = fresh();
    let (walk, count) = meter::instructions(&mut || compete(&mut brain, &maze, tick));
    maze.answer.check("the mouse", Some(walk));
    row("mouse-16", "gridwave", "instructions", count);

    brain = fresh();
    let (_, stack) = meter::stack(&mut || compete(&mut brain, &maze, tick));
    row("mouse-16", "gridwave", "ram", size_of_val(&brain) + stack);

    let mut worst = 0;
    compete(&mut fresh(), &maze, &mut |brain| {
        let (action, count) = meter::instructions(&mut || tick(brain));
        worst = worst.max(count);
        action
    });
    row("mouse-16-tick", "gridwave", "instructions", worst);
    semihosting::process::exit(0)
}

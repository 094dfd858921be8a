//! The micromouse example's brain, through a whole contest on contest-16.
#![no_std]
#![no_main]

#[path = "../../../examples/micromouse/brain/mod.rs"]
#[expect(dead_code, reason = "nothing goes wrong in this contest")]
mod brain;

use gridwave::{Cell, Direction};
use gridwave_benches::chip::{meter, row};
use gridwave_benches::{Maze, TIMES, Walk, text};

use self::brain::senses::{self, SENSORS, START_HEADING};
use self::brain::times::{Diagonals, Pace, Times};
use self::brain::{Action, Brain};

const SIDE: usize = 16;
const BUDGET: u32 = 32;

/// Makes a call to the brain, and may measure it.
type Meter<'a> = &'a mut dyn FnMut(&mut dyn FnMut());

/// Drives the mouse, and gives its speed run.
fn compete(brain: &mut Brain<'_, impl Pace>, maze: &Maze<SIDE>, call: Meter<'_>) -> Walk {
    let (mut cell, mut heading, mut action) = (maze.answer.start, START_HEADING, Action::Wait);
    let is_closed = |cell: Cell, side: Direction| {
        maze.closed[usize::from(cell.row)][usize::from(cell.col)] >> side as u8 & 1 == 1
    };
    let step = |cell: Cell, way: Direction| {
        assert!(!is_closed(cell, way), "the mouse hit a wall");
        cell.step(way).unwrap()
    };
    loop {
        call(&mut || action = brain.tick(BUDGET).unwrap());
        match action {
            Action::Wait => {}
            Action::Look => {
                let reading = SENSORS.map(|sensor| is_closed(cell, heading.turned(sensor)));
                call(&mut || brain.see(reading));
            }
            Action::Turn(turn) => heading = heading.turned(turn),
            Action::Drive(turn) => {
                heading = heading.turned(turn);
                cell = step(cell, heading);
                call(&mut || brain.drove(1));
            }
            Action::Save => {
                let mut eeprom = [0xff; senses::Maze::SAVED_LEN];
                brain.maze().save(core::hint::black_box(&mut eeprom)).unwrap();
            }
            Action::Race => {
                let mut moves = 0;
                for run in brain.speed_run() {
                    cell = (0..run.count).fold(cell, |cell, _| step(cell, run.direction));
                    moves += u32::from(run.count);
                }
                call(&mut || brain.drove(moves));
                return Walk { cells: moves + 1, end: cell };
            }
            Action::ShutIn | Action::Confused => panic!("the mouse gave up"),
        }
    }
}

/// Reports a whole contest's instructions, its RAM and its longest call, and gives the speed run.
fn measure(name: &str, maze: &Maze<SIDE>, pace: impl Pace) -> Walk {
    let fresh = || Brain::new(maze.answer.start, &maze.answer.goals, pace);
    let mut brain = fresh();
    let (walk, count) = meter::instructions(&mut || compete(&mut brain, maze, &mut |call| call()));
    row(name, "gridwave", "instructions", count);

    brain = fresh();
    let (_, stack) = meter::stack(&mut || compete(&mut brain, maze, &mut |call| call()));
    row(name, "gridwave", "ram", size_of_val(&brain) + stack);

    let mut worst = 0;
    compete(&mut fresh(), maze, &mut |call| worst = worst.max(meter::instructions(call).1));
    row(name, "gridwave", "instructions-per-call", worst);
    walk
}

#[cortex_m_rt::entry]
fn main() -> ! {
    meter::calibrate();
    let maze = Maze::<SIDE>::read("contest-16", text!("contest-16", ".mouse"));
    let runs = Times::new(&TIMES).unwrap();
    let diagonals = Times::new(&[156, 280, 386, 480, 566, 651, 736]).unwrap();
    maze.answer.check("the mouse", Some(measure("mouse-16", &maze, Some(runs))));
    maze.answer.check("the mouse", Some(measure("mouse-16-untimed", &maze, None)));
    let walk = measure("mouse-16-diagonals", &maze, Diagonals { runs, diagonals });
    assert!(maze.answer.goals.contains(&walk.end));
    semihosting::process::exit(0)
}

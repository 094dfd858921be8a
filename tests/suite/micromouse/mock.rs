//! A strict mock of the mms simulator. It panics at a command that the protocol lacks, and at a crash.

use std::collections::{HashMap, HashSet};
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use gridwave::{Cell, Direction, Turn};

use crate::common::Problem;
use crate::common::arena::Mouse;
use crate::common::program;

/// What a test does to a reply.
pub enum Meddling {
    Nothing,
    Reply(&'static str),
    /// Presses the reset button, which `wasReset` reports until `ackReset`.
    PressReset,
    CloseInput,
}

pub struct Simulator<'a> {
    pub mouse: Mouse<'a>,
    /// The commands that it has replied to.
    pub log: Vec<String>,
    pub walls: HashSet<(Cell, Direction)>,
    pub texts: HashMap<Cell, String>,
    is_reset_pressed: bool,
}

/// How the program ended.
pub struct Session<'a> {
    pub simulator: Simulator<'a>,
    pub status: i32,
    pub errors: String,
}

/// Runs the example. `meddle` is shown each command that has a reply, after it has taken effect.
pub fn simulate<'a>(
    problem: &'a Problem,
    meddle: impl FnMut(&Simulator<'_>, &str) -> Meddling,
) -> Session<'a> {
    simulate_with("", problem, meddle)
}

/// The same, with more `options`.
pub fn simulate_with<'a>(
    options: &str,
    problem: &'a Problem,
    mut meddle: impl FnMut(&Simulator<'_>, &str) -> Meddling,
) -> Session<'a> {
    let mut command = program::command("micromouse", &format!("--mms {options}"));
    let mut child = command.stdin(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut input = child.stdin.take();
    let mut simulator = Simulator {
        mouse: Mouse::new(problem),
        log: Vec::new(),
        walls: HashSet::new(),
        texts: HashMap::new(),
        is_reset_pressed: false,
    };
    for command in BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap) {
        let Some(mut reply) = simulator.obey(&command) else { continue };
        match meddle(&simulator, &command) {
            Meddling::Nothing => {}
            Meddling::Reply(other) => reply = other.into(),
            Meddling::PressReset => simulator.is_reset_pressed = true,
            Meddling::CloseInput => input = None,
        }
        if let Some(input) = &mut input {
            input.write_all(format!("{reply}\n").as_bytes()).unwrap();
        }
        simulator.log.push(command);
        assert!(simulator.log.len() < 1_000_000, "it goes on for ever");
    }
    let output = child.wait_with_output().unwrap();
    let errors = String::from_utf8(output.stderr).unwrap();
    Session { simulator, status: output.status.code().unwrap(), errors }
}

impl Simulator<'_> {
    /// Carries out `command`, and gives its reply if it has one.
    fn obey(&mut self, command: &str) -> Option<String> {
        let size = self.mouse.problem.world.size;
        match *command.split(' ').collect::<Vec<_>>() {
            ["mazeWidth"] => return Some(size.cols.to_string()),
            ["mazeHeight"] => return Some(size.rows.to_string()),
            ["wallLeft"] => return Some(self.mouse.has_wall(Turn::Left).to_string()),
            ["wallFront"] => return Some(self.mouse.has_wall(Turn::Straight).to_string()),
            ["wallRight"] => return Some(self.mouse.has_wall(Turn::Right).to_string()),
            ["wasReset"] => return Some(self.is_reset_pressed.to_string()),
            ["moveForward"] => self.mouse.forward(1),
            ["moveForward", cells] => self.mouse.forward(cells.parse().unwrap()),
            ["turnLeft"] => self.mouse.turn(Turn::Left),
            ["turnRight"] => self.mouse.turn(Turn::Right),
            ["ackReset"] => {
                assert!(self.is_reset_pressed, "there was no reset to acknowledge");
                (self.mouse, self.is_reset_pressed) = (Mouse::new(self.mouse.problem), false);
            }
            ["setWall", x, y, side] => {
                let side = match side {
                    "n" => Direction::Up,
                    "e" => Direction::Right,
                    "s" => Direction::Down,
                    "w" => Direction::Left,
                    _ => panic!("no such side: {command}"),
                };
                self.walls.insert((self.cell(x, y), side));
                return None;
            }
            ["setText", x, y, text] => {
                self.texts.insert(self.cell(x, y), text.into());
                return None;
            }
            _ => panic!("no such command: {command}"),
        }
        Some("ack".into())
    }

    fn cell(&self, x: &str, y: &str) -> Cell {
        let size = self.mouse.problem.world.size;
        let (x, y): (u16, u16) = (x.parse().unwrap(), y.parse().unwrap());
        assert!(x < size.cols && y < size.rows, "{x} {y} is outside the maze");
        Cell::new(size.rows - 1 - y, x)
    }

    /// How many commands so far began with `name`.
    pub fn count(&self, name: &str) -> usize {
        self.log.iter().filter(|command| command.starts_with(name)).count()
    }
}

//! A body in the mms simulator, which reads commands from standard output and replies on standard
//! input.

use std::collections::HashMap;
use std::io::{self, BufRead, Write};
use std::time::Duration;

use gridwave::{Cell, Direction, Search, Size, Turn, Wall};

use crate::brain::senses::{Maze, Reading};
use crate::brain::times::Pace;
use crate::contest::{Body, compete, enter, heed_reset};
use crate::{Fallible, SIDE};

const COMPASS: [(Direction, char); 4] =
    [(Direction::Up, 'n'), (Direction::Right, 'e'), (Direction::Down, 's'), (Direction::Left, 'w')];

/// Runs a contest from the bottom left of the simulator's maze to its centre. If it is to `stay`, it then
/// races again at each press of the reset button.
pub fn run(pace: impl Pace, stay: bool) -> Fallible<()> {
    let (cols, rows) = (ask_side("mazeWidth")?, ask_side("mazeHeight")?);
    let size = Size::new(rows, cols);
    let is_central = |at: u16, side: u16| ((side - 1) / 2..=side / 2).contains(&at);
    let is_goal = |cell: &Cell| is_central(cell.row, rows) && is_central(cell.col, cols);
    let goals: Vec<Cell> = size.cells().filter(is_goal).collect();
    let brain = &mut enter(size, Cell::new(rows - 1, 0), &goals, pace)?;
    let body = &mut Simulator { goals: &goals, shown: None, distances: HashMap::new() };
    loop {
        // Standard output belongs to the simulator.
        let report = compete(brain, body)?;
        _ = write!(io::stderr(), "{report}");
        if !stay {
            return Ok(());
        }
        while !heed_reset(brain, body)? {
            std::thread::sleep(Duration::from_millis(20));
        }
    }
}

struct Simulator<'a> {
    goals: &'a [Cell],
    /// The walls and the distances that have been drawn, so that only changes are sent.
    shown: Option<Maze>,
    distances: HashMap<Cell, u32>,
}

impl Body for Simulator<'_> {
    fn look(&mut self) -> Fallible<Reading> {
        Ok([ask_whether("wallLeft")?, ask_whether("wallFront")?, ask_whether("wallRight")?])
    }

    fn turn(&mut self, turn: Turn) -> Fallible<()> {
        match turn {
            Turn::Straight => Ok(()),
            Turn::Left => order("turnLeft"),
            Turn::Right => order("turnRight"),
            Turn::Back => order("turnRight").and_then(|()| order("turnRight")),
        }
    }

    fn forward(&mut self, cells: u16) -> Fallible<()> {
        if cells == 1 { order("moveForward") } else { order(&format!("moveForward {cells}")) }
    }

    fn was_put_back(&mut self) -> Fallible<bool> {
        let was_reset = ask_whether("wasReset")?;
        if was_reset {
            order("ackReset")?;
        }
        Ok(was_reset)
    }

    fn show(&mut self, maze: &Maze) -> Fallible<()> {
        if self.shown.as_ref() == Some(maze) {
            return Ok(());
        }
        // The brain floods only as far as it needs to, so the picture has a search of its own.
        let distances: HashMap<Cell, u32> = <Search![SIDE, SIDE]>::new()
            .outward(maze.assume_open(), self.goals)?
            .map(|visit| (visit.cell, visit.distance))
            .collect();
        for cell in maze.size().cells() {
            let (x, y) = (cell.col, maze.size().rows - 1 - cell.row);
            for (side, compass) in COMPASS {
                let has_wall = |maze: &Maze| maze.wall(cell, side) == Wall::Closed;
                if has_wall(maze) && !self.shown.as_ref().is_some_and(has_wall) {
                    send(&format!("setWall {x} {y} {compass}"))?;
                }
            }
            let distance = distances.get(&cell);
            if distance != self.distances.get(&cell) {
                send(&format!("setText {x} {y} {}", distance.map_or("-".into(), u32::to_string)))?;
            }
        }
        (self.shown, self.distances) = (Some(maze.clone()), distances);
        Ok(())
    }
}

fn send(command: &str) -> Fallible<()> {
    let mut out = io::stdout().lock();
    let sent = writeln!(out, "{command}").and_then(|()| out.flush());
    Ok(sent.map_err(|error| format!("the simulator closed before `{command}`: {error}"))?)
}

/// Sends `command`, and gives what `parse` makes of the reply, which should be as `expected`.
fn ask<T>(command: &str, expected: &str, parse: impl Fn(&str) -> Option<T>) -> Fallible<T> {
    send(command)?;
    let mut line = Vec::new();
    let read = io::stdin().lock().read_until(b'\n', &mut line);
    if read.map_err(|error| format!("cannot read the reply to `{command}`: {error}"))? == 0 {
        return Err(format!("the input closed before the reply to `{command}`").into());
    }
    let line = String::from_utf8_lossy(&line);
    let reply = line.trim();
    Ok(parse(reply).ok_or_else(|| match reply {
        "crash" if command.starts_with("moveForward") => {
            format!("the mouse crashed into a wall on `{command}`")
        }
        _ => format!("the reply to `{command}` was {reply:?}, but should be {expected}"),
    })?)
}

fn ask_side(command: &str) -> Fallible<u16> {
    let fits = |side: &u16| (1..=SIDE).contains(&usize::from(*side));
    ask(command, &format!("a number from 1 to {SIDE}"), |reply| reply.parse().ok().filter(fits))
}

fn ask_whether(command: &str) -> Fallible<bool> {
    ask(command, "`true` or `false`", |reply| reply.parse().ok())
}

fn order(command: &str) -> Fallible<()> {
    ask(command, "`ack`", |reply| (reply == "ack").then_some(()))
}

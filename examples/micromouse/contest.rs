//! The control loop, which takes a brain and a body through a whole contest.

use std::{fmt, mem};

use gridwave::Turn;

use crate::Fallible;
use crate::brain::{Action, Brain, Maze, Reading, Stage};

/// The work that the mouse can spare in one tick.
const BUDGET: u32 = 32;

/// What senses and moves.
pub trait Body {
    fn look(&mut self) -> Fallible<Reading>;

    fn turn(&mut self, turn: Turn) -> Fallible<()>;

    fn forward(&mut self, cells: u16) -> Fallible<()>;

    /// Whether the mouse has been put back on the start since this was last asked.
    fn was_put_back(&mut self) -> Fallible<bool> {
        Ok(false)
    }

    /// Shows what the mouse knows, if there is anywhere to.
    fn show(&mut self, _: &Maze) -> Fallible<()> {
        Ok(())
    }
}

/// How a contest went.
#[derive(Default)]
pub struct Report {
    /// The moves and the ticks spent exploring.
    moves: u32,
    ticks: u32,
    /// The searches started in the whole contest.
    floods: u32,
    /// The speed run as it was driven: a turn, and the cells that followed it.
    legs: Vec<(Turn, u16)>,
}

/// Explores, drives home, saves and restores the map, and makes the speed run.
pub fn compete(mut brain: Brain<'_>, body: &mut impl Body) -> Fallible<Report> {
    let (mut report, mut last_turn) = (Report::default(), Turn::Straight);
    loop {
        let action = brain.tick(BUDGET)?;
        match action {
            Action::Wait => {}
            Action::Look => {
                if body.was_put_back()? {
                    brain.put_back();
                    (report.legs, last_turn) = (Vec::new(), Turn::Straight);
                }
                brain.see(body.look()?);
                body.show(brain.maze())?;
            }
            Action::Turn(turn) => {
                body.turn(turn)?;
                last_turn = turn;
            }
            Action::Forward(cells) => {
                body.forward(cells)?;
                let turn = mem::replace(&mut last_turn, Turn::Straight);
                match brain.stage() {
                    Stage::Exploring => report.moves += u32::from(cells),
                    Stage::Returning => {}
                    Stage::Racing => report.legs.push((turn, cells)),
                }
            }
            Action::Save => {
                let mut eeprom = [0xff; Maze::SAVED_LEN];
                brain.maze().save(&mut eeprom)?;
                // A real mouse may be switched off here, for a fresh battery.
                brain.restore(&eeprom)?;
                (report.legs, last_turn) = (Vec::new(), Turn::Straight);
            }
            Action::Finish => return Ok(Report { floods: brain.floods(), ..report }),
        }
        report.ticks += u32::from(brain.stage() == Stage::Exploring);
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "explored in {} moves and {} ticks", self.moves, self.ticks)?;
        for (turn, cells) in &self.legs {
            writeln!(f, "{turn}, forward {cells}")?;
        }
        let turns = self.legs.iter().filter(|&&(turn, _)| turn != Turn::Straight).count();
        let length: u32 = self.legs.iter().map(|&(_, cells)| u32::from(cells)).sum();
        writeln!(f, "floods: {}\nturns: {turns}\nbest route: {length} moves", self.floods)
    }
}

//! The control loop, which takes a brain and a body through a whole contest.

use std::fmt;

use gridwave::{Cell, Error, Run, Size, Turn};

use crate::Fallible;
use crate::brain::senses::{Maze, Reading, START_HEADING};
use crate::brain::times::Times;
use crate::brain::{Action, Brain, Stage};

/// The work that the mouse can spare in one tick.
const BUDGET: u32 = 32;
/// How often the mouse may find its start walled in before the walls are taken to be real.
const PATIENCE: u32 = 100;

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
    /// The cells driven until the mouse first reached a goal, and until it was home to race.
    to_goal: u32,
    to_home: u32,
    floods: u32,
    speed_run: Vec<Run>,
    times: Option<Times>,
}

/// A brain on the start of a maze of `size` that it has not seen.
pub fn enter(size: Size, start: Cell, goals: &[Cell], times: Option<Times>) -> Fallible<Brain<'_>> {
    let (mut brain, mut blank) = (Brain::new(start, goals, times), Maze::new());
    blank.reset(size)?;
    brain.enter(blank);
    Ok(brain)
}

/// Drives to a goal, proves the best route, drives home and makes the speed run.
pub fn compete(brain: &mut Brain, body: &mut impl Body, times: Option<Times>) -> Fallible<Report> {
    let (mut report, mut patience) = (Report { times, ..Report::default() }, PATIENCE);
    loop {
        let is_exploring = brain.stage() < Stage::Returning;
        report.ticks += u32::from(is_exploring);
        match brain.tick(BUDGET)? {
            // These bodies cannot lose power, so they have no need to save.
            Action::Wait | Action::Save => {}
            Action::Look => {
                heed_reset(brain, body)?;
                brain.see(body.look()?);
                body.show(brain.maze())?;
            }
            Action::Turn(turn) => body.turn(turn)?,
            Action::Drive(turn) => {
                report.moves += u32::from(is_exploring);
                report.to_goal += u32::from(brain.stage() == Stage::Seeking);
                report.to_home += 1;
                drive(brain, body, [(turn, 1)])?;
            }
            Action::Race => {
                report.speed_run = brain.speed_run().collect();
                if drive(brain, body, legs(&report.speed_run))? && !heed_reset(brain, body)? {
                    return Ok(Report { floods: brain.floods_started, ..report });
                }
            }
            Action::ShutIn => patience = patience.checked_sub(1).ok_or(Error::NoRoute)?,
            Action::Confused => Err("the sensors keep contradicting their earlier readings")?,
        }
    }
}

/// Each run as a turn, and the cells that follow it.
fn legs(runs: &[Run]) -> impl Iterator<Item = (Turn, u16)> {
    let headings = [START_HEADING].into_iter().chain(runs.iter().map(|run| run.direction));
    headings.zip(runs).map(|(heading, run)| (heading.turn_to(run.direction), run.count))
}

/// Drives `legs` and tells the brain how it went. It gives false if a reset has cut them short.
fn drive(
    brain: &mut Brain,
    body: &mut impl Body,
    legs: impl IntoIterator<Item = (Turn, u16)>,
) -> Fallible<bool> {
    let mut driven = 0;
    for (turn, cells) in legs {
        body.turn(turn)?;
        if heed_reset(brain, body)? {
            return Ok(false);
        }
        body.forward(cells)?;
        driven += u32::from(cells);
    }
    brain.drove(driven);
    Ok(true)
}

/// Tells the brain if the mouse has been put back, and gives whether it has.
pub fn heed_reset(brain: &mut Brain, body: &mut impl Body) -> Fallible<bool> {
    let was_put_back = body.was_put_back()?;
    if was_put_back {
        brain.put_back();
    }
    Ok(was_put_back)
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "explored in {} moves and {} ticks", self.moves, self.ticks)?;
        writeln!(f, "first goal: {} cells\nhome: {} cells", self.to_goal, self.to_home)?;
        for (turn, cells) in legs(&self.speed_run) {
            writeln!(f, "{turn}, forward {cells}")?;
        }
        let turns = legs(&self.speed_run).filter(|&(turn, _)| turn != Turn::Straight).count();
        let length: u32 = self.speed_run.iter().map(|run| u32::from(run.count)).sum();
        writeln!(f, "floods: {}\nturns: {turns}\nbest route: {length} moves", self.floods)?;
        let Some(times) = self.times else { return Ok(()) };
        let time: u32 = self.speed_run.iter().filter_map(|&run| times.of(run)).map(u32::from).sum();
        writeln!(f, "time: {time} ms")
    }
}

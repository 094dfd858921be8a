//! The control loop, which takes a brain and a body through a whole contest.

use std::fmt;

use gridwave::moves::Leg;
use gridwave::{Cell, Error, Run, Size, Turn};

use crate::Fallible;
use crate::brain::senses::{Maze, Reading, START_HEADING};
use crate::brain::times::Pace;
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
    speed_run: Vec<Leg>,
    turns: usize,
    time: Option<u32>,
}

/// A brain on the start of a maze of `size` that it has not seen.
pub fn enter<P: Pace>(size: Size, start: Cell, goals: &[Cell], pace: P) -> Fallible<Brain<'_, P>> {
    let (mut brain, mut blank) = (Brain::new(start, goals, pace), Maze::new());
    blank.reset(size)?;
    brain.enter(blank);
    Ok(brain)
}

/// Drives to a goal, proves the best route, drives home and makes the speed run.
pub fn compete(brain: &mut Brain<impl Pace>, body: &mut impl Body) -> Fallible<Report> {
    let (mut report, mut patience) = (Report::default(), PATIENCE);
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
                // These bodies drive a diagonal as its zigzag.
                let runs = turns_and_cells(brain.speed_run());
                report.turns = runs.iter().filter(|&&(turn, _)| turn != Turn::Straight).count();
                report.speed_run = brain.speed_run_legs().collect();
                report.time = brain.speed_run_time();
                if drive(brain, body, runs)? && !heed_reset(brain, body)? {
                    return Ok(Report { floods: brain.floods_started(), ..report });
                }
            }
            Action::ShutIn => patience = patience.checked_sub(1).ok_or(Error::NoRoute)?,
            Action::Confused => Err("the sensors keep contradicting their earlier readings")?,
        }
    }
}

/// Each run as a turn, and the cells that follow it.
fn turns_and_cells(runs: impl Iterator<Item = Run>) -> Vec<(Turn, u16)> {
    let mut heading = START_HEADING;
    runs.map(|run| {
        (std::mem::replace(&mut heading, run.direction).turn_to(run.direction), run.count)
    })
    .collect()
}

/// Drives `runs` and tells the brain how it went. It gives false if a reset has cut them short.
fn drive(
    brain: &mut Brain<impl Pace>,
    body: &mut impl Body,
    runs: impl IntoIterator<Item = (Turn, u16)>,
) -> Fallible<bool> {
    let mut driven = 0;
    for (turn, cells) in runs {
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
pub fn heed_reset(brain: &mut Brain<impl Pace>, body: &mut impl Body) -> Fallible<bool> {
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
        let mut heading = START_HEADING;
        for &leg in &self.speed_run {
            match leg {
                Leg::Run(run) => {
                    writeln!(f, "{}, forward {}", heading.turn_to(run.direction), run.count)
                }
                Leg::Diagonal { first, steps, .. } => {
                    writeln!(f, "{}, diagonal {steps}", heading.turn_to(first))
                }
            }?;
            heading = leg.moves().last().unwrap_or(heading);
        }
        let length = self.speed_run.iter().flat_map(|leg| leg.moves()).count();
        writeln!(f, "floods: {}\nturns: {}\nbest route: {length} moves", self.floods, self.turns)?;
        self.time.map_or(Ok(()), |time| writeln!(f, "time: {time} ms"))
    }
}

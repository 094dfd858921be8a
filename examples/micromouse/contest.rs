//! The control loop, which takes a brain and a body through a whole contest.

use std::fmt;

use gridwave::Turn;

use crate::Fallible;
use crate::brain::{Action, Brain, Maze, Reading, START_HEADING, Stage};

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
    /// The cells driven until the mouse first reached a goal, and until it was home to race.
    to_goal: u32,
    to_home: u32,
    /// The searches started in the whole contest.
    floods: u32,
    speed_run: Vec<Leg>,
}

/// A turn, and the cells that follow it.
struct Leg {
    turn: Turn,
    cells: u16,
}

/// Drives to a goal, proves the best route, drives home and makes the speed run.
pub fn compete(mut brain: Brain<'_>, body: &mut impl Body) -> Fallible<Report> {
    let mut report = Report::default();
    loop {
        let is_exploring = brain.stage() < Stage::Returning;
        report.ticks += u32::from(is_exploring);
        match brain.tick(BUDGET)? {
            // These bodies cannot lose power, so they have no need to save.
            Action::Wait | Action::Save => {}
            Action::Look => {
                heed_reset(&mut brain, body)?;
                brain.see(body.look()?);
                body.show(brain.maze())?;
            }
            Action::Turn(turn) => body.turn(turn)?,
            Action::Forward => {
                body.forward(1)?;
                report.moves += u32::from(is_exploring);
                report.to_goal += u32::from(brain.stage() == Stage::Seeking);
                report.to_home += 1;
            }
            Action::Race => report.speed_run = race(&mut brain, body)?,
            Action::Finish => return Ok(Report { floods: brain.floods(), ..report }),
        }
    }
}

/// Drives the speed run until it ends or the mouse is put back, and gives its legs.
fn race(brain: &mut Brain<'_>, body: &mut impl Body) -> Fallible<Vec<Leg>> {
    let (mut heading, mut legs) = (START_HEADING, Vec::new());
    for run in brain.speed_run().ok_or("no speed run is planned")?.runs() {
        legs.push(Leg { turn: heading.turn_to(run.direction), cells: run.count });
        heading = run.direction;
    }
    for leg in &legs {
        body.turn(leg.turn)?;
        if heed_reset(brain, body)? {
            return Ok(legs);
        }
        body.forward(leg.cells)?;
    }
    heed_reset(brain, body).map(|_| legs)
}

/// Tells the brain if the mouse has been put back, and gives whether it has.
fn heed_reset(brain: &mut Brain<'_>, body: &mut impl Body) -> Fallible<bool> {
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
        for Leg { turn, cells } in &self.speed_run {
            writeln!(f, "{turn}, forward {cells}")?;
        }
        let turns = self.speed_run.iter().filter(|leg| leg.turn != Turn::Straight).count();
        let length: u32 = self.speed_run.iter().map(|leg| u32::from(leg.cells)).sum();
        writeln!(f, "floods: {}\nturns: {turns}\nbest route: {length} moves", self.floods)
    }
}

//! `micromouse --mms`, against a mock of the simulator.

use std::process::Stdio;

use gridwave::{Cell, Direction};

use super::mock::{Meddling, Session, Simulator, simulate, simulate_with};
use crate::common::arena::{best, braided_mazes, hall, least_time, maze};
use crate::common::program;
use crate::common::{Oracle, Problem, cells};

fn undisturbed(problem: &Problem) -> Session<'_> {
    simulate(problem, |_, _| Meddling::Nothing)
}

#[track_caller]
fn assert_won(Session { simulator, status, errors }: &Session<'_>) {
    let cost @ (moves, turns) = best(simulator.mouse.problem).unwrap();
    assert_eq!((*status, simulator.mouse.last_run()), (0, Some(cost)), "{errors}");
    assert!(errors.ends_with(&format!("turns: {turns}\nbest route: {moves} moves\n")), "{errors}");
}

#[track_caller]
fn assert_failed(session: &Session<'_>, status: i32, message: &str) {
    assert_eq!((session.status, &*session.errors), (status, &*format!("micromouse: {message}\n")));
}

#[test]
fn it_races_to_the_centre_of_any_size() {
    for (rows, cols) in
        [(1, 1), (2, 2), (1, 7), (6, 1), (5, 5), (4, 9), (11, 6), (16, 16), (32, 32)]
    {
        assert_won(&undisturbed(&maze(rows, cols)));
    }
}

#[test]
fn it_shows_true_walls_and_the_distances_that_they_give() {
    let problem = maze(9, 12);
    let Simulator { walls, texts, .. } = undisturbed(&problem).simulator;
    let mut shown = hall(9, 12).world;
    for &(cell, side) in &walls {
        assert_eq!(problem.world.step(cell, side), None, "{cell} has no wall {side}");
        let index = shown.index(cell);
        shown.tiles[index].wall_below |= side == Direction::Down;
        shown.tiles[index].wall_right |= side == Direction::Right;
    }
    let oracle = Oracle::new(&shown, &problem.goals);
    for cell in cells(shown.size) {
        assert_eq!(texts[&cell], oracle.distance(cell).map_or("-".into(), |d| d.to_string()));
    }
    assert_eq!(oracle.distance(problem.start), best(&problem).map(|(moves, _)| moves));
}

/// Every movement is tried, so the presses fall in exploring, the drive home and the speed run.
#[test]
fn it_honours_the_reset_button_after_any_movement() {
    let problem = maze(6, 6);
    let log = undisturbed(&problem).simulator.log;
    let is_movement = |command: &str| command.starts_with("move") || command.starts_with("turn");
    let moments: Vec<usize> =
        (0..log.len()).filter(|&at| at == 0 || is_movement(&log[at])).collect();
    assert!(moments.len() > 3 * best(&problem).unwrap().0 as usize);
    for moment in moments {
        let session = simulate(&problem, |simulator, _| {
            if simulator.log.len() == moment { Meddling::PressReset } else { Meddling::Nothing }
        });
        assert_won(&session);
        let after = &session.simulator.log[moment + 1..];
        let mut drives = after.iter().take_while(|&command| command != "ackReset");
        assert!(!drives.any(|command| command.starts_with("move")), "it drove on after {moment}");
        assert_eq!(session.simulator.count("ackReset"), 1);
    }
}

#[test]
fn it_honours_the_reset_button_each_time_that_it_reaches_the_goal() {
    let problem = hall(7, 7);
    let session = simulate(&problem, |simulator, command| {
        let has_arrived = command.starts_with("move") && simulator.mouse.last_run().is_some();
        if has_arrived && simulator.count("ackReset") < 3 {
            Meddling::PressReset
        } else {
            Meddling::Nothing
        }
    });
    assert_won(&session);
    assert_eq!(session.simulator.count("ackReset"), 3);
}

#[test]
fn with_stay_it_waits_after_its_run_and_races_again_at_each_reset() {
    for problem in braided_mazes().take(5) {
        let (table, mut races) = ([202, 394, 527], Vec::new());
        let session = simulate_with("--stay --times 202,394,527", &problem, |simulator, _| {
            // While it drives, it never asks this more than three times in a row.
            let asked = simulator.log.iter().rev().take_while(|&command| command == "wasReset");
            if asked.count() != 4 || simulator.mouse.last_run().is_none() {
                return Meddling::Nothing;
            }
            races.push(simulator.mouse.last_time(&table));
            if races.len() < 3 { Meddling::PressReset } else { Meddling::CloseInput }
        });
        let time = least_time(&problem, &table, None).unwrap();
        assert_eq!((races, session.simulator.count("ackReset")), (vec![time; 3], 2));
        assert_eq!(session.errors.matches(&format!("time: {time} ms\n")).count(), 3);
    }
}

#[test]
fn it_recovers_when_a_wrong_reading_walls_it_in() {
    // A corridor, so the phantom cuts off the only route. It lasts long enough to be believed.
    let problem = hall(9, 1);
    for row in 5..9 {
        let (cell, mut lies) = (Cell::new(row, 0), 0);
        let session = simulate(&problem, |Simulator { mouse, .. }, command| {
            if command == "wallFront" && mouse.cell == cell && lies < 2 {
                lies += 1;
                return Meddling::Reply("true");
            }
            Meddling::Nothing
        });
        assert!(session.simulator.walls.contains(&(cell, Direction::Up)), "it was not believed");
        assert_won(&session);
    }
}

#[test]
fn no_route_is_status_1() {
    let mut problem = hall(5, 5);
    problem.world.tiles[10..15].iter_mut().for_each(|tile| tile.wall_below = true);
    assert_failed(&undisturbed(&problem), 1, "no route leads from the start to a goal");
}

#[test]
fn a_crash_or_a_reply_that_makes_no_sense_is_named() {
    let problem = hall(7, 7);
    let fail = |command: &str, reply, message: &str| {
        let session = simulate(&problem, |simulator, sent| match sent {
            _ if sent == command => Meddling::Reply(reply),
            "mazeWidth" if command == "ackReset" && simulator.log.is_empty() => {
                Meddling::PressReset
            }
            _ => Meddling::Nothing,
        });
        assert_failed(&session, 2, message);
        assert_eq!(session.simulator.log.last().unwrap(), command, "it carried on");
    };
    for command in ["moveForward", "moveForward 3"] {
        fail(command, "crash", &format!("the mouse crashed into a wall on `{command}`"));
    }
    for (command, reply, expected) in [
        ("mazeWidth", "wide", "a number from 1 to 32"),
        ("mazeWidth", "0", "a number from 1 to 32"),
        ("mazeHeight", "33", "a number from 1 to 32"),
        ("mazeHeight", "-1", "a number from 1 to 32"),
        ("wallLeft", "ack", "`true` or `false`"),
        ("wallFront", "crash", "`true` or `false`"),
        ("wasReset", "", "`true` or `false`"),
        ("moveForward", "true", "`ack`"),
        ("turnRight", "nack", "`ack`"),
        ("ackReset", "false", "`ack`"),
    ] {
        let message = format!("the reply to `{command}` was \"{reply}\", but should be {expected}");
        fail(command, reply, &message);
    }
}

#[test]
fn a_reply_may_end_in_a_carriage_return() {
    assert_won(&simulate(&maze(4, 4), |_, command| {
        if command.starts_with("move") { Meddling::Reply("ack\r") } else { Meddling::Nothing }
    }));
}

#[test]
fn an_input_that_closes_at_any_moment_is_named() {
    let problem = hall(3, 3);
    for (moment, command) in undisturbed(&problem).simulator.log.iter().enumerate() {
        let session = simulate(&problem, |simulator, _| {
            if simulator.log.len() == moment { Meddling::CloseInput } else { Meddling::Nothing }
        });
        assert_failed(&session, 2, &format!("the input closed before the reply to `{command}`"));
    }
}

#[test]
fn a_simulator_that_stops_listening_is_an_error() {
    let mut command = program::command("micromouse", "--mms");
    // Another test's child may hold the pipe for a moment, and then the closed input is met first.
    let (_, output) = std::io::pipe().unwrap();
    let ended = command.stdin(Stdio::null()).stdout(output).output().unwrap();
    let errors = String::from_utf8(ended.stderr).unwrap();
    assert_eq!(ended.status.code(), Some(2));
    assert!(errors.contains("closed before") && errors.contains("`mazeWidth`"), "{errors}");
}

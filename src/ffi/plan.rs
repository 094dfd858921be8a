//! The functions that plan a whole route, in arrays that the caller lends.

use core::mem::MaybeUninit;
use core::{iter, slice};

use super::maze::Maze;
use super::scratch::{Purpose, Scratch};
use super::status::Status;
use super::storage::{self, Unit};
use super::times::Times;
use super::{Answer, answer, buffer, check_pointer, direction, list};
use crate::block::saturating_usize;
use crate::costs::wave::{Slot, Wave};
use crate::error::Error;
use crate::geometry::{Cell, Run};
use crate::map::Map;
use crate::route::walk::Walk;
use crate::search::straightest::count_turns;

/// C cannot size a `Deque`, so every grid gets the queue that suits a contest maze.
type Race = Wave<96>;

/// The words of scratch before the slots, which `GRIDWAVE_FASTEST_LEN` has too. They hold a [`Race`],
/// wherever among them it is aligned.
const RACE_WORDS: usize = 228;
const _: () = assert!(size_of::<Race>() + align_of::<Race>() <= 2 * RACE_WORDS);

/// `gridwave_plan`.
#[repr(C)]
struct Plan {
    scratch: *mut u16,
    scratch_bytes: u32,
    moves: *mut u8,
    most_moves: u32,
    length: MaybeUninit<u32>,
}

/// What a [`Plan`] points to.
struct Lent<'a> {
    scratch: &'a mut [MaybeUninit<u16>],
    moves: &'a mut [MaybeUninit<u8>],
    length: &'a mut u32,
}

impl Lent<'_> {
    /// Takes the arrays, and sets the length to 0.
    ///
    /// # Safety
    /// `plan` is null, or it and its two arrays are valid, apart and not otherwise in use.
    unsafe fn by(plan: *mut Plan) -> Result<Self, Status> {
        check_pointer(plan)?;
        // SAFETY: the caller vouches for them.
        unsafe {
            let Plan { scratch, scratch_bytes, moves, most_moves, length } = &mut *plan;
            let length = length.write(0);
            let scratch = buffer(*scratch, *scratch_bytes / 2)?;
            Ok(Self { scratch, moves: buffer(*moves, *most_moves)?, length })
        }
    }
}

/// The status for a route of `length`, when there is room for `moves`.
fn fit(length: u32, moves: &[MaybeUninit<u8>]) -> Answer {
    if saturating_usize(length) <= moves.len() { Ok(Status::Ok) } else { Err(Status::TooSmall) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gridwave_straightest(
    storage: *mut Unit,
    goals: *const Cell,
    count: u32,
    start: Cell,
    heading: u8,
    mut budget: u32,
    plan: *mut Plan,
) -> Status {
    // SAFETY: the header's contract. The scratch is zeroed before it is taken to be initialised.
    unsafe {
        storage::edit(storage, |storage| {
            let (plan, goals, _) = (Lent::by(plan), list(goals, count)?, storage.record()?);
            let (Lent { scratch, moves, length }, heading) = (plan?, direction(heading)?);
            let (mut flood, lent, maze) = storage.search();
            let (terrain, size) = (&maze.terrain(), maze.size());
            flood.record().locate(terrain, start)?;
            let scratch =
                scratch.get_mut(..saturating_usize(size.area())).ok_or(Status::TooSmall)?;
            if !lent.is_ready(Purpose::Straightest, scratch) {
                if !lent.zero(scratch, &mut budget) {
                    return Ok(Status::Working);
                }
                flood.restart(size);
            }
            let scratch = slice::from_raw_parts_mut(scratch.as_mut_ptr().cast(), scratch.len());

            let counted =
                count_turns(&mut flood, terrain, start, heading, goals, scratch, Some(budget));
            *length = match counted {
                Err(Error::NotReached) => return Ok(Status::Working),
                found => found?,
            };
            let mut walk = Walk::new(flood.record(), terrain, start).steered(scratch, heading);
            for code in moves.iter_mut().take(saturating_usize(*length)) {
                code.write(walk.next(terrain).ok_or(Status::Stale)? as u8);
            }
            fit(*length, moves)
        })
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gridwave_fastest(
    storage: *mut Unit,
    goals: *const Cell,
    count: u32,
    start: Cell,
    times: *const u16,
    time_count: u32,
    mut budget: u32,
    plan: *mut Plan,
    time: *mut u32,
) -> Status {
    // SAFETY: the header's contract. The scratch is long enough for an aligned `Race` and the slots after
    // it. They are zeroed, and the `Race` is written, before either is taken to be initialised.
    unsafe {
        storage::edit(storage, |storage| {
            let (plan, goals, _) = (Lent::by(plan), list(goals, count)?, storage.record()?);
            let Lent { scratch, moves, length } = plan?;
            let times = Times(list(times, time_count)?);
            check_pointer(time)?;
            let (flood, lent, maze) = storage.search();
            flood.record().locate(&maze.terrain(), start)?;
            let (size, cells) = (maze.size(), saturating_usize(maze.size().area()));
            let words = cells.saturating_mul(2).saturating_add(RACE_WORDS);
            let scratch = scratch.get_mut(..words).ok_or(Status::TooSmall)?;
            let is_new = !lent.is_ready(Purpose::Fastest, scratch);
            if is_new && !lent.zero(scratch, &mut budget) {
                return Ok(Status::Working);
            } else if is_new && !times.make_sense() {
                *lent = Scratch::NONE;
                return Err(Status::BadArgument);
            }
            let first = scratch.as_mut_ptr();
            let race = first.add(first.align_offset(align_of::<Race>())).cast::<Race>();
            let slots = slice::from_raw_parts_mut(race.add(1).cast::<Slot>(), cells);
            if is_new {
                race.write(Race::new());
                (*race).start(size, size)?;
            }

            let price = |_, run: Run| times.of(run.count).try_into().ok();
            (*race).advance(slots, &maze, goals, price, budget)?;
            let total = match (*race).cost(slots, start) {
                Err(Error::NotReached) => return Ok(Status::Working),
                found => found?,
            };
            *length = write_moves(&maze, start, (*race).runs(slots, start), goals, moves)?;
            answer(time, total)?;
            fit(*length, moves)
        })
    }
}

/// Writes as many of a route's moves as fit, and counts them all. The route is stale if the map or the
/// goals have changed so that it no longer leads to one.
fn write_moves(
    maze: &Maze<'_>,
    mut cell: Cell,
    runs: impl Iterator<Item = Run>,
    goals: &[Cell],
    moves: &mut [MaybeUninit<u8>],
) -> Result<u32, Status> {
    let mut length = 0_u32;
    for direction in runs.flat_map(|run| iter::repeat_n(run.direction, run.count.into())) {
        let next = cell.wrapping_step(direction);
        if maze.has_wall(cell, direction) || !maze.is_open(next) {
            return Err(Status::Stale);
        } else if let Some(code) = moves.get_mut(saturating_usize(length)) {
            code.write(direction as u8);
        }
        (cell, length) = (next, length.wrapping_add(1));
    }
    goals.contains(&cell).then_some(length).ok_or(Status::Stale)
}

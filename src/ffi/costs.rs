//! The priced flood. An array of `gridwave_costs` holds a header, the slots and the tree.

use super::status::Status;
use super::storage::Unit;
use super::terrain::{Described, Terrain};
use super::{Answer, answer, check_pointer, nonzero, status, take};
use crate::block::saturating_usize;
use crate::costs::{Flood, Lent, Paused};
use crate::geometry::{Cell, Size};
use crate::map::Map;

/// This, and the sum in [`Shape::bytes`], are in include/gridwave.h too.
const HEADER_BYTES: usize = 96;
const _: () = assert!(size_of::<Header>() <= HEADER_BYTES);

#[repr(C)]
struct Header {
    shape: Shape,
    /// It repeats the size, which says where the arrays end, and so tells a started storage from any other bytes.
    seal: u32,
    flood: Paused,
}

/// What must not change between calls.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(C)]
struct Shape {
    size: Size,
    ways: u16,
    /// 1 if there are walls. It is no `bool`, since C may have written anything here.
    walls: u16,
}

impl Shape {
    fn of(terrain: &Terrain<'_>) -> Self {
        let (ways, walls) = (terrain.steps.len() as u16, terrain.walls.is_some().into());
        Self { size: terrain.size(), ways, walls }
    }

    fn seal(self) -> u32 {
        (u32::from(self.size.rows) << 16 | u32::from(self.size.cols)) ^ u32::from_be_bytes(*b"cost")
    }

    /// A word and a byte of the tree for each cell.
    fn bytes(self) -> usize {
        saturating_usize(self.size.area()).wrapping_mul(5).wrapping_add(HEADER_BYTES)
    }
}

/// The flood in `costs`, unless that was started with another `shape`.
///
/// # Safety
/// `costs` is null, or is at least a header of initialised bytes. If those are as `gridwave_costs_start` left
/// them, so is the length of the array. Nothing else uses it until the call from C returns.
#[inline(always)]
unsafe fn resume<'a>(costs: *mut Unit, shape: Option<Shape>) -> Result<Flood<Lent<'a, 1>>, Status> {
    check_pointer(costs)?;
    let header = costs.cast::<Header>();
    // SAFETY: any bits are a shape, a seal and an integer. The seal shows that `gridwave_costs_start` checked
    // the length for this shape, and wrote all of the arrays.
    unsafe {
        let (own, flood) = ((*header).shape, &raw const (*header).flood);
        if (*header).seal != own.seal() || !Paused::may_begin_with(flood.cast::<usize>().read()) {
            return Err(Status::NotStarted);
        } else if shape.is_some_and(|shape| shape != own) {
            return Err(Status::Stale);
        }
        let cells = saturating_usize(own.size.area());
        let rest = &mut costs.cast::<u8>().add(HEADER_BYTES);
        let (slots, tree) = (&mut *take(rest, cells), &mut *take(rest, cells / 4));
        Ok(flood.read().resume(Lent::new(own.size, slots, tree)))
    }
}

/// Makes `bytes` of memory that may be uninitialised into an idle flood.
///
/// # Safety
/// `costs` is null, or points to so many writable bytes.
unsafe fn init(costs: *mut Unit, bytes: u32, shape: Shape) -> Result<(), Status> {
    check_pointer(costs)?;
    if saturating_usize(bytes) < shape.bytes() {
        return Err(Status::TooSmall);
    }
    // SAFETY: it is aligned and long enough, and an idle flood is all zeros.
    unsafe {
        costs.cast::<u8>().write_bytes(0, shape.bytes());
        let header = &mut *costs.cast::<Header>();
        header.shape = shape;
        header.seal = shape.seal();
    }
    Ok(())
}

/// The functions share one body, so that what they all do first and last is in flash once.
#[derive(Clone, Copy)]
enum Call {
    Start { bytes: u32 },
    AddGoal { goal: Cell, weight: u32 },
    Advance { budget: u32 },
    Next { cell: Cell, next: *mut Cell },
    Get { cell: Cell, cost: *mut u32 },
}

impl Call {
    /// # Safety
    /// The header's contract. `costs` need not be writable for the calls that only ask.
    unsafe fn on(self, costs: *mut Unit, terrain: *const Described) -> Answer {
        // SAFETY: the caller vouches for them.
        unsafe {
            let terrain = &match self {
                Self::Get { .. } => None,
                _ => Some(Terrain::open(terrain)?),
            };
            let shape = terrain.as_ref().map(Shape::of);
            if let (Self::Start { bytes }, Some(shape)) = (self, shape) {
                init(costs, bytes, shape)?;
            }
            let mut flood = resume(costs, shape)?;
            if let (Self::AddGoal { .. } | Self::Advance { .. }, Some(terrain)) = (self, terrain) {
                flood.check_map(terrain)?;
            }
            let status = match (self, terrain) {
                (Self::Get { cell, cost }, _) => {
                    check_pointer(cost)?;
                    return answer(cost, flood.cheapest(cell)?.1);
                }
                (_, None) => return Err(Status::BadPointer),
                (Self::Next { cell, next }, Some(terrain)) => {
                    check_pointer(next)?;
                    let found = flood.next_cell(terrain, cell, |_| true)?;
                    return found.map_or(Ok(Status::AtGoal), |found| answer(next, found));
                }
                (Self::Start { .. }, Some(terrain)) => {
                    flood.await_goals(terrain);
                    Status::Ok
                }
                (Self::AddGoal { goal, weight }, Some(terrain)) => {
                    if flood.add_goal(terrain, goal, weight)? { Status::Ok } else { Status::InUse }
                }
                (Self::Advance { budget }, Some(terrain)) => {
                    nonzero(budget)?;
                    flood.run(terrain, budget)?.into()
                }
            };
            (*costs.cast::<Header>()).flood = flood.pause();
            Ok(status)
        }
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gridwave_costs_start(
    costs: *mut Unit,
    bytes: u32,
    terrain: *const Described,
) -> Status {
    // SAFETY: the header's contract.
    status(|| unsafe { Call::Start { bytes }.on(costs, terrain) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gridwave_costs_add_goal(
    costs: *mut Unit,
    terrain: *const Described,
    goal: Cell,
    weight: u32,
) -> Status {
    // SAFETY: the header's contract.
    status(|| unsafe { Call::AddGoal { goal, weight }.on(costs, terrain) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gridwave_costs_advance(
    costs: *mut Unit,
    terrain: *const Described,
    budget: u32,
) -> Status {
    // SAFETY: the header's contract.
    status(|| unsafe { Call::Advance { budget }.on(costs, terrain) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gridwave_costs_next(
    costs: *const Unit,
    terrain: *const Described,
    cell: Cell,
    next: *mut Cell,
) -> Status {
    // SAFETY: the header's contract.
    status(|| unsafe { Call::Next { cell, next }.on(costs.cast_mut(), terrain) })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gridwave_costs_get(costs: *const Unit, cell: Cell, cost: *mut u32) -> Status {
    // SAFETY: the header's contract.
    status(|| unsafe { Call::Get { cell, cost }.on(costs.cast_mut(), core::ptr::null()) })
}

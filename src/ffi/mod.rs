//! The C interface, which include/gridwave.h documents.
//!
//! It is compiled only with `--cfg gridwave_c`. A feature would not do: any crate in a build could
//! turn it on, and its panic handler would clash with the firmware's own.
//!
//! Every function is safe to call with pointers that are null, or valid as the header describes.
#![allow(unsafe_code)]

#[cfg(target_arch = "avr")]
compile_error!(
    "gridwave has no C interface on AVR: Rust passes structs there unlike avr-gcc, so the answers \
     would be wrong. The Rust API works."
);

#[cfg(all(target_pointer_width = "16", not(target_arch = "avr")))]
compile_error!(
    "gridwave has no C interface on 16-bit chips: a storage's size could overflow. The Rust API works."
);

mod costs;
mod map;
mod maze;
mod plan;
mod princess;
mod race;
mod scratch;
mod search;
mod status;
mod storage;
mod terrain;

use core::mem::MaybeUninit;
use core::{ptr, slice};

use self::status::Status;
use crate::block::saturating_usize;
use crate::geometry::{Cell, Direction};

const _: () = assert!(size_of::<Cell>() == 4 && align_of::<Cell>() == 2);

/// `no_std` requires a handler. The tests check that no call to it survives linking.
#[panic_handler]
fn unreachable_panic(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {
        core::hint::spin_loop();
    }
}

/// What the body of a function gives, so that it can use `?`.
type Answer = Result<Status, Status>;

fn status(body: impl FnOnce() -> Answer) -> Status {
    let (Ok(status) | Err(status)) = body();
    status
}

fn check_pointer<T>(pointer: *const T) -> Result<(), Status> {
    if pointer.is_null() || !pointer.is_aligned() { Err(Status::BadPointer) } else { Ok(()) }
}

/// # Safety
/// `first` is null, or points to `count` initialised items.
unsafe fn list<'a, T>(first: *const T, count: u32) -> Result<&'a [T], Status> {
    if count == 0 {
        return Ok(&[]);
    }
    check_pointer(first)?;
    // SAFETY: it is not null, so the caller vouches for it.
    Ok(unsafe { slice::from_raw_parts(first, saturating_usize(count)) })
}

/// An array for output, which need not be initialised.
///
/// # Safety
/// `first` is null, or points to `count` items that nothing else is using.
unsafe fn buffer<'a, T>(first: *mut T, count: u32) -> Result<&'a mut [MaybeUninit<T>], Status> {
    if count == 0 {
        return Ok(&mut []);
    }
    check_pointer(first)?;
    // SAFETY: it is not null, so the caller vouches for it.
    Ok(unsafe { slice::from_raw_parts_mut(first.cast(), saturating_usize(count)) })
}

/// Takes an array of `count` items from the start of `rest`.
///
/// # Safety
/// They are there.
unsafe fn take<T>(rest: &mut *mut u8, count: usize) -> *mut [T] {
    let first = rest.cast::<T>();
    // SAFETY: the caller vouches for them.
    *rest = unsafe { first.add(count) }.cast();
    ptr::slice_from_raw_parts_mut(first, count)
}

/// Writes a function's answer.
///
/// # Safety
/// `out` has passed [`check_pointer`], and is writable.
unsafe fn answer<T>(out: *mut T, value: T) -> Answer {
    // SAFETY: the caller vouches for it.
    unsafe { out.write(value) };
    Ok(Status::Ok)
}

/// A call with no budget would say for ever that it is working.
fn nonzero(budget: u32) -> Result<(), Status> {
    if budget == 0 { Err(Status::BadArgument) } else { Ok(()) }
}

fn direction(code: u8) -> Result<Direction, Status> {
    Direction::ALL.get(usize::from(code)).copied().ok_or(Status::BadArgument)
}

//! The micromouse example: its brain by itself, in a maze file, and in a mock of the mms simulator.

mod arena;
#[path = "../../../examples/micromouse/brain/mod.rs"]
mod brain;
mod faults;
mod in_file;
mod in_firmware;
mod in_mms;
mod mock;
mod robot;

/// The brain is tested at a firmware's size, which is not the example's.
const SIDE: usize = 16;

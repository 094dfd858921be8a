//! The micromouse example: its brain by itself, in a maze file, and in a mock of the mms simulator.

#[path = "micromouse/arena.rs"]
mod arena;
#[path = "../examples/micromouse/brain.rs"]
mod brain;
mod common;
#[path = "micromouse/in_file.rs"]
mod in_file;
#[path = "micromouse/in_firmware.rs"]
mod in_firmware;
#[path = "micromouse/in_mms.rs"]
mod in_mms;
#[path = "micromouse/mock.rs"]
mod mock;
#[path = "common/program.rs"]
mod program;

/// The brain is tested at a firmware's size, which is not the example's.
const SIDE: usize = 16;

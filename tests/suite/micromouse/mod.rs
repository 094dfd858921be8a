//! The micromouse example: in a maze file, and in a mock of the mms simulator.

mod in_file;
mod in_mms;
mod mock;

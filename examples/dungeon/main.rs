//! A game's everyday questions, asked of a small level: `cargo run --example dungeon`.
//!
//! `tactics` has the answers and `scenes` draws them. Only `main` can see `std`.
#![no_std]

mod scenes;
mod tactics;

fn main() -> Result<(), scenes::Failure> {
    extern crate std;

    let mut text = std::string::String::new();
    scenes::play(&mut text)?;
    std::print!("{text}");
    Ok(())
}

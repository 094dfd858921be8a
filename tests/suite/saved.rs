//! Saving and restoring an `EdgeMap`. The checksums here come from Python's `zlib.crc32`.

use gridwave::Direction::{Down, Right};
use gridwave::{Cell, EdgeMap, Error, RestoreError, Size, Wall};

use crate::common::{Dice, cells};

type Maze = EdgeMap![16, 16];

/// ```text
/// o---o---o---o
/// |   |       |
/// o   o...o---o
/// |   :       |
/// o---o---o---o
/// ```
const VERSION_1: [u8; 15] =
    [0x47, 0x57, 0x01, 0x02, 0x00, 0x03, 0x00, 0x58, 0x49, 0x2a, 0xa6, 0xd6, 0x1a, 0xda, 0x3d];

/// A map of `size` with walls of all three kinds.
fn explored(size: Size, dice: &mut Dice) -> Maze {
    let mut maze = Maze::new();
    maze.reset(size).unwrap();
    for cell in cells(size) {
        for (side, is_inner) in
            [(Down, cell.row + 1 < size.rows), (Right, cell.col + 1 < size.cols)]
        {
            if is_inner {
                maze.set_wall(cell, side, dice.pick(&[Wall::Unknown, Wall::Open, Wall::Closed]))
                    .unwrap();
            }
        }
    }
    maze
}

fn samples() -> [Maze; 6] {
    let dice = &mut Dice::new(7);
    [(16, 16), (16, 16), (1, 1), (5, 6), (7, 13), (15, 2)]
        .map(|(rows, cols)| explored(Size::new(rows, cols), dice))
}

fn saved(maze: &Maze) -> Vec<u8> {
    let mut bytes = [0xa5; Maze::SAVED_LEN + 3];
    let len = maze.save(&mut bytes).unwrap();
    assert!(bytes[len..].iter().all(|&byte| byte == 0xa5));
    bytes[..len].to_vec()
}

/// Restores `bytes` over another map, which a refusal must leave as it was.
fn restored(bytes: &[u8]) -> Result<Maze, RestoreError> {
    let before = explored(Size::new(6, 7), &mut Dice::new(8));
    let mut maze = before.clone();
    maze.restore(bytes).inspect_err(|_| assert_eq!(maze, before))?;
    Ok(maze)
}

#[test]
fn the_bytes_of_version_1() {
    let mut maze = Maze::new();
    maze.reset(Size::new(2, 3)).unwrap();
    for (row, col, side, wall) in [
        (0, 0, Down, Wall::Open),
        (0, 0, Right, Wall::Closed),
        (0, 1, Right, Wall::Open),
        (0, 2, Down, Wall::Closed),
        (1, 1, Right, Wall::Open),
    ] {
        maze.set_wall(Cell::new(row, col), side, wall).unwrap();
    }
    assert_eq!(saved(&maze), VERSION_1);
    assert_eq!(restored(&VERSION_1).as_ref(), Ok(&maze));

    // An odd number of cells leaves half a byte clear.
    maze.reset(Size::new(1, 3)).unwrap();
    maze.set_wall(Cell::new(0, 0), Right, Wall::Open).unwrap();
    assert_eq!(
        saved(&maze),
        [0x47, 0x57, 0x01, 0x01, 0x00, 0x03, 0x00, 0x54, 0x26, 0x0a, 0xbc, 0xc5, 0x1c, 0xec]
    );

    // A side of more than a byte.
    let mut bytes = [0; <EdgeMap![1, 258]>::SAVED_LEN];
    assert_eq!(<EdgeMap![1, 258]>::new().save(&mut bytes), Ok(141));
    assert_eq!(bytes[..8], [0x47, 0x57, 0x01, 0x01, 0x00, 0x02, 0x01, 0x54]);
    assert_eq!(bytes[137..], [0xd7, 0xc1, 0x08, 0xd9]);
}

#[test]
fn a_map_of_every_size_comes_back_equal() {
    let dice = &mut Dice::new(9);
    for size in cells(Size::new(17, 17)).map(|cell| Size::new(cell.row, cell.col)) {
        let maze = explored(size, dice);
        let mut bytes = saved(&maze);
        assert_eq!(bytes.len(), 12 + usize::from(size.rows * size.cols).div_ceil(2));
        assert_eq!(restored(&bytes).as_ref(), Ok(&maze));

        // Neither the capacity nor what follows the map matters.
        bytes.extend([0xff, 0x00, 0x47]);
        let mut larger = <EdgeMap![20, 33]>::new();
        larger.restore(&bytes).unwrap();
        assert_eq!(larger.size(), size);
        for (cell, side) in cells(size).flat_map(|cell| [(cell, Down), (cell, Right)]) {
            assert_eq!(larger.wall(cell, side), maze.wall(cell, side));
        }
    }
    assert_eq!((Maze::SAVED_LEN, restored(&saved(&Maze::new()))), (140, Ok(Maze::new())));
}

#[test]
fn too_few_bytes_are_not_written_to() {
    for maze in samples() {
        for len in 0..saved(&maze).len() {
            let mut bytes = vec![0xa5; len];
            assert_eq!(maze.save(&mut bytes), Err(Error::BufferTooSmall(maze.size())));
            assert_eq!(bytes, vec![0xa5; len]);
        }
    }
}

#[test]
fn every_truncation_is_damage() {
    for bytes in samples().iter().map(saved) {
        for len in 0..bytes.len() {
            assert_eq!(restored(&bytes[..len]), Err(RestoreError::Damaged), "{len} bytes");
        }
    }
}

#[test]
fn every_flipped_bit_is_refused() {
    for bytes in samples().iter().map(saved) {
        for (index, bit) in (0..bytes.len()).flat_map(|index| (0..8).map(move |bit| (index, bit))) {
            let mut flipped = bytes.clone();
            flipped[index] ^= 1 << bit;
            let error = match (index, flipped[index]) {
                (2, version @ 1..) => RestoreError::Version(version),
                _ => RestoreError::Damaged,
            };
            assert_eq!(restored(&flipped), Err(error), "byte {index}, bit {bit}");
            flipped.resize(Maze::SAVED_LEN, 0xff);
            assert_eq!(restored(&flipped), Err(error), "byte {index}, bit {bit}");
        }
    }
}

#[test]
fn a_write_torn_at_any_byte_is_the_old_the_new_or_damage() {
    for new in samples() {
        let (bytes, erased) = (saved(&new), [0xff, 0x00].map(|byte| vec![byte; Maze::SAVED_LEN]));
        let over_nothing = erased.into_iter().map(|memory| (memory, Err(RestoreError::Erased)));
        let over_a_map = samples().into_iter().map(|old| (saved(&old), Ok(old)));
        for (mut before, old) in over_nothing.chain(over_a_map) {
            before.resize(Maze::SAVED_LEN, 0xff);
            for written in 0..=bytes.len() {
                let memory = [&bytes[..written], &before[written..]].concat();
                let expected = match () {
                    () if memory.starts_with(&bytes) => Ok(new.clone()),
                    () if memory == before => old.clone(),
                    () => Err(RestoreError::Damaged),
                };
                assert_eq!(restored(&memory), expected, "{written} bytes of {new:?} over {old:?}");
            }
        }
    }
}

#[test]
fn each_refusal_names_its_cause() {
    let (mut later, mut tall, mut wide) = (VERSION_1, [0; 32], [0; 32]);
    later[2] = 2;
    <EdgeMap![17, 1]>::new().save(&mut tall).unwrap();
    <EdgeMap![1, 17]>::new().save(&mut wide).unwrap();
    // Its checksum is right, but its first wall has the code 3.
    let no_such_wall =
        [0x47, 0x57, 0x01, 0x02, 0x00, 0x03, 0x00, 0x58, 0x4b, 0x2a, 0xa6, 0xb8, 0xce, 0x5e, 0x3e];
    let too_large = |rows, cols| RestoreError::TooLarge {
        size: Size::new(rows, cols),
        capacity: Maze::CAPACITY,
    };
    let damaged = "the saved map is damaged or incomplete";
    for (bytes, error, message) in [
        (&[0xff; 140][..], RestoreError::Erased, "no map is saved: the memory is erased"),
        (&[0x00; 140], RestoreError::Erased, "no map is saved: the memory is erased"),
        (b"never was a map at all", RestoreError::Damaged, damaged),
        (&no_such_wall, RestoreError::Damaged, damaged),
        (&later, RestoreError::Version(2), "the saved map is version 2, not 1"),
        (&tall, too_large(17, 1), "the 17x1 grid is too large for storage of 16x16"),
        (&wide, too_large(1, 17), "the 1x17 grid is too large for storage of 16x16"),
    ] {
        assert_eq!((restored(bytes), error.to_string()), (Err(error), message.into()));
    }
}

//! The texts that a real board would receive. They are in flash.

pub const MAZE: &[u8] = b"3 5\r\n0 0 0 1 0\r\n1 1 0 1 0\r\n0 0 0 0 0\r\n";
pub const DAMAGED_MAZE: &[u8] = b"2 2\r\n0 0\r\n0 7\r\n";

const HEADER: usize = "99\n".len();
const LINE: usize = 99 + 1;

/// The bot is in the centre, and the princess at the bottom left.
pub static BOARD: [u8; HEADER + 99 * LINE] = {
    let mut text = [b'-'; HEADER + 99 * LINE];
    (text[0], text[1]) = (b'9', b'9');
    let mut newline = HEADER - 1;
    while newline < text.len() {
        text[newline] = b'\n';
        newline += LINE;
    }
    text[HEADER + 49 * LINE + 49] = b'm';
    text[HEADER + 98 * LINE] = b'p';
    text
};

use super::{MAZE, ROUTE, gives, reads, refuses};

#[test]
fn a_byte_order_mark_says_which_encoding() {
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let utf16 = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(order));
        gives("--output picture", utf16(&format!("\u{feff}迷宫\r\n{MAZE}")), 0, ROUTE, "迷宫");
        gives("", utf16(MAZE), 2, "", "UTF-16 with a byte order mark");
    }
    gives("--output picture", b"Entr\xe9e\nS#.\n..G", 0, ROUTE, "skipped as a title");
    gives("--wall #", b"S\xdbG", 2, "", "line 1, column 2: found bytes that are not UTF-8");
}

#[test]
fn line_ends_and_typed_characters_become_plain() {
    let texts = [
        "\u{feff}2 3\r0 1 0\r0 0 0",
        "0\u{a0}1\u{3000}0\r\r\n0 0 0\r\r\n\u{1a}",
        "０，１，０\n０，０，０",
        "S#.\u{2028}\u{1680}..G",
        "[“S#.”, ‘..G’]",
    ];
    reads("", &texts, ROUTE);
    refuses("", &[("2 2\r\n0 0\r\u{a0}0 2", "line 3, column 4"), (" \r\n", "the input is empty")]);
}

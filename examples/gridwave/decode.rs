//! From bytes to a string.

/// The text of `bytes`, with LF for every line end.
pub fn decode(bytes: Vec<u8>) -> String {
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    let mut plain = String::with_capacity(text.len() + 1);
    for line in text.lines() {
        plain.extend(line.chars().filter_map(to_plain));
        plain.push('\n');
    }
    plain
}

/// The ASCII for what word processors and East Asian keyboards put in a grid.
fn to_plain(c: char) -> Option<char> {
    Some(match c {
        '\u{feff}' | '\u{fe0f}' => return None, // Byte order marks and emoji selectors.
        '\r' | '\u{85}' | '\u{2028}' => '\n',
        '\u{1a}' | '\u{200b}' => ' ', // Ctrl-Z, and a space of no width.
        _ if c.is_whitespace() && c != '\t' => ' ',
        '，' | '；' | '－' | '０'..='９' => char::from((u32::from(c) - 0xfee0) as u8),
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        _ => c,
    })
}

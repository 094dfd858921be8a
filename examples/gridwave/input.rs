//! The input as lines of text, read no further than they are needed.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Read, Write};
use std::path::Path;

use encoding_rs::{UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::failure::Failure;

pub const MAX_BYTES: u64 = 16 << 20;

#[derive(Clone, Default)]
pub struct Line {
    /// From 1.
    pub number: u32,
    /// As it was written, for messages.
    pub original: String,
    /// As the readers get it, character for character.
    pub text: String,
}

impl Line {
    fn new(number: u32, bytes: &[u8]) -> Self {
        let original = String::from_utf8_lossy(bytes).replace('\u{feff}', "");
        let is_code_fence = original.trim_start().starts_with("```");
        let text =
            if is_code_fence { String::new() } else { original.chars().map(plain).collect() };
        Self { number, original, text }
    }

    /// The stretches between punctuation.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.text.split(is_punctuation).filter(|word| !word.is_empty())
    }

    /// The column of the first word, from 1, unless the line is blank.
    pub fn indent(&self) -> Option<usize> {
        self.text.chars().position(|c| !is_punctuation(c)).map(|index| index + 1)
    }
}

/// What the readers allow between cells.
fn is_punctuation(c: char) -> bool {
    matches!(c, ' ' | ',' | ';' | '\'' | '"' | '[' | ']' | '{' | '}' | '(' | ')')
}

/// The ASCII for what word processors and East Asian keyboards put between cells.
fn plain(c: char) -> char {
    match c {
        '\t' | '\u{1a}' | '\u{a0}' | '\u{2000}'..='\u{200b}' | '\u{202f}' | '\u{3000}' => ' ',
        '\u{ff0c}' => ',',
        '\u{ff1b}' => ';',
        '\u{2018}' | '\u{2019}' | '\u{201c}' | '\u{201d}' => '"',
        _ => c,
    }
}

/// Fails once more than [`MAX_BYTES`] have come through.
struct Limited<R>(io::Take<R>);

impl<R: Read> Read for Limited<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.0.read(buffer)?;
        if self.0.limit() == 0 { Err(io::ErrorKind::FileTooLarge.into()) } else { Ok(count) }
    }
}

/// The lines that are not blank. Their numbers count the blank ones too.
pub struct Lines {
    source: String,
    bytes: Box<dyn BufRead>,
    count: u32,
    after_cr: bool,
    has_ended: bool,
    ahead: VecDeque<Line>,
}

impl Lines {
    pub fn open(path: Option<&Path>) -> Result<Self, Failure> {
        let Some(path) = path.filter(|path| *path != Path::new("-")) else {
            if io::stdin().is_terminal() {
                let key = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
                let _ = writeln!(
                    io::stderr(),
                    "gridwave: waiting for a grid on standard input; end it with {key}"
                );
            }
            return Self::new("standard input".into(), io::stdin());
        };
        let source = format!("{path:?}");
        match File::open(path) {
            Ok(file) if file.metadata().is_ok_and(|file| file.len() > MAX_BYTES) => {
                Err(Failure::TooLong)
            }
            Ok(file) => Self::new(source, file),
            Err(error) => Err(Failure::Read { source, error }),
        }
    }

    fn new(source: String, input: impl Read + 'static) -> Result<Self, Failure> {
        let mut input = BufReader::new(Limited(input.take(MAX_BYTES + 1)));
        // The decoder finds a byte order mark. Without one, UTF-16 shows by its zero bytes.
        let (encoding, has_ended) = match input.fill_buf() {
            Ok([1..0x80, 0, ..]) => (Some(UTF_16LE), false),
            Ok([0, 1..0x80, ..]) => (Some(UTF_16BE), false),
            Ok(start) => (None, start.is_empty()),
            Err(error) => return Err(Failure::Read { source, error }),
        };
        let decoder = DecodeReaderBytesBuilder::new().encoding(encoding).build(input);
        let bytes = Box::new(BufReader::new(decoder));
        Ok(Self { source, bytes, count: 0, after_cr: false, has_ended, ahead: VecDeque::new() })
    }

    /// The line `index` places ahead, which stays to be taken.
    pub fn peek(&mut self, index: usize) -> Result<Option<&Line>, Failure> {
        while self.ahead.len() <= index && !self.has_ended {
            let bytes = self.read_line().map_err(|error| match error.kind() {
                io::ErrorKind::FileTooLarge => Failure::TooLong,
                _ => Failure::Read { source: self.source.clone(), error },
            })?;
            self.count += 1;
            if !bytes.trim_ascii().is_empty() {
                self.ahead.push_back(Line::new(self.count, &bytes));
            }
        }
        Ok(self.ahead.get(index))
    }

    pub fn take(&mut self) -> Result<Option<Line>, Failure> {
        self.peek(0)?;
        Ok(self.ahead.pop_front())
    }

    pub fn put_back(&mut self, line: Line) {
        self.ahead.push_front(line);
    }

    /// Reads up to LF, CR, CRLF or the end.
    fn read_line(&mut self) -> io::Result<Vec<u8>> {
        let mut line = Vec::new();
        for byte in self.bytes.by_ref().bytes() {
            let byte = byte?;
            match (std::mem::replace(&mut self.after_cr, byte == b'\r'), byte) {
                (true, b'\n') => {}
                (_, b'\n' | b'\r') => return Ok(line),
                _ => line.push(byte),
            }
        }
        self.has_ended = true;
        Ok(line)
    }
}

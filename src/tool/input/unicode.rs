//! Undoes what editors, shells and web pages do to text, so that the reader sees plain UTF-8.

use std::collections::VecDeque;
use std::io::{self, Read};

use crate::tuned::cpu::Cpu;

const CTRL_Z: char = '\x1a';
/// The most bytes that may stand between a closing Ctrl-Z and the end of the input.
const MAX_WITHHELD: usize = 4096;

#[derive(Clone, Copy, PartialEq)]
enum Encoding {
    Unknown,
    Utf8,
    Utf16Le,
    Utf16Be,
}

/// Drops a byte-order mark and a closing Ctrl-Z, decodes UTF-16, and makes all spaces ASCII.
/// A read that needs none of that passes through uncopied.
pub struct Normalizer<R> {
    source: R,
    cpu: Cpu,
    encoding: Encoding,
    ended: bool,
    /// Bytes not yet translated: between reads, part of one character at most.
    raw: Vec<u8>,
    /// A Ctrl-Z and the whitespace after it, until it is known whether more follows.
    withheld: Vec<u8>,
    ready: VecDeque<u8>,
}

impl<R: Read> Normalizer<R> {
    pub fn new(source: R, cpu: Cpu) -> Self {
        Self {
            source,
            cpu,
            encoding: Encoding::Unknown,
            ended: false,
            raw: Vec::new(),
            withheld: Vec::new(),
            ready: VecDeque::new(),
        }
    }

    /// Whether these bytes, read next, would translate to themselves.
    fn passes(&self, bytes: &[u8]) -> bool {
        let unusual = |found: bool, &byte: &u8| found | !byte.is_ascii() | (byte == CTRL_Z as u8);
        matches!(self.encoding, Encoding::Unknown | Encoding::Utf8)
            && self.raw.is_empty()
            && self.withheld.is_empty()
            && !self.cpu.run(|_| bytes.iter().fold(false, unusual))
    }

    /// Moves every whole character from `raw` to `ready`.
    fn translate(&mut self) {
        let mut at = 0;
        if self.encoding == Encoding::Unknown {
            (self.encoding, at) = match self.raw[..] {
                [0xef, 0xbb, 0xbf, ..] => (Encoding::Utf8, 3),
                [0xff, 0xfe, ..] => (Encoding::Utf16Le, 2),
                [0xfe, 0xff, ..] => (Encoding::Utf16Be, 2),
                [0xef | 0xfe | 0xff] | [0xef, 0xbb] if !self.ended => return,
                _ => (Encoding::Utf8, 0),
            };
        }
        while let Some((character, len)) = first_character(&self.raw[at..], self.encoding) {
            self.push(character);
            at += len;
        }
        self.raw.drain(..at);
        if self.ended && !self.raw.is_empty() {
            self.push(char::REPLACEMENT_CHARACTER);
        }
    }

    fn push(&mut self, character: char) {
        let is_space = character.is_whitespace();
        let character = if is_space && !character.is_ascii() { ' ' } else { character };
        let may_close = character == CTRL_Z || (is_space && !self.withheld.is_empty());
        self.withheld.extend(character.encode_utf8(&mut [0; 4]).bytes());
        if !may_close || self.withheld.len() > MAX_WITHHELD {
            self.ready.extend(self.withheld.drain(..));
        }
    }
}

impl<R: Read> Read for Normalizer<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.ready.is_empty() && !self.ended {
            let count = self.source.read(buffer)?;
            if self.passes(&buffer[..count]) {
                self.encoding = Encoding::Utf8;
                return Ok(count);
            }
            self.ended = count == 0;
            self.raw.extend(&buffer[..count]);
            self.translate();
        }
        self.ready.read(buffer)
    }
}

/// The first character and its length in bytes, or `None` if it is not all there.
fn first_character(bytes: &[u8], encoding: Encoding) -> Option<(char, usize)> {
    let unit = match (encoding, bytes) {
        (Encoding::Utf16Le, &[low, high, ..]) | (Encoding::Utf16Be, &[high, low, ..]) => {
            u16::from_le_bytes([low, high])
        }
        (Encoding::Utf8, _) => return first_utf8_character(bytes),
        _ => return None,
    };
    // No valid input has a surrogate, so pairs are not worth joining.
    Some((char::from_u32(unit.into()).unwrap_or(char::REPLACEMENT_CHARACTER), 2))
}

fn first_utf8_character(bytes: &[u8]) -> Option<(char, usize)> {
    for len in 1..=bytes.len() {
        match std::str::from_utf8(&bytes[..len]) {
            Ok(text) => return Some((text.chars().next()?, len)),
            Err(error) if error.error_len().is_none() => {}
            // A no-break space in a file saved as Windows-1252, Notepad's "ANSI".
            Err(_) if bytes[0] == 0xa0 => return Some((' ', 1)),
            Err(error) => return Some((char::REPLACEMENT_CHARACTER, error.error_len()?)),
        }
    }
    None
}

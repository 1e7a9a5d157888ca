//! Undoes what editors, shells and web pages do to text, so that the reader sees plain ASCII spaces.

use std::collections::VecDeque;
use std::io::{self, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::tuned::cpu::Cpu;

const CTRL_Z: u8 = 0x1a;
/// The most bytes that may stand between a closing Ctrl-Z and the end of the input.
const MAX_CLOSING: usize = 4096;

/// Decodes UTF-16, drops a byte-order mark and a closing Ctrl-Z, and makes all spaces ASCII.
pub fn normalize(source: impl Read) -> impl Read {
    let decoder = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source);
    // The decoder may cut its last character short if it is asked for only a few bytes.
    let source = BufReader::new(decoder);
    Separators { source, character: Vec::new(), closing: Vec::new(), ready: VecDeque::new() }
}

struct Separators<R> {
    source: R,
    /// The bytes so far of a character that has several.
    character: Vec<u8>,
    /// A Ctrl-Z and the whitespace after it, until it is known whether more follows.
    closing: Vec<u8>,
    ready: VecDeque<u8>,
}

impl<R> Separators<R> {
    fn push(&mut self, byte: u8) {
        self.character.push(byte);
        let is_space = match std::str::from_utf8(&self.character) {
            Ok(text) => text.starts_with(char::is_whitespace),
            Err(error) if error.error_len().is_none() => return,
            // A no-break space in a file saved as Windows-1252, Notepad's "ANSI".
            Err(_) => self.character == [0xa0],
        };
        if is_space && !byte.is_ascii() {
            self.character.splice(.., [b' ']);
        }
        let may_close = self.character == [CTRL_Z] || (is_space && !self.closing.is_empty());
        self.closing.append(&mut self.character);
        if !may_close || self.closing.len() > MAX_CLOSING {
            self.ready.extend(self.closing.drain(..));
        }
    }
}

impl<R: Read> Read for Separators<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let is_odd = |found: bool, &byte: &u8| found | !byte.is_ascii() | (byte == CTRL_Z);
        while self.ready.is_empty() {
            let count = self.source.read(buffer)?;
            let is_ordinary = || !Cpu::detect().run(|_| buffer[..count].iter().fold(false, is_odd));
            if self.character.is_empty()
                && (count == 0 || (self.closing.is_empty() && is_ordinary()))
            {
                return Ok(count);
            } else if count == 0 {
                // The input ends inside a character, which the reader will refuse.
                self.ready.extend(self.closing.drain(..).chain(self.character.drain(..)));
            }
            buffer[..count].iter().for_each(|&byte| self.push(byte));
        }
        self.ready.read(buffer)
    }
}

//! Streams whitespace-separated numbers, a few kilobytes of text at a time.
//!
//! Each piece of text is decoded into an array of numbers before any is used, so the decoder
//! never branches on what they mean. Lines are only counted; which number stood on which line
//! is worked out when someone asks.

use std::io::{ErrorKind, Read};
use std::ops::Range;

use super::Error;
use crate::tuned::cpu::Cpu;

/// Bytes read at a time.
const BUFFER: usize = 1 << 16;
/// Bytes decoded at a time, few enough to stay in the first-level cache. A token must be shorter.
const PIECE: usize = 4096;
/// Bytes kept on either side of the buffer, for loads that reach past a piece.
const MARGIN: usize = 128;
/// More than [`Reader::numbers`] ever holds.
pub const MAX_NUMBERS: usize = PIECE / 2 + 64;

/// A source of `u32`s that knows their line numbers.
pub struct Reader<R> {
    source: R,
    cpu: Cpu,
    text: Vec<u8>,
    /// The text that is read but not decoded. Whitespace precedes it.
    pending: Range<usize>,
    ended: bool,
    /// The line on which `pending` starts.
    line: u64,
    /// The vector decoder's scratch space.
    #[cfg(target_arch = "x86_64")]
    words: Box<[u64; MAX_NUMBERS]>,
    numbers: Vec<u32>,
    unused: Range<usize>,
    /// The lines of the first `numbers`, which were carried over from earlier pieces.
    carried_lines: Vec<u64>,
}

impl<R: Read> Reader<R> {
    pub fn new(source: R, cpu: Cpu) -> Self {
        let mut text = vec![0; MARGIN + BUFFER + MARGIN];
        text[..MARGIN].fill(b' ');
        Self {
            source,
            cpu,
            text,
            pending: MARGIN..MARGIN,
            ended: false,
            line: 1,
            #[cfg(target_arch = "x86_64")]
            words: Box::new([0; MAX_NUMBERS]),
            numbers: vec![0; MAX_NUMBERS],
            unused: 0..0,
            carried_lines: Vec::new(),
        }
    }

    /// The numbers that are decoded and not yet consumed.
    pub fn numbers(&self) -> &[u32] {
        &self.numbers[self.unused.clone()]
    }

    /// The text that is read but not decoded, up to the length of a piece.
    pub fn undecoded(&self) -> &[u8] {
        &self.text[self.pending.start..self.pending.end.min(self.pending.start + PIECE)]
    }

    /// Drops the first `count` of [`Self::numbers`].
    pub fn consume(&mut self, count: usize) {
        self.unused.start += count;
    }

    /// The line of `numbers()[index]`, or the line reached so far if there is no such number.
    /// Walks back through the text, so the last numbers cost least.
    pub fn line_of(&self, index: usize) -> u64 {
        let index = self.unused.start + index;
        if let Some(&line) = self.carried_lines.get(index) {
            return line;
        }
        let (mut line, mut at) = (self.line, self.pending.start);
        for _ in index..self.unused.end {
            while self.text[at - 1].is_ascii_whitespace() {
                at -= 1;
                line -= u64::from(self.breaks_line(at));
            }
            while !self.text[at - 1].is_ascii_whitespace() {
                at -= 1;
            }
        }
        line
    }

    /// Waits for more text, once [`Self::decode`] has run out. False if the input has ended.
    pub fn fill(&mut self) -> Result<bool, Error> {
        if self.ended {
            return Ok(false);
        }
        self.carry_numbers();
        // Keep the byte before, too: it may be the CR of a CRLF.
        let Range { start, end } = self.pending;
        self.text.copy_within(start - 1..end, MARGIN - 1);
        let end = MARGIN + end - start;
        let count = loop {
            match self.source.read(&mut self.text[end..MARGIN + BUFFER]) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                result => break result.map_err(Error::Read)?,
            }
        };
        // The end of the input closes a token, as a space would.
        self.ended = count == 0;
        self.text[end + count] = b' ';
        self.pending = MARGIN..end + count.max(1);
        Ok(true)
    }

    /// Adds the next piece to [`Self::numbers`], which must hold two at most. False if no whole
    /// token is left to decode. A bad token fails only after all before it have been delivered.
    pub fn decode(&mut self) -> Result<bool, Error> {
        let start = self.pending.start;
        let text = self.undecoded();
        let Some(last) = text.iter().rposition(u8::is_ascii_whitespace) else {
            return if text.len() == PIECE { Err(Error::Input) } else { Ok(false) };
        };
        let piece = start..start + last + 1;
        self.carry_numbers();
        let scanned: Option<(usize, u64)> = match self.cpu {
            Cpu::Portable => None,
            #[cfg(target_arch = "x86_64")]
            Cpu::Avx2(avx2) => {
                // Blank out what follows the piece, so that the last window is like any other.
                let text = &mut self.text[piece.start - 8..piece.end + 64];
                let after = std::mem::replace(text.last_chunk_mut().unwrap(), [b' '; 64]);
                let out = &mut self.numbers[self.unused.end..];
                let scanned = super::scan::scan(avx2, text, &mut self.words, out);
                *text.last_chunk_mut().unwrap() = after;
                scanned
            }
        };
        match scanned {
            Some((count, line_breaks)) => {
                self.unused.end += count;
                self.line += line_breaks;
                self.pending.start = piece.end;
            }
            None => self.decode_bytewise(piece)?,
        }
        Ok(true)
    }

    /// The portable decoder, which also takes any piece that the vector one declines.
    fn decode_bytewise(&mut self, piece: Range<usize>) -> Result<(), Error> {
        for chunk in self.text[piece.clone()].split_inclusive(u8::is_ascii_whitespace) {
            let token = &chunk[..chunk.len() - 1];
            if !token.is_empty() {
                match parse(token) {
                    Some(number) => self.numbers[self.unused.end] = number,
                    None if self.pending.start > piece.start => break,
                    None => return Err(Error::Input),
                }
                self.unused.end += 1;
            }
            self.pending.start += chunk.len();
            self.line += u64::from(self.breaks_line(self.pending.start - 1));
        }
        Ok(())
    }

    /// Moves the unused numbers to the front, noting their lines while their text is at hand.
    fn carry_numbers(&mut self) {
        let count = self.unused.len();
        let lines = [0, 1].map(|index| self.line_of(index));
        self.carried_lines.clear();
        self.carried_lines.extend(&lines[..count]);
        self.numbers.copy_within(self.unused.clone(), 0);
        self.unused = 0..count;
    }

    /// LF, CR and CRLF each end one line.
    fn breaks_line(&self, at: usize) -> bool {
        (self.text[at] == b'\r') | (self.text[at] == b'\n') & (self.text[at - 1] != b'\r')
    }
}

fn parse(token: &[u8]) -> Option<u32> {
    let digits = match token {
        [b'+', digits @ ..] if !digits.is_empty() => digits,
        _ => token,
    };
    digits.iter().try_fold(0, |number: u32, &byte| {
        let digit = char::from(byte).to_digit(10)?;
        u32::try_from(u64::from(number) * 10 + u64::from(digit)).ok()
    })
}

//! Streams whitespace-separated numbers, a few kilobytes of text at a time.
//!
//! Each piece of text is decoded into an array of numbers before any of them is used, so the
//! decoder never branches on what they mean.

use std::io::{self, ErrorKind, Read};
use std::ops::Range;

use super::scan::{scan, WINDOW, WORD};
use super::{MAX_CARRIED, MAX_NUMBERS, PIECE};
use crate::tuned::cpu::Cpu;

/// Bytes read at a time.
const BUFFER: usize = 1 << 16;
/// Bytes kept on either side of the buffer, for loads that reach past a piece.
const MARGIN: usize = 2 * WINDOW;

/// A source of `u32`s.
pub struct Reader<R> {
    source: R,
    cpu: Cpu,
    text: Vec<u8>,
    /// The text that is read but not decoded. Whitespace precedes it.
    pending: Range<usize>,
    ended: bool,
    /// The scanner's scratch space.
    words: Vec<u64>,
    numbers: Vec<u32>,
    unused: Range<usize>,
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
            words: vec![0; MAX_NUMBERS],
            numbers: vec![0; MAX_NUMBERS],
            unused: 0..0,
        }
    }

    /// The numbers that are decoded and not yet consumed.
    pub fn numbers(&self) -> &[u32] {
        &self.numbers[self.unused.clone()]
    }

    /// Drops the first `count` of [`Self::numbers`].
    pub fn consume(&mut self, count: usize) {
        debug_assert!(count <= self.unused.len());
        self.unused.start += count;
    }

    /// The text that is read but not decoded, up to the length of a piece.
    pub fn undecoded(&self) -> &[u8] {
        &self.text[self.pending.start..self.pending.end.min(self.pending.start + PIECE)]
    }

    /// Waits for more text, once [`Self::decode`] has run out. False if the input has ended.
    pub fn fill(&mut self) -> io::Result<bool> {
        if self.ended {
            return Ok(false);
        }
        self.text.copy_within(self.pending.clone(), MARGIN);
        let end = MARGIN + self.pending.len();
        self.pending = MARGIN..end;
        let count = loop {
            match self.source.read(&mut self.text[end..MARGIN + BUFFER]) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        // The end of the input closes a token, as a space would.
        self.ended = count == 0;
        self.text[end + count] = b' ';
        self.pending.end += count.max(1);
        Ok(true)
    }

    /// Adds the next piece to [`Self::numbers`], which must hold fewer than [`MAX_CARRIED`].
    ///
    /// Returns the piece's text, which is empty if no whole token is left to decode, and all the
    /// numbers. A bad token gives `None`, but only after those before it have been delivered.
    pub fn decode(&mut self) -> Option<(&[u8], &[u32])> {
        let piece = self.begin_piece()?;
        if !piece.is_empty() {
            self.scan_piece(piece.clone()).or_else(|| self.parse_piece(piece.clone()))?;
        }
        Some((&self.text[piece.start..self.pending.start], self.numbers()))
    }

    /// Makes room for the next piece's numbers, and says where its text is. `None` if a token is
    /// too long.
    pub fn begin_piece(&mut self) -> Option<Range<usize>> {
        debug_assert!(self.unused.len() < MAX_CARRIED);
        self.numbers.copy_within(self.unused.clone(), 0);
        self.unused = 0..self.unused.len();

        let start = self.pending.start;
        match self.undecoded().iter().rposition(u8::is_ascii_whitespace) {
            Some(last) => Some(start..start + last + 1),
            None if self.pending.len() >= PIECE => None,
            None => Some(start..start),
        }
    }

    /// The fast way. `None`, with nothing decoded, if the text is too unusual for it.
    pub fn scan_piece(&mut self, piece: Range<usize>) -> Option<()> {
        // Blank out what follows the piece, so that the last window is like any other.
        let text = &mut self.text[piece.start - WORD..piece.end + WINDOW];
        let after = std::mem::replace(text.last_chunk_mut()?, [b' '; WINDOW]);
        let count = scan(text, &mut self.words, &mut self.numbers[self.unused.end..], self.cpu);
        *text.last_chunk_mut()? = after;
        self.unused.end += count?;
        self.pending.start = piece.end;
        Some(())
    }

    /// The slow way, up to the first bad token. `None` if the piece begins with that.
    fn parse_piece(&mut self, piece: Range<usize>) -> Option<()> {
        for chunk in self.text[piece.clone()].split_inclusive(u8::is_ascii_whitespace) {
            let token = &chunk[..chunk.len() - 1];
            if !token.is_empty() {
                let number = std::str::from_utf8(token).ok().and_then(|text| text.parse().ok());
                let Some(number) = number else { break };
                self.numbers[self.unused.end] = number;
                self.unused.end += 1;
            }
            self.pending.start += chunk.len();
        }
        (self.pending.start > piece.start).then_some(())
    }
}

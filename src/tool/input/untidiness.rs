//! Notes how a valid input, as it was saved, differs from what the judge would send.

use std::io::{self, Read};

use super::unicode::CTRL_Z;

/// Passes decoded text on, and looks at it on the way.
pub struct Onlooker<R> {
    text: R,
    /// The byte before, where each kind of line end counts as LF.
    previous: u8,
    after_cr: bool,
    found: Vec<&'static str>,
}

impl<R> Onlooker<R> {
    /// `first_byte` is from before the decoding, which drops a byte-order mark.
    pub fn new(text: R, first_byte: Option<u8>) -> Self {
        let found = match first_byte {
            Some(0xef) => vec!["a byte-order mark"],
            Some(0xfe | 0xff) => vec!["the UTF-16 encoding"],
            _ => Vec::new(),
        };
        Self { text, previous: b'\n', after_cr: false, found }
    }

    /// The differences, in words. Call it once all has been read.
    pub fn finish(mut self) -> Vec<&'static str> {
        if self.previous != b'\n' {
            self.note("a last line with no line end");
        }
        self.found
    }

    fn look_at(&mut self, byte: u8) {
        let completes_crlf = self.after_cr && byte == b'\n';
        self.after_cr = byte == b'\r';
        match (self.previous, byte) {
            _ if completes_crlf => return,
            (_, CTRL_Z) => return self.note("a closing Ctrl-Z"),
            (b'\n', b'\n' | b'\r') => self.note("blank lines"),
            (b'\n' | b' ', b' ') | (b' ', b'\n' | b'\r') => self.note("extra spaces"),
            (_, b'0'..=b'9' | b' ' | b'\n' | b'\r') => {}
            _ => self.note("tabs or unusual spaces"),
        }
        if self.after_cr {
            self.note("CRLF or CR line ends");
        }
        self.previous = if self.after_cr { b'\n' } else { byte };
    }

    fn note(&mut self, difference: &'static str) {
        if !self.found.contains(&difference) {
            self.found.push(difference);
        }
    }
}

impl<R: Read> Read for Onlooker<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.text.read(buffer)?;
        buffer[..count].iter().for_each(|&byte| self.look_at(byte));
        Ok(count)
    }
}

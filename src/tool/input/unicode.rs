//! Undoes what editors, shells and web pages do to text, so that the reader sees plain ASCII spaces.

use std::collections::VecDeque;
use std::io::{self, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::tuned::cpu::Cpu;

const CTRL_Z: u8 = 0x1a;
/// The most bytes that may stand between a closing Ctrl-Z and the end of the input.
const MAX_CLOSING: usize = 4096;
const BUFFER: usize = 1 << 16;

/// Decodes the text, drops a closing Ctrl-Z, and makes all spaces ASCII.
///
/// The text is UTF-8, or UTF-16 if a byte-order mark says so. Any byte that is not valid text
/// becomes U+FFFD.
pub fn normalize(source: impl Read) -> impl Read {
    let decoded = DecodeReaderBytesBuilder::new()
        .encoding(Some(encoding_rs::UTF_8))
        .bom_override(true)
        // The decoder drops one mark, and this another, which a conversion may have left.
        .strip_bom(true)
        .build_with_buffer(source, vec![0; BUFFER])
        .expect("a character fits in the buffer");
    Tidy { decoded, closing: String::new(), ready: VecDeque::new() }
}

struct Tidy<R> {
    decoded: R,
    /// A Ctrl-Z and the whitespace after it, until it is known whether more follows.
    closing: String,
    ready: VecDeque<u8>,
}

impl<R: Read> Read for Tidy<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let is_odd = |found: bool, &byte: &u8| found | !byte.is_ascii() | (byte == CTRL_Z);
        while self.ready.is_empty() {
            // The decoder gives whole characters, unless it has only a few bytes to fill.
            let mut spare = [0; 16];
            let is_direct = buffer.len() >= spare.len();
            let space = if is_direct { &mut *buffer } else { &mut spare };
            let count = self.decoded.read(space)?;
            let piece = &space[..count];
            let is_ordinary = || !Cpu::detect().run(|_| piece.iter().fold(false, is_odd));
            if count == 0 || (is_direct && self.closing.is_empty() && is_ordinary()) {
                return Ok(count);
            }
            let is_odd_space = |c: char| c.is_whitespace() && !c.is_ascii();
            self.closing += &String::from_utf8_lossy(piece).replace(is_odd_space, " ");
            let settled = settled_len(&self.closing);
            self.ready.extend(self.closing.drain(..settled).as_str().bytes());
        }
        self.ready.read(buffer)
    }
}

/// The length of the text, without a Ctrl-Z that may turn out to close the input.
fn settled_len(text: &str) -> usize {
    let data_len = text.trim_end_matches(|c: char| c.is_whitespace() || c == CTRL_Z.into()).len();
    let closing = text[data_len..].find(char::from(CTRL_Z)).map(|gap| data_len + gap);
    closing.filter(|start| text.len() - start <= MAX_CLOSING).unwrap_or(text.len())
}

//! What the reader has stopped at, for the command line's messages. Never pasted.

use std::io::Read;

use super::{Reader, PIECE};

impl<R: Read> Reader<R> {
    /// After [`Self::decode`] has failed, the token that it refused. Empty at the input's end.
    pub fn bad_token(&self) -> &[u8] {
        let text = &self.text[self.pending.clone()];
        let len = text.iter().take(PIECE).take_while(|byte| !byte.is_ascii_whitespace()).count();
        &text[..len]
    }

    /// Whether the bad token is refused for its length alone.
    pub fn bad_token_is_too_long(&self) -> bool {
        self.bad_token().len() == PIECE
    }
}

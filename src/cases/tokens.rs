//! The input's grammar, by way of std's own splitting and parsing.

/// The numbers before the first bad token, each with its line.
pub struct Tokens {
    pub numbers: Vec<(u32, u64)>,
    pub is_bad: bool,
    /// The line of the bad token, or else of the input's end.
    pub last_line: u64,
}

pub fn tokenize(bytes: &[u8]) -> Tokens {
    let text = String::from_utf8_lossy(bytes).replace("\r\n", "\n");
    let mut tokens = Tokens { numbers: Vec::new(), is_bad: false, last_line: 0 };
    for line in text.split(['\r', '\n']) {
        tokens.last_line += 1;
        for token in line.split_ascii_whitespace() {
            match token.parse() {
                Ok(number) if token.len() < 4096 => tokens.numbers.push((number, tokens.last_line)),
                _ => return Tokens { is_bad: true, ..tokens },
            }
        }
    }
    tokens
}

//! The input's grammar, by way of std's own splitting and parsing.

/// The numbers before the first bad token, each with its line.
pub struct Tokens {
    pub numbers: Vec<(u32, u64)>,
    pub is_bad: bool,
    /// The line of the bad token, or else of the input's end.
    pub last_line: u64,
}

impl Tokens {
    /// The first line that ends in the middle of an operation. A header spread over lines counts
    /// only if the input `goes_wrong`, and more numbers share the line of its second.
    pub fn first_typo(&self, operands: fn(u32) -> usize, goes_wrong: bool) -> Option<u64> {
        let lines = self.numbers.chunk_by(|a, b| a.1 == b.1);
        let lines: Vec<&[(u32, u64)]> =
            lines.filter(|line| !self.is_bad || line[0].1 < self.last_line).collect();
        if lines.first()?.len() == 1 {
            return (goes_wrong && lines.get(1)?.len() > 1).then_some(lines[0][0].1);
        }
        for (index, line) in lines.into_iter().enumerate() {
            // The header is read as an operation of a known type.
            let (mut at, mut types) = if index == 0 { (2, vec![1]) } else { (0, Vec::new()) };
            while let Some(&(kind, _)) = line.get(at) {
                types.push(kind);
                at += 1 + operands(kind);
            }
            if at > line.len() {
                let blamed = if types.len() > 2 { types[types.len() - 1] } else { types[0] };
                return (1..=3).contains(&blamed).then_some(line[0].1);
            }
        }
        None
    }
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

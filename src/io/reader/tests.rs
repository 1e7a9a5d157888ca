use super::{scan::scan, MAX_NUMBERS};
use crate::cpu::Cpu;

/// The portable decoder gives the same numbers, so only this shows which one ran.
#[test]
fn ordinary_whitespace_stays_on_the_vector_path() {
    let Cpu::Avx2(avx2) = Cpu::detect() else { return };
    for (line, counts) in [
        ("1 22 10000000\n", Some((300, 100))),
        ("1 22 10000000\r\n", Some((300, 100))),
        ("1\t22  10000000 \r", Some((300, 100))),
        ("1 22 10000000 ", Some((300, 0))),
        ("1 22 100000000\n", None),
        ("1 +22 10000000\n", None),
    ] {
        let text = format!("{:8}{}{:64}", "", line.repeat(100), "");
        let mut numbers = [0; MAX_NUMBERS];
        assert_eq!(scan(avx2, text.as_bytes(), &mut [0; MAX_NUMBERS], &mut numbers), counts);
        assert!(counts.is_none() || numbers[..300] == [1, 22, 10_000_000].repeat(100));
    }
}

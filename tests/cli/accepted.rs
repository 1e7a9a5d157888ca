//! Input as people bring it gets the clean file's answers.

use crate::common::{few_or_all, saved, utf16, Run, APPENDED, PIGEON_SWAP, PLAIN, SORTED, TUNED};

fn forms(clean: &str) -> Vec<(&'static str, Vec<u8>)> {
    let crlf = clean.replace('\n', "\r\n");
    let marked = format!("\u{feff}{crlf}");
    let ends = ["\n", "\r\n", "\r"].into_iter().cycle();
    let mixed: String = clean.lines().zip(ends).flat_map(|(line, end)| [line, end]).collect();
    vec![
        ("CRLF", crlf.clone().into()),
        ("CR", clean.replace('\n', "\r").into()),
        ("mixed line ends", mixed.into()),
        ("no final newline", clean.trim_end().into()),
        ("blank lines", format!("\n\n{}", clean.replace('\n', "\n\n")).into()),
        ("tabs", clean.replace(' ', "\t").into()),
        ("extra spaces", format!(" {}", clean.replace(' ', "   ").replace('\n', "  \n ")).into()),
        ("one line", clean.replace('\n', " ").into()),
        ("one token a line", clean.replace(' ', "\n").into()),
        ("a long gap", clean.replacen(' ', &" ".repeat(200_000), 2).into()),
        ("UTF-8 mark", marked.clone().into()),
        ("UTF-16LE", utf16(&marked, u16::to_le_bytes)),
        ("UTF-16BE", utf16(&marked, u16::to_be_bytes)),
        ("two marks in UTF-8", format!("\u{feff}{marked}").into()),
        ("two marks in UTF-16LE", utf16(&format!("\u{feff}{marked}"), u16::to_le_bytes)),
        ("two marks in UTF-16BE", utf16(&format!("\u{feff}{marked}"), u16::to_be_bytes)),
        ("no-break spaces", clean.replace(' ', "\u{a0}").into()),
        ("full-width spaces", clean.replace(' ', "\u{3000}").into()),
        ("Ctrl-Z", format!("{crlf}\x1a").into()),
        ("Ctrl-Z on the last line", format!("{}\x1a\r\n", clean.trim_end()).into()),
        ("leading zeros", format!("00{}", clean.replace(' ', " 0000000000000000000000000")).into()),
        ("plus signs", format!("+{}", clean.replace(' ', " +")).into()),
    ]
}

#[test]
fn every_form_gets_the_same_answers() {
    for mode in few_or_all(3, [PIGEON_SWAP, SORTED, PLAIN[0], APPENDED, PLAIN[1], PLAIN[2]]) {
        // The second input spans several buffers.
        for operations in [20, 20_000] {
            let clean = mode.input("random", 1000, operations);
            let expected = Run::new(0, &mode.run(&clean).answers(), "");
            assert!(!expected.stdout.is_empty());
            for (form, input) in forms(&clean) {
                assert!(mode.run(input) == expected, "{mode}, {form}");
            }
        }
    }
}

#[test]
fn harmless_departures_from_the_statements_are_accepted() {
    for (modes, input, answers) in [
        (&[PIGEON_SWAP][..], "3 2\n2 3 1\n3 1\n", "3\n"),
        (&[PIGEON_SWAP], "3 2\n2 2 2\n3 2\n", "2\n"),
        (&TUNED, "3 1\n2 1 2\n", ""),
        (&[PIGEON_SWAP], "1 1\n3 1\n", "1\n"),
        (&[SORTED, APPENDED], "1 1\n1 1 1\n", "1\n"),
        (&TUNED, "1 0", ""),
    ] {
        for mode in modes {
            assert_eq!(mode.run(input), Run::new(0, answers, ""), "{mode} {input:?}");
        }
    }
}

#[test]
fn data_left_over_gets_a_warning_and_no_failure() {
    for mode in TUNED {
        let start = format!("2 1\n{}", mode.query(2).trim_end());
        let far = "\n".repeat(100_000) + "7";
        for (rest, line) in
            [(" 2 1 1\n", 2), ("\n1 1 1\n", 3), ("\r\n\r\nthe end", 4), (&far, 100_002)]
        {
            let run = mode.run_on(saved(format!("{start}{rest}")));
            let warning = format!("warning: line {line}: data left over after the last operation");
            assert_eq!(run, Run::new(0, "2\n", &format!("{}: {warning}\n", mode.name())));
        }
    }
}

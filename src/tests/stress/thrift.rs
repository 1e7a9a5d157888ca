//! Shrinking spends few runs, since a program that is slow to start gets only a few hundred.

use fastrand::Rng;

use super::*;
use crate::cases::Shape;
use crate::problem::operation::Operation::{self, LookUp, Merge, Report, Split};
use crate::problem::pigeon_swap::swap;

/// A program that takes a tenth of a second to start, on one input of the user's.
fn slowly(case: &Case, program: impl Fn(&Case) -> Run) -> Told {
    let (options, _file) = own(&case.to_string());
    stress_problem(case.problem, &options, |case, _| Run { elapsed: seconds(0.1), ..program(case) })
}

fn random(size: u32, count: u32) -> Case {
    Shape::all(PIGEON_SWAP)[0].generate(PIGEON_SWAP, size, count, 1)
}

/// Pigeon Swap that compares labels as Java's `==` does, which fails above 127 once one is stored.
fn boxed(case: &Case) -> Run {
    let mut place: Vec<usize> = (0..=case.size as usize).collect();
    let mut place_of_label = place.clone();
    let mut label: Vec<u32> = (0..=case.size).collect();
    let mut is_stored = vec![false; place.len()];
    let mut output = String::new();
    for &operation in &case.operations {
        match operation {
            Move { pigeon, nest } => place[pigeon as usize] = place_of_label[nest as usize],
            Swap { a, b } => {
                place_of_label.swap(a as usize, b as usize);
                for at in [a, b].map(|nest| place_of_label[nest as usize]) {
                    let is_a = label[at] == a && !(is_stored[at] && a > 127);
                    label[at] = if is_a { b } else { a };
                    is_stored[at] = true;
                }
            }
            Report { pigeon } => output += &format!("{}\n", label[place[pigeon as usize]]),
            _ => unreachable!(),
        }
    }
    Run { output: output.into(), ..Run::default() }
}

fn boxed_crash(case: &Case) -> Run {
    let run = boxed(case);
    if String::from_utf8_lossy(&run.output).trim_end().as_bytes() == right(case).output {
        run
    } else {
        crash()
    }
}

/// The swaps carry one pigeon through every nest, so no stretch of them can go while it is asked for.
fn chain(nests: &[u32]) -> Case {
    let swaps = nests.windows(2).map(|pair| swap(pair[0], pair[1]));
    let operations = swaps.chain([Report { pigeon: nests[0] }]).collect();
    Case { problem: PIGEON_SWAP, size: nests.len() as u32, operations }
}

#[test]
fn a_fault_in_a_chain_of_swaps_shrinks_to_three_operations() {
    let in_order = Vec::from_iter(1..=5000);
    let mut shuffled = in_order.clone();
    // A later swap can mend a wrong label, so the last one stays as it is.
    Rng::with_seed(1).shuffle(&mut shuffled[..4998]);
    for case in [chain(&in_order[..200]), chain(&in_order), chain(&shuffled), random(300, 5000)] {
        for (program, most_runs) in [(boxed as fn(&Case) -> Run, 150), (boxed_crash, 200)] {
            let told = slowly(&case, program);
            assert!(told.input.starts_with("129 3\n") && told.runs <= most_runs, "{told:?}");
            told.omits(&["ran out"]);
        }
    }
}

/// Above tag 127, the program puts a playlist of several records first.
#[test]
fn a_fault_in_a_chain_of_merges_shrinks_to_three_operations() {
    let merges = (1..2000).map(|from| Merge { into: from + 1, from });
    let operations = merges.chain([LookUp { tag: 2000, position: 2000 }]).collect();
    let told = slowly(&Case { problem: APPENDED, size: 2000, operations }, |case| {
        if case.operations.iter().any(|operation| matches!(operation, Split { .. })) {
            return right(case);
        }
        let mut playlists: Vec<Vec<u32>> = (0..=case.size).map(|record| vec![record]).collect();
        let mut output = String::new();
        for &operation in &case.operations {
            if let Merge { into, from } = operation {
                let added = std::mem::take(&mut playlists[from as usize]);
                let playlist = &mut playlists[into as usize];
                let at = if into > 127 && added.len() > 1 { 0 } else { playlist.len() };
                playlist.splice(at..at, added);
            } else if let LookUp { tag, position } = operation {
                output += &format!("{}\n", playlists[tag as usize][position as usize - 1]);
            }
        }
        Run { output: output.into(), ..Run::default() }
    });
    assert!(told.input.starts_with("128 3\n") && told.runs <= 110, "{told:?}");
}

#[test]
fn a_fault_that_needs_most_of_a_long_input_is_soon_left_alone() {
    let overflows_a_buffer: fn(&Case) -> bool = |case| case.to_string().len() > 105_000;
    let overflows_a_pool: fn(&Case) -> bool = |case| moves(case) > 3000;
    for is_hit in [overflows_a_buffer, overflows_a_pool] {
        for fault in [wrong, |_: &Case| crash()] {
            let told = slowly(&random(10_000, 10_000), |case| {
                if is_hit(case) {
                    fault(case)
                } else {
                    right(case)
                }
            });
            assert!(told.input.is_empty() && told.runs <= 130, "{told:?}");
        }
    }
}

/// No half, quarter or eighth can go, just as for a buffer that overflows.
#[test]
fn a_fault_that_needs_many_scattered_operations_is_still_printed() {
    let mark: Operation = Move { pigeon: 1, nest: 1 };
    for (needed, gap) in [(40, 100), (299, 5), (299, 2)] {
        let mut case = random(1000, needed * gap);
        case.operations.iter_mut().step_by(gap as usize).for_each(|operation| *operation = mark);
        let (options, _file) = own(&case.to_string());
        let told = stress(&options, |case, _| {
            let marks = case.operations.iter().filter(|&&operation| operation == mark).count();
            if marks >= needed as usize {
                crash()
            } else {
                right(case)
            }
        });
        assert!(told.input.starts_with(&format!("1 {}\n", needed + 1)), "{told:?}");
    }
}

/// As when a table with an entry for each operation is given the length N.
#[test]
fn a_fault_that_needs_more_operations_than_pigeons_is_still_printed() {
    let told = slowly(&random(2000, 2001), |case| {
        if case.operations.len() > case.size as usize {
            crash()
        } else {
            right(case)
        }
    });
    assert!(told.input.lines().count() <= 4 && !told.input.is_empty(), "{told:?}");
}

#[test]
fn the_report_says_if_time_ran_out_and_how_to_go_on() {
    let program = |case: &Case| Run { elapsed: seconds(1.0), ..boxed(case) };
    let (options, _file) = own(&chain(&Vec::from_iter(1..=200)).to_string());
    let first = stress(&options, |case, _| program(case));
    first.says(&["Shrinking ran out of time", "--stress --input FILE -- COMMAND"]);

    let (options, _file) = own(&first.input);
    assert!(stress(&options, |case, _| program(case)).input.len() < first.input.len());
}

/// 128 swaps of high nests among 5,000, and a report.
fn high_swaps() -> Case {
    Case { size: 5000, ..chain(&Vec::from_iter(4000..=4128)) }
}

/// No operation can go, and trying each in turn would take all the time.
#[test]
fn a_short_input_that_can_lose_no_operation_has_its_numbers_lowered() {
    for (least_size, start) in [(2, "2 129\n2 1 2\n2 1 2\n"), (5000, "5000 129\n2 1 2\n2 2 3\n")] {
        let (options, _file) = own(&high_swaps().to_string());
        let told = stress(&options, |case, _| {
            let run =
                if swaps(case) >= 128 && case.size >= least_size { crash() } else { right(case) };
            Run { elapsed: seconds(1.0), ..run }
        });
        assert!(told.input.starts_with(start), "{told:?}");
    }
}

/// In the second case a lower size crashes only once, so the input goes back to its first size.
#[test]
fn going_on_is_not_offered_if_the_input_comes_back_unchanged() {
    let first = high_swaps();
    for lucky_runs in [0, 1] {
        let luck = Cell::new(lucky_runs);
        let (options, _file) = own(&first.to_string());
        let told = stress(&options, |case, _| {
            let is_lucky = swaps(case) >= 128 && case.size == 5000 - 1 && luck.replace(0) > 0;
            let is_hit = case.size == 5000 && case.operations == first.operations;
            Run { elapsed: seconds(1.0), ..if is_hit || is_lucky { crash() } else { right(case) } }
        });
        told.says(&["ran out of time, and found no simpler input"]).omits(&["--input"]);
        assert_eq!((told.input, luck.get()), (first.to_string(), 0));
    }
}

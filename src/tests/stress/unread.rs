//! The hint on input.txt and templates, for a program that never reads its input.

use super::*;

/// The answer is 1. Each output is wrong, missing or too long, and one comes with a complaint.
#[test]
fn wrong_output_from_a_program_that_never_read_is_put_down_to_that() {
    let (options, _file) = own(&reports(1));
    for (output, errors, time) in
        [("7", "", 0.0), ("", "", 0.0), ("1 2", "", 0.0), ("", "error", 0.0), ("7", "", 3.0)]
    {
        for has_touched_input in [false, true] {
            let mut run = Run { output: output.into(), errors: errors.into(), ..Run::default() };
            run.has_touched_input = has_touched_input;
            run.used.time = seconds(time);
            let told = stress(&options, |_, _| run.clone());
            if has_touched_input {
                told.omits(&["never to have read"]);
            } else {
                told.says(&["seems never to have read"]).omits(&["flush"]);
                told.says(&["`-DONLINE_JUDGE`", "`java -DONLINE_JUDGE=true`"]);
            }
        }
    }
}

/// A program that is built with it would pass here, and fail on Kattis.
#[test]
fn for_collection_the_advice_is_not_to_define_online_judge() {
    let told = stress_problem(SORTED, &options(), |_, _| Run::default());
    told.says(&["Java templates", "Kattis is not known to define it", "take the file out"])
        .omits(&["-DONLINE"]);
}

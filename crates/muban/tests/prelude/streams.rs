//! Whole programs: what reaches standard output, in which order, and when.

use crate::child::{run, start};
use muban::prelude::*;
use std::process::exit;

#[test]
fn input_carries_on_across_loops_functions_and_threads() {
    fn case() {
        input! { a: [i64] }
        outln!(a.iter().sum::<i64>());
    }
    let ended = run("\u{feff}2\r\n2 1 2\r\n1\t5\r\n0  1 9  1 4", || {
        input! { cases: usize }
        (0..cases).for_each(|_| case());
        with_stack(1, case);
        flush().unwrap();
        std::thread::spawn(case).join().unwrap();
        case();
        assert!(is_stdin_empty());
    });
    assert_eq!(ended.success(), "3\n5\n0\n9\n4\n");
}

#[test]
fn bad_input_is_reported_with_its_place() {
    let ended = run("2\n1 x", || {
        outln!("before");
        input! { _a: [Usize1] }
    });
    assert_eq!((ended.status, &*ended.output), (2, "before\n"));
    assert_eq!(ended.errors, "<stdin>:2:3: expected an integer (value), found `x`\n");
}

#[test]
fn a_negative_length_is_bad_input() {
    let ended = run("\n -1 5", || {
        input! { n: i64, _a: [u8; n] }
    });
    assert_eq!(ended.status, 2);
    assert!(ended.errors.starts_with("<stdin>:2:2: the length of the next list"), "{ended:?}");
}

#[test]
fn exit_keeps_the_output_of_the_macros() {
    let ended = run("", || {
        outln!("outside");
        with_stack(1, || {
            out!("no", "line break");
            exit(0)
        })
    });
    assert_eq!(ended.success(), "outside\nno line break");
}

#[test]
fn exit_keeps_the_output_of_run() {
    let ended = run("", || {
        io::run(|_, out| {
            out.lines(0..30_000);
            exit(0)
        })
    });
    assert!(ended.success().lines().eq((0..30_000).map(|line| line.to_string())));
}

#[test]
fn a_panic_keeps_the_output() {
    let ended = run("", || {
        outln!(1);
        panic!("on purpose");
    });
    assert_eq!((ended.status, &*ended.output), (101, "1\n"));
}

#[test]
fn the_macros_and_the_writer_of_run_keep_their_order() {
    let ended = run("3 5", || {
        outln!(1);
        io::run(|input, out| {
            input! { from input, a: i32 }
            out.line(2);
            outln!(a);
            out.line(4).flush()?;
            println!("{}", input.read::<i32>()?);
            Ok(())
        });
        outln!(6);
    });
    assert_eq!(ended.success(), "1\n2\n3\n4\n5\n6\n");
}

#[test]
fn input_works_inside_run_while_its_reader_is_idle() {
    let ended = run("4", || {
        io::run(|_, out| {
            out.line(read_value!(u8) + 1);
            Ok(())
        })
    });
    assert_eq!(ended.success(), "5\n");
}

#[cfg(not(feature = "lean"))]
#[test]
fn two_readers_of_standard_input_are_refused() {
    let ended = run("1 2", || {
        io::run(|input, out| {
            out.line(input.read::<u8>()? + read_value!(u8));
            Ok(())
        })
    });
    assert!(ended.status == 101 && ended.errors.contains("from input"), "{ended:?}");
}

fn doubles_each_reply(main: fn()) {
    let mut program = start(main);
    for (question, reply) in [("? 1\n", "4\n"), ("? 8\n", "5\n")] {
        assert_eq!(program.receive(), question);
        program.send(reply);
    }
    assert_eq!(program.finish().success(), "! 10\n");
}

#[test]
fn a_question_is_sent_before_input_waits() {
    doubles_each_reply(|| {
        outln!("?", 1);
        input_interactive! { reply: i32 }
        outln!("!", 2 * ask!("?", 2 * reply => i32));
    });
}

#[test]
fn a_question_is_sent_before_the_reader_of_run_waits() {
    doubles_each_reply(|| {
        io::run(|input, out| {
            out.line("? 1");
            outln!("?", 2 * input.read::<i32>()?);
            out.line(("!", 2 * input.read::<i32>()?));
            Ok(())
        })
    });
}

#[test]
fn reading_does_not_wait_for_a_lock_on_standard_output() {
    let ended = run("7", || {
        let _held = std::io::stdout().lock();
        println!("{}", with_stack(1, || read_value!(u8)));
    });
    assert_eq!(ended.success(), "7\n");
}

#[test]
fn an_argument_may_print_and_any_number_of_them_may_be_given() {
    let ended = run("", || {
        let noisy = || {
            outln!("inner");
            1.5f32
        };
        outln!(noisy(), 2, 3, 4, 5, 6, 7, [8, 9, 0][..2], '{', "}",);
        outln!();
    });
    assert_eq!(ended.success(), "inner\n1.5 2 3 4 5 6 7 8 9 { }\n\n");
}

#[test]
fn debug_speaks_only_with_debug_assertions() {
    let ended = run("", || debug!(1 + 1, "a"));
    let shown = format!("[{}] 1 + 1 = 2, \"a\" = \"a\"\n", line!() - 1);
    assert_eq!(ended.errors, if cfg!(debug_assertions) { &shown } else { "" });
}

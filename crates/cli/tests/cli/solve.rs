use crate::muban;
use std::io::Write;
use std::process::{Command, Stdio};

#[test]
fn the_readme_example_is_solved_by_name_and_by_alias() {
    let example = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/sleepy-game.txt");
    for name in ["sleepy-game", "CF936B"] {
        assert_eq!(muban(&["solve", name, example], "").stdout, "Win\n1 2 3 4 2 5\n");
    }
}

#[test]
fn files_as_people_save_them_are_solved() {
    let text = "\u{feff}2\r\n10\u{a0}20\r\n\r\n3\u{3000}4";
    let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [text.into(), little, big] {
        assert_eq!(muban(&["solve", "many-aplusb"], bytes).stdout, "30\n7\n");
    }
}

#[test]
fn bad_input_exits_2_with_its_place_and_no_answer() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("board.txt");
    for (bytes, message) in [
        (&b"2 x"[..], "1:3: expected an integer (edge count), found `x`"),
        (b"2 1\n1 2\n0\n", "4:1: expected an integer (vertex), but the input ends here"),
        (b"2 1\n1 9", "2:3: vertex 9 is out of range 1..=2"),
        (b"100000000000000000", "1:1: vertex count 100000000000000000 is out of range 1..=1000000"),
        (b"1 0 0 1\n 7", "2:2: expected nothing more, found `7`"),
        (b"1\x002\0 \x000\0", "1:1: cannot decode these bytes; save the file as UTF-8"),
        (b"1\xa1\xa10", "1:1: cannot decode these bytes; save the file as UTF-8"),
        (b"\xff\xfe1\0 \0\0\xd8 \0", "1:3: cannot decode these bytes; save the file as UTF-8"),
    ] {
        std::fs::write(&file, bytes).unwrap();
        let run = muban(&["solve", "sleepy-game", file.to_str().unwrap()], "");
        assert_eq!((run.status, run.stdout.as_str()), (2, ""));
        assert_eq!(run.stderr, format!("{}:{message}\n", file.display()));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_false_count_is_refused_under_a_memory_cap() {
    // For these, one large number is a whole input, and no count.
    let uncounted = ["split-and-sort", "prime-factors", "calculator", "squarefree-count"];
    for problem in muban_problems::all().filter(|problem| !uncounted.contains(&problem.name)) {
        let sample = problem.sample().input;
        let first = sample.split_whitespace().next().unwrap();
        if first.parse::<u64>().is_ok() {
            let mut capped = assert_cmd::Command::new("sh");
            capped.args(["-c", r#"ulimit -v 2097152 && exec "$0" solve "$1""#]);
            capped.args([env!("CARGO_BIN_EXE_muban"), problem.name]);
            capped.write_stdin("100000000000000000").assert().code(2);
        }
    }
}

#[test]
fn a_mistyped_name_gets_a_suggestion() {
    let run = muban(&["solve", "sleepygame"], "");
    assert_eq!(run.status, 2);
    assert!(run.stderr.contains("did you mean `sleepy-game`?"), "{run:?}");
}

#[test]
fn a_closed_pipe_is_no_error() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_muban"));
    command.args(["solve", "many-aplusb"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(b"1 2 3").unwrap();
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_standard_error_leaves_the_status_alone() {
    let (_, nobody_reads) = std::io::pipe().unwrap();
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_muban"));
    let status = command.args(["solve", "nim", "no-such-file"]).stderr(nobody_reads).status();
    assert_eq!(status.unwrap().code(), Some(2));
}

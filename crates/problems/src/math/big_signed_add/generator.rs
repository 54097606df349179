use super::solution::MAX_LEN;
use crate::random::{Choices, Scale};
use muban::io::Writer;

pub(super) fn generate(choices: &mut Choices, out: &mut Writer) {
    let longest = choices.limit(2_000_000, MAX_LEN - 1);
    let hint = choices.shape(&[0, 0, 0, 0, 0, 0, 0, 1]);
    // The cases share the judge's bound on all characters.
    let pairs = match (choices.hinted(0..=1, hint), choices.scale()) {
        (1, _) => choices.list(1..=200_000, |choices, _| {
            [(); 2].map(|()| choices.value(-999_999_999..=999_999_999).to_string())
        }),
        (_, Scale::Exactly(_)) => vec![long_pair(choices, longest)],
        (_, Scale::AtMost(_)) => choices.cases(|choices| long_pair(choices, longest / 4)),
    };
    out.line(pairs.len()).lines(pairs);
}

/// Runs of nines make long carries, and a shared beginning cancels under opposite signs.
fn long_pair(choices: &mut Choices, longest: usize) -> [String; 2] {
    let [a, mut b] = [(); 2].map(|()| choices.word(1..=longest, "9012345678"));
    match choices.int(0..=3) {
        1 => b.truncate(choices.int(1..=b.len())),
        2 if b.len() >= a.len() => {
            let shared = choices.int(0..=a.len());
            b = format!("{}{}", &a[..shared], &b[shared..a.len()]);
        }
        3 => b = format!("1{}", "0".repeat(b.len() - 1)),
        _ => {}
    }
    [a, b].map(|digits| {
        let sign = ["", "-", "+"][choices.int(0..=choices.limit(1, 2))];
        match digits.trim_start_matches('0') {
            _ if choices.is_wide() => format!("{sign}{digits}"),
            "" => "0".to_owned(),
            digits => format!("{sign}{digits}"),
        }
    })
}

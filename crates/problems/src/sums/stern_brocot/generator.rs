use super::solution::{MAX_QUERIES, MAX_VALUE};
use crate::random::Choices;
use crate::sums::numbers::ratio;
use muban::io::Writer;
use muban::math::{Branch, SternBrocot};

pub(super) fn generate(choices: &mut Choices, out: &mut Writer) {
    let queries = choices.list(choices.limit(1..=100_000, 0..=MAX_QUERIES), |it, _| query(it));
    out.line(queries.len()).lines(queries);
}

fn query(choices: &mut Choices) -> String {
    let most = choices.limit(1_000_000_000, MAX_VALUE);
    let (kind, parts) = (choices.int(0..=4), ratio(choices, most));
    let node = SternBrocot::new(parts.0, parts.1);
    let (p, q) = choices.limit(node.fraction(), parts);
    let depth = choices.rng().int(0..=node.depth());
    match kind {
        0 => format!("ENCODE_PATH {p} {q}"),
        1 => {
            let letter = |branch| if branch == Branch::Left { 'L' } else { 'R' };
            let runs = node.path().map(|(branch, steps)| format!(" {} {steps}", letter(branch)));
            format!("DECODE_PATH {}{}", node.path().count(), runs.collect::<String>())
        }
        2 => {
            // Two random fractions would part near the root.
            let fork = node.ancestor_at_depth(depth).expect("it is no deeper than the node");
            let branch = [Branch::Left, Branch::Right][choices.rng().int(0..2)];
            let near = fork.descendant(branch, choices.rng().int(0..3)).unwrap_or(fork).fraction();
            let (r, s) = (choices.hinted(1..=most, near.0), choices.hinted(1..=most, near.1));
            let (r, s) = choices.limit(SternBrocot::new(r, s).fraction(), (r, s));
            format!("LCA {p} {q} {r} {s}")
        }
        3 => {
            let hint = [depth, depth, node.depth(), node.depth() + 1][choices.rng().int(0..4)];
            format!("ANCESTOR {} {p} {q}", choices.hinted(choices.limit(1, 0)..=most, hint))
        }
        _ => format!("RANGE {p} {q}"),
    }
}

//! Stern-Brocot Tree (Library Checker).

use muban::io::{self, Reader, Writer};
use muban::math::{Branch, SternBrocot};

pub const MAX_QUERIES: usize = 1_000_000;
pub const MAX_VALUE: u64 = 1_000_000_000_000_000_000;
const MAX_RUNS: usize = 1000;

pub fn solve(input: &mut Reader, out: &mut Writer) -> io::Result<()> {
    let mut path = Vec::new();
    for _ in 0..input.int("query count", 0..=MAX_QUERIES)? {
        match input.word_up_to("query type", 20)? {
            "ENCODE_PATH" => {
                path.clear();
                path.extend(read_node(input)?.path());
                out.put(path.len());
                for &(branch, steps) in &path {
                    out.put(if branch == Branch::Left { " L " } else { " R " }).put(steps);
                }
                out.put('\n')
            }
            "DECODE_PATH" => out.line(read_path(input)?.fraction()),
            "LCA" => out.line(read_node(input)?.lca(read_node(input)?).fraction()),
            "ANCESTOR" => {
                let depth = input.int("depth", 0..=MAX_VALUE)?;
                match read_node(input)?.ancestor_at_depth(depth) {
                    Some(ancestor) => out.line(ancestor.fraction()),
                    None => out.line(-1),
                }
            }
            "RANGE" => out.line(read_node(input)?.bounds()),
            _ => {
                return Err(
                    input.error("a query is ENCODE_PATH, DECODE_PATH, LCA, ANCESTOR or RANGE")
                );
            }
        };
    }
    Ok(())
}

fn read_node(input: &mut Reader) -> io::Result<SternBrocot> {
    let numerator = input.int("numerator", 1..=MAX_VALUE)?;
    Ok(SternBrocot::new(numerator, input.int("denominator", 1..=MAX_VALUE)?))
}

fn read_path(input: &mut Reader) -> io::Result<SternBrocot> {
    let mut node = SternBrocot::ROOT;
    for _ in 0..input.int("run count", 0..=MAX_RUNS)? {
        let branch = match input.read()? {
            'L' => Branch::Left,
            'R' => Branch::Right,
            _ => return Err(input.error("a step is `L` or `R`")),
        };
        let next = node.descendant(branch, input.int("run length", 1..=MAX_VALUE)?);
        let fits = |node: &SternBrocot| node.fraction().0.max(node.fraction().1) <= MAX_VALUE;
        node = next.filter(fits).ok_or_else(|| {
            input.error(format_args!(
                "the path leads to a numerator or denominator above {MAX_VALUE}"
            ))
        })?;
    }
    Ok(node)
}

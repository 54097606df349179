use crate::geometry::brute::{side, spots};
use crate::testing::{Tokens, problem_tests};

problem_tests!();

fn brute(input: &mut Tokens) -> Option<String> {
    let [corners, points] = [(); 2].map(|_| {
        let count = input.read();
        spots(input, count)
    });
    let answers = (0..input.read::<usize>()).map(|_| {
        let [a, b, c] = [(); 3].map(|_| corners[input.read::<usize>()]);
        let sides = |&p| [side(a, b, p), side(b, c, p), side(c, a, p)].map(i128::signum);
        let inside = points.iter().map(sides).filter(|&it| it == [1; 3] || it == [-1; 3]);
        format!("{}\n", inside.count())
    });
    Some(answers.collect())
}

fn validate(input: &mut Tokens, _: &str) {
    let [n, _] = [(); 2].map(|_| {
        let count = input.within(1..=500);
        spots(input, count).len()
    });
    let q: usize = input.within(1..=1_000_000);
    input.vec_within(3 * q, 0..n);
}

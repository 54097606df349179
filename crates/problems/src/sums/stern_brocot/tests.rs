use crate::testing::{Tokens, problem_tests};

problem_tests!();

type Pair = (u128, u128);

/// The lower bound and the upper, and the runs that led there.
struct Walk {
    ends: [Pair; 2],
    runs: Vec<(&'static str, u128)>,
}

impl Walk {
    fn new() -> Self {
        Self { ends: [(0, 1), (1, 0)], runs: Vec::new() }
    }

    fn moved(&self, letter: &str, steps: u128) -> Pair {
        let (own, other) =
            (self.ends[usize::from(letter == "L")], self.ends[usize::from(letter == "R")]);
        (own.0 + steps * other.0, own.1 + steps * other.1)
    }

    fn go(&mut self, letter: &'static str, steps: u128) {
        self.ends[usize::from(letter == "L")] = self.moved(letter, steps);
        match self.runs.last_mut() {
            Some(run) if run.0 == letter => run.1 += steps,
            _ => self.runs.push((letter, steps)),
        }
    }

    fn fraction(&self) -> Pair {
        self.moved("L", 1)
    }

    fn depth(&self) -> u128 {
        self.runs.iter().map(|run| run.1).sum()
    }

    /// Takes strides of powers of two, for as long as every target stays between the bounds.
    fn towards(targets: &[Pair], most_depth: u128) -> Self {
        let mut walk = Self::new();
        loop {
            let allows = |letter: &str, steps: u128| {
                let (p, q) = walk.moved(letter, steps);
                let is_inside =
                    |&(x, y): &Pair| if letter == "L" { x * q < p * y } else { p * y < x * q };
                walk.depth() + steps <= most_depth && targets.iter().all(is_inside)
            };
            let Some(letter) = ["L", "R"].into_iter().find(|it| allows(it, 1)) else { return walk };
            let strides = (0..).map(|bits| 1 << bits).take_while(|&steps| allows(letter, steps));
            walk.go(letter, strides.last().unwrap());
        }
    }

    fn read(input: &mut Tokens) -> Self {
        let mut walk = Self::new();
        for _ in 0..input.read::<usize>() {
            let letter = ["L", "R"].into_iter().zip([input.word(); 2]).find(|it| it.0 == it.1);
            assert!(walk.runs.last().is_none_or(|run| run.0 != letter.unwrap().0));
            walk.go(letter.unwrap().0, input.within(1..));
        }
        walk
    }
}

fn brute(input: &mut Tokens) -> Option<String> {
    let pair = |input: &mut Tokens| (input.read(), input.read());
    let shown = |(p, q): Pair| format!("{p} {q}");
    let queries: usize = input.read();
    let answer = |_| match input.word() {
        "ENCODE_PATH" => {
            let runs = Walk::towards(&[pair(input)], u128::MAX).runs;
            runs.iter()
                .fold(runs.len().to_string(), |text, run| format!("{text} {} {}", run.0, run.1))
        }
        "DECODE_PATH" => shown(Walk::read(input).fraction()),
        "LCA" => shown(Walk::towards(&[pair(input), pair(input)], u128::MAX).fraction()),
        "ANCESTOR" => {
            let depth = input.read();
            let walk = Walk::towards(&[pair(input)], depth);
            if walk.depth() == depth { shown(walk.fraction()) } else { "-1".into() }
        }
        _ => Walk::towards(&[pair(input)], u128::MAX).ends.map(shown).join(" "),
    };
    Some((0..queries).map(answer).collect::<Vec<String>>().join("\n"))
}

fn validate(input: &mut Tokens, _: &str) {
    const MOST: u32 = 1_000_000_000;
    for _ in 0..input.within(1..=100_000) {
        let fractions = match input.word() {
            "DECODE_PATH" => {
                let (p, q) = Walk::read(input).fraction();
                assert!(p.max(q) <= MOST.into());
                0
            }
            "ANCESTOR" => {
                input.within(1..=MOST);
                1
            }
            "LCA" => 2,
            "ENCODE_PATH" | "RANGE" => 1,
            other => panic!("{other}"),
        };
        for _ in 0..fractions {
            let (mut p, mut q) = (input.within(1..=MOST), input.within(1..=MOST));
            while q > 0 {
                (p, q) = (q, p % q);
            }
            assert_eq!(p, 1);
        }
    }
}

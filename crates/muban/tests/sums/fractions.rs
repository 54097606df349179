//! The Stern-Brocot tree, the search among fractions, and continued fractions.

use crate::support::for_seeds;
use muban::math::{self, Branch, Fraction, SternBrocot};

type Pair = (u64, u64);

fn is_less(a: Pair, b: Pair) -> bool {
    (a.0 as u128 * b.1 as u128) < b.0 as u128 * a.1 as u128
}

/// One step at a time: the nodes from the root on, the branches, and the last bounds.
fn walk(target: Pair) -> (Vec<Pair>, Vec<Branch>, (Pair, Pair)) {
    let (mut nodes, mut branches, mut low, mut high) = (vec![], vec![], (0, 1), (1, 0));
    loop {
        let node = (low.0 + high.0, low.1 + high.1);
        nodes.push(node);
        if is_less(target, node) {
            branches.push(Branch::Left);
            high = node;
        } else if is_less(node, target) {
            branches.push(Branch::Right);
            low = node;
        } else {
            return (nodes, branches, (low, high));
        }
    }
}

#[test]
fn a_node_agrees_with_a_walk_of_single_steps() {
    for_seeds(3000, |rng| {
        let [own, other] = [(); 2].map(|_| (rng.int(1..=30), rng.int(1..=30)));
        let (node, (nodes, branches, bounds)) = (SternBrocot::new(own.0, own.1), walk(own));
        assert_eq!(Some(&node.fraction()), nodes.last());
        assert_eq!((node.bounds(), node.depth()), (bounds, branches.len() as u64));
        assert!(
            node.path().eq(branches.chunk_by(|a, b| a == b).map(|it| (it[0], it.len() as u64)))
        );
        let decoded =
            node.path().try_fold(SternBrocot::ROOT, |at, run| at.descendant(run.0, run.1));
        assert_eq!(decoded, Some(node));
        for depth in 0..=nodes.len() {
            let ancestor = nodes.get(depth).map(|it| SternBrocot::new(it.0, it.1));
            assert_eq!(node.ancestor_at_depth(depth as u64), ancestor);
        }
        let others = walk(other).0;
        let common = nodes.iter().rfind(|it| others.contains(it)).unwrap();
        assert_eq!(node.lca(SternBrocot::new(other.0, other.1)).fraction(), *common);
    });
}

#[test]
fn nodes_reach_the_end_of_64_bits_and_no_further() {
    let most = u64::MAX;
    for (fraction, branch) in [((most, 1), Branch::Right), ((1, most), Branch::Left)] {
        let node = SternBrocot::new(fraction.0, fraction.1);
        assert_eq!((node.fraction(), node.depth()), (fraction, most - 1));
        assert_eq!(SternBrocot::ROOT.descendant(branch, most - 1), Some(node));
        assert_eq!(SternBrocot::ROOT.descendant(branch, most), None);
        assert_eq!(node.descendant(branch, 0), Some(node));
        assert_eq!([Branch::Left, Branch::Right].map(|it| node.descendant(it, 1)), [None; 2]);
    }
    assert_eq!(SternBrocot::new(most, most), SternBrocot::ROOT);
}

#[test]
fn the_nearest_fractions_are_those_of_the_sorted_list() {
    for (most_p, most_q) in (1..=8).flat_map(|p| (1..=8).map(move |q| (p, q))) {
        let mut all = Vec::from_iter((1..=most_q).flat_map(|q| (0..=most_p).map(move |p| (p, q))));
        all.sort_by(|a, b| (a.0 * b.1).cmp(&(b.0 * a.1)));
        all.dedup_by(|a, b| a.0 * b.1 == b.0 * a.1);
        for target in (0..=20).flat_map(|p| (1..=20).map(move |q| (p, q))) {
            let less = all.iter().copied().rfind(|&it| is_less(it, target));
            let at_most = all.iter().copied().rfind(|&it| !is_less(target, it)).unwrap();
            let at_least = all.iter().copied().find(|&it| !is_less(it, target));
            assert_eq!(math::nearest_fractions(target, most_p, most_q), (at_most, at_least));
            let found = math::search_fractions(most_p, most_q, |p, q| {
                assert!(all.contains(&(p, q)));
                !is_less((p, q), target)
            });
            assert_eq!(found, (less, at_least));
        }
    }
}

#[test]
fn a_search_of_64_bits_takes_few_tests_and_ends_at_neighbours() {
    for_seeds(3000, |rng| {
        let [x, y, most_p, most_q] = [(); 4].map(|_| match rng.int(0..4) {
            0 => u64::MAX,
            _ => (rng.bits() >> rng.int(0..64)).max(1),
        });
        let mut tests = 0;
        let (low, high) = math::search_fractions(most_p, most_q, |p, q| {
            tests += 1;
            is_less((x, y), (p, q))
        });
        assert!(tests <= 4 * 64, "{tests}");
        let (low, end) = (low.unwrap(), high.unwrap_or((1, 0)));
        assert!(!is_less((x, y), low) && is_less((x, y), end));
        assert!(low.0.max(end.0) <= most_p && low.1.max(end.1) <= most_q);
        assert_eq!(end.0 as u128 * low.1 as u128 - low.0 as u128 * end.1 as u128, 1);
        assert!(low.0 > most_p - end.0 || low.1 > most_q - end.1);
        let at_least = if is_less(low, (x, y)) { high } else { Some(low) };
        assert_eq!(math::nearest_fractions((x, y), most_p, most_q), (low, at_least));
    });
}

#[test]
fn terms_and_convergents_evaluate_to_their_fractions() {
    let value = |terms: &[i64]| {
        let wholes = terms.iter().rev().map(|&term| Fraction::from(term));
        let value = wholes.reduce(|rest, term| term + Fraction::ONE / rest).unwrap();
        (value.numerator(), value.denominator())
    };
    for (p, q) in (-30..=30).flat_map(|p| (1..=30).map(move |q| (p, q))) {
        let terms = math::continued_fraction(p, q);
        assert!(terms[1..].iter().all(|&term| term > 0) && terms[1..].last() != Some(&1));
        assert_eq!(value(&terms).0 * q, value(&terms).1 * p);
        let prefixes = (1..=terms.len()).map(|len| value(&terms[..len]));
        assert!(math::convergents(terms.clone()).eq(prefixes));
    }
    assert_eq!(math::continued_fraction(i64::MIN, i64::MAX), [-2, 1, i64::MAX - 1]);
    assert_eq!(math::convergents(Vec::<i64>::new()).next(), None);
}

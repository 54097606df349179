//! The counting numbers, subsequences and spanning trees, against brute forces.

#[path = "../support/mod.rs"]
mod support;

mod binomials;
mod sequences;
mod subsets;
mod trees;

/// One type serves every modulus, so that each algorithm is compiled once.
type Mint = muban::math::DynModInt<0>;

/// 1, small primes and their powers, composites with small and with large primes, primes with and
/// without a transform, and the ends of the type.
const MODULI: [u32; 14] = [
    1,
    2,
    3,
    4,
    7,
    31,
    720,
    37 * 41,
    1009 * 1013,
    998244353,
    1000000007,
    1 << 31,
    4294967291,
    u32::MAX,
];

fn for_moduli(mut test: impl FnMut(u64)) {
    for modulus in MODULI {
        Mint::set_modulus(modulus);
        test(modulus.into());
    }
}

fn values(residues: Vec<Mint>) -> Vec<u64> {
    residues.into_iter().map(|residue| residue.value().into()).collect()
}

/// Rows 0 to `last` of the triangle in which (n, k) is (n - 1, k - 1) plus `factor(n, k)` times
/// (n - 1, k).
fn triangle(last: usize, modulus: u64, factor: fn(u64, u64) -> u64) -> Vec<Vec<u64>> {
    let mut rows = vec![vec![1 % modulus]];
    for n in 1..=last {
        let above = [&[0], &rows[n - 1][..], &[0]].concat();
        let entry = |k: usize| (above[k] + factor(n as u64, k as u64) * above[k + 1]) % modulus;
        rows.push((0..=n).map(entry).collect());
    }
    rows
}

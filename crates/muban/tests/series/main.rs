//! The transform, polynomials and power series, against quadratic arithmetic on plain integers.

mod arithmetic;
mod functions;
mod transform;

use muban::math::DynModInt;
use muban::poly::Poly;
use muban::util::Rng;

type Mint = DynModInt<0>;

/// With a long transform, a short one, none, and one too large for the kernels.
const PRIMES: [u32; 5] = [998244353, 257, 1000000007, 3221225473, 4294967291];
/// Small and composite moduli. 257 · 769 has a transform.
const OTHERS: [u32; 8] = [1, 2, 3, 4, 12, 257 * 769, 1 << 30, u32::MAX];
/// On both sides of each length where the method changes.
const LENGTHS: [usize; 18] = [0, 1, 2, 3, 4, 5, 8, 9, 16, 17, 18, 32, 33, 64, 65, 100, 129, 200];

/// Runs `test` under each modulus.
fn under(moduli: &[&[u32]], test: impl Fn(&mut Rng, u32)) {
    for modulus in moduli.concat() {
        Mint::set_modulus(modulus);
        test(&mut Rng::new(modulus as u64), modulus);
    }
}

/// Dense, sparse or all -1.
fn random(rng: &mut Rng, len: usize) -> Poly<Mint> {
    let shape = rng.int(0..5);
    Poly::new((0..len).map(|_| match shape {
        0 => -1,
        1 if rng.chance(0.8) => 0,
        _ => rng.int(0..1i64 << 32),
    }))
}

fn any_len(rng: &mut Rng) -> usize {
    LENGTHS[rng.int(0..LENGTHS.len())]
}

/// The first `len` coefficients of the product.
fn times(a: &[Mint], b: &[Mint], len: usize) -> Vec<Mint> {
    let mut sums = vec![0u128; len];
    for (i, x) in a.iter().enumerate().take(len) {
        for (sum, y) in sums[i..].iter_mut().zip(b) {
            *sum += x.value() as u128 * y.value() as u128;
        }
    }
    sums.into_iter().map(Mint::new).collect()
}

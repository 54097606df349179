use crate::by_hand::{power, powers_until_repeat, times};
use crate::support::{CHAIN, for_seeds};
use muban::math::{PowerTowers, tetration_mod};

/// The whole tower, or `u64::MAX` if it is more.
fn exact(floors: &[u64]) -> u64 {
    floors.iter().rev().fold(1, |above: u64, base| base.saturating_pow(above.min(99) as u32))
}

/// Lists the powers of each floor until they repeat, and so needs no totient.
fn by_cycles(floors: &[u64], modulus: u64) -> u64 {
    let Some((&base, above)) = floors.split_first() else { return 1 % modulus };
    let (powers, start) = powers_until_repeat(base, modulus);
    if exact(above) < powers.len() as u64 {
        return powers[exact(above) as usize];
    }
    let period = powers.len() - start;
    let place = by_cycles(above, period as u64) as usize;
    powers[(start..powers.len()).find(|at| at % period == place).unwrap()]
}

#[test]
fn every_tower_of_tiny_floors_agrees_with_the_cycles_of_its_powers() {
    for modulus in [1, 2, 3, 4, 6, 9, 32, 96] {
        let towers = PowerTowers::new(modulus);
        for height in 0..=8 {
            for code in 0..3u64.pow(height) {
                let floors = Vec::from_iter((0..height).map(|at| code / 3u64.pow(at) % 3));
                assert_eq!(towers.evaluate(&floors), by_cycles(&floors, modulus), "{floors:?}");
            }
        }
    }
}

#[test]
fn random_towers_agree_with_the_cycles_of_their_powers() {
    for_seeds(3000, |rng| {
        let (modulus, most) =
            (rng.int(1..=40u64) << rng.int(0..7), [3, 9, 70, u64::MAX][rng.int(0..4)]);
        let floors = Vec::from_iter((0..rng.int(0..20)).map(|_| rng.int(0..=most)));
        assert_eq!(PowerTowers::new(modulus).evaluate(&floors), by_cycles(&floors, modulus));
    });
}

#[test]
fn tetration_is_the_tower_of_equal_floors_at_any_height() {
    for modulus in 1..=50 {
        for base in 0..=6 {
            for height in (0..9).chain([40, 41]) {
                let expected = by_cycles(&vec![base; height as usize], modulus);
                assert_eq!(tetration_mod(base, height, modulus), expected);
                if height >= 40 {
                    assert_eq!(tetration_mod(base, u64::MAX - 41 + height, modulus), expected);
                }
            }
        }
    }
}

#[test]
fn wide_moduli_agree_with_repeated_powers() {
    for modulus in [u64::MAX, u64::MAX - 58, 1 << 63, 3 << 62, 10u64.pow(19)] {
        let towers = PowerTowers::new(modulus);
        for_seeds(50, |rng| {
            let (a, b, c) =
                (rng.bits() >> rng.int(0..64), rng.bits() >> rng.int(0..64), rng.int(0..70));
            assert_eq!(
                towers.evaluate(&[a, b, c]),
                (0..c).fold(a % modulus, |x, _| power(x, b, modulus))
            );
        });
        let squared = (0..65536).fold(2, |x, _| times(x, x, modulus));
        assert_eq!(tetration_mod(2, 6, modulus), squared);
    }
}

#[test]
fn the_parity_of_a_long_run_of_zeros_decides() {
    let floors = [vec![5], vec![0; CHAIN]].concat();
    let towers = PowerTowers::new(100);
    assert_eq!((towers.evaluate(&floors), towers.evaluate(&floors[..CHAIN])), (5, 1));
}

#[test]
#[should_panic(expected = "the modulus must be positive")]
fn a_modulus_of_zero_is_refused() {
    tetration_mod(2, 2, 0);
}

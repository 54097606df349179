use crate::support::for_seeds;
use muban::geometry::real::integrate;
use std::f64::consts::PI;

#[track_caller]
fn assert_near(found: Option<f64>, expected: f64) {
    let found = found.unwrap();
    assert!((found - expected).abs() <= 1e-9 * expected.abs().max(1.0), "{found} for {expected}");
}

#[test]
fn polynomials_kinks_and_jumps_give_their_antiderivatives() {
    for_seeds(100, |rng| {
        let [from, to, at] = [(); 3].map(|()| rng.float() * 10.0 - 5.0);
        let power = rng.int(0..9);
        let pairs: [[&dyn Fn(f64) -> f64; 2]; 4] = [
            [&|x| x.powi(power), &|x| x.powi(power + 1) / (power + 1) as f64],
            [&|x| (x - at).abs(), &|x| (x - at) * (x - at).abs() / 2.0],
            [&|x| (x - at).signum(), &|x| (x - at).abs()],
            [&|x| (x - at).max(0.0).sqrt(), &|x| (x - at).max(0.0).powf(1.5) / 1.5],
        ];
        for [function, antiderivative] in pairs {
            let found = integrate(from..=to, 1e-9, function);
            assert_near(found, antiderivative(to) - antiderivative(from));
        }
    });
}

#[test]
fn a_wave_is_not_taken_for_a_constant() {
    for waves in [1, 4, 64, 256] {
        assert_near(integrate(0.0..=PI, 1e-9, |x| (waves as f64 * x).sin().powi(2)), PI / 2.0);
    }
}

#[test]
fn a_staircase_is_not_taken_for_a_slope() {
    for steps in [50.0, 100.0, 256.0] {
        assert_near(integrate(0.0..=steps, 1e-9, f64::floor), steps * (steps - 1.0) / 2.0);
    }
}

#[test]
fn no_value_is_taken_outside_the_range() {
    assert_eq!(integrate(2.0..=2.0, 1e-9, |x| x), Some(0.0));
    let dome = |x: f64| ((x - 0.1) * (0.7 - x)).sqrt();
    assert_near(integrate(0.1..=0.7, 1e-9, dome), PI * 0.045);
}

#[test]
fn what_does_not_settle_has_no_integral() {
    let mut rng = muban::util::Rng::new(1);
    assert_eq!(integrate(0.0..=1.0, 1e-9, |_| rng.float()), None);
    assert_eq!(integrate(0.0..=1.0, 1e-9, |x| (x - 0.5).sqrt()), None);
    assert_eq!(integrate(0.0..=1.0, 1e-9, |x| 1.0 / (x * x - 0.5).abs()), None);
}

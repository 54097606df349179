use super::solution::MAX_TERMS;
use crate::random::Choices;
use crate::series::coefficients::{LARGEST, series};
use muban::io::Writer;
use muban::math::Mod998244353 as Mint;
use muban::poly::convolution;

pub(super) fn generate(choices: &mut Choices, out: &mut Writer) {
    // Both are made from the leading coefficient down.
    let mut f = series(choices, choices.limit(1, 0)..=LARGEST, MAX_TERMS);
    let mut g = series(choices, 1..=LARGEST, MAX_TERMS);
    let (n, m) = (f.len(), g.len());
    let hint = choices.shape(&[n / 2, m, n / 3, 1, n / 8, 2, n - 1, n / 2]);
    g.truncate(choices.hinted(1..=m, hint));
    let hint = choices.shape(&[0, 0, 1, 0, 0, 0, 1]);
    if choices.hinted(0..=1, hint) == 1 && g.len() <= n {
        // A multiple of g, but for the last few terms.
        let [q, g] = [&f[..=n - g.len()], &g].map(|x| Vec::from_iter(x.iter().map(|&c| c.into())));
        let exact = n - choices.int(0..=2.min(n - 1));
        f[..exact].iter_mut().zip(convolution::<Mint>(&q, &g)).for_each(|(x, y)| *x = y.value());
    }
    out.line((n, g.len())).words(f.iter().rev()).words(g.iter().rev());
}

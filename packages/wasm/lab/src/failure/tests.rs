//! The generating functions against plain convolution, on cases small enough for it.

use super::decryption::ring_lwe_per_bit;
use super::distribution::{Distribution, Sum};
use super::reconciliation::{SignedSum, per_bit};
use super::tail::log2_tail;

fn convolve(terms: &[(&Distribution, usize)]) -> Distribution {
    let draws = terms.iter().flat_map(|&(term, count)| vec![term; count]);
    draws.fold(Distribution(vec![1.0]), |sum, term| {
        let row = |(x, p)| term.outcomes().map(move |(y, q)| (x + y, p * q));
        Distribution::gather(sum.max() + term.max(), sum.outcomes().flat_map(row))
    })
}

/// The signed sum of the coefficients of a·b in Z[X]/(X⁴ + 1), over every a and b.
fn signed_product(noise: &Distribution, signs: [isize; 4]) -> Distribution {
    let values: Vec<_> = noise.outcomes().collect();
    let outcome = |code: usize| {
        let draws =
            [0, 1, 2, 3, 4, 5, 6, 7].map(|i| values[code / values.len().pow(i) % values.len()]);
        let term = |(i, j): (usize, usize)| {
            signs[(i + j) % 4] * draws[i].0 * draws[4 + j].0 * if i + j < 4 { 1 } else { -1 }
        };
        ((0..16).map(|k| (k / 4, k % 4)).map(term).sum(), draws.iter().map(|d| d.1).product())
    };
    Distribution::gather(8 * noise.max().pow(2), (0..values.len().pow(8)).map(outcome))
}

#[test]
fn the_signed_sum_has_the_exact_tail_up_to_its_largest_value() {
    for (k, signs) in [(1, [1, 1, 1, 1]), (1, [1, -1, 1, 1]), (2, [1, -1, -1, 1])] {
        let noise = Distribution::binomial(k);
        let exact = convolve(&[(&signed_product(&noise, signs), 24), (&noise, 4)]);
        let sum = SignedSum { noise, products: 24, stride: 1 };
        for from in (1..=exact.max()).rev().step_by(7) {
            let expected = exact.0[exact.max() + from..].iter().sum::<f64>().log2();
            let actual = log2_tail(&sum, from);
            assert!((actual - expected).abs() < 1e-5, "ψ{k} from {from}: {actual} for {expected}");
        }
        assert_eq!(log2_tail(&sum, exact.max() + 1), f64::NEG_INFINITY);
    }
}

#[test]
fn ring_lwe_follows_the_decoder_around_the_modulus() {
    let e = Distribution::gaussian(4.0);
    let halved = e.outcomes().map(|(x, p)| (x, p / 2.0));
    let binary = Distribution::gather(e.max(), halved.chain([(0, 0.5)]));
    let noise = convolve(&[(&e.times(&e), 16), (&binary, 16), (&e, 1)]);
    for q in [17, 19, 31, 97, 167, 175, 257, 1023, 3329, 7681] {
        let decode = |x: isize| x.rem_euclid(q).min((-x).rem_euclid(q)) * 4 > q;
        let wrong = |(x, p): (isize, f64)| {
            p * f64::from(u8::from(decode(x)) + u8::from(!decode(x + q / 2)))
        };
        let expected = (noise.outcomes().map(wrong).sum::<f64>() / 2.0).log2();
        let actual = ring_lwe_per_bit(16, q as usize, 4.0, true);
        assert!((actual - expected).abs() < 1e-4, "q = {q}: {actual} for {expected}");
    }
}

#[test]
fn skipping_values_of_wide_noise_changes_nothing() {
    for (q, k) in [(65535, 33), (12289, 40), (65535, 65)] {
        let all = SignedSum { noise: Distribution::binomial(k), products: 512, stride: 1 };
        let expected = 4.0 + log2_tail(&all, 3 * q / 4 - 1);
        assert!((per_bit(q, k) - expected).abs() < 1e-5, "q = {q}, ψ{k}");
    }
}

/// Nearly every term is then a product of two extremes, and the integrand has many humps.
#[test]
fn a_sum_of_products_has_the_exact_tail_near_its_largest_value() {
    let e = Distribution::from_weights((-23..=23).map(|x| 0.97f64.powi(x * x)).collect());
    let product = e.times(&e);
    let exact = convolve(&[(&product, 16), (&e, 1)]);
    let sum = Sum(vec![(product, 16), (e, 1)]);
    for from in (1..exact.max()).rev().step_by(283) {
        let expected = exact.0[exact.max() + from..].iter().sum::<f64>().log2();
        let actual = log2_tail(&sum, from);
        assert!((actual - expected).abs() < 1e-5, "from {from}: {actual} for {expected}");
    }
}

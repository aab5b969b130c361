//! Decryption errors of NTTRU and of Roy et al.'s Ring-LWE encryption.

use super::distribution::{Distribution, Sum};
use super::tail::{Variable, log2_tail};
use num_complex::Complex64;
use std::f64::consts::TAU;

/// β₂: ψ2, reduced modulo 3.
pub fn beta_2() -> Distribution {
    let binomial = Distribution::binomial(2);
    Distribution::gather(1, binomial.outcomes().map(|(x, p)| ((x + 4) % 3 - 1, p)))
}

/// NTTRU's Table 5: ab + b′(a + a′), with a and a′ from β₂.
pub fn nttru_term(of_b: &Distribution) -> Distribution {
    let pairs = |d: &Distribution| -> Vec<(isize, isize, f64)> {
        d.outcomes().flat_map(|(x, p)| d.outcomes().map(move |(y, q)| (x, y, p * q))).collect()
    };
    let b = pairs(of_b);
    let row = |(a, a_, p)| b.iter().map(move |(b, b_, q)| (a * b + b_ * (a + a_), p * q));
    Distribution::gather(3, pairs(&beta_2()).into_iter().flat_map(row))
}

/// Lemma 4, for one coefficient: 3(gr + f′m) + m may pass (q − 1)/2.
pub fn nttru_per_coefficient(d: usize, q: usize, message: &Distribution) -> f64 {
    let sum = Sum(vec![(nttru_term(&beta_2()), d / 2), (nttru_term(message), d / 2)]);
    1.0 + log2_tail(&sum, (q + 3) / 6)
}

/// One bit of a uniform message, under the noise r1·e1 + r2·e2 + e3.
pub fn ring_lwe_per_bit(n: usize, q: usize, s: f64, binary_secret: bool) -> f64 {
    let e = Distribution::gaussian(s);
    // e is symmetric, so a binary factor may as well have a random sign.
    let r2 = if binary_secret { Distribution::binomial(1) } else { e.clone() };
    let noise = Sum(vec![(e.times(&e), n), (r2.times(&e), n), (e, 1)]);
    if noise.variance().sqrt() > q as f64 / 16.0 {
        return wrapping(&noise, q).log2();
    }

    // A 0 turns wrong beyond ±q/4. A 1 is encoded as (q − 1)/2, half a step off its centre.
    let edges = [(q / 4 + 1, 1.0), (q / 2 - q / 4, 0.5), (q / 2 - q / 4 + 1, 0.5)];
    let tails = edges.map(|(from, weight)| log2_tail(&noise, from) + f64::log2(weight));
    let largest = tails.into_iter().fold(f64::MIN, f64::max);
    largest + tails.iter().map(|tail| (tail - largest).exp2()).sum::<f64>().log2()
}

/// Noise this wide can go round the modulus and decode rightly again. Errors are then common, and
/// the decoder's Fourier series gives their rate without a loss of precision.
fn wrapping(noise: &Sum, q: usize) -> f64 {
    let characteristic = |theta| (theta, noise.log_generating(Complex64::new(0.0, theta)).exp().re);
    let term = |(theta, phi): (f64, f64)| {
        let decoder = (theta * ((q / 4) as f64 + 0.5)).sin() / (theta / 2.0).sin();
        phi * decoder * (1.0 - (theta * (q / 2) as f64).cos()) / q as f64
    };
    let frequencies = (1..=q / 2).map(|j| characteristic(TAU * j as f64 / q as f64));
    0.5 - frequencies.take_while(|(_, phi)| phi.abs() > 1e-15).map(term).sum::<f64>()
}

//! Distributions that are symmetric about zero, and sums of independent draws from them.

use super::tail::Variable;
use num_complex::Complex64;
use std::f64::consts::{PI, TAU};

/// The probabilities of −max to max.
#[derive(Clone)]
pub struct Distribution(pub Vec<f64>);

impl Distribution {
    pub fn from_weights(weights: Vec<f64>) -> Self {
        let total: f64 = weights.iter().sum();
        Self(weights.iter().map(|weight| weight / total).collect())
    }

    /// Adds up the probabilities of equal values.
    pub fn gather(max: usize, outcomes: impl Iterator<Item = (isize, f64)>) -> Self {
        let mut probabilities = vec![0.0; 2 * max + 1];
        outcomes.for_each(|(value, p)| probabilities[max.wrapping_add_signed(value)] += p);
        Self(probabilities)
    }

    /// ψk
    pub fn binomial(k: usize) -> Self {
        let mut weights = vec![1.0];
        for i in 0..2 * k {
            weights.push(weights[i] * (2 * k - i) as f64 / (i + 1) as f64);
        }
        Self::from_weights(weights)
    }

    /// With s = σ·√(2π), and cut at 12σ as the Knuth-Yao sampler is.
    pub fn gaussian(s: f64) -> Self {
        let max = (12.0 * s / TAU.sqrt()) as isize;
        Self::from_weights((-max..=max).map(|x| (-PI * (x * x) as f64 / (s * s)).exp()).collect())
    }

    pub fn max(&self) -> usize {
        self.0.len() / 2
    }

    pub fn outcomes(&self) -> impl Iterator<Item = (isize, f64)> {
        (-(self.max() as isize)..).zip(self.0.iter().copied())
    }

    pub fn times(&self, other: &Self) -> Self {
        let row = |(x, p)| other.outcomes().map(move |(y, q)| (x * y, p * q));
        Self::gather(self.max() * other.max(), self.outcomes().flat_map(row))
    }

    /// Horner's rule in e^(−z), which cannot overflow.
    pub fn log_generating(&self, z: Complex64) -> Complex64 {
        let step = (-z).exp();
        self.0.iter().fold(Complex64::ZERO, |sum, p| sum * step + p).ln() + z * self.max() as f64
    }
}

/// Each distribution, with the number of draws from it.
pub struct Sum(pub Vec<(Distribution, usize)>);

impl Sum {
    pub fn variance(&self) -> f64 {
        let of = |term: &Distribution| -> f64 {
            term.outcomes().map(|(x, p)| p * (x as f64).powi(2)).sum()
        };
        self.0.iter().map(|(term, count)| of(term) * *count as f64).sum()
    }
}

impl Variable for Sum {
    fn log_generating(&self, z: Complex64) -> Complex64 {
        self.0.iter().map(|(term, count)| term.log_generating(z) * *count as f64).sum()
    }

    fn max(&self) -> usize {
        self.0.iter().map(|(term, count)| term.max() * count).sum()
    }

    fn largest_tilt(&self) -> f64 {
        40.0
    }

    fn cost(&self) -> usize {
        self.0.iter().map(|(term, _)| term.0.len()).sum()
    }
}

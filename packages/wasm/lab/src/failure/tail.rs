//! The far tail of an integer random variable X, from its generating function M(z) = E[e^(zX)].
//!
//! For any t > 0, P(X ≥ x) is the mean of M(z)·e^(−zx)/(1 − e^(−z)) over z = t + iθ, for θ around
//! the circle. With t at the saddle point the integrand is one hump with no cancellation, so doubles
//! keep their relative precision however small the probability is.

use num_complex::Complex64;
use std::f64::consts::{LN_2, TAU};

pub trait Variable {
    /// ln M(z), on any branch.
    fn log_generating(&self, z: Complex64) -> Complex64;
    fn max(&self) -> usize;
    /// Up to this real part, M(z) does not overflow.
    fn largest_tilt(&self) -> f64;
    /// Roughly the multiplications in one value of M.
    fn cost(&self) -> usize;
}

/// The multiplications that one pass of the integration may take.
const BUDGET: usize = 1 << 24;

/// log₂ P(X ≥ from)
pub fn log2_tail(x: &impl Variable, from: usize) -> f64 {
    if from > x.max() {
        return f64::NEG_INFINITY;
    }
    let log_integrand = |t: f64, theta: f64| {
        let z = Complex64::new(t, theta);
        x.log_generating(z) - z * from as f64 - (1.0 - (-z).exp()).ln()
    };

    // A small step off the real axis turns the integrand's slope into its imaginary part.
    let (mut low, mut t) = (1e-7, x.largest_tilt());
    for _ in 0..20 {
        let middle = (low * t).sqrt();
        if log_integrand(middle, 1e-12).im < 0.0 { low = middle } else { t = middle }
    }
    let peak = log_integrand(t, 0.0).re;
    let relative = |theta: f64| (log_integrand(t, theta) - peak).exp();

    // The trapezoid rule, as far as the integrand is above `floor`. Opposite points are conjugate.
    let integrate = |points: usize, floor: f64| {
        let values = (1..=points / 2).map(|j| (j, relative(TAU * j as f64 / points as f64)));
        let (mut sum, mut work) = (1.0, 0);
        for (j, value) in values.take_while(|(_, value)| value.norm() >= floor) {
            sum += if 2 * j == points { value.re } else { 2.0 * value.re };
            work += x.cost();
        }
        (sum / points as f64, work)
    };
    let (mut points, mut mean) = (1, 1.0);
    loop {
        points *= 2;
        let (finer, work) = integrate(points, 1e-10);
        let settled = (finer - mean).abs() < 1e-7 * finer;
        mean = finer;
        if settled || work > BUDGET / 2 || points == 1 << 28 {
            break;
        }
    }
    // Near its largest value X gathers on a lattice, and there are more humps around the circle.
    // Only a sum of small terms gets that far, and those are cheap to evaluate everywhere.
    if points / 2 <= BUDGET / x.cost() {
        (mean, _) = integrate(points, 0.0);
    }
    (peak + mean.ln()) / LN_2
}

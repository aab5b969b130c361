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

/// Very deep in a tail, X gathers on a lattice and the integrand has further humps. The search for
/// those takes this many multiplications, which covers the circle when X has small terms.
const SEARCH: usize = 1 << 19;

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

    // The trapezoid rule, with twice the points each time. Opposite points are conjugate.
    let mut sum = 1.0 + relative(TAU / 2.0).re;
    let mut points = 2;
    while points < 1 << 28 {
        let before = sum;
        points *= 2;
        for j in (1..points / 2).step_by(2) {
            let value = relative(TAU * j as f64 / points as f64);
            sum += 2.0 * value.re;
            if value.norm_sqr() < 1e-20 && j >= SEARCH / x.cost() {
                break;
            }
        }
        if (sum - 2.0 * before).abs() < 1e-7 * sum {
            break;
        }
    }
    (peak + (sum / points as f64).ln()) / LN_2
}

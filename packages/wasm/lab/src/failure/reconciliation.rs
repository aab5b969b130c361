//! NewHope's reconciliation, with n = 1024.
//!
//! The two sides differ by e·s′ − e′·s + e″. A key bit comes from four coefficients, 256 apart, and
//! is safe while the absolute values of their differences add up to at most ⌊3q/4⌋ − 2. That is 16
//! signed sums, which all have one distribution.

use super::distribution::Distribution;
use super::tail::{Variable, log2_tail};
use num_complex::Complex64;

pub const KEY_BITS: usize = 256;

/// Four such coefficients are an element of Z[X]/(X⁴ + 1), where the difference is e″ plus this
/// many independent products a·b.
const PRODUCTS: usize = 2 * KEY_BITS;

pub struct SignedSum {
    pub noise: Distribution,
    pub products: usize,
    /// A wide binomial is so smooth that every few of its values give the same sums as all of them.
    pub stride: usize,
}

impl SignedSum {
    /// The coefficients of a·b add up to Σ b_i·c_i, where c_i = a_0 + … + a_(3−i) − the other a's.
    /// So M(z) = E[Π f(c_i)], with f(c) = M_b(zc). Neighbours in the cycle c_0, c_1, c_2, c_3, −c_0
    /// differ by twice one coefficient of a, which turns k⁴ terms into k³.
    fn of_product(&self, z: Complex64) -> Complex64 {
        let (width, stride) = (self.noise.max(), self.stride);
        // From here on, k, the a's and the c's count strides.
        let (k, step) = ((width / stride) as isize, z * (stride as f64 / 2.0));
        let f: Vec<Complex64> =
            (0..=4 * k).map(|c| (step * c as f64).cosh().powu(2 * width as u32)).collect();
        let kept = self.noise.0[width % stride..].iter().step_by(stride).copied().collect();
        let Distribution(kept) = Distribution::from_weights(kept);
        let p = |twice: isize| kept[(twice / 2 + k) as usize];
        // From x to y in two steps, summed over the c between them.
        let bridge = |x: isize, y: isize| -> Complex64 {
            let between = (y.max(x) - 2 * k..y.min(x) + 2 * k + 1).step_by(2);
            between.map(|c| f[c.unsigned_abs()] * (p(x - c) * p(c - y))).sum()
        };
        let mut sum = Complex64::ZERO;
        // x and y are c_0 and c_2. Swapping them or changing a sign gives the same term.
        for y in 0..=2 * k {
            for x in (y..=4 * k - y).step_by(2) {
                let images = 1 << (u8::from(x > 0) + u8::from(y > 0) + u8::from(x > y));
                sum += f[x as usize] * f[y as usize] * bridge(x, y) * bridge(y, -x) * images as f64;
            }
        }
        sum
    }

    fn largest_product(&self) -> usize {
        8 * self.noise.max().pow(2)
    }
}

impl Variable for SignedSum {
    fn log_generating(&self, z: Complex64) -> Complex64 {
        self.of_product(z).ln() * self.products as f64 + self.noise.log_generating(z) * 4.0
    }

    fn max(&self) -> usize {
        self.products * self.largest_product() + 4 * self.noise.max()
    }

    fn largest_tilt(&self) -> f64 {
        600.0 / self.largest_product() as f64
    }

    fn cost(&self) -> usize {
        4 * (self.noise.max() / self.stride).pow(3)
    }
}

/// log₂ of the bound for one key bit.
pub fn per_bit(q: usize, k: usize) -> f64 {
    let sum =
        SignedSum { noise: Distribution::binomial(k), products: PRODUCTS, stride: k.div_ceil(32) };
    4.0 + log2_tail(&sum, 3 * q / 4 - 1)
}

//! Knuth's form of Nussbaumer's algorithm (the thesis's Algorithms 1 to 3), and the four
//! optimisations of sections 4.1 to 4.4.

use super::classical::{karatsuba, schoolbook};
use super::fourier::{Backward, Root, transform};
use super::polynomial::{add, divide, join, shape, subtract};
use super::ring::{Poly, Ring};

/// What computes the products of length r.
#[derive(Clone, Copy, PartialEq)]
pub enum Secondary {
    Nussbaumer,
    Karatsuba,
    Schoolbook,
}

pub struct Nussbaumer {
    /// 1: divide by 2m once, and not by 2 in every round.
    pub accumulate_factors: bool,
    /// 2: an inverse transform without negations.
    pub decimate_in_time: bool,
    /// 3: skip product 0, which the known D_(2m−1) = 0 makes up for.
    pub remove_convolution: bool,
    /// 4: divide once for the whole recursion. It leaves 1 nothing to do.
    pub correct_once: bool,
    pub secondary: Secondary,
}

/// The product modulo u² + 1 takes three multiplications. Each operand prepares its factors alone.
pub mod base {
    use super::{Poly, Ring};

    pub fn left<R: Ring>(ring: &mut R, x: &[R::Element]) -> Poly<R> {
        vec![x[0], ring.add(x[0], x[1]), ring.subtract(x[1], x[0])]
    }

    pub fn right<R: Ring>(ring: &mut R, y: &[R::Element]) -> Poly<R> {
        vec![ring.add(y[0], y[1]), y[1], y[0]]
    }

    pub fn product<R: Ring>(ring: &mut R, x: &[R::Element], y: &[R::Element]) -> Poly<R> {
        let [t, s0, s1] = [0, 1, 2].map(|i| ring.multiply(x[i], y[i]));
        vec![ring.subtract(t, s0), ring.add(t, s1)]
    }
}

/// The factor that a product gathers when no level of the recursion divides.
pub fn growth(n: usize) -> usize {
    let (m, r) = shape(n);
    if n == 2 { 1 } else { 2 * m * growth(r) }
}

impl Nussbaumer {
    pub fn multiply<R: Ring>(&self, ring: &mut R, x: &[R::Element], y: &[R::Element]) -> Poly<R> {
        let z = self.convolve(ring, x, y);
        if !self.correct_once {
            return z;
        }
        let factor = match self.secondary {
            Secondary::Nussbaumer => growth(z.len()),
            _ => 2 * shape(z.len()).0,
        };
        ring.phase("correction", |ring| divide(ring, &z, factor))
    }

    /// Algorithm 3
    fn convolve<R: Ring>(&self, ring: &mut R, x: &[R::Element], y: &[R::Element]) -> Poly<R> {
        if x.len() == 2 {
            let (x, y) = (base::left(ring, x), base::right(ring, y));
            return base::product(ring, &x, &y);
        }
        let x = ring.phase("forward a", |ring| transform(ring, x, !self.remove_convolution));
        let y = ring.phase("forward b", |ring| transform(ring, y, !self.remove_convolution));
        let z = ring.phase("pointwise", |ring| {
            let product = |(x, y): (&Poly<R>, &Poly<R>)| match self.secondary {
                _ if x.is_empty() => Vec::new(),
                Secondary::Nussbaumer => self.convolve(ring, x, y),
                Secondary::Karatsuba => karatsuba(ring, x, y),
                Secondary::Schoolbook => schoolbook(ring, x, y),
            };
            x.iter().zip(&y).map(product).collect()
        });
        ring.phase("inverse", |ring| self.inverse(ring, z))
    }

    /// Algorithm 2
    fn inverse<R: Ring>(&self, ring: &mut R, z: Vec<Poly<R>>) -> Poly<R> {
        let m = z.len() / 2;
        let backward = Backward {
            root: Root::Inverse,
            decimate_in_time: self.decimate_in_time,
            halve: !self.accumulate_factors && !self.correct_once,
            upper_half: true,
        };
        let mut d = backward.run(ring, z);
        if self.accumulate_factors && !self.correct_once {
            d = d.iter().map(|poly| divide(ring, poly, 2 * m)).collect();
        }
        // Without product 0, every D_i is off by the same amount, and the last one shows it.
        if let Some(error) = d.pop_if(|_| self.remove_convolution) {
            d = d.iter().map(|poly| subtract(ring, poly, &error, 0)).collect();
        }
        for i in m..d.len() {
            d[i - m] = add(ring, &d[i - m], &d[i], 1);
        }
        join(&d[..m])
    }
}

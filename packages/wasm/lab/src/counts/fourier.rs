//! Fourier transforms of 2m polynomials, whose root of unity is ω = u^(r/m) or its inverse.

use super::polynomial::{add, divide, negate, rotate, split, subtract};
use super::ring::{Poly, Ring};
use crate::modular::bit_reverse;

#[derive(Clone, Copy)]
pub enum Root {
    Omega = 1,
    Inverse = -1,
}

/// The butterflies of one round: two indices, and the power of u that is their twiddle.
type Round = Vec<(usize, usize, isize)>;

fn round<E>(x: &[Vec<E>], root: Root, half: usize, power: impl Fn(usize) -> usize) -> Round {
    let (m, r) = (x.len() / 2, x[1].len());
    let butterfly = |i| (i, i + half, root as isize * (power(i) * r / m) as isize);
    (0..2 * m).filter(|i| i & half == 0).map(butterfly).collect()
}

/// Knuth's rounds, with one twiddle ω^s′ for each group.
fn round_by_group<E>(x: &[Vec<E>], root: Root, half: usize) -> Round {
    round(x, root, half, |i| bit_reverse(i / (2 * half), x.len() / 2))
}

/// Natural order in, bit-reversed order out, from the round whose pairs are `first` apart.
/// Without `entry_zero`, that entry of the result is left empty (section 4.3).
pub fn forward<R: Ring>(
    ring: &mut R,
    mut x: Vec<Poly<R>>,
    root: Root,
    first: usize,
    entry_zero: bool,
) -> Vec<Poly<R>> {
    for half in (0..=first.ilog2()).rev().map(|j| 1 << j) {
        for (i, j, k) in round_by_group(&x, root, half) {
            let wanted = entry_zero || j > 1;
            let sum = if wanted { add(ring, &x[i], &x[j], k) } else { Vec::new() };
            x[j] = subtract(ring, &x[i], &x[j], k);
            x[i] = sum;
        }
    }
    x
}

/// Algorithm 1. The upper half of the input is zero, so the first round only copies.
pub fn transform<R: Ring>(ring: &mut R, x: &[R::Element], entry_zero: bool) -> Vec<Poly<R>> {
    let mut polys = split(x);
    let m = polys.len();
    polys.extend_from_within(..);
    forward(ring, polys, Root::Omega, m / 2, entry_zero)
}

/// A transform from bit-reversed to natural order. An empty entry 0 stands for zero.
pub struct Backward {
    pub root: Root,
    /// Section 4.2: rotate before adding, where the signs are free, and not after.
    pub decimate_in_time: bool,
    /// Algorithm 2 halves every value in every round.
    pub halve: bool,
    /// Whether the last m results are wanted.
    pub upper_half: bool,
}

impl Backward {
    pub fn run<R: Ring>(&self, ring: &mut R, mut z: Vec<Poly<R>>) -> Vec<Poly<R>> {
        let m = z.len() / 2;
        for half in (0..=m.ilog2()).map(|j| 1 << j) {
            let butterflies = if self.decimate_in_time {
                round(&z, self.root, half, |i| i % half * m / half)
            } else {
                round_by_group(&z, self.root, half)
            };
            for (i, j, k) in butterflies {
                let (x, y) = (&z[i], &z[j]);
                (z[i], z[j]) = if x.is_empty() {
                    (y.clone(), negate(ring, y))
                } else if !self.decimate_in_time {
                    let difference = subtract(ring, x, y, 0);
                    (add(ring, x, y, 0), rotate(ring, &difference, k))
                } else if half < m || self.upper_half {
                    (add(ring, x, y, k), subtract(ring, x, y, k))
                } else {
                    (add(ring, x, y, k), Vec::new())
                };
            }
            if self.halve {
                z = z.iter().map(|poly| divide(ring, poly, 2)).collect();
            }
        }
        z
    }
}

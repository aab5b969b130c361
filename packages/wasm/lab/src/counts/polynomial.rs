//! Polynomials modulo u^r + 1, where a product by a power of u is a rotation with sign changes.

use super::ring::{Poly, Ring};

/// Coefficient i of u^k·y, and whether its sign has yet to change.
fn rotated<E: Copy>(y: &[E], k: isize, i: usize) -> (E, bool) {
    let from = (i as isize - k).rem_euclid(2 * y.len() as isize) as usize;
    (y[from % y.len()], from >= y.len())
}

/// u^k·y, at one negation for each sign that changes.
pub fn rotate<R: Ring>(ring: &mut R, y: &[R::Element], k: isize) -> Poly<R> {
    let term = |i| match rotated(y, k, i) {
        (value, true) => ring.negate(value),
        (value, false) => value,
    };
    (0..y.len()).map(term).collect()
}

pub fn negate<R: Ring>(ring: &mut R, y: &[R::Element]) -> Poly<R> {
    rotate(ring, y, y.len() as isize)
}

/// x + u^k·y. The signs cost nothing here: they turn additions into subtractions.
pub fn add<R: Ring>(ring: &mut R, x: &[R::Element], y: &[R::Element], k: isize) -> Poly<R> {
    let term = |i| match rotated(y, k, i) {
        (value, true) => ring.subtract(x[i], value),
        (value, false) => ring.add(x[i], value),
    };
    (0..y.len()).map(term).collect()
}

/// x − u^k·y
pub fn subtract<R: Ring>(ring: &mut R, x: &[R::Element], y: &[R::Element], k: isize) -> Poly<R> {
    add(ring, x, y, k + y.len() as isize)
}

/// x/d, for a power of two.
pub fn divide<R: Ring>(ring: &mut R, x: &[R::Element], d: usize) -> Poly<R> {
    let reciprocal = ring.modulus().reciprocal_of_two_power(d);
    x.iter().map(|&value| ring.scale(value, reciprocal)).collect()
}

/// N = m·r, where r is m or 2m.
pub fn shape(n: usize) -> (usize, usize) {
    let m = 1 << (n.ilog2() / 2);
    (m, n / m)
}

/// The isomorphism Ψ: polynomial i takes every m-th coefficient, from the i-th.
pub fn split<E: Copy>(x: &[E]) -> Vec<Vec<E>> {
    let (m, _) = shape(x.len());
    (0..m).map(|i| x[i..].iter().step_by(m).copied().collect()).collect()
}

/// Ψ⁻¹
pub fn join<E: Copy>(z: &[Vec<E>]) -> Vec<E> {
    (0..z[0].len()).flat_map(|j| z.iter().map(move |poly| poly[j])).collect()
}

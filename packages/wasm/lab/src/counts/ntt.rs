//! The NTT as NewHope's reference code arranges it, which is what Table 4.5 counts: a twist by the
//! powers of ψ, and Gentleman-Sande butterflies in both directions.

use super::ring::{Poly, Ring};
use crate::modular::bit_reversed;

/// Coefficient i times first·ψ^i.
fn twist<R: Ring>(ring: &mut R, x: &[R::Element], first: u32, psi: u32) -> Poly<R> {
    let q = ring.modulus();
    (0..x.len()).map(|i| ring.scale(x[i], q.multiply(first, q.power(psi, i)))).collect()
}

/// The values at the powers of ψ², in natural order.
fn cyclic<R: Ring>(ring: &mut R, mut x: Poly<R>, psi: u32) -> Poly<R> {
    let (n, q) = (x.len(), ring.modulus());
    for half in (0..n.ilog2()).rev().map(|j| 1 << j) {
        for i in (0..n).filter(|i| i & half == 0) {
            let (u, v) = (x[i], x[i + half]);
            x[i] = ring.add(u, v);
            // NewHope adds 3q, zero in the ring, to keep an unsigned difference positive.
            let raised = ring.add(u, R::Element::default());
            let difference = ring.subtract(raised, v);
            x[i + half] = ring.scale(difference, q.power(psi, i % half * n / half));
        }
    }
    bit_reversed(&x)
}

/// ψ^n = −1
pub fn multiply<R: Ring>(ring: &mut R, x: &[R::Element], y: &[R::Element], psi: u32) -> Poly<R> {
    let (n, q) = (x.len(), ring.modulus());
    let [x, y] = [("forward a", x), ("forward b", y)].map(|(name, operand)| {
        ring.phase(name, |ring| {
            let twisted = twist(ring, operand, 1, psi);
            cyclic(ring, twisted, psi)
        })
    });
    let z = ring.phase("pointwise", |ring| (0..n).map(|i| ring.multiply(x[i], y[i])).collect());
    ring.phase("inverse", |ring| {
        let psi_inverse = q.power(psi, 2 * n - 1);
        let z = cyclic(ring, z, psi_inverse);
        twist(ring, &z, q.reciprocal_of_two_power(n), psi_inverse)
    })
}

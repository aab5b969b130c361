//! The matrix exchange of section 4.5: z = C′((A′x) ⊗ (By)). The inverse transform's extra work
//! moves into the slow transform A′ of one operand, which pays when that operand is used again.

use super::fourier::{Backward, Root, forward, transform};
use super::nussbaumer::{base, growth};
use super::polynomial::{add, divide, join, negate, rotate, shape, split};
use super::ring::{Poly, Ring};

/// C_t and A_t: all but the first polynomial go in reverse order, times u^k.
fn mirror<R: Ring>(ring: &mut R, x: &[Poly<R>], k: isize) -> Vec<Poly<R>> {
    let rest = x[1..].iter().rev().map(|poly| rotate(ring, poly, k));
    [x[0].clone()].into_iter().chain(rest).collect()
}

/// A′ = C₁ᵀ C₂ᵀ C₃ᵀ C_t, without its empty entry 0.
fn slow<R: Ring>(ring: &mut R, x: &[R::Element]) -> Vec<Poly<R>> {
    let mut v = mirror(ring, &split(x), 1);
    let m = v.len();
    for i in 0..m - 1 {
        v.push(rotate(ring, &v[i], 1));
    }
    let sum = v[1..].iter().fold(v[0].clone(), |sum, poly| add(ring, &sum, poly, 0));
    v.push(negate(ring, &sum));
    forward(ring, v, Root::Inverse, m, false).split_off(1)
}

/// B, without its empty entry 0.
fn fast<R: Ring>(ring: &mut R, y: &[R::Element]) -> Vec<Poly<R>> {
    transform(ring, y, false).split_off(1)
}

/// C′ = A_t Aᵀ, where −u^(r−1) = u⁻¹.
fn inverse<R: Ring>(ring: &mut R, mut z: Vec<Poly<R>>) -> Poly<R> {
    z.insert(0, Vec::new());
    let m = z.len() / 2;
    let transposed =
        Backward { root: Root::Omega, decimate_in_time: true, halve: false, upper_half: false };
    let z = transposed.run(ring, z);
    join(&mirror(ring, &z[..m], -1))
}

type Transform<R> = fn(&mut R, &[<R as Ring>::Element]) -> Vec<Poly<R>>;
type Leaf<R> = fn(&mut R, &[<R as Ring>::Element]) -> Poly<R>;

/// Takes the pieces of an operand through the remaining levels, to the base case's factors.
fn descend<R: Ring>(
    ring: &mut R,
    mut pieces: Vec<Poly<R>>,
    level: Transform<R>,
    leaf: Leaf<R>,
) -> Vec<Poly<R>> {
    while pieces[0].len() > 2 {
        pieces = pieces.iter().flat_map(|piece| level(ring, piece)).collect();
    }
    pieces.iter().map(|piece| leaf(ring, piece)).collect()
}

fn base_products<R: Ring>(ring: &mut R, x: &[Poly<R>], y: &[Poly<R>]) -> Vec<Poly<R>> {
    x.iter().zip(y).map(|(x, y)| base::product(ring, x, y)).collect()
}

/// Builds products of length n from those of length 2.
fn ascend<R: Ring>(ring: &mut R, pieces: Vec<Poly<R>>, n: usize) -> Vec<Poly<R>> {
    if n == 2 {
        return pieces;
    }
    let (m, r) = shape(n);
    ascend(ring, pieces, r).chunks(2 * m - 1).map(|z| inverse(ring, z.to_vec())).collect()
}

/// The slow transform also divides for the whole recursion, before the operand doubles in size.
fn scaled_slow<R: Ring>(ring: &mut R, x: &[R::Element]) -> Vec<Poly<R>> {
    let x = divide(ring, x, growth(x.len()));
    slow(ring, &x)
}

/// Table 4.2: the inner levels belong to the pointwise products.
pub fn multiply<R: Ring>(ring: &mut R, x: &[R::Element], y: &[R::Element]) -> Poly<R> {
    let (_, r) = shape(x.len());
    let x = ring.phase("forward a", |ring| scaled_slow(ring, x));
    let y = ring.phase("forward b", |ring| fast(ring, y));
    let z = ring.phase("pointwise", |ring| {
        let (x, y) = (descend(ring, x, slow, base::left), descend(ring, y, fast, base::right));
        let z = base_products(ring, &x, &y);
        ascend(ring, z, r)
    });
    ring.phase("inverse", |ring| inverse(ring, z))
}

/// Table 4.3: all that depends on one operand alone belongs to its transform.
pub fn multiply_prepared<R: Ring>(ring: &mut R, x: &[R::Element], y: &[R::Element]) -> Poly<R> {
    let n = x.len();
    let x = ring.phase("forward a", |ring| {
        let pieces = scaled_slow(ring, x);
        descend(ring, pieces, slow, base::left)
    });
    let y = ring.phase("forward b", |ring| descend(ring, vec![y.to_vec()], fast, base::right));
    let z = ring.phase("pointwise", |ring| base_products(ring, &x, &y));
    ring.phase("inverse", |ring| ascend(ring, z, n).concat())
}

//! Schoolbook and Karatsuba multiplication modulo u^n + 1.

use super::polynomial::add;
use super::ring::{Poly, Ring};

pub fn schoolbook<R: Ring>(ring: &mut R, x: &[R::Element], y: &[R::Element]) -> Poly<R> {
    ring.phase("product", |ring| {
        let row = |ring: &mut R, i: usize| -> Poly<R> {
            y.iter().map(|&value| ring.multiply(x[i], value)).collect()
        };
        (1..x.len()).fold(row(ring, 0), |sum, i| {
            let term = row(ring, i);
            add(ring, &sum, &term, i as isize)
        })
    })
}

pub fn karatsuba<R: Ring>(ring: &mut R, x: &[R::Element], y: &[R::Element]) -> Poly<R> {
    let mut z = ring.phase("product", |ring| acyclic(ring, x, y));
    ring.phase("fold", |ring| {
        for (i, wrapped) in z.split_off(x.len()).into_iter().enumerate() {
            z[i] = ring.subtract(z[i], wrapped);
        }
    });
    z
}

/// All 2n − 1 coefficients.
fn acyclic<R: Ring>(ring: &mut R, x: &[R::Element], y: &[R::Element]) -> Poly<R> {
    let h = x.len() / 2;
    if h == 0 {
        return vec![ring.multiply(x[0], y[0])];
    }
    let low = acyclic(ring, &x[..h], &y[..h]);
    let high = acyclic(ring, &x[h..], &y[h..]);
    let [x_sum, y_sum] = [x, y].map(|p| add(ring, &p[..h], &p[h..], 0));
    let mut middle = acyclic(ring, &x_sum, &y_sum);

    for i in 0..h {
        middle[i] = ring.subtract(middle[i], low[i]);
        if i == h - 1 {
            middle[i] = ring.subtract(middle[i], high[i]);
        } else {
            // Figure 2.1: both halves of the middle need this difference, with opposite signs.
            let shared = ring.subtract(low[h + i], high[i]);
            middle[i] = ring.add(middle[i], shared);
            let upper = ring.subtract(middle[h + i], high[h + i]);
            middle[h + i] = ring.subtract(upper, shared);
        }
    }
    [&low[..h], &middle, &high[h - 1..]].concat()
}

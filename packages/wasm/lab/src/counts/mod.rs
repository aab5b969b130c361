//! Operation counts, as van der Lubbe's thesis takes them. Each comes from running the algorithm.

mod classical;
mod exchange;
mod fourier;
mod ntt;
mod nussbaumer;
mod polynomial;
mod ring;

use nussbaumer::{Nussbaumer, Secondary};
use ring::Counting;
use wasm_bindgen::prelude::wasm_bindgen;

/// The phases and the product, as a JSON pair. Bit i − 1 of `optimisations` is optimisation i.
/// Only the NTT reads ψ.
#[wasm_bindgen]
pub fn count(
    algorithm: &str,
    optimisations: u8,
    secondary: &str,
    q: u32,
    psi: u32,
    a: &[u32],
    b: &[u32],
) -> String {
    let mut ring = Counting::new(q);
    let product = match algorithm {
        "schoolbook" => classical::schoolbook(&mut ring, a, b),
        "karatsuba" => classical::karatsuba(&mut ring, a, b),
        "ntt" => ntt::multiply(&mut ring, a, b, psi),
        "matrix-exchange" => exchange::multiply(&mut ring, a, b),
        "matrix-exchange-prepared" => exchange::multiply_prepared(&mut ring, a, b),
        _ => Nussbaumer {
            accumulate_factors: optimisations & 1 != 0,
            decimate_in_time: optimisations & 2 != 0,
            remove_convolution: optimisations & 4 != 0,
            correct_once: optimisations & 8 != 0,
            secondary: match secondary {
                "karatsuba" => Secondary::Karatsuba,
                "schoolbook" => Secondary::Schoolbook,
                _ => Secondary::Nussbaumer,
            },
        }
        .multiply(&mut ring, a, b),
    };
    crate::json(&(ring.phases, product))
}

#[cfg(test)]
mod tests {
    use super::count;
    use crate::modular::Modulus;

    /// These builds check for overflow, which the wasm does not, so q is near the limit.
    #[test]
    fn every_variant_computes_the_negacyclic_product() {
        let q = Modulus(15 * (1 << 27) + 1);
        for n in [4, 8, 16, 32, 64, 128] {
            let psi = q.power(31, (q.0 as usize - 1) / (2 * n));
            let [a, b] = [3, 5].map(|g| (0..n).map(|i| q.power(g, i + 40)).collect::<Vec<_>>());
            let mut expected = vec![0; n];
            for (i, j) in (0..n * n).map(|k| (k / n, k % n)) {
                let wrap = if i + j < n { Modulus::add } else { Modulus::subtract };
                expected[(i + j) % n] = wrap(q, expected[(i + j) % n], q.multiply(a[i], b[j]));
            }
            let check = |algorithm, optimisations, secondary| {
                let json = count(algorithm, optimisations, secondary, q.0, psi, &a, &b);
                let (_, product): (serde::de::IgnoredAny, Vec<u32>) =
                    serde_json::from_str(&json).unwrap();
                assert_eq!(product, expected, "{algorithm} {optimisations} {secondary}, n = {n}");
            };
            for algorithm in ["ntt", "matrix-exchange", "matrix-exchange-prepared"] {
                check(algorithm, 0, "");
            }
            for secondary in ["nussbaumer", "karatsuba", "schoolbook"] {
                check(secondary, 0, "");
                (0..16).for_each(|optimisations| check("nussbaumer", optimisations, secondary));
            }
        }
    }
}

//! Failure probabilities. Each result starts with two logarithms to base 2: for one bit or
//! coefficient, and the union bound over all of them.

mod decryption;
mod distribution;
mod reconciliation;
mod tail;
#[cfg(test)]
mod tests;

use decryption::{beta_2, nttru_per_coefficient, nttru_term, ring_lwe_per_bit};
use distribution::Distribution;
use wasm_bindgen::prelude::wasm_bindgen;

fn with_union(each: f64, count: usize) -> Vec<f64> {
    [each, each + (count as f64).log2()].map(|bound| bound.clamp(f64::NEG_INFINITY, 0.0)).to_vec()
}

#[wasm_bindgen]
pub fn reconciliation_failure(q: usize, k: usize) -> Vec<f64> {
    with_union(reconciliation::per_bit(q, k), reconciliation::KEY_BITS)
}

/// Table 5 follows the two logarithms.
#[wasm_bindgen]
pub fn nttru_failure(n: usize, q: usize, uniform_message: bool) -> Vec<f64> {
    let message = if uniform_message { Distribution::from_weights(vec![1.0; 3]) } else { beta_2() };
    [with_union(nttru_per_coefficient(n, q, &message), n), nttru_term(&beta_2()).0].concat()
}

#[wasm_bindgen]
pub fn ring_lwe_failure(n: usize, q: usize, s: f64, binary_secret: bool) -> Vec<f64> {
    with_union(ring_lwe_per_bit(n, q, s, binary_secret), n)
}

//! The rings that the processor is built for.

use super::sampler::{ROM_P1, ROM_P2, Rom};
use crate::modular::Modulus;

pub struct Parameters {
    pub n: usize,
    pub q: Modulus,
    /// Of order 2n.
    pub psi: u32,
    pub rom: &'static Rom,
    /// fc_fwd and fc_inv, QUOTED from section 6.1. They cover the twiddle factors and the stalls
    /// of the pipeline, and cannot be derived, as the paper does not give the multiplier's depth.
    pub fixed_forward: u32,
    pub fixed_inverse: u32,
}

impl Parameters {
    pub fn named(name: &str) -> Self {
        let (n, q, psi, rom, fixed_forward, fixed_inverse) = match name {
            "ring_lwe_p1" => (256, 7681, 62, &ROM_P1, 667, 1048),
            "ring_lwe_p2" => (512, 12289, 49, &ROM_P2, 1139, 1959),
            // Table 2 fixes only n. The rest is P1's, and the paper has no fixed cost to quote.
            _ => (16, 7681, Modulus(7681).power(62, 16), &ROM_P1, 0, 0),
        };
        Self { n, q: Modulus(q), psi, rom, fixed_forward, fixed_inverse }
    }

    /// ⌈log q⌉, the width of half a memory word.
    pub fn bits(&self) -> usize {
        self.q.0.ilog2() as usize + 1
    }
}

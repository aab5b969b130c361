//! Arithmetic on residues in [0, q), for q below 2^31.

#[derive(Clone, Copy)]
pub struct Modulus(pub u32);

impl Modulus {
    pub fn add(self, a: u32, b: u32) -> u32 {
        (a + b) % self.0
    }

    pub fn subtract(self, a: u32, b: u32) -> u32 {
        (a + self.0 - b) % self.0
    }

    pub fn multiply(self, a: u32, b: u32) -> u32 {
        (u64::from(a) * u64::from(b) % u64::from(self.0)) as u32
    }

    pub fn power(self, base: u32, exponent: usize) -> u32 {
        if exponent == 0 {
            return 1;
        }
        let even = self.power(self.multiply(base, base), exponent / 2);
        if exponent % 2 == 1 { self.multiply(even, base) } else { even }
    }

    /// 1/n for a power of two. q is odd, and need not be prime.
    pub fn reciprocal_of_two_power(self, n: usize) -> u32 {
        self.power(self.0.div_ceil(2), n.ilog2() as usize)
    }
}

/// The index that mirrors `i` in a table of `size` entries, a power of two.
pub fn bit_reverse(i: usize, size: usize) -> usize {
    i.reverse_bits().checked_shr(usize::BITS - size.ilog2()).unwrap_or(0)
}

pub fn bit_reversed<T: Copy>(values: &[T]) -> Vec<T> {
    (0..values.len()).map(|i| values[bit_reverse(i, values.len())]).collect()
}

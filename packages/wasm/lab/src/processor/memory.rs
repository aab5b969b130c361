//! The memory file: six blocks of n/2 words, each word a pair of coefficients.

use crate::modular::{bit_reverse, bit_reversed};
use serde::Serialize;

pub const BLOCKS: usize = 6;

/// How a sequence x lies in a block. Only the host knows: the hardware keeps no such flag.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Order {
    /// What a transform takes: word j holds A[2j] and A[2j + 1], where A = BitReverse(x).
    BitReversed,
    /// What a transform leaves: word j holds A[j] and A[j + n/2], where A = x.
    Natural,
}

impl Order {
    pub fn other(self) -> Self {
        if self == Self::Natural { Self::BitReversed } else { Self::Natural }
    }
}

/// Entries 2j and 2j + 1 of each list are the low and the high half of word j.
#[derive(Clone, Serialize)]
pub struct Block {
    /// None while it is empty, or in the middle of a transform.
    pub order: Option<Order>,
    pub values: Vec<u32>,
    /// The subscripts of Table 2. They travel with the values, so that the swaps can be seen.
    pub indices: Vec<usize>,
}

impl Block {
    pub fn empty(n: usize) -> Self {
        Self { order: None, values: vec![0; n], indices: (0..n).collect() }
    }

    pub fn from_words(values: Vec<u32>, order: Order) -> Self {
        let n = values.len();
        let index = |slot| if order == Order::Natural { slot / 2 + slot % 2 * n / 2 } else { slot };
        Self { order: Some(order), values, indices: (0..n).map(index).collect() }
    }

    pub fn from_sequence(x: &[u32], order: Order) -> Self {
        let a = if order == Order::Natural { x.to_vec() } else { bit_reversed(x) };
        let mut block = Self::from_words(vec![0; x.len()], order);
        block.values = block.indices.iter().map(|&i| a[i]).collect();
        block
    }

    pub fn sequence(&self) -> Vec<u32> {
        let mut a = vec![0; self.values.len()];
        self.indices.iter().zip(&self.values).for_each(|(&i, &value)| a[i] = value);
        if self.order == Some(Order::Natural) { a } else { bit_reversed(&a) }
    }

    /// Swaps the words whose addresses mirror each other, and says how many moved.
    pub fn rearrange(&mut self, order: Order) -> u32 {
        let words = self.values.len() / 2;
        let source = |slot: usize| 2 * bit_reverse(slot / 2, words) + slot % 2;
        *self =
            Self::from_words((0..2 * words).map(|slot| self.values[source(slot)]).collect(), order);
        (0..words).filter(|&j| bit_reverse(j, words) != j).count() as u32
    }
}

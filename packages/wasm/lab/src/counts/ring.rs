//! The ring that the algorithms are written over, and the instance of it that counts.

use crate::modular::Modulus;
use serde::Serialize;

/// The algorithms cannot see inside an element, so they have no way to compute uncounted.
/// Copies and reductions are free, and the default element is zero.
pub trait Ring {
    type Element: Copy + Default;

    /// For constants, which are worked out beforehand.
    fn modulus(&self) -> Modulus;
    fn add(&mut self, a: Self::Element, b: Self::Element) -> Self::Element;
    fn subtract(&mut self, a: Self::Element, b: Self::Element) -> Self::Element;
    fn multiply(&mut self, a: Self::Element, b: Self::Element) -> Self::Element;
    fn scale(&mut self, a: Self::Element, constant: u32) -> Self::Element;

    /// Names a part of an algorithm. In a recursion, the outermost name holds.
    fn phase<T>(&mut self, name: &'static str, work: impl FnOnce(&mut Self) -> T) -> T;

    /// The thesis counts a change of sign as an addition.
    fn negate(&mut self, a: Self::Element) -> Self::Element {
        self.subtract(Self::Element::default(), a)
    }
}

pub type Poly<R> = Vec<<R as Ring>::Element>;

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Phase {
    pub name: &'static str,
    pub additions: u32,
    pub multiplications: u32,
    pub constant_multiplications: u32,
}

pub struct Counting {
    q: Modulus,
    current: Phase,
    pub phases: Vec<Phase>,
}

impl Counting {
    pub fn new(q: u32) -> Self {
        Self { q: Modulus(q), current: Phase::default(), phases: Vec::new() }
    }
}

impl Ring for Counting {
    type Element = u32;

    fn modulus(&self) -> Modulus {
        self.q
    }

    fn add(&mut self, a: u32, b: u32) -> u32 {
        self.current.additions += 1;
        self.q.add(a, b)
    }

    fn subtract(&mut self, a: u32, b: u32) -> u32 {
        self.current.additions += 1;
        self.q.subtract(a, b)
    }

    fn multiply(&mut self, a: u32, b: u32) -> u32 {
        self.current.multiplications += 1;
        self.q.multiply(a, b)
    }

    fn scale(&mut self, a: u32, constant: u32) -> u32 {
        self.current.constant_multiplications += 1;
        self.q.multiply(a, constant)
    }

    fn phase<T>(&mut self, name: &'static str, work: impl FnOnce(&mut Self) -> T) -> T {
        if !self.current.name.is_empty() {
            return work(self);
        }
        self.current.name = name;
        let result = work(self);
        self.phases.push(std::mem::take(&mut self.current));
        result
    }
}

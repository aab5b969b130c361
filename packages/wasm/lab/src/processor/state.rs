//! The processor's state.

use super::memory::{BLOCKS, Block};
use super::parameters::Parameters;
use super::sampler::{RandomBits, Sampler};
use serde::Serialize;
use std::collections::VecDeque;

/// What the host offers at the data port.
pub struct Job<'a> {
    pub ring: &'a Parameters,
    /// Separated by spaces. Each has n entries of `values`.
    pub names: &'a str,
    pub values: &'a [u32],
    /// n bits, or none.
    pub message: &'a [u8],
    pub coins: &'a [u8],
}

#[derive(Serialize)]
pub struct Butterfly {
    pub block: usize,
    pub m: usize,
    pub j: usize,
    pub k: usize,
    pub address: usize,
    pub twiddle: u32,
    pub inputs: [u32; 2],
    pub outputs: [u32; 2],
    pub written: Vec<usize>,
}

/// The overhead ε of Appendix B is taken as zero.
#[derive(Default, Serialize)]
pub struct Derived {
    pub butterflies: u32,
    pub scaling: u32,
    pub arithmetic: u32,
    pub rearranging: u32,
    pub sampling: u32,
}

#[derive(Default, Serialize)]
pub struct Cycles {
    /// As in Table 1, which leaves out the transfers.
    pub total: u32,
    pub derived: Derived,
    pub quoted: u32,
    pub transfer: u32,
}

#[derive(Serialize)]
pub struct Output {
    pub block: usize,
    pub coefficients: Vec<u32>,
    pub packed: Vec<u8>,
    pub decoded: Vec<u8>,
}

/// packages/js/src/research/lab/processor-types.ts describes the fields.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct State {
    pub position: u32,
    pub pc: usize,
    pub line: Option<usize>,
    pub done: bool,
    pub instruction: Option<&'static str>,
    pub iteration: usize,
    pub read_queue: VecDeque<usize>,
    pub write_queue: VecDeque<usize>,
    pub memory: Vec<Block>,
    pub twiddles: Vec<u32>,
    pub butterfly: Option<Butterfly>,
    pub stalls: u32,
    pub sampler: Sampler,
    pub cycles: Cycles,
    pub outputs: Vec<Output>,
}

pub struct Machine<'a> {
    pub job: &'a Job<'a>,
    pub state: State,
    pub bits: RandomBits,
    /// The position at which to pause.
    limit: u32,
}

impl<'a> Machine<'a> {
    pub fn new(job: &'a Job<'a>, limit: u32) -> Self {
        let state = State { memory: vec![Block::empty(job.ring.n); BLOCKS], ..State::default() };
        Self { job, state, bits: RandomBits::new(job.coins, 0), limit }
    }

    /// Begins a step, or gives None to pause. Nothing that shows may change before this call.
    pub fn step(&mut self) -> Option<()> {
        (self.state.position < self.limit).then(|| self.state.position += 1)
    }
}

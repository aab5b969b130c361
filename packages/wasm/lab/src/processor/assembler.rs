//! Assembly text for the instruction set of Appendix B. There are no jumps, so every program ends,
//! and each misuse of a block is found here, before anything runs.

use super::memory::{BLOCKS, Order};
use serde::Serialize;

const MAX_INSTRUCTIONS: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Opcode {
    Load,
    EncodeLoad,
    GaussianLoad,
    Fntt,
    Intt,
    Add,
    Cmult,
    Rearrange,
    Read,
}

/// Each mnemonic, with operands that show its form.
const SYNTAX: [(Opcode, &str, &str); 9] = [
    (Opcode::Load, "LOAD", "M0, name"),
    (Opcode::EncodeLoad, "ENCODE-LOAD", "M0"),
    (Opcode::GaussianLoad, "GAUSSIAN-LOAD", "M0"),
    (Opcode::Fntt, "FNTT", "M0, M1, ..."),
    (Opcode::Intt, "INTT", "M0, M1, ..."),
    (Opcode::Add, "ADD", "M0, M1, M2"),
    (Opcode::Cmult, "CMULT", "M0, M1, M2"),
    (Opcode::Rearrange, "REARRANGE", "M0"),
    (Opcode::Read, "READ", "M0"),
];

pub struct Instruction {
    pub line: usize,
    pub opcode: Opcode,
    pub mnemonic: &'static str,
    /// What goes into the two memory-index queues.
    pub reads: Vec<usize>,
    pub writes: Vec<usize>,
    /// For LOAD, the index of its input.
    pub input: usize,
    /// Of the blocks that it writes.
    pub order: Order,
}

#[derive(Debug, Serialize)]
pub struct Mistake {
    pub line: usize,
    pub reason: String,
}

fn quote(word: &str) -> String {
    let shown = word
        .chars()
        .take(40)
        .map(|c| if c.is_ascii_graphic() { c.to_string() } else { c.escape_unicode().to_string() });
    format!("\"{}\"", shown.collect::<String>())
}

fn block(word: &str) -> Result<usize, String> {
    match word.as_bytes() {
        [b'M' | b'm', digit @ b'0'..=b'5'] => Ok(usize::from(digit - b'0')),
        _ => Err(format!("expected a memory block from M0 to M5, got {}", quote(word))),
    }
}

struct Assembler<'a> {
    inputs: &'a [&'a str],
    has_message: bool,
    /// None while a block holds nothing.
    orders: [Option<Order>; BLOCKS],
}

impl Assembler<'_> {
    fn input(&self, name: &str) -> Result<usize, String> {
        self.inputs.iter().position(|input| *input == name).ok_or_else(|| {
            let hint = match name.split_once('.') {
                Some(("publicKey", "a" | "p")) => "pass publicKey or seed".into(),
                Some(("secretKey", "r2")) => "pass secretKey or seed".into(),
                Some(("cipherText", "c1" | "c2")) => "pass cipherText".into(),
                _ if self.inputs.is_empty() => "pass it in polynomials".into(),
                _ => format!("the inputs are {}", self.inputs.join(", ")),
            };
            format!("there is no input {}: {hint}", quote(name))
        })
    }

    fn order_of(&self, block: usize) -> Result<Order, String> {
        self.orders[block].ok_or_else(|| format!("M{block} holds nothing yet"))
    }

    fn check_transform(&self, blocks: &[usize]) -> Result<Order, String> {
        for (i, &block) in blocks.iter().enumerate() {
            if blocks[..i].contains(&block) {
                return Err(format!("M{block} is listed twice"));
            }
            if self.order_of(block)? == Order::Natural {
                return Err(format!(
                    "M{block} is in natural order, and a transform needs bit-reversed order: \
                     REARRANGE it first"
                ));
            }
        }
        Ok(Order::Natural)
    }

    fn instruction(
        &mut self,
        line: usize,
        word: &str,
        operands: &[&str],
    ) -> Result<Instruction, String> {
        let name = word.to_ascii_uppercase().replace('_', "-");
        let Some(&(opcode, mnemonic, form)) = SYNTAX.iter().find(|entry| entry.1 == name) else {
            let known = SYNTAX.map(|entry| entry.1).join(", ");
            return Err(format!("expected one of {known}, got {}", quote(word)));
        };
        let fits = match opcode {
            Opcode::Fntt | Opcode::Intt => (1..=BLOCKS).contains(&operands.len()),
            _ => operands.len() == form.split(',').count(),
        };
        if !fits {
            let plural = if operands.len() == 1 { "" } else { "s" };
            return Err(format!(
                "expected {mnemonic} {form}, got {} operand{plural}",
                operands.len()
            ));
        }
        let named = if opcode == Opcode::Load { &operands[..1] } else { operands };
        let blocks = named.iter().map(|word| block(word)).collect::<Result<Vec<_>, _>>()?;

        let (all, none, mut input) = (&blocks[..], &blocks[..0], 0);
        let (reads, writes, order) = match opcode {
            Opcode::Load => {
                input = self.input(operands[1])?;
                // A public key meets the output of a transform, so the host sends it in that order.
                let natural = operands[1].starts_with("publicKey.");
                (none, all, if natural { Order::Natural } else { Order::BitReversed })
            }
            Opcode::EncodeLoad if !self.has_message => {
                return Err("ENCODE-LOAD has nothing to encode: pass message".into());
            }
            Opcode::EncodeLoad | Opcode::GaussianLoad => (none, all, Order::BitReversed),
            Opcode::Fntt | Opcode::Intt => (all, all, self.check_transform(all)?),
            Opcode::Add | Opcode::Cmult => {
                let (x, y) = (blocks[1], blocks[2]);
                if self.order_of(x)? != self.order_of(y)? {
                    return Err(format!(
                        "M{x} and M{y} are in different orders: REARRANGE one first"
                    ));
                }
                (&all[1..], &all[..1], self.order_of(x)?)
            }
            Opcode::Rearrange => (all, all, self.order_of(blocks[0])?.other()),
            Opcode::Read => (all, none, self.order_of(blocks[0])?),
        };
        writes.iter().for_each(|&block| self.orders[block] = Some(order));
        let (reads, writes) = (reads.to_vec(), writes.to_vec());
        Ok(Instruction { line, opcode, mnemonic, reads, writes, input, order })
    }
}

pub fn assemble(
    text: &str,
    inputs: &[&str],
    has_message: bool,
) -> Result<Vec<Instruction>, Mistake> {
    let mut assembler = Assembler { inputs, has_message, orders: [None; BLOCKS] };
    let mut program = Vec::new();
    let text = text.replace("\r\n", "\n");
    for (line, source) in (1..).zip(text.split(['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}'])) {
        let code = source.split([';', '#']).next().unwrap_or_default();
        let separates = |c: char| c == ',' || c == '\u{feff}' || c.is_whitespace();
        let words: Vec<&str> = code.split(separates).filter(|word| !word.is_empty()).collect();
        let [word, operands @ ..] = &words[..] else { continue };
        let instruction = if program.len() < MAX_INSTRUCTIONS {
            assembler.instruction(line, word, operands)
        } else {
            Err(format!("a program has at most {MAX_INSTRUCTIONS} instructions"))
        };
        program.push(instruction.map_err(|reason| Mistake { line, reason })?);
    }
    Ok(program)
}

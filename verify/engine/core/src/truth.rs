//! The exact distribution of a small cone's roots over its randoms, by truth tables.

use crate::bits;
use crate::cone::{Column, Cone};
use crate::control::{Control, Outcome};
use crate::graph::Atom;

/// Words of each truth table that are evaluated together.
const BLOCK: usize = 64;
/// Up to this many roots, counting every XOR of roots is cheaper than sorting all outcomes.
const SPECTRUM_ROOTS: usize = 10;
/// The most randoms for which all outcomes are stored.
const SORTED_RANDOMS: usize = 20;
/// The truth tables of the first six variables.
const LANES: [u64; 6] = [
    0xAAAA_AAAA_AAAA_AAAA,
    0xCCCC_CCCC_CCCC_CCCC,
    0xF0F0_F0F0_F0F0_F0F0,
    0xFF00_FF00_FF00_FF00,
    0xFFFF_0000_FFFF_0000,
    0xFFFF_FFFF_0000_0000,
];

/// Equal distributions have equal descriptions.
#[derive(PartialEq, Eq)]
pub enum Distribution {
    /// For each set of roots, the number of tapes on which their XOR is 1.
    Spectrum(Vec<u64>),
    /// The roots' values on every tape, sorted.
    Outcomes(Vec<u64>),
}

impl Distribution {
    /// A small set of roots, as a mask, whose XOR tells two unequal distributions apart.
    pub fn telling_parity(&self, other: &Self) -> u64 {
        match (self, other) {
            (Self::Spectrum(a), Self::Spectrum(b)) => (0..a.len())
                .filter(|&roots| a[roots] != b[roots])
                .min_by_key(|roots| roots.count_ones())
                .expect("the distributions differ")
                as u64,
            // If the distributions agree once any root is left out, they can only differ in the
            // XOR of all roots.
            (Self::Outcomes(a), Self::Outcomes(b)) => {
                let marginal = |outcomes: &[u64], roots: u64| {
                    let mut kept: Vec<u64> = outcomes.iter().map(|value| value & roots).collect();
                    kept.sort_unstable();
                    kept
                };
                let all = a.iter().chain(b).fold(0, |all, value| all | value);
                bits::ones_of(all).fold(all, |roots, root| {
                    let fewer = roots ^ 1 << root;
                    let still_differ = marginal(a, fewer) != marginal(b, fewer);
                    if still_differ { fewer } else { roots }
                })
            }
            _ => unreachable!("one program gives one kind of description"),
        }
    }
}

enum Step {
    Sum(Vec<usize>),
    And([usize; 2]),
}

/// A bit-level cone as straight-line code. Its slots are the randoms, the inputs, then the steps.
pub struct Program {
    pub inputs: Vec<Atom>,
    randoms: usize,
    steps: Vec<Step>,
    roots: Vec<usize>,
}

impl Program {
    pub fn new(cone: &Cone) -> Self {
        let mut program = Self {
            inputs: cone.inputs().collect(),
            randoms: bits::count(&cone.live[..cone.split]),
            steps: Vec::new(),
            roots: Vec::new(),
        };
        let first_step = program.randoms + program.inputs.len();
        let mut variables = 0..first_step;
        let mut slot_of = vec![0; cone.live.len() * 64];
        let mut emit = |step| {
            program.steps.push(step);
            first_step + program.steps.len() - 1
        };
        let sum = |slot_of: &[usize], row: usize| {
            Step::Sum(bits::ones(&cone.rows[row]).map(|c| slot_of[c]).collect())
        };
        for column in bits::ones(&cone.live) {
            slot_of[column] = match column.checked_sub(cone.split * 64).map(|c| cone.columns[c]) {
                Some(Column::Gate(rows)) => {
                    let operands = rows.map(|row| emit(sum(&slot_of, row)));
                    emit(Step::And(operands))
                }
                _ => variables.next().expect("one slot for each variable"),
            };
        }
        let roots = cone.roots.iter().map(|&root| emit(sum(&slot_of, root)));
        program.roots = roots.collect();
        program
    }

    /// Roughly the word operations in one [`Program::distribution`]; infinite if out of reach.
    pub fn cost(&self) -> f64 {
        let step = |step: &Step| match step {
            Step::Sum(terms) => terms.len() + 1,
            Step::And(_) => 1,
        };
        let counting = match self.roots.len() {
            roots @ ..=SPECTRUM_ROOTS => 1 << roots,
            roots @ ..=64 if self.randoms <= SORTED_RANDOMS => 64 * (roots + self.randoms),
            _ => return f64::INFINITY,
        };
        let per_word = self.steps.iter().map(step).sum::<usize>() + counting;
        per_word as f64 * (self.randoms.saturating_sub(6) as f64).exp2()
    }

    /// The distribution of the roots, with each input fixed. The cost must be finite.
    pub fn distribution(&self, inputs: &[bool], control: &Control) -> Outcome<Distribution> {
        let words = 1 << self.randoms.saturating_sub(6);
        let block = BLOCK.min(words);
        let first_step = self.randoms + self.inputs.len();
        let mut tables = vec![0; (first_step + self.steps.len()) * block];
        for (input, &set) in inputs.iter().enumerate() {
            tables[(self.randoms + input) * block..][..block].fill(if set { u64::MAX } else { 0 });
        }
        let counted = self.roots.len() <= SPECTRUM_ROOTS;
        let mut result = vec![0; if counted { 1 << self.roots.len() } else { 0 }];
        for start in (0..words).step_by(block) {
            control.poll()?;
            for (random, table) in tables.chunks_mut(block).take(self.randoms).enumerate() {
                for (word, entry) in (start..).zip(table) {
                    *entry = match LANES.get(random) {
                        Some(&lanes) => lanes,
                        None => (word as u64 >> (random - 6) & 1).wrapping_neg(),
                    };
                }
            }
            for (slot, step) in (first_step..).zip(&self.steps) {
                let (earlier, later) = tables.split_at_mut(slot * block);
                let table = |slot: usize| &earlier[slot * block..][..block];
                let target = &mut later[..block];
                match step {
                    Step::Sum(terms) => {
                        target.fill(0);
                        for &term in terms {
                            bits::xor(target, table(term));
                        }
                    }
                    Step::And([a, b]) => {
                        target.copy_from_slice(table(*a));
                        bits::and(target, table(*b));
                    }
                }
            }
            let root = |root: usize| &tables[self.roots[root] * block..][..block];
            if counted {
                let parity = &mut [0; BLOCK][..block];
                for gray in 1..result.len() {
                    bits::xor(parity, root(gray.trailing_zeros() as usize));
                    result[gray ^ gray >> 1] += bits::count(parity) as u64;
                }
            } else {
                result.resize(result.len() + block * 64, 0);
                for index in 0..self.roots.len() {
                    for tape in bits::ones(root(index)) {
                        result[start * 64 + tape] |= 1 << index;
                    }
                }
            }
        }
        if counted {
            return Ok(Distribution::Spectrum(result));
        }
        result.sort_unstable();
        Ok(Distribution::Outcomes(result))
    }
}

//! The exact distribution of a small cone's roots over its randoms, by truth tables.
//!
//! Randoms that are never multiplied with each other need no table. With the others fixed, an XOR
//! of roots is affine in them, so it is either constant or unbiased. For a sum of field products
//! this halves the exponent.

use crate::bits::{self, Matrix};
use crate::branch::Branch;
use crate::cone::{Column, Cone};
use crate::control::Outcome;
use crate::graph::Atom;

/// Words of each truth table that are evaluated together.
const BLOCK: usize = 64;
/// The most roots for which the bias of every XOR is stored, which takes 8 MB.
const SPECTRUM_ROOTS: usize = 20;
/// The most randoms for which it is worth looking for affine ones.
const AFFINE_RANDOMS: usize = 512;
/// The most randoms for which all outcomes are stored, which takes 8 MB.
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
    /// For each set of roots, a fixed multiple of the bias of their XOR.
    Spectrum(Vec<i64>),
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

impl Step {
    fn operands(&self) -> &[usize] {
        match self {
            Self::Sum(terms) => terms,
            Self::And(factors) => factors,
        }
    }
}

/// A bit-level cone as straight-line code. Its slots are the randoms, the inputs, then the steps.
pub struct Program {
    pub inputs: Vec<Atom>,
    randoms: usize,
    steps: Vec<Step>,
    roots: Vec<usize>,
    /// The randoms in which the roots are jointly affine.
    affine: Vec<usize>,
}

impl Program {
    pub fn new(cone: &Cone) -> Self {
        let mut program = Self {
            inputs: cone.inputs().collect(),
            randoms: bits::count(&cone.live[..cone.split]),
            steps: Vec::new(),
            roots: Vec::new(),
            affine: Vec::new(),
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
        if (LANES.len() + 2..=AFFINE_RANDOMS).contains(&program.randoms) {
            program.affine = program.affine_randoms();
        }
        program
    }

    /// A large set of randoms that no AND has below both its operands.
    fn affine_randoms(&self) -> Vec<usize> {
        let stride = bits::words(self.randoms);
        let mut below = Matrix::zeros(self.randoms + self.inputs.len(), stride);
        (0..self.randoms).for_each(|random| bits::set(&mut below[random], random));
        let mut meets = Matrix::zeros(self.randoms, stride);
        for step in &self.steps {
            let mut all = vec![0; stride];
            for &operand in step.operands() {
                bits::or(&mut all, &below[operand]);
            }
            if let Step::And([a, b]) = *step {
                for (one, other) in [(a, b), (b, a)] {
                    bits::ones(&below[one]).for_each(|r| bits::or(&mut meets[r], &below[other]));
                }
            }
            below.push(&all);
        }
        let mut affine: Vec<usize> = (0..self.randoms).collect();
        affine.sort_by_key(|&random| bits::count(&meets[random]));
        let mut excluded = vec![0; stride];
        affine.retain(|&random| {
            let fits = !bits::get(&excluded, random) && !bits::get(&meets[random], random);
            if fits {
                bits::or(&mut excluded, &meets[random]);
            }
            fits
        });
        affine.truncate(self.randoms - LANES.len());
        affine
    }

    /// Roughly the word operations that a spectrum, and a list of outcomes, would take.
    fn costs(&self) -> [f64; 2] {
        let steps: usize = self.steps.iter().map(|s| s.operands().len() + 1).sum();
        let words = |randoms: usize| (randoms.saturating_sub(LANES.len()) as f64).exp2();
        let (roots, affine) = (self.roots.len(), self.affine.len());
        let mut costs = [f64::INFINITY; 2];
        if roots <= SPECTRUM_ROOTS {
            let per_word = (affine + 1) * (steps + (2 << roots));
            costs[0] = per_word as f64 * words(self.randoms - affine);
        }
        if roots <= 64 && self.randoms <= SORTED_RANDOMS {
            costs[1] = (steps + 64 * (roots + self.randoms)) as f64 * words(self.randoms);
        }
        costs
    }

    /// Roughly the word operations in one [`Program::distribution`]; infinite if out of reach.
    pub fn cost(&self) -> f64 {
        let [spectrum, outcomes] = self.costs();
        spectrum.min(outcomes)
    }

    /// The distribution of the roots, with each input fixed. The cost must be moderate.
    pub fn distribution(&self, inputs: &[bool], branch: &Branch) -> Outcome<Distribution> {
        let [spectrum, outcomes] = self.costs();
        branch
            .spend((spectrum.min(outcomes) as usize).saturating_add(200 + 10 * self.steps.len()))?;
        if spectrum <= outcomes {
            self.spectrum(inputs, branch).map(Distribution::Spectrum)
        } else {
            self.outcomes(inputs, branch).map(Distribution::Outcomes)
        }
    }

    fn spectrum(&self, inputs: &[bool], branch: &Branch) -> Outcome<Vec<i64>> {
        let mut tables = Tables::new(self, inputs, &self.affine);
        let block = tables.block;
        // For each root: its table with the affine randoms zero, then how each of them changes it.
        let mut columns = Matrix::zeros(self.roots.len(), (self.affine.len() + 1) * block);
        let mut parity = vec![0; columns.stride];
        let mut spectrum = vec![0; 1 << self.roots.len()];
        for start in (0..tables.words).step_by(block) {
            tables.run(start);
            for (index, &root) in self.roots.iter().enumerate() {
                for column in columns[index].chunks_mut(block) {
                    column.copy_from_slice(tables.of(root));
                }
            }
            for (column, &random) in (1..).zip(&self.affine) {
                tables.fill(random, true);
                tables.run(start);
                tables.fill(random, false);
                for (index, &root) in self.roots.iter().enumerate() {
                    bits::xor(&mut columns[index][column * block..], tables.of(root));
                }
            }
            parity.fill(0);
            for gray in 1..spectrum.len() {
                branch.poll()?;
                bits::xor(&mut parity, &columns[gray.trailing_zeros() as usize]);
                let (value, changes) = parity.split_at(block);
                let constant = &mut [u64::MAX; BLOCK][..block];
                changes
                    .chunks(block)
                    .for_each(|change| bits::remove(constant, change));
                let ones = bits::overlap(constant, value) as i64;
                spectrum[gray ^ gray >> 1] += bits::count(constant) as i64 - 2 * ones;
            }
        }
        Ok(spectrum)
    }

    fn outcomes(&self, inputs: &[bool], branch: &Branch) -> Outcome<Vec<u64>> {
        let mut tables = Tables::new(self, inputs, &[]);
        let mut outcomes = vec![0; tables.words * 64];
        for start in (0..tables.words).step_by(tables.block) {
            branch.poll()?;
            tables.run(start);
            for (index, &root) in self.roots.iter().enumerate() {
                for tape in bits::ones(tables.of(root)) {
                    outcomes[start * 64 + tape] |= 1 << index;
                }
            }
        }
        outcomes.sort_unstable();
        Ok(outcomes)
    }
}

/// One block of the truth table of every slot of a program.
struct Tables<'a> {
    program: &'a Program,
    /// The randoms that the tables range over. The others are zero until filled.
    variables: Vec<usize>,
    words: usize,
    block: usize,
    data: Vec<u64>,
}

impl<'a> Tables<'a> {
    fn new(program: &'a Program, inputs: &[bool], fixed: &[usize]) -> Self {
        let variables: Vec<usize> = (0..program.randoms)
            .filter(|r| !fixed.contains(r))
            .collect();
        let words = 1 << variables.len().saturating_sub(LANES.len());
        let block = BLOCK.min(words);
        let slots = program.randoms + inputs.len() + program.steps.len();
        let mut tables = Self {
            program,
            variables,
            words,
            block,
            data: vec![0; slots * block],
        };
        for (slot, &set) in (program.randoms..).zip(inputs) {
            tables.fill(slot, set);
        }
        tables
    }

    fn of(&self, slot: usize) -> &[u64] {
        &self.data[slot * self.block..][..self.block]
    }

    fn fill(&mut self, slot: usize, set: bool) {
        self.data[slot * self.block..][..self.block].fill(u64::from(set).wrapping_neg());
    }

    /// Evaluate the block that begins at word `start`.
    fn run(&mut self, start: usize) {
        let (program, block) = (self.program, self.block);
        for (variable, &slot) in self.variables.iter().enumerate() {
            for (word, entry) in (start..).zip(&mut self.data[slot * block..][..block]) {
                *entry = match LANES.get(variable) {
                    Some(&lanes) => lanes,
                    None => (word as u64 >> (variable - LANES.len()) & 1).wrapping_neg(),
                };
            }
        }
        for (slot, step) in (program.randoms + program.inputs.len()..).zip(&program.steps) {
            let (earlier, later) = self.data.split_at_mut(slot * block);
            let table = |slot: usize| &earlier[slot * block..][..block];
            let target = &mut later[..block];
            match step {
                Step::Sum(terms) => {
                    target.fill(0);
                    terms
                        .iter()
                        .for_each(|&term| bits::xor(target, table(term)));
                }
                Step::And([a, b]) => {
                    target.copy_from_slice(table(*a));
                    bits::and(target, table(*b));
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::branch::Crew;
    use crate::control::Control;

    /// Random sparse programs, so that many of their randoms are affine.
    #[test]
    fn a_spectrum_is_the_transform_of_the_outcomes() {
        let mut rng = fastrand::Rng::with_seed(5);
        let control = Control::new(1, usize::MAX);
        let crew = Crew::new(&control, 1);
        let branch = crew.branch(0, u64::MAX);
        let (mut shortened, mut biased) = (0, 0);
        for _ in 0..60 {
            let randoms = rng.usize(8..16);
            let mut steps = Vec::new();
            for slot in randoms + 2..randoms + 40 {
                let operands = [rng.usize(..slot), rng.usize(..slot)];
                steps.push(match rng.u8(..3) {
                    0 => Step::And(operands),
                    _ => Step::Sum(operands.into()),
                });
            }
            let mut program = Program {
                inputs: vec![0, 1],
                randoms,
                steps,
                roots: (randoms + 36..randoms + 40).collect(),
                affine: Vec::new(),
            };
            program.affine = program.affine_randoms();
            let inputs = [rng.bool(), rng.bool()];
            let outcomes = program.outcomes(&inputs, &branch).unwrap();
            let spectrum = program.spectrum(&inputs, &branch).unwrap();
            for roots in 1..16 {
                let sign = |value: &u64| 1 - 2 * i64::from((value & roots).count_ones() & 1);
                let bias: i64 = outcomes.iter().map(sign).sum();
                assert_eq!(spectrum[roots as usize] << program.affine.len(), bias);
                biased += usize::from(bias != 0);
            }
            shortened += usize::from(!program.affine.is_empty());
        }
        assert!(shortened > 40 && biased > 100, "{shortened} {biased}");
    }
}

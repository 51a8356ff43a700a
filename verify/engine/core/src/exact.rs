//! On which inputs the distribution of a simplified bit-level cone really depends.
//!
//! A dependence is shown by two inputs with different distributions. Sampling inputs, or looking at
//! a few of the roots, only ever finds those. Independence takes a pass over all inputs.

use crate::bits;
use crate::branch::Branch;
use crate::cone::Cone;
use crate::control::Outcome;
use crate::graph::{Atom, Graph, Node};
use crate::job::Value;
use crate::rule::Label;
use crate::truth::Program;

/// Word operations that truth tables may take, in each pass: for a whole component, and for all of
/// its parts of one size together. There are no parts in the last pass. At a billion a second, the
/// passes take 4 ms, 0.2 s and 10 s, so that all before the last add 2% to it.
const BUDGETS: [f64; 3] = [4e6, 2e8, 1e10];
/// The same, for tidying one witness: 30 ms.
const TIDYING: f64 = 3e7;
/// What a distribution costs besides its truth tables.
const OVERHEAD: f64 = 100.0;
const SAMPLES: usize = 48;
/// The most roots in a part of a component that is too large to tabulate.
const PART_ROOTS: usize = 12;

/// Two inputs that differ only in `source`, and observed bits whose XOR tells them apart.
pub struct Dependence {
    pub label: Label,
    /// One of the lanes under `label`.
    pub source: Value,
    /// The input bits that are set.
    pub inputs: [Vec<Atom>; 2],
    /// Positions among the forms that the cone was made from.
    pub parity: Vec<u32>,
}

pub enum Finding {
    Safe,
    Leaks(Vec<Dependence>),
    Undecided,
}

/// Decide whether the labels on which `cone` depends are too many. `too_many` must be monotone.
pub fn decide(
    graph: &Graph,
    mut cone: Cone,
    too_many: &dyn Fn(&[u64]) -> bool,
    branch: &Branch,
) -> Outcome<Finding> {
    cone.drop_uniform_roots(branch)?;
    // Components are restricted anew for each use, as keeping them all could take much memory.
    let mut open = Vec::new();
    for roots in cone.components() {
        open.push((cone.restrict(&roots, branch)?.labels(graph), roots));
    }
    let mut inquiry = Inquiry {
        graph,
        too_many,
        branch,
        known: vec![0; graph.support.stride],
        found: Vec::new(),
    };
    for (pass, budget) in (1..).zip(BUDGETS) {
        let mut index = 0;
        while index < open.len() {
            let mut possible = inquiry.known.clone();
            for (labels, _) in &open {
                bits::or(&mut possible, labels);
            }
            if !too_many(&possible) {
                return Ok(Finding::Safe);
            }
            let component = cone.restrict(&open[index].1, branch)?;
            if inquiry.settle(&component, budget)? {
                open.remove(index);
            } else {
                if pass < BUDGETS.len() {
                    inquiry.try_parts(&component, budget)?;
                }
                index += 1;
            }
            if inquiry.leaks() {
                return Ok(Finding::Leaks(inquiry.found));
            }
        }
    }
    for (labels, _) in &open {
        bits::or(&mut inquiry.known, labels);
    }
    Ok(if inquiry.leaks() {
        Finding::Undecided
    } else {
        Finding::Safe
    })
}

struct Inquiry<'a> {
    graph: &'a Graph,
    too_many: &'a dyn Fn(&[u64]) -> bool,
    branch: &'a Branch<'a>,
    /// The labels of `found`.
    known: Vec<u64>,
    found: Vec<Dependence>,
}

/// A cone that is being tabulated.
struct Subject<'a> {
    cone: &'a Cone,
    program: Program,
    /// The label of each input of the program.
    labels: Vec<Option<Label>>,
}

impl Inquiry<'_> {
    fn leaks(&self) -> bool {
        (self.too_many)(&self.known)
    }

    /// The labels of `subject` on which no dependence is known yet.
    fn doubtful(&self, subject: &Subject) -> Vec<Label> {
        let mut labels: Vec<Label> = subject.labels.iter().flatten().copied().collect();
        labels.retain(|&label| !bits::get(&self.known, label));
        labels.sort_unstable();
        labels.dedup();
        labels
    }

    /// Look for dependences within `budget`. True means that the cone has no others.
    fn settle(&mut self, cone: &Cone, budget: f64) -> Outcome<bool> {
        let program = Program::new(cone);
        let label = |&atom: &Atom| match self.graph.nodes[atom as usize] {
            Node::Input { label, .. } => label,
            _ => None,
        };
        let labels = program.inputs.iter().map(label).collect();
        let cost = program.cost() + OVERHEAD;
        let subject = Subject {
            cone,
            program,
            labels,
        };
        let assignments = (subject.labels.len() as f64).exp2();
        if assignments > SAMPLES as f64 || cost * assignments > budget {
            let round = cost * (self.doubtful(&subject).len() + 1) as f64;
            self.sample(&subject, SAMPLES.min((budget / round) as usize))?;
        }
        while !self.leaks() && !self.doubtful(&subject).is_empty() {
            if cost * assignments > budget {
                return Ok(false);
            }
            if !self.scan(&subject)? {
                return Ok(true);
            }
        }
        Ok(self.doubtful(&subject).is_empty())
    }

    /// Try inputs whose words are all zeros, all ones or random, as carries need the first two.
    fn sample(&mut self, subject: &Subject, samples: usize) -> Outcome<()> {
        let mut rng = fastrand::Rng::with_seed(0);
        let mut redraw = |input: &mut [bool], only: Option<Label>| {
            let mut style = (None, rng.u8(..4));
            for (bit, &label) in input.iter_mut().zip(&subject.labels) {
                if label != style.0 {
                    style = (label, rng.u8(..4));
                }
                if only.is_none() || only == label {
                    *bit = if style.1 < 2 {
                        style.1 == 1
                    } else {
                        rng.bool()
                    };
                }
            }
        };
        let mut base = vec![false; subject.labels.len()];
        for _ in 0..samples {
            let doubtful = self.doubtful(subject);
            if doubtful.is_empty() {
                break;
            }
            let expected = subject.program.distribution(&base, self.branch)?;
            for label in doubtful {
                let mut other = base.clone();
                redraw(&mut other, Some(label));
                if other == base {
                    let first = subject.labels.iter().position(|&l| l == Some(label));
                    other[first.expect("the label is this cone's")] ^= true;
                }
                if subject.program.distribution(&other, self.branch)? != expected {
                    self.record(subject, label, [base.clone(), other])?;
                    if self.leaks() {
                        return Ok(());
                    }
                }
            }
            redraw(&mut base, None);
        }
        Ok(())
    }

    /// Go through all inputs until a doubtful label matters. False means that none does.
    fn scan(&mut self, subject: &Subject) -> Outcome<bool> {
        let doubtful = self.doubtful(subject);
        let (varied, fixed): (Vec<usize>, Vec<usize>) = (0..subject.labels.len())
            .partition(|&input| subject.labels[input].is_some_and(|l| doubtful.contains(&l)));
        let increment = |input: &mut [bool], digits: &[usize]| {
            digits.iter().any(|&digit| {
                input[digit] ^= true;
                input[digit]
            })
        };
        let mut input = vec![false; subject.labels.len()];
        loop {
            let expected = subject.program.distribution(&input, self.branch)?;
            while increment(&mut input, &varied) {
                if subject.program.distribution(&input, self.branch)? != expected {
                    // Clearing a varied bit gives an input that was already seen to be as expected.
                    let digit = *varied.iter().find(|&&d| input[d]).expect("one is set");
                    let mut earlier = input.clone();
                    earlier[digit] = false;
                    let label = subject.labels[digit].expect("varied inputs have labels");
                    self.record(subject, label, [earlier, input])?;
                    return Ok(true);
                }
            }
            if !increment(&mut input, &fixed) {
                return Ok(false);
            }
        }
    }

    /// Go from one input to the other a lane at a time, and keep the first step that matters.
    fn isolate(&self, subject: &Subject, [from, to]: &mut [Vec<bool>; 2]) -> Outcome<Value> {
        let source = |bit: usize| match self.graph.nodes[subject.program.inputs[bit] as usize] {
            Node::Input { source, .. } => source,
            _ => unreachable!("a program's inputs are inputs"),
        };
        let distribution = |input: &[bool]| subject.program.distribution(input, self.branch);
        loop {
            let first = (0..from.len()).find(|&bit| from[bit] != to[bit]);
            let lane = source(first.expect("their distributions differ"));
            let pick = |bit| {
                if source(bit) == lane {
                    to[bit]
                } else {
                    from[bit]
                }
            };
            let step: Vec<bool> = (0..from.len()).map(pick).collect();
            if step == *to || distribution(&step)? != distribution(from)? {
                *to = step;
                return Ok(lane);
            }
            *from = step;
        }
    }

    /// Note a dependence, after clearing what input bits it can spare, for the reader's sake.
    fn record(&mut self, subject: &Subject, label: Label, mut pair: [Vec<bool>; 2]) -> Outcome<()> {
        let tabulate = |[a, b]: &[Vec<bool>; 2]| {
            let a = subject.program.distribution(a, self.branch)?;
            Ok((a, subject.program.distribution(b, self.branch)?))
        };
        let source = self.isolate(subject, &mut pair)?;
        if subject.program.cost() * subject.labels.len() as f64 <= TIDYING {
            for bit in (0..subject.labels.len()).rev() {
                let mut simpler = pair.clone();
                (simpler[0][bit], simpler[1][bit]) = (false, false);
                if simpler != pair && tabulate(&simpler).map(|(a, b)| a != b)? {
                    pair = simpler;
                }
            }
        }
        pair.sort();
        let (a, b) = tabulate(&pair)?;
        let roots = bits::ones_of(a.telling_parity(&b)).map(|root| subject.cone.roots[root]);
        let set = |input: Vec<bool>| {
            let atoms = subject.program.inputs.iter().zip(input);
            atoms
                .filter_map(|(&atom, set)| set.then_some(atom))
                .collect()
        };
        bits::set(&mut self.known, label);
        self.found.push(Dependence {
            label,
            source,
            inputs: pair.map(set),
            parity: subject.cone.origin(roots),
        });
        Ok(())
    }

    /// Look for dependences in small groups of roots that have randoms in common.
    fn try_parts(&mut self, cone: &Cone, budget: f64) -> Outcome<()> {
        let reach = |&root: &usize| (root, cone.reach(&[root], &mut Vec::new()));
        let mut roots: Vec<(usize, Vec<u64>)> = cone.roots.iter().map(reach).collect();
        roots.sort_by_key(|(_, columns)| bits::count(columns));
        let start =
            |(root, columns): &(usize, Vec<u64>)| (vec![*root], columns[..cone.split].to_vec());
        let mut parts: Vec<_> = roots.iter().map(start).collect();
        let budget = budget / parts.len() as f64;
        for _ in 0..PART_ROOTS.min(roots.len().saturating_sub(1)) {
            for (part, randoms) in &mut parts {
                if self.leaks() {
                    return Ok(());
                }
                self.settle(&cone.restrict(part, self.branch)?, budget)?;
                let outside = roots.iter().filter(|(root, _)| !part.contains(root));
                let closest = outside.min_by_key(|(_, columns)| {
                    let common = bits::overlap(columns, randoms);
                    (common == 0, bits::count(&columns[..cone.split]) - common)
                });
                let (root, columns) = closest.expect("a part is smaller than the whole");
                part.push(*root);
                bits::or(randoms, columns);
            }
        }
        Ok(())
    }
}

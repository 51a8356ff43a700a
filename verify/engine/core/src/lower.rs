//! From a circuit to its [`Graph`].

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::bits;
use crate::blast;
use crate::control::{Control, Outcome};
use crate::graph::{Form, Graph, Node, Term};
use crate::job::{Circuit, Gate, Op, Probe, Value};
use crate::rule::Rule;

/// What an atom stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Grain {
    /// A whole word. All operations but XOR and NOT are opaque.
    Word,
    Bit,
    /// A bit, with products factored.
    Factored,
}

/// What is held fixed while the randoms vary.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum View {
    Shares,
    /// Only the secrets. Shares from 1 up are randoms, and a secret has the label of its share 0.
    Secrets,
}

pub struct Lowered {
    pub graph: Graph,
    grain: Grain,
    /// For each value, one term, or one for each bit from the lowest up.
    terms: Vec<Box<[Term]>>,
}

impl Lowered {
    pub fn new(
        circuit: &Circuit,
        rule: &Rule,
        grain: Grain,
        view: View,
        control: &Control,
    ) -> Outcome<Self> {
        let mut builder = Builder {
            graph: Graph::new(rule.label_words(), grain == Grain::Factored),
            grain,
            functions: IndexSet::default(),
        };
        let mut shares = FxHashMap::default();
        for input in &circuit.inputs {
            let width = circuit.gates[input.shares[0]].width;
            let mut sharing = Vec::new();
            for (share, &source) in input.shares.iter().enumerate() {
                let label = Some(rule.label(input.sharing, share));
                sharing.push(builder.leaves(width, |bit| match view {
                    View::Secrets if share > 0 => Node::Random,
                    _ => Node::Input { label, source, bit },
                }));
            }
            if view == View::Secrets {
                let op = if input.arithmetic { Op::Sub } else { Op::Xor };
                let operands = [0; 2];
                let unmask = Gate {
                    op,
                    width,
                    operands,
                };
                for share in 1..sharing.len() {
                    sharing[0] = builder.apply(&unmask, &sharing[0], &sharing[share]);
                    builder.graph.account(control)?;
                }
            }
            shares.extend(input.shares.iter().copied().zip(sharing));
        }
        let mut terms: Vec<Box<[Term]>> = Vec::with_capacity(circuit.gates.len());
        for (source, gate) in circuit.gates.iter().enumerate() {
            let label = None;
            let result = match gate.op {
                Op::Share => shares.remove(&source).expect("a share of no input"),
                Op::Random => builder.leaves(gate.width, |_| Node::Random),
                Op::Public => builder.leaves(gate.width, |bit| Node::Input { label, source, bit }),
                Op::Const(value) => builder.constant(gate.width, value),
                _ => builder.apply(gate, &terms[gate.operands[0]], &terms[gate.operands[1]]),
            };
            control.hold(size_of_val(&result[..]))?;
            builder.graph.account(control)?;
            terms.push(result);
        }
        let graph = builder.graph;
        Ok(Self {
            graph,
            grain,
            terms,
        })
    }

    /// What a probe shows, less constants, each with its value and bit. At word grain a value is
    /// shown whole, which is never less than the probe really sees.
    pub fn seen<'a>(&'a self, probe: &'a Probe) -> impl Iterator<Item = (Form, Value, u32)> + 'a {
        probe.sees.iter().flat_map(move |&(value, mask)| {
            let mask = if self.grain == Grain::Word { 1 } else { mask };
            bits::ones_of(mask).map(move |bit| (self.terms[value][bit].form, value, bit as u32))
        })
    }
}

struct Builder {
    graph: Graph,
    grain: Grain,
    /// Numbers the opaque word functions: an operation, its width and its operands' constants.
    functions: IndexSet<(Op, u32, [u64; 2]), FxBuildHasher>,
}

impl Builder {
    fn leaves(&mut self, width: u32, node: impl Fn(u32) -> Node) -> Box<[Term]> {
        let count = if self.grain == Grain::Word { 1 } else { width };
        (0..count).map(|bit| self.graph.leaf(node(bit))).collect()
    }

    fn constant(&self, width: u32, value: u64) -> Box<[Term]> {
        if self.grain == Grain::Word {
            return [Term::constant(value)].into();
        }
        let bits = (0..width).map(|bit| Term::constant(value >> bit & 1));
        bits.collect()
    }

    fn apply(&mut self, gate: &Gate, a: &[Term], b: &[Term]) -> Box<[Term]> {
        if self.grain != Grain::Word {
            return blast::gate(&mut self.graph, gate, a, b).into();
        }
        let mut operands = [a[0], b[0]];
        let term = match gate.op {
            Op::Copy => a[0],
            Op::Not => a[0].plus(gate.mask()),
            Op::Xor => self.graph.xor(a[0], b[0]),
            _ => {
                if matches!(gate.op, Op::And | Op::Or | Op::Add | Op::Mul(_)) {
                    operands.sort_by_key(|term| (term.form, term.constant));
                }
                let constants = operands.map(|term| term.constant);
                let key = (gate.op.clone(), gate.width, constants);
                let (function, _) = self.functions.insert_full(key);
                self.graph.gate(function, operands.map(|term| term.form))
            }
        };
        [term].into()
    }
}

//! Through which sums of masks a bit is not linear.

use rustc_hash::FxHashMap;

use crate::algebra::{Algebra, Kind, MASKS, TANGLED, kind};
use crate::vector::Vector;

/// A tangled sum equals `linear` plus a function of the unmasked variables, of `pinned`, and of
/// what the nodes `below` pin.
#[derive(Default)]
struct Node {
    linear: Vector,
    pinned: [Vector; 2],
    below: [usize; 3],
}

/// A cache for one [`Algebra`].
pub struct Pins {
    nodes: Vec<Node>,
    numbers: FxHashMap<Vector, usize>,
    /// For each node, the last walk that met it.
    met: Vec<u64>,
    walks: u64,
}

impl Default for Pins {
    fn default() -> Self {
        Self {
            nodes: vec![Node::default()],
            numbers: [(Vector::default(), 0)].into_iter().collect(),
            met: Vec::new(),
            walks: 0,
        }
    }
}

impl Pins {
    /// A sum of masks `linear`, and a node such that `sum + linear` is a function of the unmasked
    /// variables and of what the node pins.
    pub fn separate(&mut self, algebra: &mut Algebra, sum: &Vector) -> (Vector, usize) {
        let mut chain = Vec::new();
        let mut tangled = sum.part(TANGLED);
        let mut number = loop {
            if let Some(&known) = self.numbers.get(&tangled) {
                break known;
            }
            let atom = algebra.deepest(&tangled, TANGLED).expect("zero is known");
            let (operands, rest) = if kind(atom) == Kind::Carry {
                let meaning = algebra.operands(atom)[0].clone();
                ([meaning, Vector::default()], &tangled ^ &Vector::unit(atom))
            } else {
                let split = algebra.split(&tangled, atom);
                ([split.left, split.right], split.rest)
            };
            let operands = operands.map(|operand| self.separate(algebra, &operand));
            let whole = std::mem::replace(&mut tangled, rest.part(TANGLED));
            chain.push((whole, operands, rest.part(MASKS)));
        };
        for (whole, [left, right], linear) in chain.into_iter().rev() {
            self.nodes.push(Node {
                linear: &linear ^ &self.nodes[number].linear,
                pinned: [left.0, right.0],
                below: [left.1, right.1, number],
            });
            number = self.nodes.len() - 1;
            self.numbers.insert(whole, number);
        }
        (&sum.part(MASKS) ^ &self.nodes[number].linear, number)
    }

    /// Visit all that these nodes pin.
    pub fn each_pinned(&mut self, mut pending: Vec<usize>, mut visit: impl FnMut(&Vector)) {
        self.walks += 1;
        self.met.resize(self.nodes.len(), 0);
        while let Some(number) = pending.pop() {
            if std::mem::replace(&mut self.met[number], self.walks) != self.walks {
                self.nodes[number].pinned.iter().for_each(&mut visit);
                pending.extend(self.nodes[number].below);
            }
        }
    }
}

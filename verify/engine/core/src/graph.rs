//! The normal form in which the engine reasons: every value is an XOR of atoms, and an atom is a
//! random, an input, or a gate on two such sums. Equal sums and equal gates are stored once.

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::bits::{self, Matrix};
use crate::control::{Control, Outcome};
use crate::job::{Limit, Value};
use crate::rule::Label;

pub type Atom = u32;
/// A sum of atoms.
pub type Form = u32;

pub const ZERO: Form = 0;

/// How far factoring follows nested products. It only bounds the recursion.
const FACTORING_DEPTH: u32 = 8;
/// The atoms that factoring may look at for one operation of the circuit. It is optional, and
/// nested table look-ups would keep it going for hours. At 15 steps an atom, this takes 8 ms.
const FACTORING_FUEL: usize = 1 << 19;

#[derive(Clone, Copy, Debug)]
pub enum Node {
    Random,
    /// A share or secret, which has a label, or a public value. At word level `bit` is 0.
    Input {
        label: Option<Label>,
        source: Value,
        bit: u32,
    },
    /// At bit level, an AND. At word level, some function of its operands.
    Gate([Form; 2]),
}

/// A form plus a constant.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Term {
    pub form: Form,
    pub constant: u64,
}

impl Term {
    pub fn constant(constant: u64) -> Self {
        let form = ZERO;
        Self { form, constant }
    }

    pub fn plus(self, constant: u64) -> Self {
        let constant = self.constant ^ constant;
        Self { constant, ..self }
    }
}

pub struct Graph {
    /// A gate comes after every atom of its operands.
    pub nodes: Vec<Node>,
    /// For each atom, the labels of the inputs below it.
    pub support: Matrix,
    forms: IndexSet<Box<[Atom]>, FxBuildHasher>,
    gates: FxHashMap<(usize, [Form; 2]), Atom>,
    factoring: bool,
    fuel: usize,
    unaccounted: usize,
    /// What it took to build, as [`crate::branch`] counts.
    pub steps: u64,
}

impl Graph {
    /// With `factoring`, which is for bits only, `x&y ^ x&z` becomes `x & (y^z)`. That is how a
    /// mask is seen to cancel across the partial products of a masked AND.
    pub fn new(label_words: usize, factoring: bool) -> Self {
        let mut forms = IndexSet::default();
        forms.insert(Box::default());
        Self {
            nodes: Vec::new(),
            support: Matrix::zeros(0, label_words),
            forms,
            gates: FxHashMap::default(),
            factoring,
            fuel: FACTORING_FUEL,
            unaccounted: 0,
            steps: 0,
        }
    }

    /// The atoms of a form, ascending.
    pub fn atoms(&self, form: Form) -> &[Atom] {
        &self.forms[form as usize]
    }

    pub fn form_count(&self) -> usize {
        self.forms.len()
    }

    pub fn is_random(&self, atom: Atom) -> bool {
        matches!(self.nodes[atom as usize], Node::Random)
    }

    /// Add to `labels` those of all inputs below `form`.
    pub fn add_support(&self, labels: &mut [u64], form: Form) {
        for &atom in self.atoms(form) {
            bits::or(labels, &self.support[atom as usize]);
        }
    }

    /// End one operation of the circuit: charge its growth to the budgets, and refuel.
    pub fn account(&mut self, control: &Control) -> Outcome<()> {
        self.fuel = FACTORING_FUEL;
        if self.steps > control.most_steps {
            return Err(Limit::Work);
        }
        control.hold(std::mem::take(&mut self.unaccounted))
    }

    fn intern(&mut self, atoms: Vec<Atom>) -> Form {
        let bytes = 64 + size_of_val(&atoms[..]);
        self.steps += 150 + 6 * atoms.len() as u64;
        let (index, new) = self.forms.insert_full(atoms.into());
        self.unaccounted += bytes * usize::from(new);
        index as Form
    }

    fn push(&mut self, node: Node) -> Atom {
        let mut labels = vec![0; self.support.stride];
        match node {
            Node::Input {
                label: Some(label), ..
            } => bits::set(&mut labels, label),
            Node::Gate(operands) => {
                for form in operands {
                    self.add_support(&mut labels, form);
                }
            }
            _ => {}
        }
        self.support.push(&labels);
        self.unaccounted += 96 + size_of_val(&labels[..]);
        self.nodes.push(node);
        (self.nodes.len() - 1) as Atom
    }

    fn alone(&mut self, atom: Atom) -> Term {
        let form = self.intern(vec![atom]);
        Term { form, constant: 0 }
    }

    pub fn leaf(&mut self, node: Node) -> Term {
        let atom = self.push(node);
        self.alone(atom)
    }

    /// Gates with the same `function` number and operands must have the same value.
    pub fn gate(&mut self, function: usize, operands: [Form; 2]) -> Term {
        let atom = match self.gates.get(&(function, operands)) {
            Some(&atom) => atom,
            None => {
                let atom = self.push(Node::Gate(operands));
                self.gates.insert((function, operands), atom);
                atom
            }
        };
        self.alone(atom)
    }

    pub fn xor(&mut self, a: Term, b: Term) -> Term {
        Term {
            form: self.sum(a.form, b.form, FACTORING_DEPTH),
            constant: a.constant ^ b.constant,
        }
    }

    /// The AND of two bits. Constants are multiplied out, so that gates never hold any.
    pub fn and(&mut self, a: Term, b: Term) -> Term {
        let mut form = self.product(a.form, b.form);
        for (one, other) in [(a, b), (b, a)] {
            if one.constant == 1 {
                form = self.sum(form, other.form, FACTORING_DEPTH);
            }
        }
        let constant = a.constant & b.constant;
        Term { form, constant }
    }

    fn product(&mut self, a: Form, b: Form) -> Form {
        match (a.min(b), a.max(b)) {
            (ZERO, _) => ZERO,
            _ if a == b => a,
            (low, high) => self.gate(0, [low, high]).form,
        }
    }

    fn sum(&mut self, a: Form, b: Form, depth: u32) -> Form {
        if a == ZERO || b == ZERO {
            return a.max(b);
        }
        let mut atoms = symmetric_difference(self.atoms(a), self.atoms(b));
        while self.factoring && depth > 0 && self.fuel > 0 {
            self.fuel = self.fuel.saturating_sub(atoms.len() + 1);
            self.steps += 50 + 15 * atoms.len() as u64;
            let Some((pair, common, rest)) = self.common_factor(&atoms) else {
                break;
            };
            atoms.retain(|atom| !pair.contains(atom));
            let rest = self.sum(rest[0], rest[1], depth - 1);
            let product = self.product(common, rest);
            atoms = symmetric_difference(&atoms, self.atoms(product));
        }
        self.intern(atoms)
    }

    /// Two gates among `atoms` with an operand in common, that operand, and their other ones.
    fn common_factor(&self, atoms: &[Atom]) -> Option<([Atom; 2], Form, [Form; 2])> {
        let mut seen = FxHashMap::with_capacity_and_hasher(2 * atoms.len(), FxBuildHasher);
        for &atom in atoms {
            if let Node::Gate([a, b]) = self.nodes[atom as usize] {
                for (common, rest) in [(a, b), (b, a)] {
                    if let Some((earlier, its_rest)) = seen.insert(common, (atom, rest)) {
                        return Some(([earlier, atom], common, [its_rest, rest]));
                    }
                }
            }
        }
        None
    }
}

/// The elements of exactly one of two ascending lists, ascending.
pub fn symmetric_difference(a: &[u32], b: &[u32]) -> Vec<u32> {
    let mut result = Vec::with_capacity(a.len() + b.len());
    let (mut i, mut j) = (0, 0);
    while i < a.len() && j < b.len() {
        let (x, y) = (a[i], b[j]);
        if x != y {
            result.push(x.min(y));
        }
        i += usize::from(x <= y);
        j += usize::from(y <= x);
    }
    result.extend_from_slice(&a[i..]);
    result.extend_from_slice(&b[j..]);
    result
}

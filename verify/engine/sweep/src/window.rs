//! Small circuits on bits, in which a question about the long one is put.

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::algebra::{Algebra, Kind, MASKED_PRODUCTS, kinds};
use crate::rewrite::Target;
use crate::vector::{LinearMap, Vector};

/// The most terms of an identity that is worth a proof.
const MAX_IDENTITY: usize = 4096;

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Term {
    One,
    Public(usize),
    Secret(usize),
    Mask(usize),
    And([Vector; 2]),
}

/// Sums are vectors of indices into `terms`, and a term uses only earlier ones.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Window {
    pub terms: Vec<Term>,
    pub roots: Vec<Vector>,
}

pub(crate) struct Builder(IndexSet<Term, FxBuildHasher>);

impl Builder {
    pub fn new() -> Self {
        Self([Term::One].into_iter().collect())
    }

    fn term(&mut self, term: Term) -> Vector {
        Vector::unit(self.0.insert_full(term).0 as u32)
    }

    pub fn finish(self, roots: Vec<Vector>) -> Window {
        let terms = self.0.into_iter().collect();
        Window { terms, roots }
    }
}

impl Target for Builder {
    fn variable(&mut self, kind: Kind) -> Vector {
        let number = self.0.len();
        self.term(match kind {
            Kind::Public => Term::Public(number),
            Kind::Mask => Term::Mask(number),
            _ => Term::Secret(number),
        })
    }

    fn and(&mut self, a: &Vector, b: &Vector) -> Vector {
        let mut operands = [a.clone(), b.clone()];
        operands.sort_by_key(Vector::highest);
        self.term(Term::And(operands))
    }

    fn carry(&mut self, meaning: &Vector) -> Vector {
        meaning.clone()
    }
}

/// `sums` as functions of free variables, which come in the order of their first use. Carries
/// count as variables. `None` if that takes too many terms.
pub(crate) fn functions(algebra: &mut Algebra, sums: &[Vector]) -> Option<Window> {
    let mut functions = Functions {
        algebra,
        builder: Builder::new(),
        leaves: LinearMap::default(),
        known: FxHashMap::default(),
    };
    let roots = sums.iter().map(|sum| functions.lower(sum, 0));
    let roots = roots.collect::<Option<_>>()?;
    Some(functions.builder.finish(roots))
}

struct Functions<'a> {
    algebra: &'a mut Algebra,
    builder: Builder,
    leaves: LinearMap,
    known: FxHashMap<Vector, Vector>,
}

impl Functions<'_> {
    fn lower(&mut self, sum: &Vector, level: u32) -> Option<Vector> {
        let mut chain = Vec::new();
        let mut rest = sum.clone();
        let mut lowered = loop {
            if let Some(known) = self.known.get(&rest) {
                break known.clone();
            }
            if level > crate::MAX_HEIGHT || self.builder.0.len() + chain.len() > MAX_IDENTITY {
                return None;
            }
            let unmasked = [Kind::SecretProduct, Kind::PublicProduct].map(|k| kinds(k, k));
            let (operands, smaller) = if let Some(atom) =
                self.algebra.deepest(&rest, MASKED_PRODUCTS)
            {
                let split = self.algebra.split(&rest, atom);
                ([split.left, split.right], split.rest)
            } else if let Some(atom) = unmasked.into_iter().find_map(|k| rest.part(k).highest()) {
                let operands = self.algebra.operands(atom).map(Vector::clone);
                (operands, &rest ^ &Vector::unit(atom))
            } else {
                let constant = rest.part(kinds(Kind::One, Kind::One));
                let define = || self.builder.variable(Kind::Mask);
                break &self.leaves.image(&rest ^ &constant, define) ^ &constant;
            };
            chain.push((std::mem::replace(&mut rest, smaller), operands));
        };
        for (whole, [a, b]) in chain.into_iter().rev() {
            let (a, b) = (self.lower(&a, level + 1)?, self.lower(&b, level + 1)?);
            lowered ^= &self.builder.and(&a, &b);
            self.known.insert(whole, lowered.clone());
        }
        Some(lowered)
    }
}

//! Bits as polynomials in masks, secrets and public values.
//!
//! A bit is a sum of atoms, and an atom is 1, a variable, or a product of two *factors*. Factors
//! are sums themselves, and are kept linearly independent. So multiplying out in them gives equal
//! quadratic expressions the same sum, and a mask that cancels across partial products is gone.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::vector::{LinearMap, Vector};

pub type Atom = u32;
pub type Factor = u32;

/// What an atom is made of. Atoms are numbered by kind first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    One,
    Public,
    PublicProduct,
    /// Any function of the secrets and public values.
    Secret,
    SecretProduct,
    /// Uniform, and independent of all other variables.
    Mask,
    /// A name for the non-linear part of a carry between masks.
    Carry,
    MaskProduct,
    /// A product with both masks and other variables below it.
    Mixed,
}

use Kind::*;

const KIND_SHIFT: u32 = 28;
const KINDS: [Kind; 9] = [
    One,
    Public,
    PublicProduct,
    Secret,
    SecretProduct,
    Mask,
    Carry,
    MaskProduct,
    Mixed,
];

/// The atoms of the kinds from `first` to `last`.
pub const fn kinds(first: Kind, last: Kind) -> Range<Atom> {
    (first as u32) << KIND_SHIFT..(last as u32 + 1) << KIND_SHIFT
}

pub fn kind(atom: Atom) -> Kind {
    KINDS[(atom >> KIND_SHIFT) as usize]
}

pub const UNMASKED: Range<Atom> = kinds(One, SecretProduct);
pub const PUBLICS: Range<Atom> = kinds(Public, PublicProduct);
pub const SECRETS: Range<Atom> = kinds(Secret, SecretProduct);
pub const MASKS: Range<Atom> = kinds(Mask, Mask);
pub const MASKED: Range<Atom> = kinds(Mask, Mixed);
/// All that is not linear in the masks.
pub const TANGLED: Range<Atom> = kinds(Carry, Mixed);
pub const MASKED_PRODUCTS: Range<Atom> = kinds(MaskProduct, Mixed);
pub const MIXED: Range<Atom> = kinds(Mixed, Mixed);

/// The factors of a group are independent in its atoms. A masked one may also hold the atoms of
/// later groups, which keeps the linear terms that pile up along a carry chain in one factor.
const GROUPS: [Range<Atom>; 6] = [
    PUBLICS,
    SECRETS,
    MIXED,
    kinds(MaskProduct, MaskProduct),
    kinds(Carry, Carry),
    MASKS,
];

/// A sum that takes more factors than this becomes an extra factor. That may hide a cancellation,
/// but bounds the size of a product.
const MAX_FACTORS: usize = 48;

struct FactorEntry {
    sum: Vector,
    depth: u32,
    /// The mask variables below it.
    support: Vector,
    samples: u128,
    linear: Option<Vector>,
    /// The last walk that met it.
    met: u64,
}

/// `whole = left * right + rest`.
pub struct Split {
    pub left: Vector,
    pub right: Vector,
    pub rest: Vector,
    /// The factors that add up to the operands.
    pub factors: Vec<Factor>,
}

#[derive(Default)]
pub struct Algebra {
    /// For each kind, the factors of its atoms. A carry has its meaning twice.
    atoms: [Vec<[Factor; 2]>; KINDS.len()],
    factors: Vec<FactorEntry>,
    coordinates: LinearMap,
    extra_factors: FxHashMap<Vector, Factor>,
    products: FxHashMap<[Factor; 2], Atom>,
    carries: FxHashMap<Vector, Atom>,
    /// The most levels of products in any factor.
    pub height: u32,
    /// Roughly, the atoms handled so far.
    pub work: usize,
    walks: u64,
}

impl Algebra {
    pub fn one() -> Vector {
        Vector::unit(0)
    }

    /// The number of atoms that are not variables.
    pub fn size(&self) -> usize {
        self.products.len() + self.carries.len()
    }

    fn push(&mut self, kind: Kind, factors: [Factor; 2]) -> Atom {
        let atoms = &mut self.atoms[kind as usize];
        assert!(atoms.len() < 1 << KIND_SHIFT, "too many atoms");
        atoms.push(factors);
        kinds(kind, kind).start + atoms.len() as u32 - 1
    }

    pub fn variable(&mut self, kind: Kind) -> Vector {
        Vector::unit(self.push(kind, [0; 2]))
    }

    pub fn factors_of(&self, atom: Atom) -> [Factor; 2] {
        self.atoms[kind(atom) as usize][(atom % (1 << KIND_SHIFT)) as usize]
    }

    fn entries(&self, atom: Atom) -> [&FactorEntry; 2] {
        self.factors_of(atom).map(|f| &self.factors[f as usize])
    }

    /// The two sums that a product multiplies, or twice the one that a carry stands for.
    pub fn operands(&self, atom: Atom) -> [&Vector; 2] {
        self.entries(atom).map(|factor| &factor.sum)
    }

    fn push_factor(&mut self, sum: Vector) -> Factor {
        let masked = sum.meets(MASKED);
        let depth = self.depth(&sum) + u32::from(masked);
        self.height = self.height.max(depth);
        let entry = FactorEntry {
            depth,
            support: Vector::union_of([self.support(&sum), sum.part(MASKS)].iter()),
            samples: self.samples(&sum),
            linear: None,
            met: 0,
            sum,
        };
        self.factors.push(entry);
        self.factors.len() as Factor - 1
    }

    /// Factors that add up to `sum`, less its constant.
    fn factorise(&mut self, sum: &Vector) -> Vec<Factor> {
        let mut rest = sum.part(kinds(Public, Mixed));
        let mut found = Vec::new();
        for group in GROUPS {
            if !rest.meets(group.clone()) {
                continue;
            }
            let whole = rest.part(group.start.min(MASKS.start)..group.end);
            let mut coordinates = std::mem::take(&mut self.coordinates);
            let define = || Vector::unit(self.push_factor(whole.clone()));
            let mut factors = coordinates.image(rest.part(group), define);
            self.coordinates = coordinates;
            if factors.count() > MAX_FACTORS {
                let known = self.extra_factors.get(&whole).copied();
                let extra = known.unwrap_or_else(|| self.push_factor(whole.clone()));
                self.extra_factors.insert(whole, extra);
                factors = Vector::unit(extra);
            }
            for factor in factors.iter() {
                rest ^= &self.factors[factor as usize].sum;
                found.push(factor);
            }
        }
        assert!(rest.is_zero(), "the factors do not add up");
        found
    }

    fn monomial(&mut self, a: Factor, b: Factor) -> Atom {
        let pair = [a.min(b), a.max(b)];
        if let Some(&atom) = self.products.get(&pair) {
            return atom;
        }
        let highest = |f: Factor| self.factors[f as usize].sum.highest();
        let [x, y] = pair.map(|f| kind(highest(f).expect("no factor is zero")));
        let kind = match (x.min(y), x.max(y)) {
            (_, Public | PublicProduct) => PublicProduct,
            (_, Secret | SecretProduct) => SecretProduct,
            (Mask | Carry | MaskProduct, Mask | Carry | MaskProduct) => MaskProduct,
            _ => Mixed,
        };
        let atom = self.push(kind, pair);
        self.products.insert(pair, atom);
        atom
    }

    fn multiply_out(&mut self, left: &[Factor], right: &[Factor]) -> Vector {
        let mut terms = Vec::with_capacity(left.len() * right.len());
        for &a in left {
            for &b in right {
                if a == b {
                    terms.extend(self.factors[a as usize].sum.iter());
                } else {
                    terms.push(self.monomial(a, b));
                }
            }
        }
        self.work += 4 * terms.len();
        Vector::sum_of(terms)
    }

    pub fn and(&mut self, a: &Vector, b: &Vector) -> Vector {
        let (constant, varying) = (kinds(One, One), kinds(Public, Mixed));
        let mut product = Vector::default();
        if a.meets(varying.clone()) && b.meets(varying.clone()) {
            let (left, right) = (self.factorise(a), self.factorise(b));
            product = self.multiply_out(&left, &right);
        }
        if a.meets(constant.clone()) {
            product ^= b;
        }
        if b.meets(constant) {
            product ^= &a.part(varying);
        }
        product
    }

    /// `sum` with its masked part under the name that it has, or with `create` under a new one.
    pub fn name_carry(&mut self, sum: Vector, create: bool) -> Vector {
        if !sum.meets(MASKED_PRODUCTS) || sum.meets(MIXED) {
            return sum;
        }
        let meaning = sum.part(MASKED);
        if create && !self.carries.contains_key(&meaning) {
            let factor = self.push_factor(meaning.clone());
            let atom = self.push(Carry, [factor; 2]);
            self.carries.insert(meaning.clone(), atom);
        }
        match self.carries.get(&meaning) {
            Some(&atom) => &(&sum ^ &meaning) ^ &Vector::unit(atom),
            None => sum,
        }
    }

    fn atom_depth(&self, atom: Atom) -> u32 {
        let [a, b] = self.entries(atom);
        a.depth.max(b.depth)
    }

    /// The levels of products of masks in `sum`.
    pub fn depth(&self, sum: &Vector) -> u32 {
        let depths = sum.within(TANGLED).map(|atom| self.atom_depth(atom));
        depths.max().unwrap_or(0)
    }

    /// The atom to split at. Starting at products of two masks keeps each with its secret.
    pub fn deepest(&self, sum: &Vector, among: Range<Atom>) -> Option<Atom> {
        sum.within(among).max_by_key(|&atom| {
            let [a, b] = self.entries(atom).map(|factor| factor.depth);
            (a.max(b), a.min(b))
        })
    }

    /// The mask variables below the tangled part of `sum`.
    pub fn support(&mut self, sum: &Vector) -> Vector {
        self.work += 8;
        if !sum.meets(TANGLED) {
            return Vector::default();
        }
        self.walks += 1;
        let mut factors = Vec::new();
        for atom in sum.within(TANGLED) {
            self.work += 1;
            for factor in self.factors_of(atom) {
                let met = &mut self.factors[factor as usize].met;
                if std::mem::replace(met, self.walks) != self.walks {
                    factors.push(factor as usize);
                }
            }
        }
        Vector::union_of(factors.into_iter().map(|f| &self.factors[f].support))
    }

    /// The values of `sum` on fixed random inputs, with carries taken for variables.
    pub fn samples(&self, sum: &Vector) -> u128 {
        let of_atom = |atom| match kind(atom) {
            One => u128::MAX,
            Public | Secret | Mask | Carry => fastrand::Rng::with_seed(u64::from(atom)).u128(..),
            _ => self.entries(atom).iter().fold(!0, |s, f| s & f.samples),
        };
        sum.iter().fold(0, |total, atom| total ^ of_atom(atom))
    }

    /// The masks and carries that make the masked part of `sum` 1 when all else is 0. If that part
    /// is linear at all, it is their sum.
    pub fn linear_part(&mut self, sum: &Vector) -> Vector {
        let mut linear = sum.part(kinds(Mask, Carry));
        for atom in sum.within(MASKED_PRODUCTS) {
            let [a, b] = self.factors_of(atom).map(|factor| {
                let index = factor as usize;
                if self.factors[index].linear.is_none() {
                    let sum = self.factors[index].sum.clone();
                    self.factors[index].linear = Some(self.linear_part(&sum));
                }
                self.factors[index].linear.clone().unwrap_or_default()
            });
            linear ^= &a.without(&(&a ^ &b));
        }
        linear
    }

    /// Take out of `whole` one product of sums that covers every use of the factors of `product`.
    ///
    /// Repeating this writes a quadratic form with as few products as there can be, so their
    /// operands are just what it depends on.
    pub fn split(&mut self, whole: &Vector, product: Atom) -> Split {
        let [f, g] = self.factors_of(product);
        let (mut left, mut right) = (Vec::new(), Vec::new());
        let products = [PublicProduct, SecretProduct, MaskProduct, Mixed];
        for atom in products.iter().flat_map(|&k| whole.within(kinds(k, k))) {
            let [a, b] = self.factors_of(atom);
            for (one, other) in [(a, b), (b, a)] {
                if one == g {
                    left.push(other);
                } else if one == f {
                    right.push(other);
                }
            }
        }
        self.work += 8 + whole.count();
        let rest = whole ^ &self.multiply_out(&left, &right);
        let total = |factors: &[Factor]| {
            let sums = factors.iter().map(|&f| &self.factors[f as usize].sum);
            sums.fold(Vector::default(), |total, sum| &total ^ sum)
        };
        Split {
            left: total(&left),
            right: total(&right),
            rest,
            factors: [left, right].concat(),
        }
    }
}

//! Some bits in terms of new masks, with the same distribution jointly with the secrets.
//!
//! Two steps alternate until no mask is left. *Peeling* finds rows whose linear masks are
//! independent of each other and of all that any row multiplies. Those are uniform, and independent
//! of what the other rows become once they are added to them. *Opening* replaces a product by its
//! operands, as new rows.

use std::collections::BTreeSet;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::algebra::{
    Algebra, Atom, Factor, Kind, MASKED, MASKS, MIXED, PUBLICS, SECRETS, TANGLED, UNMASKED, kind,
    kinds,
};
use crate::pins::Pins;
use crate::vector::{LinearMap, Vector};

/// Where rewritten bits are built. The atom 0 is the constant 1.
pub trait Target {
    fn variable(&mut self, kind: Kind) -> Vector;
    fn and(&mut self, a: &Vector, b: &Vector) -> Vector;
    fn carry(&mut self, meaning: &Vector) -> Vector;
}

impl Target for Algebra {
    fn variable(&mut self, kind: Kind) -> Vector {
        Algebra::variable(self, kind)
    }

    fn and(&mut self, a: &Vector, b: &Vector) -> Vector {
        Algebra::and(self, a, b)
    }

    fn carry(&mut self, meaning: &Vector) -> Vector {
        self.name_carry(meaning.clone(), true)
    }
}

type Slot = usize;

struct Row {
    slot: Slot,
    sum: Vector,
    support: Vector,
}

/// A row as a sum of later rows, of their products, and of carries that they are the meaning of.
#[derive(Default)]
struct Recipe {
    terms: Vec<Slot>,
    products: Vec<[Slot; 2]>,
    carries: Vec<Slot>,
}

pub struct Rewrite<'a> {
    algebra: &'a mut Algebra,
    pins: &'a mut Pins,
    roots: Vec<Slot>,
    /// The first this many roots become masks alone, if they are uniform.
    pub bare: usize,
    slots: usize,
    pending: Vec<Row>,
    /// The rows found uniform, each with its unmasked part.
    uniform: Vec<(Slot, Vector)>,
    unmasked: Vec<(Slot, Vector)>,
    /// A recipe names only rows that were pending when it was made.
    recipes: Vec<(Slot, Recipe)>,
    /// The factors of the opened products.
    opened: FxHashSet<Factor>,
}

impl<'a> Rewrite<'a> {
    pub fn new(
        algebra: &'a mut Algebra,
        pins: &'a mut Pins,
        roots: impl IntoIterator<Item = Vector>,
    ) -> Self {
        let mut rewrite = Self {
            algebra,
            pins,
            roots: Vec::new(),
            bare: 0,
            slots: 0,
            pending: Vec::new(),
            uniform: Vec::new(),
            unmasked: Vec::new(),
            recipes: Vec::new(),
            opened: FxHashSet::default(),
        };
        rewrite.roots = roots.into_iter().map(|sum| rewrite.add(sum)).collect();
        rewrite
    }

    fn add(&mut self, sum: Vector) -> Slot {
        let slot = self.slots;
        self.slots += 1;
        if sum.meets(MASKED) {
            let support = self.algebra.support(&sum);
            self.pending.push(Row { slot, sum, support });
        } else {
            self.unmasked.push((slot, sum));
        }
        slot
    }

    /// Some row that is free of masks holds a secret.
    pub fn exposes_secret(&self) -> bool {
        self.unmasked.iter().any(|(_, sum)| sum.meets(SECRETS))
    }

    /// No secret is left outside the uniform rows.
    pub fn is_harmless(&self) -> bool {
        let harmless = |row: &Row| !row.sum.meets(SECRETS) && !row.sum.meets(MIXED);
        self.pending.iter().all(harmless) && !self.exposes_secret()
    }

    /// Peel by the mask variables that occur below no product. False if there are none.
    fn peel_by_variables(&mut self) -> bool {
        let pinned = Vector::union_of(self.pending.iter().map(|row| &row.support));
        let free = |row: &Row| row.sum.part(MASKS).without(&pinned);
        let linear = self.pending.iter().map(free).collect();
        self.peel(linear, LinearMap::default())
    }

    /// Peel by all directions in which no product changes. False if there are none.
    fn peel_by_directions(&mut self) -> bool {
        if !self.pending.iter().any(|row| row.sum.meets(MASKS)) {
            return false;
        }
        let separate = |row: &Row| self.pins.separate(self.algebra, &row.sum);
        let (linear, nodes) = self.pending.iter().map(separate).unzip();
        let mut span = LinearMap::default();
        let pin = |pinned: &Vector| drop(span.image(pinned.clone(), Vector::default));
        self.pins.each_pinned(nodes, pin);
        self.peel(linear, span)
    }

    /// Each row, plus its entry of `linear`, must depend on the masks only through sums that the
    /// entries leave out or that `span` maps to zero.
    fn peel(&mut self, linear: Vec<Vector>, mut span: LinearMap) -> bool {
        if linear.iter().all(Vector::is_zero) {
            return false;
        }
        self.algebra.work += 4 * self.pending.len();
        let mut rows: Vec<_> = self.pending.drain(..).zip(linear).collect();
        // The simplest rows become the new masks, so that linear bits stay linear.
        rows.sort_by_key(|(row, _)| (row.slot >= self.bare, row.sum.highest().map(kind)));
        let mut uniform: Vec<Row> = Vec::new();
        for (row, linear) in rows {
            let next = uniform.len() as u32;
            let used = span.image(linear, || Vector::unit(next));
            if used.is_zero() {
                self.pending.push(row);
            } else if used.highest() == Some(next) {
                self.uniform.push((row.slot, row.sum.part(UNMASKED)));
                uniform.push(row);
            } else {
                let (mut rest, mut recipe) = (row.sum, Recipe::default());
                for index in used.iter() {
                    self.algebra.work += 4;
                    rest ^= &uniform[index as usize].sum;
                    recipe.terms.push(uniform[index as usize].slot);
                }
                recipe.terms.push(self.add(rest));
                self.recipes.push((row.slot, recipe));
            }
        }
        !uniform.is_empty()
    }

    /// Open the deepest products of all rows, or with `each` those of each row.
    pub fn open(&mut self, each: bool) {
        let rows = std::mem::take(&mut self.pending);
        let depths: Vec<u32> = rows.iter().map(|r| self.algebra.depth(&r.sum)).collect();
        let deepest = depths.iter().copied().max().unwrap_or(0);
        let mut slots = FxHashMap::default();
        let mut chosen = Vec::new();
        for (row, depth) in rows.into_iter().zip(depths) {
            if depth > 0 && (each || depth == deepest) {
                chosen.push((row, depth));
            } else {
                slots.insert(row.sum.clone(), row.slot);
                self.pending.push(row);
            }
        }
        for (Row { slot, mut sum, .. }, depth) in chosen {
            let mut add = |this: &mut Self, sum: Vector| {
                let entry = slots.entry(sum);
                *entry.or_insert_with_key(|sum| this.add(sum.clone()))
            };
            let mut recipe = Recipe::default();
            while self.algebra.depth(&sum) >= depth {
                let atom = self.algebra.deepest(&sum, TANGLED).expect("it has a depth");
                if kind(atom) == Kind::Carry {
                    let meaning = self.algebra.operands(atom)[0].clone();
                    recipe.carries.push(add(self, meaning));
                    sum ^= &Vector::unit(atom);
                } else {
                    let split = self.algebra.split(&sum, atom);
                    self.opened.extend(split.factors);
                    let operands = [add(self, split.left), add(self, split.right)];
                    recipe.products.push(operands);
                    sum = split.rest;
                }
            }
            recipe.terms.push(add(self, sum));
            self.recipes.push((slot, recipe));
        }
    }

    /// Peel until that is enough, or no more can be peeled.
    pub fn peels_off(&mut self, by_directions: bool) -> bool {
        while !self.is_harmless() {
            if !(self.peel_by_variables() || by_directions && self.peel_by_directions()) {
                return false;
            }
        }
        true
    }

    /// Take one step. False once no mask is left.
    pub fn step(&mut self) -> bool {
        if !self.peel_by_variables() && !self.peel_by_directions() {
            self.open(false);
        }
        !self.pending.is_empty()
    }

    /// The unmasked products that are made of opened factors, with operands first. These may have
    /// to cancel against what the opened products multiply out to.
    pub fn related_products(&self) -> BTreeSet<Atom> {
        let leaves = self.uniform.iter().chain(&self.unmasked);
        let mut pending: Vec<&Vector> = leaves.map(|(_, sum)| sum).collect();
        let mut related = BTreeSet::new();
        while let Some(sum) = pending.pop() {
            let products = [Kind::PublicProduct, Kind::SecretProduct];
            for atom in products.iter().flat_map(|&k| sum.within(kinds(k, k))) {
                let factors = self.algebra.factors_of(atom);
                if factors.iter().all(|f| self.opened.contains(f)) && related.insert(atom) {
                    pending.extend(self.algebra.operands(atom));
                }
            }
        }
        related
    }

    /// The roots in `target`, once no mask is left. Unmasked sums become new variables with the
    /// same linear relations, but the products in `kept` stay products. With `sharings`, a uniform
    /// row is a new mask plus its unmasked part, which leaves the other share free of secrets;
    /// otherwise it is just a new mask.
    pub fn build(
        &self,
        target: &mut impl Target,
        kept: &BTreeSet<Atom>,
        sharings: bool,
    ) -> Vec<Vector> {
        assert!(self.pending.is_empty(), "some rows are not rewritten yet");
        let mut map = LinearMap::default();
        let mut products: FxHashMap<Atom, Vector> = FxHashMap::default();
        for &atom in kept {
            let operands = self.algebra.operands(atom);
            let [a, b] = operands.map(|sum| unmasked(sum, &products, &mut map, target));
            products.insert(atom, target.and(&a, &b));
        }
        let mut built = vec![Vector::default(); self.slots];
        for (slot, sum) in &self.uniform {
            built[*slot] = target.variable(Kind::Mask);
            if sharings && *slot >= self.bare {
                built[*slot] ^= &unmasked(sum, &products, &mut map, target);
            }
        }
        for (slot, sum) in &self.unmasked {
            built[*slot] = unmasked(sum, &products, &mut map, target);
        }
        for (slot, recipe) in self.recipes.iter().rev() {
            let mut sum = Vector::default();
            for &term in &recipe.terms {
                sum ^= &built[term];
            }
            for &[a, b] in &recipe.products {
                sum ^= &target.and(&built[a], &built[b]);
            }
            for &meaning in &recipe.carries {
                sum ^= &target.carry(&built[meaning]);
            }
            built[*slot] = sum;
        }
        self.roots.iter().map(|&slot| built[slot].clone()).collect()
    }
}

/// A sum without masks in `target`, where `products` are already built.
fn unmasked(
    sum: &Vector,
    products: &FxHashMap<Atom, Vector>,
    map: &mut LinearMap,
    target: &mut impl Target,
) -> Vector {
    let mut built = sum.part(kinds(Kind::One, Kind::One));
    let mut rest = sum.clone();
    if !products.is_empty() {
        for (atom, product) in sum.iter().filter_map(|a| Some((a, products.get(&a)?))) {
            built ^= product;
            rest ^= &Vector::unit(atom);
        }
    }
    for (group, kind) in [(PUBLICS, Kind::Public), (SECRETS, Kind::Secret)] {
        built ^= &map.image(rest.part(group), || target.variable(kind));
    }
    built
}

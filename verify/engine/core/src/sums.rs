//! The search for gadgets whose randoms are only added and whose probes each show one value.
//!
//! There NI, SNI and PINI fail exactly when the XOR of some probes holds no random and needs more
//! shares than those probes allow, and sums with no random-free part suffice (docs/methods.md has
//! the argument). So the search follows a running sum: it picks a random that is still present,
//! and branches over the probes that hold it. It branches over *classes* of probes with the same
//! randoms, and chooses their members only once the randoms have cancelled.

use std::cmp::Reverse;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use crate::bits::{self, Matrix};
use crate::branch::Branch;
use crate::cone::Scratch;
use crate::control::{Control, Outcome};
use crate::job::Witness;
use crate::phase::Phase;
use crate::reach::Reach;
use crate::rule::{Allowance, Rule};
use crate::search::Suspect;
use crate::table::Table;

struct Class {
    output: Option<usize>,
    /// Entries of the table.
    members: Vec<usize>,
}

pub struct Sums<'a> {
    table: &'a Table,
    rule: Rule,
    /// Those with the most randoms first, so that later branches are rid of them.
    classes: Vec<Class>,
    /// For each class: its randoms, their hash, the gates and inputs of its first member, and
    /// those in which its members differ.
    randoms: Matrix,
    hashes: Vec<u64>,
    atoms: Matrix,
    varying: Matrix,
    /// For each random, the classes that hold it.
    holding: Matrix,
    /// Each label, with the gates and inputs that have it below them.
    labels: Vec<usize>,
    above: Matrix,
    reach: Reach,
}

impl<'a> Sums<'a> {
    /// Whether this search is complete for the table. Probes without randoms join no minimal sum.
    pub fn applies(table: &Table) -> bool {
        let mut entries = table.entries.iter();
        table.only_added && entries.all(|entry| entry.single || entry.rows.is_empty())
    }

    pub fn new(table: &'a Table, rule: Rule) -> Self {
        let split = table.split;
        let row = |entry: usize| &table.rows[table.entries[entry].rows.start];
        let mut groups: IndexMap<_, Vec<usize>, FxBuildHasher> = IndexMap::default();
        for (index, entry) in table.entries.iter().enumerate() {
            if !entry.rows.is_empty() {
                let key = (&row(index)[..split], entry.output);
                groups.entry(key).or_default().push(index);
            }
        }
        groups.sort_by_cached_key(|(randoms, _), _| Reverse(bits::count(randoms)));

        let mut rng = fastrand::Rng::with_seed(0);
        let keys: Vec<u64> = (0..split * 64).map(|_| rng.u64(..)).collect();
        let atom_words = table.rows.stride - split;
        let mut sums = Self {
            table,
            rule,
            classes: Vec::new(),
            randoms: Matrix::zeros(0, split),
            hashes: Vec::new(),
            atoms: Matrix::zeros(0, atom_words),
            varying: Matrix::zeros(groups.len(), atom_words),
            holding: Matrix::zeros(split * 64, bits::words(groups.len())),
            labels: Vec::new(),
            above: Matrix::zeros(0, atom_words),
            reach: Reach::default(),
        };
        for (class, ((randoms, output), members)) in groups.into_iter().enumerate() {
            let first = &row(members[0])[split..];
            for &member in &members {
                let mut difference = row(member)[split..].to_vec();
                bits::xor(&mut difference, first);
                bits::or(&mut sums.varying[class], &difference);
            }
            bits::ones(randoms).for_each(|random| bits::set(&mut sums.holding[random], class));
            let hash = bits::ones(randoms).fold(0, |hash, random| hash ^ keys[random]);
            sums.hashes.push(hash);
            sums.randoms.push(randoms);
            sums.atoms.push(first);
            sums.classes.push(Class { output, members });
        }
        let mut above: IndexMap<usize, Vec<u64>, FxBuildHasher> = IndexMap::default();
        for column in 0..table.columns {
            for label in bits::ones(&table.support[column]) {
                let columns = above.entry(label).or_insert_with(|| vec![0; atom_words]);
                bits::set(columns, column);
            }
        }
        for (label, columns) in above {
            sums.labels.push(label);
            sums.above.push(&columns);
        }
        sums
    }

    /// Try the minimal sums of exactly `size` probes, at least two.
    pub fn run(
        &mut self,
        size: usize,
        suspect: Suspect,
        control: &Control,
    ) -> Outcome<Option<Witness>> {
        self.reach.extend(&self.hashes, size / 2, control)?;
        let sums = &*self;
        let walk = || Walk {
            sums,
            suspect,
            size,
            chosen: Vec::new(),
            members: Vec::new(),
            open: Matrix::zeros(size + 1, sums.holding.stride),
            running: Matrix::zeros(size + 1, sums.randoms.stride),
            atoms: Matrix::zeros(size + 1, sums.atoms.stride),
            loose: Matrix::zeros(size + 1, sums.atoms.stride),
            labels: vec![0; sums.rule.label_words()],
            allowance: Allowance::default(),
            scratch: Scratch::default(),
        };
        let probe = |&member: &usize| sums.table.entries[member].probe;
        let classes = sums.classes.iter();
        let starts = classes.map(|class| class.members.iter().map(probe));
        let phase = Phase::new(sums.rule.property, size, "sums", starts);
        control.first(phase, walk, |walk, branch| {
            let first = branch.index;
            // Two members of one class cancel, so that only a sum of two can hold both.
            let lowest = if size == 2 { first } else { first + 1 };
            walk.open[0].fill(0);
            (lowest..sums.classes.len()).for_each(|class| bits::set(&mut walk.open[0], class));
            walk.visit(first, sums.hashes[first], branch)
        })
    }
}

/// One thread's place in the search. Row `k` of each matrix belongs to the first `k` choices.
struct Walk<'a> {
    sums: &'a Sums<'a>,
    suspect: Suspect<'a>,
    size: usize,
    chosen: Vec<usize>,
    /// The probes picked from the chosen classes.
    members: Vec<usize>,
    /// The classes that are neither chosen nor barred.
    open: Matrix,
    /// The randoms of the sum.
    running: Matrix,
    /// The gates and inputs of the sum, taking the first member where none is picked yet.
    atoms: Matrix,
    /// The gates and inputs that picks from row `k` on may still change.
    loose: Matrix,
    labels: Vec<u64>,
    allowance: Allowance,
    scratch: Scratch,
}

impl Walk<'_> {
    /// Choose a class, which gives the sum this hash, and explore every sum that follows.
    fn visit(&mut self, class: usize, hash: u64, branch: &Branch) -> Outcome<Option<Witness>> {
        self.chosen.push(class);
        let depth = self.chosen.len();
        self.running.copy_row(depth - 1, depth);
        bits::xor(&mut self.running[depth], &self.sums.randoms[class]);
        self.open.copy_row(depth - 1, depth);
        branch.spend(40 + bits::count(&self.running[depth]) * (4 + self.open.stride))?;
        let open = &self.open[depth];
        let holders = |&random: &usize| bits::overlap(&self.sums.holding[random], open);
        let found = match bits::ones(&self.running[depth]).min_by_key(holders) {
            None if depth == self.size => self.cancelled(branch),
            Some(rarest) if depth < self.size => self.cancel(rarest, hash, branch),
            _ => Ok(None),
        };
        self.chosen.pop();
        found
    }

    /// Branch over the open classes that hold `random`.
    fn cancel(&mut self, random: usize, hash: u64, branch: &Branch) -> Outcome<Option<Witness>> {
        let sums = self.sums;
        let depth = self.chosen.len();
        let mut tried = 0;
        for (word, holders) in sums.holding[random].iter().enumerate() {
            for bit in bits::ones_of(holders & self.open[depth][word]) {
                tried += 1;
                let class = word * 64 + bit;
                self.open[depth][word] ^= 1 << bit;
                let hash = hash ^ sums.hashes[class];
                if sums.reach.may_cancel(hash, self.size - depth - 1) {
                    if let found @ Some(_) = self.visit(class, hash, branch)? {
                        return Ok(found);
                    }
                }
            }
        }
        branch.spend(6 * tried).map(|()| None)
    }

    /// The chosen classes hold no random between them.
    fn cancelled(&mut self, branch: &Branch) -> Outcome<Option<Witness>> {
        let sums = self.sums;
        let outputs = self.chosen.iter().map(|&class| sums.classes[class].output);
        sums.rule.allow(&mut self.allowance, outputs);
        self.atoms[0].fill(0);
        for (position, &class) in self.chosen.iter().enumerate().rev() {
            bits::xor(&mut self.atoms[0], &sums.atoms[class]);
            self.loose.copy_row(position + 1, position);
            bits::or(&mut self.loose[position], &sums.varying[class]);
        }
        self.pick(true, branch)
    }

    /// Pick a member of each remaining class, for as long as the sum may need too many shares.
    fn pick(&mut self, changed: bool, branch: &Branch) -> Outcome<Option<Witness>> {
        let sums = self.sums;
        let position = self.members.len();
        if changed {
            branch.spend(30 + sums.labels.len() * (4 + sums.atoms.stride))?;
            self.labels.fill(0);
            let (atoms, loose) = (&self.atoms[position], &self.loose[position]);
            for (index, &label) in sums.labels.iter().enumerate() {
                let words = sums.above[index].iter().zip(atoms.iter().zip(loose));
                let present = words.fold(0, |any, (above, (a, b))| any | above & (a | b));
                self.labels[label / 64] |= u64::from(present != 0) << (label % 64);
            }
            if !sums.rule.exceeds(&self.labels, &self.allowance) {
                return Ok(None);
            }
        }
        let Some(&class) = self.chosen.get(position) else {
            if self.chosen[0] == self.chosen[1] && self.members[0] >= self.members[1] {
                return Ok(None);
            }
            return (self.suspect)(&self.members, &mut self.scratch, branch);
        };
        let members = &sums.classes[class].members;
        for &member in members {
            let entry = &sums.table.entries[member];
            self.atoms.copy_row(position, position + 1);
            let atoms = &mut self.atoms[position + 1];
            bits::xor(atoms, &sums.atoms[class]);
            bits::xor(
                atoms,
                &sums.table.rows[entry.rows.start][sums.table.split..],
            );
            self.members.push(entry.probe);
            let found = self.pick(members.len() > 1, branch);
            self.members.pop();
            if let found @ Some(_) = found? {
                return Ok(found);
            }
        }
        Ok(None)
    }
}

//! Everything below some observed values, simplified without changing their joint distribution.
//!
//! Write the observed values and the operands of their gates as the rows of a matrix, with a
//! column for each atom. If the column of an input or gate `c` is the XOR of some randoms'
//! columns, then adding `c` to each of those randoms cancels it everywhere. No row below `c`
//! contains `c`, so none of them changes: the substitution is its own inverse, and keeps the tape
//! uniform. The usual rule, that `e ^ r` is fresh when `r` occurs nowhere else, is a special case.

use crate::bits::{self, Echelon, Matrix};
use crate::branch::Branch;
use crate::control::Outcome;
use crate::graph::{Atom, Form, Graph, Node, symmetric_difference};

const ABSENT: u32 = u32::MAX;

/// Index tables that one thread reuses between cones.
#[derive(Default)]
pub struct Scratch {
    column_of: Vec<u32>,
    row_of: Vec<u32>,
}

#[derive(Clone, Copy)]
pub enum Column {
    Input(Atom),
    /// The rows of the operands.
    Gate([usize; 2]),
}

#[derive(Clone)]
pub struct Cone {
    /// The first `split` words of a row are randoms, and the rest follow `columns`.
    pub rows: Matrix,
    pub split: usize,
    /// Operands come before their gate.
    pub columns: Vec<Column>,
    /// The rows that are observed. No gate uses one as its operand.
    pub roots: Vec<usize>,
    /// The rows that the roots still reach through gates.
    pub inner: Vec<usize>,
    /// The columns that occur in `roots` or `inner`.
    pub live: Vec<u64>,
    row_count: usize,
    /// Pairs `(to, from)` of roots, for each time that one was added to another.
    additions: Vec<(usize, usize)>,
}

impl Cone {
    /// The simplified cone of `observed`, whose forms become rows 0, 1 and so on.
    pub fn new(
        graph: &Graph,
        observed: &[Form],
        scratch: &mut Scratch,
        branch: &Branch,
    ) -> Outcome<Self> {
        let Scratch { column_of, row_of } = scratch;
        column_of.resize(column_of.len().max(graph.nodes.len()), ABSENT);
        row_of.resize(row_of.len().max(graph.form_count()), ABSENT);
        let mut forms = observed.to_vec();
        let (mut randoms, mut others) = (Vec::with_capacity(64), Vec::with_capacity(64));
        let (mut visited, mut atoms) = (0, 0);
        while let Some(&form) = forms.get(visited) {
            visited += 1;
            atoms += graph.atoms(form).len();
            for &atom in graph.atoms(form) {
                if std::mem::replace(&mut column_of[atom as usize], 0) != ABSENT {
                    continue;
                }
                match graph.nodes[atom as usize] {
                    Node::Random => randoms.push(atom),
                    Node::Input { .. } => others.push(atom),
                    Node::Gate(operands) => {
                        others.push(atom);
                        for operand in operands {
                            if row_of[operand as usize] == ABSENT {
                                row_of[operand as usize] = forms.len() as u32;
                                forms.push(operand);
                            }
                        }
                    }
                }
            }
        }
        others.sort_unstable();
        let split = bits::words(randoms.len());
        let stride = split + bits::words(others.len());
        for (column, &atom) in (0..).zip(&randoms).chain((split * 64..).zip(&others)) {
            column_of[atom as usize] = column as u32;
        }
        // Elimination and the exact stage each work on copies.
        let cone = branch.borrow(4 * 8 * stride * forms.len()).map(|()| {
            let mut rows = Matrix::zeros(forms.len(), stride);
            for (row, &form) in forms.iter().enumerate() {
                for &atom in graph.atoms(form) {
                    bits::set(&mut rows[row], column_of[atom as usize] as usize);
                }
            }
            let column = |&atom: &Atom| match graph.nodes[atom as usize] {
                Node::Gate(operands) => Column::Gate(operands.map(|f| row_of[f as usize] as usize)),
                _ => Column::Input(atom),
            };
            Self {
                rows,
                split,
                columns: others.iter().map(column).collect(),
                roots: (0..observed.len()).collect(),
                inner: Vec::with_capacity(forms.len()),
                live: vec![0; stride],
                row_count: forms.len(),
                additions: Vec::new(),
            }
        });
        for &atom in randoms.iter().chain(&others) {
            column_of[atom as usize] = ABSENT;
        }
        for &form in &forms {
            row_of[form as usize] = ABSENT;
        }
        let mut cone = cone?;
        branch.spend(500 + 10 * atoms + stride * forms.len())?;
        cone.simplify(branch)?;
        Ok(cone)
    }

    /// The columns that some roots reach, with the operand rows on the way put in `inner`.
    pub fn reach(&self, roots: &[usize], inner: &mut Vec<usize>) -> Vec<u64> {
        let mut live = vec![0; self.rows.stride];
        let mut listed = vec![false; self.row_count];
        inner.clear();
        for &root in roots {
            bits::or(&mut live, &self.rows[root]);
        }
        for (index, column) in self.columns.iter().enumerate().rev() {
            if let (Column::Gate(operands), true) = (column, bits::get(&live[self.split..], index))
            {
                for &row in operands {
                    if !std::mem::replace(&mut listed[row], true) {
                        bits::or(&mut live, &self.rows[row]);
                        inner.push(row);
                    }
                }
            }
        }
        live
    }

    /// Cancel every input and gate that randoms can absorb, and every redundant random.
    fn simplify(&mut self, branch: &Branch) -> Outcome<()> {
        let mut echelon = Echelon::new(self.split, self.rows.stride);
        let mut row = vec![0; self.rows.stride];
        let mut inner = std::mem::take(&mut self.inner);
        loop {
            self.live = self.reach(&self.roots, &mut inner);
            // A column is an XOR of random columns unless it survives in a random-free sum of rows.
            let mut needed = vec![0; self.rows.stride];
            echelon.truncate(0);
            for &index in inner.iter().chain(&self.roots) {
                row.copy_from_slice(&self.rows[index]);
                if echelon.cancels(&mut row) {
                    bits::or(&mut needed, &row);
                }
                let additions = std::mem::take(&mut echelon.additions);
                branch.spend(30 + (4 + additions) * (4 + self.rows.stride))?;
            }
            for &pivot in &echelon.pivots {
                bits::set(&mut needed, pivot);
            }
            if needed == self.live {
                self.inner = inner;
                return Ok(());
            }
            for &index in inner.iter().chain(&self.roots) {
                bits::and(&mut self.rows[index], &needed);
            }
        }
    }

    /// The simplified cone of some of the roots.
    pub fn restrict(&self, roots: &[usize], branch: &Branch) -> Outcome<Self> {
        branch.spend(500 + self.row_count * (4 + self.rows.stride))?;
        let mut part = self.clone();
        part.roots = roots.to_vec();
        part.simplify(branch)?;
        part.drop_uniform_roots(branch)?;
        Ok(part)
    }

    /// A random that no gate reads makes one root uniform and independent of the rest, once that
    /// root has been added to the others that hold the random. Such a root shows nothing.
    pub fn drop_uniform_roots(&mut self, branch: &Branch) -> Outcome<()> {
        loop {
            let mut unread = vec![u64::MAX; self.split];
            for &row in &self.inner {
                bits::remove(&mut unread, &self.rows[row]);
            }
            let mut pending = std::mem::take(&mut self.roots);
            let before = pending.len();
            while let Some(root) = pending.pop() {
                branch.spend(50 + before * self.split)?;
                let row = self.rows[root].to_vec();
                let Some(random) = bits::ones(&row[..self.split]).find(|&r| bits::get(&unread, r))
                else {
                    let repeated = self.roots.iter().any(|&kept| self.rows[kept] == row[..]);
                    if !repeated && bits::lowest(&row).is_some() {
                        self.roots.push(root);
                    }
                    continue;
                };
                for &other in &pending {
                    if bits::get(&self.rows[other], random) {
                        bits::xor(&mut self.rows[other], &row);
                        self.additions.push((other, root));
                    }
                }
            }
            self.roots.reverse();
            if self.roots.len() == before {
                return Ok(());
            }
            self.simplify(branch)?;
        }
    }

    /// The positions in `observed` whose XOR is distributed as that of these roots.
    pub fn origin(&self, roots: impl Iterator<Item = usize>) -> Vec<u32> {
        let mut sum: Vec<u32> = roots.map(|root| root as u32).collect();
        sum.sort_unstable();
        for &(to, from) in self.additions.iter().rev() {
            if sum.binary_search(&(to as u32)).is_ok() {
                sum = symmetric_difference(&sum, &[from as u32]);
            }
        }
        sum
    }

    /// The inputs that the roots may still depend on.
    pub fn inputs(&self) -> impl Iterator<Item = Atom> {
        bits::ones(&self.live[self.split..]).filter_map(|index| match self.columns[index] {
            Column::Input(atom) => Some(atom),
            Column::Gate(_) => None,
        })
    }

    /// The labels of [`Cone::inputs`].
    pub fn labels(&self, graph: &Graph) -> Vec<u64> {
        let mut labels = vec![0; graph.support.stride];
        for atom in self.inputs() {
            bits::or(&mut labels, &graph.support[atom as usize]);
        }
        labels
    }

    /// The roots in groups that share no random, and so are independent for any fixed inputs.
    pub fn components(&self) -> Vec<Vec<usize>> {
        let mut groups: Vec<(Vec<usize>, Vec<u64>)> = Vec::new();
        for &root in &self.roots {
            let mut randoms = self.reach(&[root], &mut Vec::new());
            randoms.truncate(self.split);
            let mut roots = vec![root];
            groups.retain(|(their_roots, theirs)| {
                let linked = bits::overlap(theirs, &randoms) > 0;
                if linked {
                    roots.extend(their_roots);
                    bits::or(&mut randoms, theirs);
                }
                !linked
            });
            roots.sort_unstable();
            groups.push((roots, randoms));
        }
        groups.into_iter().map(|(roots, _)| roots).collect()
    }
}

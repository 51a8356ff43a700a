//! One branch of a search, with a count of its work and of its doubts.
//!
//! Work is counted in steps, each about one operation on a word. A branch's count depends on the
//! job alone. The fixed terms in the counts stand for calls and allocations; with them a billion
//! steps take about a second: 0.7 s on ISW at 13 shares, and 1.0 s on HPC2 with glitches at 5.

use std::cell::{Cell, OnceCell};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::control::{Control, Outcome};
use crate::job::Limit;

/// The search goes on past sets that are in doubt, since another may be broken, until their weights
/// add up to this.
pub const PATIENCE: u64 = 20_000;

/// One for each grain and view.
pub const GRAPHS: usize = 6;

/// What some branches have come to, short of a find.
#[derive(Default)]
pub struct Tally {
    pub steps: u64,
    /// The steps of building each graph that was used. They count once, whichever thread took them.
    pub graphs: [u64; GRAPHS],
    pub doubt: u64,
    /// The first set that was neither proved safe nor broken.
    pub doubted: Option<Vec<usize>>,
}

impl Tally {
    pub fn all_steps(&self) -> u64 {
        self.graphs
            .into_iter()
            .fold(self.steps, u64::saturating_add)
    }

    pub fn add(&mut self, later: Self) {
        self.steps = self.steps.saturating_add(later.steps);
        for (steps, theirs) in self.graphs.iter_mut().zip(later.graphs) {
            *steps = theirs.max(*steps);
        }
        self.doubt += later.doubt;
        self.doubted = self.doubted.take().or(later.doubted);
    }
}

/// What all branches that run at the same time have in common.
pub struct Crew<'a> {
    pub control: &'a Control,
    pub threads: usize,
    /// The first branch that is known to end the search.
    pub earliest: AtomicUsize,
}

impl<'a> Crew<'a> {
    pub fn new(control: &'a Control, threads: usize) -> Self {
        Self {
            control,
            threads,
            earliest: AtomicUsize::new(usize::MAX),
        }
    }

    /// A branch that may take `most` steps.
    pub fn branch(&self, index: usize, most: u64) -> Branch<'_> {
        Branch {
            index,
            crew: self,
            most,
            steps: Cell::new(0),
            graphs: Default::default(),
            doubt: Cell::new(0),
            doubted: OnceCell::new(),
        }
    }
}

pub struct Branch<'a> {
    pub index: usize,
    crew: &'a Crew<'a>,
    most: u64,
    steps: Cell<u64>,
    graphs: [Cell<u64>; GRAPHS],
    doubt: Cell<u64>,
    doubted: OnceCell<Vec<usize>>,
}

impl Branch<'_> {
    /// Fails once the job is cancelled, or an earlier branch has made this one pointless.
    #[inline]
    pub fn poll(&self) -> Outcome<()> {
        if self.crew.earliest.load(Relaxed) < self.index {
            return Err(Limit::Cancelled);
        }
        self.crew.control.poll()
    }

    /// Count work, and poll.
    #[inline]
    pub fn spend(&self, steps: usize) -> Outcome<()> {
        self.steps
            .set(self.steps.get().saturating_add(steps as u64));
        if self.steps.get() > self.most {
            return Err(Limit::Work);
        }
        self.poll()
    }

    /// Count the building of a graph, which all branches share.
    pub fn uses(&self, graph: usize, steps: u64) -> Outcome<()> {
        self.graphs[graph].set(steps);
        if self.steps.get().saturating_add(steps) > self.most {
            return Err(Limit::Work);
        }
        Ok(())
    }

    /// Check that every thread could allocate this much for a while.
    pub fn borrow(&self, bytes: usize) -> Outcome<()> {
        let all_threads = bytes.saturating_mul(self.crew.threads);
        self.crew.control.has_room(all_threads)
    }

    /// Go on past a set that was not proved safe. The search can no longer end in a proof.
    pub fn doubt(&self, set: &[usize], weight: u64) -> Outcome<()> {
        self.doubted.get_or_init(|| set.to_vec());
        self.doubt.set(self.doubt.get() + weight);
        if self.doubt.get() >= PATIENCE {
            return Err(Limit::Undecided(set.to_vec()));
        }
        Ok(())
    }

    pub fn has_doubts(&self) -> bool {
        self.doubted.get().is_some()
    }

    pub fn into_tally(self) -> Tally {
        Tally {
            steps: self.steps.into_inner(),
            graphs: self.graphs.map(Cell::into_inner),
            doubt: self.doubt.into_inner(),
            doubted: self.doubted.into_inner(),
        }
    }
}

//! The cheapest two-share gadgets that use no randomness and leak nothing to one probe.
//!
//! This is the breadth-first search of Biryukov, Dinu, Le Corre and Udovenko (CARDIS 2017,
//! Algorithm 1). Level `c` holds every set of functions that `c` gates can compute without a leak,
//! up to the symmetries of the target. The level that holds the answers is never stored.

mod space;

use std::collections::BTreeSet;
use std::hash::BuildHasher;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;
use rustc_hash::{FxBuildHasher, FxHashSet};

use space::{CAPACITY, Packed, Space};
pub use space::{Gate, SHARES, Table};

/// The most gates that a gadget can have and still be found.
pub const MAX_COST: usize = CAPACITY + 1;

/// The most that a stored set takes: its slot in a table that has just doubled, and so is 7/16 full.
const BYTES_PER_SET: usize = 40;
const SHARDS: usize = 251;

/// Why a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Found,
    /// No number of these gates is enough.
    Impossible,
    TooCostly,
    OutOfMemory,
    Cancelled,
}

#[derive(Debug)]
pub struct Outcome {
    pub end: End,
    /// No gadget has fewer gates than this.
    pub at_least: usize,
    /// The size of each complete level, from one gate up.
    pub levels: Vec<usize>,
    /// For each cheapest gadget up to symmetry, the functions that its gates compute.
    pub gadgets: Vec<Vec<Table>>,
}

struct Level(Vec<FxHashSet<Packed>>);

impl Level {
    fn len(&self) -> usize {
        self.0.iter().map(FxHashSet::len).sum()
    }
}

struct Search<'a> {
    space: Space,
    target: Table,
    cancel: &'a AtomicBool,
}

impl Search<'_> {
    /// Visit each set of `level` with each possible last gate. The shares come first in the slice.
    fn extend(
        &self,
        level: &Level,
        visit: impl Fn(&[Table]) -> Result<(), End> + Sync,
    ) -> Result<(), End> {
        level.0.par_iter().flatten_iter().try_for_each(|&set| {
            if self.cancel.load(Relaxed) {
                return Err(End::Cancelled);
            }
            let mut available = self.space.available(set);
            for f in self.space.extensions(&available) {
                available.push(f);
                visit(&available)?;
                available.pop();
            }
            Ok(())
        })
    }

    /// The gadgets with one gate more than the sets of `level`, given that none is cheaper.
    fn gadgets(&self, level: &Level) -> Result<Vec<Vec<Table>>, End> {
        let found = Mutex::new(BTreeSet::new());
        self.extend(level, |available| {
            if available.contains(&(available[available.len() - 1] ^ self.target)) {
                let gadget = self.space.least_image(&available[SHARES.len()..]);
                found.lock().unwrap().insert(gadget);
            }
            Ok(())
        })?;
        Ok(found.into_inner().unwrap().into_iter().collect())
    }

    /// The next level, if it has at most `room` sets.
    fn grow(&self, level: &Level, room: usize) -> Result<Level, End> {
        let shards: Vec<Mutex<FxHashSet<Packed>>> = (0..SHARDS).map(|_| Mutex::default()).collect();
        let stored = AtomicUsize::new(0);
        self.extend(level, |available| {
            let set = self.space.pack(&available[SHARES.len()..]);
            let shard = &shards[FxBuildHasher.hash_one(set) as usize % SHARDS];
            if shard.lock().unwrap().insert(set) && stored.fetch_add(1, Relaxed) >= room {
                return Err(End::OutOfMemory);
            }
            Ok(())
        })?;
        let shards = shards.into_iter().map(|shard| shard.into_inner().unwrap());
        Ok(Level(shards.collect()))
    }

    fn has_shares_of_target(&self, available: &[Table]) -> bool {
        let completes = |f| available.contains(&(f ^ self.target));
        available.iter().any(completes)
    }

    fn run(&self, memory: usize, outcome: &mut Outcome) -> Result<(), End> {
        if self.has_shares_of_target(&SHARES) {
            outcome.gadgets.push(Vec::new());
            return Ok(());
        }
        if !self.has_shares_of_target(&self.space.reachable()) {
            return Err(End::Impossible);
        }
        let mut level = Level(vec![FxHashSet::from_iter([0])]);
        outcome.at_least = 1;
        loop {
            outcome.gadgets = self.gadgets(&level)?;
            if !outcome.gadgets.is_empty() {
                return Ok(());
            }
            outcome.at_least += 1;
            if outcome.at_least > MAX_COST {
                return Err(End::TooCostly);
            }
            level = self.grow(&level, (memory / BYTES_PER_SET).saturating_sub(level.len()))?;
            outcome.levels.push(level.len());
        }
    }
}

/// Find every cheapest way to compute two shares of `target(x, y)` with `gates`.
///
/// It stores at most `memory` bytes of sets, and returns promptly once `cancel` is set.
pub fn search(
    target: Gate,
    gates: &[Gate],
    threads: usize,
    memory: usize,
    cancel: &AtomicBool,
) -> Outcome {
    let target = space::of_secrets(target);
    let search = Search {
        space: Space::new(target, gates),
        target,
        cancel,
    };
    let mut outcome = Outcome {
        end: End::Found,
        at_least: 0,
        levels: Vec::new(),
        gadgets: Vec::new(),
    };
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
    let pool = pool.expect("cannot start the search's threads");
    if let Err(end) = pool.install(|| search.run(memory, &mut outcome)) {
        outcome.end = end;
    }
    outcome
}

#[cfg(test)]
mod tests {
    use super::*;

    const AND: Gate = 0b1000;
    const OR: Gate = 0b1110;
    const XOR: Gate = 0b0110;
    const NOT: Gate = 0b0101;
    const BASIC: [Gate; 4] = [AND, OR, XOR, NOT];

    fn run(target: Gate, gates: &[Gate], memory: usize) -> Outcome {
        search(target, gates, 2, memory, &AtomicBool::new(false))
    }

    #[test]
    fn the_basic_or_has_six_gates_and_is_unique() {
        let outcome = run(OR, &BASIC, usize::MAX);
        assert_eq!((outcome.end, outcome.at_least), (End::Found, 6));
        assert_eq!(outcome.levels, [4, 35, 318, 3157, 31212]);
        assert_eq!(outcome.gadgets.len(), 1);
    }

    #[test]
    fn linear_gates_never_multiply() {
        assert_eq!(run(AND, &[XOR, NOT], usize::MAX).end, End::Impossible);
    }

    #[test]
    fn running_out_of_memory_leaves_a_lower_bound() {
        let outcome = run(AND, &BASIC, 1000 * BYTES_PER_SET);
        assert_eq!((outcome.end, outcome.at_least), (End::OutOfMemory, 5));
        assert!(outcome.gadgets.is_empty());
    }

    #[test]
    fn a_cancelled_search_claims_nothing() {
        let outcome = search(AND, &BASIC, 2, usize::MAX, &AtomicBool::new(true));
        assert_eq!((outcome.end, outcome.at_least), (End::Cancelled, 1));
    }
}

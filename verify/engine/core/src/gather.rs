//! A search that goes on past each attack, to list many in one pass.

use std::sync::Mutex;

use rustc_hash::FxHashSet;

use crate::control::{Control, Outcome};
use crate::job::{Job, Limit, Witness};
use crate::judge::Context;
use crate::search;

/// A set of probes that was not shown to be safe.
pub enum Finding {
    Broken(Witness),
    /// Ascending. It is too large for a truth table.
    Undecided(Vec<usize>),
}

pub(crate) struct Gatherer<'a> {
    spots: &'a [usize],
    /// The spots that are closed, and the findings that closed them.
    found: Mutex<(FxHashSet<usize>, Vec<Finding>)>,
}

impl Gatherer<'_> {
    /// Keep what `settle` finds about a set, unless one of its probes is at a closed spot.
    pub fn judge(
        &self,
        set: &[usize],
        settle: impl FnOnce() -> Outcome<Option<Witness>>,
    ) -> Outcome<()> {
        let (closed, findings) = &mut *self.found.lock().expect("no thread panics");
        if set.iter().any(|&probe| closed.contains(&self.spots[probe])) {
            return Ok(());
        }
        let mut sorted = set.to_vec();
        sorted.sort_unstable();
        let last = sorted.last().map(|&probe| self.spots[probe]);
        findings.push(match settle() {
            Ok(None) => return Ok(()),
            Ok(Some(witness)) => Finding::Broken(witness),
            Err(Limit::Undecided(_)) => Finding::Undecided(sorted),
            Err(limit) => return Err(limit),
        });
        closed.extend(last);
        Ok(())
    }
}

/// The findings of one pass, and the limit that cut it short, if any.
///
/// `spots` has a number for each probe. A finding closes the spot of its last probe, and sets with
/// a probe at a closed spot are skipped. The search also skips sets that are broken only if another
/// is. So only a pass with no finding and no limit shows anything to be safe: it is then the same
/// as [`crate::check`]. On one thread, the findings depend on the job alone.
pub fn gather(job: &Job, spots: &[usize], control: &Control) -> (Vec<Finding>, Option<Limit>) {
    let gatherer = Gatherer {
        spots,
        found: Mutex::default(),
    };
    let mut context = Context::new(job, control);
    context.gatherer = Some(&gatherer);
    let limit = match search::decide(&context) {
        Ok(None) => None,
        Ok(Some(_)) => unreachable!("the gatherer keeps every witness"),
        Err(limit) => Some(limit),
    };
    drop(context);
    let (_, findings) = gatherer.found.into_inner().expect("no thread panics");
    (findings, limit)
}

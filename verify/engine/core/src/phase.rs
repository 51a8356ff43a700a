//! Branches that are run in another process, or were run in an earlier one.
//!
//! A branch is *clear* if it ran to its end and the judge proved each of its sets safe. That is
//! all that is ever taken from elsewhere. Any other branch is run by the process that gives the
//! verdict, so witnesses and undecided sets are found as they would be without help.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex};

use crate::control::{Control, Outcome, Role};
use crate::job::{Job, Property};
use crate::judge::{Context, Judge};
use crate::search::search;

/// Raise this whenever a clear branch comes to mean something else: when sets move between
/// branches in a way that [`Phase::layout`] does not show, or a fix changes what is proved safe.
pub const REVISION: u32 = 1;

/// The search through the sets of one size. A job has no two phases that are equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Phase {
    /// NI where that is tried in place of probing security, and otherwise the job's.
    pub property: Property,
    pub size: usize,
    pub branches: usize,
    /// A hash of the kind of search, and of the probes with which each branch starts.
    pub layout: u32,
}

impl Phase {
    pub(crate) fn new<P: IntoIterator<Item = usize>>(
        property: Property,
        size: usize,
        kind: &str,
        starts: impl ExactSizeIterator<Item = P>,
    ) -> Self {
        let branches = starts.len();
        let mut layout = crc32fast::Hasher::new();
        layout.update(kind.as_bytes());
        for probes in starts {
            for probe in probes {
                layout.update(&(probe as u64).to_le_bytes());
            }
            layout.update(b";");
        }
        Self {
            property,
            size,
            branches,
            layout: layout.finalize(),
        }
    }
}

/// Knows which branches of one job are clear. All search threads call it.
pub trait Ledger: Send + Sync {
    /// `Some(true)` skips the branch, and `Some(false)` runs it. `None`, after a short wait, has
    /// the question asked again.
    fn is_clear(&self, phase: Phase, branch: usize) -> Outcome<Option<bool>>;

    /// The branch was run, and is clear.
    fn record(&self, phase: Phase, branch: usize) -> Outcome<()>;
}

/// A branch, and where to say whether it is clear.
type Request = (usize, Sender<bool>);

/// The receiving end of [`Branches`].
pub(crate) struct Requests {
    pub phase: Phase,
    queue: Mutex<Option<Receiver<Request>>>,
}

impl Requests {
    /// Answer requests until [`Branches`] is dropped.
    pub fn answer(&self, mut clear: impl FnMut(usize) -> bool) {
        let next = || self.queue.lock().ok()?.as_ref()?.recv().ok();
        while let Some((branch, reply)) = next() {
            // The caller waits for every reply, unless it has panicked.
            _ = reply.send(branch < self.phase.branches && clear(branch));
        }
    }
}

/// One phase of a job, whose tables are built once and whose branches are run on request.
pub struct Branches {
    control: Arc<Control>,
    requests: Sender<Request>,
}

impl Branches {
    /// Up to `threads` calls of [`Branches::is_clear`] can work at once.
    pub fn new(job: Job, phase: Phase, threads: usize, memory: usize) -> Self {
        let (requests, queue) = channel();
        let queue = Mutex::new(Some(queue));
        let served = Arc::new(Requests { phase, queue });
        let role = Role::Serving(Arc::clone(&served));
        let control = Arc::new(Control::with_role(threads, memory, role));
        let shared = Arc::clone(&control);
        std::thread::spawn(move || {
            let _hang_up = HangUp(served);
            let context = Context::new(&job, &shared);
            let judge = Judge::new(&context, phase.property);
            // The replies are the only results.
            _ = search(&context, judge.rule, &|set, scratch, branch| {
                judge.settle(set, scratch, branch)
            });
        });
        Self { control, requests }
    }

    /// False also if a limit was hit, or if this engine does not find the phase in the job.
    pub fn is_clear(&self, branch: usize) -> bool {
        let (reply, answer) = channel();
        self.requests.send((branch, reply)).is_ok() && answer.recv() == Ok(true)
    }

    /// End all calls of [`Branches::is_clear`] soon, and fail later ones.
    pub fn cancel(&self) {
        self.control.cancel();
    }
}

impl Drop for Branches {
    fn drop(&mut self) {
        self.cancel();
    }
}

/// However the search ends, no request is left waiting.
struct HangUp(Arc<Requests>);

impl Drop for HangUp {
    fn drop(&mut self) {
        if let Ok(mut queue) = self.0.queue.lock() {
            queue.take();
        }
    }
}

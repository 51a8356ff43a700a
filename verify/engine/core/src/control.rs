//! Threads, cancellation, the memory budget and progress.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use crate::job::Limit;
use crate::phase::{Ledger, Phase, Requests};

pub(crate) type Outcome<T> = Result<T, Limit>;

/// Shared between one running job and whoever watches it.
pub struct Control {
    threads: usize,
    memory: usize,
    held: AtomicUsize,
    cancelled: AtomicBool,
    size: AtomicUsize,
    done: AtomicUsize,
    total: AtomicUsize,
    doubts: AtomicUsize,
    role: Role,
}

/// Which branches this process runs.
pub(crate) enum Role {
    Alone,
    /// Those that the ledger does not have as clear.
    Keeping(Arc<dyn Ledger>),
    /// Those that are asked for. There is no verdict.
    Serving(Arc<Requests>),
}

/// The search goes through sets of one probe, then two, and so on, each in `total` branches.
#[derive(Clone, Copy, Debug)]
pub struct Progress {
    pub size: usize,
    pub done: usize,
    pub total: usize,
}

impl Control {
    /// `memory` bounds, in bytes, the structures that grow faster than the circuit.
    pub fn new(threads: usize, memory: usize) -> Self {
        Self::with_role(threads, memory, Role::Alone)
    }

    /// Skip the branches that `ledger` has as clear, and tell it of further ones.
    pub fn with_ledger(threads: usize, memory: usize, ledger: Arc<dyn Ledger>) -> Self {
        Self::with_role(threads, memory, Role::Keeping(ledger))
    }

    pub(crate) fn with_role(threads: usize, memory: usize, role: Role) -> Self {
        Self {
            threads: threads.max(1),
            memory,
            held: AtomicUsize::new(0),
            cancelled: AtomicBool::new(false),
            size: AtomicUsize::new(0),
            done: AtomicUsize::new(0),
            total: AtomicUsize::new(0),
            doubts: AtomicUsize::new(0),
            role,
        }
    }

    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    pub fn progress(&self) -> Progress {
        Progress {
            size: self.size.load(Relaxed),
            done: self.done.load(Relaxed),
            total: self.total.load(Relaxed),
        }
    }

    #[inline]
    pub(crate) fn poll(&self) -> Outcome<()> {
        if self.cancelled.load(Relaxed) {
            return Err(Limit::Cancelled);
        }
        Ok(())
    }

    /// Account for memory that stays allocated until the job ends.
    pub(crate) fn hold(&self, bytes: usize) -> Outcome<()> {
        self.held.fetch_add(bytes, Relaxed);
        self.borrow(0)
    }

    /// Check that every thread could allocate this much for a while.
    pub(crate) fn borrow(&self, bytes: usize) -> Outcome<()> {
        let all_threads = bytes.saturating_mul(self.threads);
        if self.held.load(Relaxed).saturating_add(all_threads) > self.memory {
            return Err(Limit::Memory);
        }
        self.poll()
    }

    /// The search goes on past a set that was not proved safe. No branch that is running now will
    /// count as clear.
    pub(crate) fn doubt(&self) {
        self.doubts.fetch_add(1, Relaxed);
    }

    /// Run the phase's branches on all threads, and return the find of the earliest one that has
    /// any, so that the answer does not depend on timing. `None` means that every branch ran to
    /// its end, here or elsewhere.
    pub(crate) fn first<S, T: Send>(
        &self,
        phase: Phase,
        state: impl Fn() -> S + Sync,
        run: impl Fn(&mut S, &Branch) -> Outcome<Option<T>> + Sync,
    ) -> Outcome<Option<T>> {
        if let Role::Serving(requests) = &self.role {
            return self.serve(phase, requests, state, run).map(|()| None);
        }
        let total = phase.branches;
        self.size.store(phase.size, Relaxed);
        self.done.store(0, Relaxed);
        self.total.store(total, Relaxed);
        let next = AtomicUsize::new(0);
        let earliest = AtomicUsize::new(total);
        let work = || {
            let mut state = state();
            loop {
                let branch = Branch {
                    index: next.fetch_add(1, Relaxed),
                    earliest: &earliest,
                    control: self,
                };
                if branch.index >= earliest.load(Relaxed) {
                    return None;
                }
                let outcome = self.unless_clear(phase, &branch, || run(&mut state, &branch));
                if let Some(ending) = outcome.transpose() {
                    earliest.fetch_min(branch.index, Relaxed);
                    return Some((branch.index, ending));
                }
                self.done.fetch_add(1, Relaxed);
            }
        };
        std::thread::scope(|scope| {
            let others: Vec<_> = (1..self.threads.min(total))
                .map(|_| scope.spawn(work))
                .collect();
            let mine = work();
            others
                .into_iter()
                .map(|thread| thread.join().expect("a search thread panicked"))
                .chain([mine])
                .flatten()
                .min_by_key(|(index, _)| *index)
                .map(|(_, ending)| ending)
                .transpose()
        })
    }

    fn unless_clear<T>(
        &self,
        phase: Phase,
        branch: &Branch,
        run: impl FnOnce() -> Outcome<Option<T>>,
    ) -> Outcome<Option<T>> {
        branch.poll()?;
        let Role::Keeping(ledger) = &self.role else {
            return run();
        };
        loop {
            match ledger.is_clear(phase, branch.index)? {
                Some(true) => return Ok(None),
                Some(false) => break,
                None => branch.poll()?,
            }
        }
        let doubts = self.doubts.load(Relaxed);
        let found = run()?;
        if found.is_none() && self.doubts.load(Relaxed) == doubts {
            ledger.record(phase, branch.index)?;
        }
        Ok(found)
    }

    /// Pass over the phases before the one that is asked for, and end the search after it.
    fn serve<S, T>(
        &self,
        phase: Phase,
        requests: &Requests,
        state: impl Fn() -> S + Sync,
        run: impl Fn(&mut S, &Branch) -> Outcome<Option<T>> + Sync,
    ) -> Outcome<()> {
        if phase != requests.phase {
            return Ok(());
        }
        let clear = |index| {
            let branch = Branch {
                index,
                earliest: &AtomicUsize::new(index),
                control: self,
            };
            // A branch that ends early leaves its state unfit for another.
            self.poll().is_ok() && matches!(run(&mut state(), &branch), Ok(None))
        };
        std::thread::scope(|scope| {
            for _ in 0..self.threads {
                scope.spawn(|| requests.answer(clear));
            }
        });
        Err(Limit::Cancelled)
    }
}

/// One unit of work of [`Control::first`].
pub(crate) struct Branch<'a> {
    pub index: usize,
    earliest: &'a AtomicUsize,
    control: &'a Control,
}

impl Branch<'_> {
    /// Fails once the job is cancelled, or an earlier branch has made this one pointless.
    #[inline]
    pub fn poll(&self) -> Outcome<()> {
        if self.earliest.load(Relaxed) < self.index {
            return Err(Limit::Cancelled);
        }
        self.control.poll()
    }
}

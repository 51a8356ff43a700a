//! Threads, cancellation, the memory budget and progress.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use crate::job::Limit;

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
        Self {
            threads: threads.max(1),
            memory,
            held: AtomicUsize::new(0),
            cancelled: AtomicBool::new(false),
            size: AtomicUsize::new(0),
            done: AtomicUsize::new(0),
            total: AtomicUsize::new(0),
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

    /// Run branches `0..total` on all threads, and return the find of the earliest one that has
    /// any, so that the answer does not depend on timing. `None` means that every branch ran to
    /// its end.
    pub(crate) fn first<S, T: Send>(
        &self,
        size: usize,
        total: usize,
        state: impl Fn() -> S + Sync,
        run: impl Fn(&mut S, &Branch) -> Outcome<Option<T>> + Sync,
    ) -> Outcome<Option<T>> {
        self.size.store(size, Relaxed);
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
                let outcome = branch.poll().and_then(|()| run(&mut state, &branch));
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

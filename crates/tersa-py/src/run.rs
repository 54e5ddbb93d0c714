//! Work without the GIL, which Ctrl-C can interrupt.
//!
//! Python handles signals only on its main thread, between its own steps. So long work goes to a
//! pool while the caller's thread waits and looks for signals. After one, the work is told to stop
//! and is left behind.

use std::num::NonZeroUsize;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;
use std::{mem, process, thread};

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

const SIGNAL_INTERVAL: Duration = Duration::from_millis(25);

/// Threads past a few for each core only take memory.
const THREADS_PER_CORE: usize = 8;

/// The pool of all cores, with the process that started it: a forked child has none of its threads.
/// For the same reason rayon's global pool is never used.
static SHARED: Mutex<Option<(u32, Arc<ThreadPool>)>> = Mutex::new(None);

/// Tells work that no one waits for it any more.
#[derive(Clone, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    pub fn is_set(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    pub fn set(&self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

/// The threads of one call.
pub struct Workers {
    pool: Arc<ThreadPool>,
    stop: Stop,
}

/// The result of work that has started.
pub struct Pending<T>(Receiver<thread::Result<T>>);

impl Workers {
    /// `threads` of their own, or else the shared pool. The GIL keeps a fork from finding it locked.
    pub fn new(_: Python, threads: Option<usize>, stop: &Stop) -> PyResult<Self> {
        let start = |threads| {
            let pool = ThreadPoolBuilder::new().num_threads(threads).build();
            pool.map(Arc::new).map_err(|error| PyRuntimeError::new_err(error.to_string()))
        };
        let mut shared = SHARED.lock().unwrap_or_else(PoisonError::into_inner);
        let pool = match (threads, &*shared) {
            (Some(threads), _) => {
                let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
                start(threads.min(cores * THREADS_PER_CORE))?
            }
            // A token counter that calls tersa must not wait for the pool that it runs on.
            _ if rayon::current_thread_index().is_some() => start(1)?,
            (None, Some((owner, pool))) if *owner == process::id() => Arc::clone(pool),
            (None, _) => {
                let pool = start(0)?;
                // Dropping a parent's pool would take locks that its threads may have held.
                mem::forget(shared.replace((process::id(), Arc::clone(&pool))));
                pool
            }
        };
        Ok(Self { pool, stop: stop.clone() })
    }

    pub fn count(&self) -> usize {
        self.pool.current_num_threads()
    }

    pub fn start<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Pending<T> {
        let (finish, result) = mpsc::sync_channel(1);
        let stop = self.stop.clone();
        self.pool.spawn_fifo(move || {
            if !stop.is_set() {
                // This fails only when the caller has gone.
                let _ = finish.send(panic::catch_unwind(AssertUnwindSafe(work)));
            }
        });
        Pending(result)
    }

    pub fn wait<T: Send>(&self, py: Python, Pending(mut result): Pending<T>) -> PyResult<T> {
        let mut outcome = result.try_recv().map_err(|_| RecvTimeoutError::Timeout);
        loop {
            if let Err(signal) = py.check_signals() {
                self.abandon();
                return Err(signal);
            }
            match outcome {
                Ok(done) => return Ok(done.unwrap_or_else(|cause| panic::resume_unwind(cause))),
                Err(RecvTimeoutError::Timeout) => {}
                Err(gone) => return Err(PyRuntimeError::new_err(gone.to_string())),
            }
            let result = &mut result;
            outcome = py.detach(move || result.recv_timeout(SIGNAL_INTERVAL));
        }
    }

    /// Stops what can be stopped, and sees that later calls do not queue behind the rest.
    fn abandon(&self) {
        self.stop.set();
        let mut shared = SHARED.lock().unwrap_or_else(PoisonError::into_inner);
        shared.take_if(|(_, pool)| Arc::ptr_eq(pool, &self.pool));
    }
}

/// Runs work that may take long, or that uses rayon.
pub fn long<T: Send + 'static>(
    py: Python,
    threads: Option<usize>,
    stop: &Stop,
    work: impl FnOnce() -> T + Send + 'static,
) -> PyResult<T> {
    let workers = Workers::new(py, threads, stop)?;
    workers.wait(py, workers.start(work))
}

/// Runs work on the caller's thread if it ends before a person would notice a wait for Ctrl-C.
pub fn brief_if<T: Send + 'static>(
    py: Python,
    is_brief: bool,
    stop: &Stop,
    work: impl FnOnce() -> T + Send + 'static,
) -> PyResult<T> {
    if is_brief { Ok(py.detach(work)) } else { long(py, None, stop, work) }
}

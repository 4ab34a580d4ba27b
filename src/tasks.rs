//! Long work, done on Bevy's task pool in short slices, so that it also runs where there is one thread.

use bevy::tasks::{AsyncComputeTaskPool, Task, TaskPool};

pub(crate) use crate::platform::end_slice;

/// An app sets the pool up. A pilot or a timeline can be used without one.
pub(crate) fn pool() -> &'static TaskPool {
    AsyncComputeTaskPool::get_or_init(TaskPool::default)
}

/// Starts work in the background. Dropping the task cancels it at the end of its slice.
pub(crate) fn spawn<T: Send + 'static>(work: impl Future<Output = T> + Send + 'static) -> Task<T> {
    pool().spawn(work)
}

//! Work done off the frame's thread.

use std::thread;

use async_channel::Receiver;

/// An answer that a thread of its own is working out.
pub(crate) struct Background<T>(Receiver<T>);

impl<T: Send + 'static> Background<T> {
    pub(crate) fn start(work: impl FnOnce() -> T + Send + 'static) -> Self {
        let (sender, answer) = async_channel::bounded(1);
        thread::spawn(move || drop(sender.try_send(work())));
        Self(answer)
    }

    /// The answer, once, if it has come.
    pub(crate) fn poll(&self) -> Option<T> {
        self.0.try_recv().ok()
    }

    pub(crate) fn wait(&self) -> Option<T> {
        self.0.recv_blocking().ok()
    }
}

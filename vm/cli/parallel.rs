//! Shares work out among threads of the host.

use std::num::NonZeroUsize;
use std::sync::{Mutex, PoisonError, mpsc};
use std::thread;

/// As much as a main thread has, since the deepest programs need a good part of that to load.
const STACK_SIZE: usize = 8 << 20;

/// `--jobs`, whose default is the number of cores.
pub fn job_count(chosen: Option<NonZeroUsize>) -> usize {
    let count = chosen.or_else(|| thread::available_parallelism().ok());
    count.map_or(1, NonZeroUsize::get)
}

/// Takes up the items in order. `work` may send any number of messages, which `receive` gets on the
/// calling thread as they come.
pub fn for_each<Item, Message: Send>(
    jobs: usize,
    items: impl Iterator<Item = Item> + Send,
    work: impl Fn(Item, &dyn Fn(Message)) + Sync,
    receive: impl FnMut(Message),
) {
    let jobs = items.size_hint().1.map_or(jobs, |count| jobs.min(count));
    let items = Mutex::new(items);
    let next = || items.lock().unwrap_or_else(PoisonError::into_inner).next();
    let (sender, receiver) = mpsc::channel();
    thread::scope(|scope| {
        for job in 0..jobs {
            let (sender, work, next) = (sender.clone(), &work, &next);
            let worker = move || {
                while let Some(item) = next() {
                    // The receiver goes only if it has panicked.
                    work(item, &|message| drop(sender.send(message)));
                }
            };
            let builder = thread::Builder::new().stack_size(STACK_SIZE);
            // Those that have started do all the work.
            if let Err(error) = builder.spawn_scoped(scope, worker) {
                assert!(job > 0, "no thread can be started: {error}");
                break;
            }
        }
        drop(sender);
        receiver.into_iter().for_each(receive);
    });
}

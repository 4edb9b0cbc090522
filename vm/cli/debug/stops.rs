//! Tells why the program has stopped, and where.

use cilvm::{Address, Cause, Collection, Error, Hit, Stop, Vm};

use super::output::print;
use super::session::{Progress, Session};
use super::source::print_code_at;
use crate::wording::counted;

/// Also brings the session's progress and its selected frame up to date.
pub fn announce(session: &mut Session, stop: Result<Stop, Error>) {
    session.select_innermost_frame();
    match stop {
        Ok(Stop::Exited(code)) => {
            session.progress = Progress::Ended(Ok(code));
            print(format!("The program has ended with exit code {code}."));
            return;
        }
        Err(error) => {
            session.renderer.report(&error);
            session.progress = Progress::Ended(Err(error));
            print("The program has ended, but what it left can be looked at.");
            return;
        }
        Ok(Stop::Hit(hits)) => announce_hits(session, &hits),
        Ok(Stop::Interrupted) => print("Interrupted."),
        Ok(_) => {}
    }
    announce_thread(session);
    show_selected_frame(session);
}

/// Says so when the pause is on another thread than the one before it.
fn announce_thread(session: &mut Session) {
    if let Some(thread) = session.vm.selected_thread()
        && std::mem::replace(&mut session.announced_thread, thread.id) != thread.id
    {
        print(format!("On {thread}."));
    }
}

fn announce_hits(session: &mut Session, hits: &[Hit]) {
    for hit in hits {
        let event = match hit.cause {
            // The other hit is that of the throw, which names the exception.
            Cause::Unhandled(_) if hits.len() > 1 => Some("nothing catches it".to_owned()),
            _ => describe_event(&mut session.vm, &hit.cause),
        };
        match (session.breakpoints.count_hit(hit.breakpoint), event) {
            (Some(number), Some(event)) => print(format!("Breakpoint {number}: {event}")),
            (Some(number), None) => print(format!("Breakpoint {number}.")),
            (None, Some(event)) => print(format!("Paused: {event}")),
            (None, None) => {}
        }
    }
}

/// Merely reaching a place is no event.
fn describe_event(vm: &mut Vm, cause: &Cause) -> Option<String> {
    Some(match *cause {
        Cause::Collected(collection) => describe_collection(&collection),
        Cause::Thrown(exception) => format!("thrown: {}", describe_exception(vm, exception)),
        Cause::Unhandled(exception) => {
            format!("nothing catches {}", describe_exception(vm, exception))
        }
        Cause::Moved(moved) => format!(
            "collection {} moved the object from {} to {}",
            moved.collection, moved.from, moved.to
        ),
        Cause::Freed(address) => format!("the object at {address} has been collected"),
        _ => return None,
    })
}

pub fn describe_collection(collection: &Collection) -> String {
    format!(
        "collection {} (generation {}) kept {} of {} bytes; {} moved, {} pinned",
        collection.number,
        collection.generation,
        collection.bytes_after,
        collection.bytes_before,
        counted(collection.objects_moved, "object"),
        collection.objects_pinned,
    )
}

fn describe_exception(vm: &mut Vm, exception: Address) -> String {
    let object = vm.heap().object(exception);
    let name = object.map(|object| object.type_name).unwrap_or_default();
    match vm.exception(exception).and_then(|info| info.message) {
        Some(message) => format!("{name} at {exception}: {message}"),
        None => format!("{name} at {exception}"),
    }
}

/// Prints the frame's method, and its next instruction or statement. Why a source cannot be shown
/// is said once.
pub fn show_selected_frame(session: &mut Session) {
    let Some(frame) = session.vm.backtrace().nth(session.selected_frame) else {
        return;
    };
    print(frame.to_string());
    let Some(location) = frame.location else {
        return;
    };
    print_code_at(&location);
    if let Some(note) = location.note()
        && session.notes_told.insert(note.to_owned())
    {
        print(format!("Note: {note}"));
    }
}

//! Each claim of `Vm::assert` where it holds, and the exact text of each way in which it fails.

use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use cilvm::{Error, Options, Program, Region, Stop, Vm};
use pretty_assertions::assert_eq;

use crate::common::bless::assert_matches_file;
use crate::{POINTERS, paused};

type Outcome = Result<(), Error>;

const PINNING: &str = "il-samples/pin-vs-aspointer.il";

thread_local! {
    /// Where this thread last panicked, as `FILE:LINE`.
    static PLACE_OF_PANIC: RefCell<String> = RefCell::default();
}

/// The message of the panic, which must be blamed on this line.
fn panic_of(line: u32, action: impl FnOnce()) -> String {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let previous = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            let place = info.location().unwrap();
            PLACE_OF_PANIC.set(format!("{}:{}", place.file(), place.line()));
            previous(info);
        }));
    });
    let Err(payload) = panic::catch_unwind(AssertUnwindSafe(action)) else {
        panic!("line {line} does not panic");
    };
    assert_eq!(PLACE_OF_PANIC.take(), format!("{}:{line}", file!()));
    match payload.downcast::<String>() {
        Ok(message) => *message,
        Err(payload) => payload.downcast::<&str>().unwrap().to_string(),
    }
}

/// Adds the claim, and the message that it panics with, to the log.
macro_rules! fails {
    ($log:ident, $claim:expr) => {
        let message = panic_of(line!(), || _ = $claim);
        $log += &format!("> {}\n{message}\n\n", stringify!($claim));
    };
}

#[track_caller]
fn assert_log(name: &str, log: &str) {
    let path = format!("tests/debugger/failures/{name}.txt");
    assert_matches_file(path, log.strip_suffix('\n').unwrap());
}

#[test]
fn a_claim_about_a_move_needs_a_collection() -> Outcome {
    let mut log = String::new();
    let mut vm = paused(PINNING, "before_gc");
    fails!(log, vm.assert("loose").moved());
    let loose = vm.watch("loose")?;
    let held = vm.watch("held")?;
    vm.assert(held).did_not_move();
    fails!(log, vm.assert(loose).moved());
    fails!(log, vm.assert(held).stayed());
    fails!(log, vm.assert(held).was_pinned());

    vm.run_to("Main", "after_gc")?;
    vm.assert(loose).moved();
    vm.assert("loose").moved();
    vm.assert(held).stayed().was_pinned().did_not_move();
    fails!(log, vm.assert(loose).stayed());
    fails!(log, vm.assert(loose).did_not_move());
    fails!(log, vm.assert(held).moved());

    let again = vm.watch(loose)?;
    vm.collect(1)?;
    vm.assert(again).did_not_move();
    fails!(log, vm.assert(again).stayed());
    vm.collect(2)?;
    vm.assert(again).stayed();
    fails!(log, vm.assert(again).moved());
    fails!(log, vm.assert(again).was_pinned());
    assert_log("moves", &log);
    Ok(())
}

#[test]
fn a_claim_about_a_pin_or_a_heap_says_what_holds_instead() -> Outcome {
    let mut log = String::new();
    let mut vm = paused(PINNING, "before_gc");
    fails!(log, vm.assert("loose").is_pinned());
    fails!(log, vm.assert("held").is_not_pinned());
    fails!(log, vm.assert("held").is_pinned_by("held"));
    fails!(log, vm.assert("held").is_frozen());
    fails!(log, vm.assert("held").is_in_generation(1));
    fails!(log, vm.assert("hled").is_pinned());

    let mut vm = paused("il-samples/pinned-heap.il", "before_gc");
    let large = vm.watch("large")?;
    let still = vm.watch("still")?;
    vm.run_to("Main", "after_gc")?;
    vm.assert(still).was_pinned();
    fails!(log, vm.assert(large).moved());
    fails!(log, vm.assert(large).is_in(Region::Small));
    fails!(log, vm.assert(still).moved());
    fails!(log, vm.assert(still).is_not_pinned());

    let mut vm = paused(POINTERS, "ready");
    let text = vm.watch("text")?;
    fails!(log, vm.assert(text).stayed());
    vm.collect(0)?;
    vm.assert(text).stayed().is_alive();
    fails!(log, vm.assert(text).moved());
    fails!(log, vm.assert(text).is_pinned());
    fails!(log, vm.assert(text).was_pinned());
    fails!(log, vm.assert(text).is_in_generation(2));
    fails!(log, vm.assert(text).is_collected());
    fails!(log, vm.assert("n.Next.Next").is_frozen());
    fails!(log, vm.assert(still).is_pinned());

    let mut vm = paused("il-samples/handles.il", "before_gc");
    let pinned = vm.heap().pins()[0].object;
    let pinned = vm.watch(pinned)?;
    vm.run_to("Main", "freed")?;
    fails!(log, vm.assert(pinned).is_pinned());
    assert_log("pins", &log);
    Ok(())
}

#[test]
fn a_claim_about_a_life_names_the_root_or_the_collection() -> Outcome {
    let mut log = String::new();
    let mut vm = paused(POINTERS, "collected");
    let before = vm.heap().snapshot();
    let next = vm.watch("n.Next")?;
    let reference = vm.value("n.Next")?;
    fails!(log, vm.assert("boxed").is_dead());
    vm.run_to("Main", "dropped")?;
    vm.assert(next).is_alive();
    fails!(log, vm.assert(next).is_collected());

    vm.run_to("Main", "forgotten")?;
    vm.assert(next).is_dead();
    fails!(log, vm.assert(next).is_alive());
    fails!(log, vm.assert(&reference).is_collected());

    vm.collect(2)?;
    vm.assert(next).is_dead().is_collected();
    vm.assert(&reference).is_collected();
    fails!(log, vm.assert(next).stayed());
    fails!(log, vm.assert(next).is_alive());
    fails!(log, vm.assert(&reference).is_alive());

    let after = vm.heap().snapshot();
    let foreign = paused(POINTERS, "ready").watch("n")?;
    fails!(log, before[next]);
    fails!(log, after[next]);
    fails!(log, after[foreign]);
    fails!(log, vm.assert(foreign).is_collected());
    assert_log("lives", &log);
    Ok(())
}

#[test]
fn a_claim_about_a_pointer_names_both_places() -> Outcome {
    let mut log = String::new();
    let mut vm = paused(POINTERS, "ready");
    let n = vm.watch("n")?;
    vm.assert("raw").points_at("n.B").points_at("&n.B");
    vm.assert("raw").points_at(n.member("B")).points_into(n);
    vm.assert("third").points_at("a[3]").points_at("a[3].X");
    vm.assert("third + 8").points_into("a");
    vm.assert("root").is_at("n").is_at(n);
    fails!(log, vm.assert("third").points_at("a[3].Y"));
    fails!(log, vm.assert("raw").does_not_point_at("n.B"));
    fails!(log, vm.assert("root").points_at("n"));
    fails!(log, vm.assert("third + 9").points_into("a"));
    fails!(log, vm.assert("n.Next.Next").is_at("n.Next"));
    fails!(log, vm.assert("raw").points_at("n.C"));
    fails!(log, vm.assert("raw").does_not_point_at("n.Nxt"));
    fails!(log, vm.assert("raw").points_at("unused"));

    vm.run_to("Main", "collected")?;
    vm.assert("raw").does_not_point_at("n.B");
    vm.assert("link").points_at("n.Next");
    fails!(log, vm.assert("raw").points_at("n.B"));

    let mut vm = paused(PINNING, "after_gc");
    fails!(log, vm.assert("loosePointer").points_at("loose.Value"));
    assert_log("pointers", &log);
    Ok(())
}

#[test]
fn of_many_collections_the_telling_ones_and_the_latest_are_shown() -> Outcome {
    let mut log = String::new();
    let program = Program::from_file("il-samples/unpin.il")?;
    let mut vm = Vm::new(&program, Options::default())?;
    vm.run_to("Main", "before_gc")?;
    let buffer = vm.watch("buffer")?;
    for label in ["released", "after_gc"] {
        for _ in 0..20 {
            vm.collect(2)?;
        }
        vm.run_to("Main", label)?;
    }
    fails!(log, vm.assert(buffer).stayed());
    assert_log("many", &log);
    Ok(())
}

#[test]
fn a_watch_agrees_with_the_addresses_in_any_order_of_collections() -> Outcome {
    let program = Program::from_file(POINTERS)?;
    for seed in 0..8 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut vm = Vm::new(&program, Options::default().gc_stress(seed == 0))?;
        vm.record_history();
        let mut watches = Vec::new();
        while vm.step()? == Stop::Stepped {
            let objects: Vec<_> = vm.heap().objects().collect();
            if let Some(object) = random.choice(objects)
                && let Some(history) = vm.heap().history(object.address)
            {
                watches.push((vm.watch(object.address)?, history.move_count));
            }
            if random.usize(..8) == 0 {
                vm.collect(random.u8(..3))?;
            }
        }
        assert!(watches.len() > 20);
        for (watch, earlier_moves) in watches {
            let heap = vm.heap();
            let history = heap.get(watch).and_then(|now| heap.history(now.address));
            match history {
                None => vm.assert(watch).is_collected(),
                Some(history) if history.move_count > earlier_moves => vm.assert(watch).moved(),
                Some(_) => vm.assert(watch).did_not_move(),
            };
        }
    }
    Ok(())
}

#[test]
fn the_manual_shows_a_real_failure() -> Outcome {
    let mut vm = paused(PINNING, "before_gc");
    let loose = vm.watch("loose")?;
    vm.run_to("Main", "after_gc")?;
    let message = panic_of(line!(), || _ = vm.assert(loose).stayed());
    assert!(
        include_str!("../../docs/api.md").contains(&message),
        "{message}"
    );
    Ok(())
}

#[test]
fn a_name_cannot_steer_the_terminal() -> Outcome {
    let text = r".class 'a\033[2J\nb' { .method public instance void .ctor() { ret } }
        .method static void Main() { .entrypoint .locals (object it)
          newobj instance void 'a\033[2J\nb'::.ctor() stloc it made: ret }";
    let mut vm = Vm::from_text("hostile.il", text)?;
    vm.run_to("Main", "made")?;
    let message = panic_of(line!(), || _ = vm.assert("it").is_pinned());
    assert!(message.contains(r"now: a\u{1b}"), "{message}");
    assert_eq!(message.lines().count(), 3, "{message}");
    Ok(())
}

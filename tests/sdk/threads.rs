//! Threads on the installed .NET: their schedules, and the races and deadlocks that `check` finds.

use std::collections::HashSet;
use std::fs;

use serde_json::Value;

use crate::common::binary::Outcome;
use crate::sdk::{Workshop, prints_as_on_dotnet};

const HANDOFFS: &str = include_str!("programs/handoffs.cs");
const SCHEDULING: &str = include_str!("programs/scheduling.cs");

fn workshop_with(source: &str) -> Workshop {
    Workshop::of(&[("program.cs", source)])
}

#[test]
#[ignore = "needs the .NET SDK"]
fn threads_are_switched_woken_and_kept_apart_as_on_dotnet() {
    let expected = include_str!("programs/scheduling.out");
    prints_as_on_dotnet(SCHEDULING, expected);
    let workshop = workshop_with(SCHEDULING);
    for flag in ["--seed=1", "--seed=2", "--no-optimize", "--gen0-size=4K"] {
        let outcome = workshop.cilvm(&["check", "program.cs", "--verify-heap", flag]);
        outcome.exits(0).prints(expected);
    }
}

#[test]
#[ignore = "needs the .NET SDK"]
fn whatever_the_framework_orders_is_no_race() {
    prints_as_on_dotnet(HANDOFFS, include_str!("programs/handoffs.out"));
    let outcome = workshop_with(HANDOFFS).cilvm(&["check", "program.cs", "--seeds", "1..5"]);
    outcome.exits(0).says("Nothing was found with 4 seeds.");
}

#[test]
#[ignore = "needs the .NET SDK"]
fn a_seed_gives_one_schedule_and_another_seed_another() {
    let workshop = workshop_with(
        r#"var log = new List<string>();
        Thread[] all = [.. "abc".Select(name => new Thread(() => {
            for (int i = 0; i < 6; i++) lock (log) log.Add($"{name}@{Cilvm.Heap.AddressOf(new object())}");
        }))];
        foreach (Thread thread in all) thread.Start();
        foreach (Thread thread in all) thread.Join();
        Console.WriteLine(string.Join(' ', log));"#,
    );
    for command in ["run", "check"] {
        let printed = |seed: u64| {
            let outcome = workshop.cilvm(&[command, "program.cs", "--seed", &seed.to_string()]);
            outcome.exits(0).stdout
        };
        let outputs: Vec<String> = (0..8).map(printed).collect();
        assert_eq!(outputs, (0..8).map(printed).collect::<Vec<_>>());
        let order_in =
            |output: &String| -> String { output.split(' ').map(|entry| &entry[..1]).collect() };
        let orders: HashSet<String> = outputs.iter().map(order_in).collect();
        assert!(orders.len() >= 5, "{orders:?}");
    }
}

#[test]
#[ignore = "needs the .NET SDK"]
fn a_loop_that_waits_on_a_plain_field_ends() {
    let workshop = workshop_with(
        "var box = new System.Runtime.CompilerServices.StrongBox<bool>();
        new Thread(() => { Thread.Sleep(1); box.Value = true; }).Start();
        box.Value = false;
        while (!box.Value) { }",
    );
    workshop
        .cilvm(&["run", "program.cs", "--timeout", "60"])
        .exits(0);
}

const MANY_THREADS: &str = r#"var go = new ManualResetEvent(false);
    int ended = 0, started = 0;
    try { for (; ; started++) new Thread(() => { go.WaitOne(); lock (go) ended++; }) { Name = "waiter" }.Start(); }
    catch (OutOfMemoryException) { }
    while (args.Length > 0) { }
    go.Set();
    while (Volatile.Read(ref ended) < started) Thread.Sleep(1);
    Console.WriteLine(ended);"#;

#[test]
#[ignore = "needs the .NET SDK"]
fn ten_thousand_threads_work_and_more_are_refused() {
    prints_as_on_dotnet(MANY_THREADS, "10100\n");
}

#[test]
#[ignore = "needs the .NET SDK"]
fn a_limit_shows_the_stack_of_every_thread() {
    let words = [
        "run",
        "program.cs",
        "--max-heap=16M",
        "--max-instructions=20000000",
        "--",
        "spin",
    ];
    let outcome = workshop_with(MANY_THREADS).cilvm(&words).exits(124);
    outcome
        .says("the stack of the main thread")
        .says("thread 3 (`waiter`) waits for a signal, like ")
        .says("{lambda} at program.cs:3");
}

#[test]
#[ignore = "needs the .NET SDK"]
fn a_fault_on_any_thread_ends_the_program() {
    let workshop = workshop_with(
        r#"static int Endless(int depth) => Endless(depth + 1) + 1;
        new Thread(() => Console.WriteLine(args.Length == 0 ? Endless(0) : throw new FormatException("late"))).Start();
        Console.WriteLine("Main returns");"#,
    );
    let overflow = workshop.cilvm(&["run", "program.cs"]).exits(134);
    overflow.says("Stack overflow").says("maxStackSize");
    let thrown = workshop
        .cilvm(&["run", "program.cs", "--", "throw"])
        .exits(134);
    thrown
        .prints("Main returns\n")
        .says("Unhandled exception. System.FormatException: late")
        .says("the stack of thread 3");
}

#[test]
#[ignore = "needs the .NET SDK"]
fn a_race_has_both_accesses_and_the_allocation_even_across_collections() {
    let workshop = workshop_with(
        "var totals = new long[1];
        void Add() => totals[0]++;
        var early = new Thread(Add) { Name = \"early\" };
        var late = new Thread(() => { Thread.Sleep(50); GC.Collect(); Add(); });
        early.Start();
        late.Start();",
    );
    let outcome = workshop.cilvm(&["check", "program.cs", "--json", "found.json"]);
    outcome
        .exits(66)
        .says("thread 4 writes to the `System.Int64[]`")
        .says("1. the `System.Int64[]` was allocated here")
        .says("2. thread 3 (`early`) wrote to it here");
    let text = fs::read_to_string(workshop.work.path("found.json")).unwrap();
    let finding = &serde_json::from_str::<Value>(&text).unwrap()["findings"][0];
    assert_eq!(finding["kind"], "data-race");
    assert_eq!(finding["thread"], 4);
    assert_eq!(
        finding["other_stacks"][0]["stack"][0]["location"]["line"],
        2
    );
    workshop
        .cilvm(&["check", "program.cs", "--allow=data-race"])
        .exits(0);
}

#[test]
#[ignore = "needs the .NET SDK"]
fn only_what_can_tear_or_lose_a_value_is_a_race() {
    let workshop = workshop_with(
        r#"int number = 0, cache = -1;
        string text = null;
        Guid wide = default;
        var bytes = new byte[32];
        var list = new List<int>(8);
        var builder = new System.Text.StringBuilder();
        Action<int> deed = args[0] switch {
            "number" => own => number = own + 1,
            "mixed" => own => { if (own == 0) number += 5; else Interlocked.Increment(ref number); },
            "wide" => own => { if (own == 0) wide = Guid.AllBitsSet; else wide.GetHashCode(); },
            "block" => own => { if (own == 0) bytes.AsSpan().Clear(); else number = bytes[20]; },
            "list" => own => list.Add(own),
            "builder" => own => builder.Append('x'),
            "cache" => own => cache = 7,
            "reference" => own => text = "made by " + own,
            "glance" => own => { if (own == 0) number++; else GC.KeepAlive(number); },
            "neighbours" => own => bytes[own]++,
            "halves" => own => bytes.AsSpan(12 * own, 12).Fill(1),
            _ => own => Interlocked.Increment(ref number),
        };
        new Thread(() => deed(0)).Start();
        new Thread(() => deed(1)).Start();"#,
    );
    let check = |name| workshop.cilvm(&["check", "program.cs", "--", name]);
    for race in ["number", "mixed", "wide", "block", "list", "builder"] {
        check(race).exits(66).says("data-race");
    }
    for harmless in [
        "cache",
        "reference",
        "glance",
        "neighbours",
        "halves",
        "atomic",
    ] {
        check(harmless).exits(0);
    }
}

#[test]
#[ignore = "needs the .NET SDK"]
fn a_deadlock_says_who_waits_for_whom_and_where_each_lock_was_taken() {
    let workshop = workshop_with(
        "var (first, second, both) = (new Lock(), new Mutex(), new Barrier(2));
        new Thread(() => { second.WaitOne(); both.SignalAndWait(); first.Enter(); }).Start();
        first.Enter();
        both.SignalAndWait();
        GC.Collect();
        second.WaitOne();",
    );
    let summary = "the main thread waits for thread 3, which waits for the main thread";
    workshop
        .cilvm(&["check", "program.cs"])
        .exits(66)
        .says(&format!("error[deadlock]: {summary}"))
        .says("1. the main thread took a lock here")
        .says("2. thread 3 took a lock here");
    for words in [
        &["run", "program.cs"][..],
        &["check", "program.cs", "--allow=deadlock"],
    ] {
        let outcome = workshop.cilvm(words).exits(134);
        outcome
            .says(summary)
            .says("thread 3 waits for a lock, which the main thread holds");
    }
}

#[test]
#[ignore = "needs the .NET SDK"]
fn seeds_find_each_sample_and_name_the_command_that_replays_it() {
    for (source, finding) in [
        (include_str!("schedules/check-then-act.cs"), "overdrawn"),
        (
            include_str!("schedules/late-reference.cs"),
            "use-after-free",
        ),
        (include_str!("schedules/lock-order.cs"), "deadlock"),
        (include_str!("schedules/lost-wakeup.cs"), "deadlock"),
        (include_str!("schedules/pool-tasks.cs"), "data-race"),
        (
            include_str!("schedules/reused-node.cs"),
            "a node has come back",
        ),
    ] {
        let workshop = workshop_with(source);
        let search = |jobs| workshop.cilvm(&["check", "program.cs", "--seeds=0..400", jobs]);
        let found = search("-j2").says(finding).stderr;
        assert!(found.ends_with(&search("-j1").stderr));
        let command = found.split("to replay it, run `cilvm ").nth(1).unwrap();
        let words: Vec<&str> = command.split('`').next().unwrap().split(' ').collect();
        workshop.cilvm(&words).says(finding);
    }
}

#[test]
#[ignore = "needs the .NET SDK"]
fn the_debugger_lists_selects_and_steps_threads() {
    let workshop = workshop_with(
        r#"var gate = new object();
        var held = new Thread(() => {
            unsafe { fixed (int* first = new int[] { 42 }) lock (gate)
                Console.WriteLine(*first); }
        }) { Name = "reader" };
        lock (gate) { held.Start(); Thread.Sleep(5);
            Console.WriteLine("leaving"); }
        held.Join();"#,
    );
    let mut command = workshop.command(&["debug", "program.cs", "--configuration", "Debug"]);
    let input = "break program.cs:7; continue; threads; clrstack -all; thread 9; thread 3; \
                 print *first; dso; next; backtrace";
    Outcome::with_input(&mut command, &input.replace("; ", "\n"))
        .says("* 1  (main)")
        .says("On thread 3 (`reader`), which waits for a lock, which the main thread holds:")
        .says("there is no thread 9")
        .says("= 42")
        .says(", on thread 3 (`reader`)")
        .says("* #0  Program::{top-level}.{lambda} at program.cs:4");
}

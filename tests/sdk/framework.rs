//! Programs on the class libraries of the installed .NET.

use std::fs;

use cilvm::{Framework, Options, Program, Vm};

use crate::common::binary::Outcome;
use crate::sdk::{Workshop, prints_as_on_dotnet, root};

fn workshop_with(source: &str) -> Workshop {
    Workshop::of(&[("program.cs", source)])
}

#[test]
#[ignore = "needs the .NET SDK"]
fn reflection_is_as_on_dotnet() {
    prints_as_on_dotnet(
        include_str!("programs/reflection.cs"),
        include_str!("programs/reflection.out"),
    );
}

#[test]
#[ignore = "needs the .NET SDK"]
fn threads_and_tasks_are_as_on_dotnet() {
    prints_as_on_dotnet(
        include_str!("programs/threads.cs"),
        include_str!("programs/threads.out"),
    );
}

#[test]
#[ignore = "needs the .NET SDK"]
fn hot_methods_and_replaced_parts_are_as_on_dotnet() {
    prints_as_on_dotnet(
        include_str!("programs/hot.cs"),
        include_str!("programs/hot.out"),
    );
}

#[test]
#[ignore = "needs the .NET SDK"]
fn a_seed_gives_the_same_addresses_hash_codes_and_guids() {
    let workshop = workshop_with(
        r#"object made = new();
        await Task.Run(() => Console.WriteLine(Guid.NewGuid()));
        Console.WriteLine("text".GetHashCode());
        Console.WriteLine($"{made.GetHashCode()} {Cilvm.Heap.AddressOf(new object())}");"#,
    );
    let printed = |seed| {
        let outcome = workshop.cilvm(&["run", "program.cs", "--seed", seed]);
        outcome.exits(0).stdout
    };
    let (first, other) = (printed("1"), printed("2"));
    assert_eq!(first, printed("1"));
    for (one, another) in first.lines().zip(other.lines()).take(2) {
        assert_ne!(one, another);
    }
}

#[test]
#[ignore = "needs the .NET SDK"]
fn what_is_unsupported_is_named_and_a_deadlock_ends_the_run() {
    let workshop = workshop_with(
        r#"Console.WriteLine("before");
        if (args[0] == "emit") new System.Reflection.Emit.DynamicMethod("m", null, null);
        if (args[0] == "simd") Console.WriteLine(System.Runtime.Intrinsics.Arm.ArmBase.LeadingZeroCount(1));
        if (args[0] == "seh") System.Runtime.InteropServices.Marshal.GetExceptionPointers();
        if (args[0] == "wait") new ManualResetEvent(false).WaitOne();"#,
    );
    let run = |what| {
        let outcome = workshop.cilvm(&["run", "program.cs", "--", what]);
        outcome.prints("before\n")
    };
    run("emit").exits(69).says("System.Reflection.Emit");
    run("simd").exits(134).says("PlatformNotSupportedException");
    run("seh")
        .exits(69)
        .says("GetExceptionPointers` is a runtime method that cilvm lacks");
    run("wait").exits(134).says("deadlock");
    let on_embedded = workshop.cilvm(&["run", "program.cs", "--framework=embedded", "--", "wait"]);
    on_embedded.exits(69).says("install .NET 10");
}

#[test]
#[ignore = "needs the .NET SDK"]
fn check_follows_a_pointer_into_the_framework_and_blames_the_call() {
    let workshop = workshop_with(
        "unsafe {
            byte* first;
            fixed (byte* pinned = new byte[16]) first = pinned;
            Console.WriteLine(System.Text.Encoding.ASCII.GetString(first, 16));
        }",
    );
    let outcome = workshop.cilvm(&["check", "program.cs"]);
    outcome.says("unpinned-pointer").says("--> program.cs:4");
}

#[test]
#[ignore = "needs the .NET SDK"]
fn the_debugger_reads_dotnets_types_and_leaves_out_its_own_objects() {
    let workshop = workshop_with(
        r#"Console.WriteLine("started");
        Span<int> numbers = new[] { 4, 5, 6 }.AsSpan(1);
        var error = new InvalidOperationException("kept");
        Console.WriteLine(numbers[0] + error.Message);"#,
    );
    let debug = |commands| {
        let mut command = workshop.command(&["debug", "program.cs", "--configuration", "Debug"]);
        let input = format!("break program.cs:4; continue; {commands}");
        let outcome = Outcome::with_input(&mut command, &input);
        outcome.exits(0)
    };
    let shown = debug("print numbers[1]; pe error; dumpheap -stat");
    shown
        .says("= 6")
        .says("kept")
        .says("System.Int32[]")
        .says("which .NET keeps for itself")
        .never_says("StreamWriter");
    debug("dumpheap -stat -all").says("System.IO.StreamWriter");
}

#[test]
#[ignore = "needs the .NET SDK"]
fn a_trace_names_the_programs_objects_among_dotnets() {
    let workshop = workshop_with(
        r#"Console.WriteLine(new string('a', args.Length + 3));
        int[] kept = [1];
        GC.Collect();
        GC.KeepAlive(kept);"#,
    );
    let words = ["run", "program.cs", "--trace=gc", "--configuration=Debug"];
    let outcome = workshop.cilvm(&words).exits(0);
    outcome
        .says("moved  System.Int32[] `kept`")
        .never_says("StreamWriter");
}

const COUNTS_PROCESSORS: &str = ".method static int32 Main() { .entrypoint
    call int32 [System.Runtime]System.Environment::get_ProcessorCount() ret }";

#[test]
#[ignore = "needs the .NET SDK"]
fn text_gets_the_embedded_library_unless_another_is_named() {
    let workshop = Workshop::of(&[("count.il", COUNTS_PROCESSORS)]);
    let run_on = |framework| workshop.cilvm(&["run", "count.il", "--framework", framework]);
    workshop.cilvm(&["run", "count.il"]).exits(1);
    run_on("installed").exits(4);
    let root = root();
    run_on(root.to_str().unwrap()).exits(4);
    run_on(".").exits(2).says("there is no .NET 10 in .");

    let program = Program::from_file(workshop.work.path("count.il")).unwrap();
    let options = Options::default().framework(Framework::Installed);
    assert_eq!(Vm::new(&program, options).unwrap().run().unwrap(), 4);
}

#[test]
#[ignore = "needs the .NET SDK"]
fn a_core_library_of_another_shape_is_refused() {
    let mut versions = root()
        .join("shared/Microsoft.NETCore.App")
        .read_dir()
        .unwrap();
    let installed = versions
        .find(|it| {
            it.as_ref()
                .unwrap()
                .file_name()
                .to_str()
                .unwrap()
                .starts_with("10.")
        })
        .unwrap();
    let core = "System.Private.CoreLib.dll";
    let mut image = fs::read(installed.unwrap().path().join(core)).unwrap();
    let name = b"GetProcessorCount\0";
    while let Some(place) = image.windows(name.len()).position(|it| it == name) {
        image[place] = b'X';
    }

    let workshop = Workshop::of(&[("count.il", COUNTS_PROCESSORS)]);
    workshop.work.write(format!("changed/{core}"), image);
    let source = COUNTS_PROCESSORS.replace("System.Runtime", "System.Private.CoreLib");
    workshop.work.write("count.il", source);
    let outcome = workshop.cilvm(&["run", "count.il", "--framework", "changed"]);
    outcome
        .says("is not as this version of cilvm expects")
        .says("GetProcessorCount");
}

#[test]
#[ignore = "needs the .NET SDK"]
fn memory_pressure_brings_a_collection_and_the_machine_has_been_up() {
    let source = "GC.AddMemoryPressure(1000);
        Console.Write(GC.CollectionCount(2));
        for (int i = 0; i < 20; i++) GC.AddMemoryPressure(1 << 20);
        Console.Write($\" {GC.CollectionCount(2) > 0} {Environment.TickCount > 0}\");";
    prints_as_on_dotnet(source, "0 True True");
}

//! The heap, the stack, and what the library takes.

use cilvm::{ErrorKind, Options, Program, Vm};

use crate::{assert_limit, assert_refused, main_with, many, repeated, run, run_with, string_of};

#[test]
fn the_range_of_each_option() {
    type Setter = fn(Options, u64) -> Options;
    let ranges: [(Setter, u64, u64); 3] = [
        (Options::gen0_size, 1 << 10, 4 << 30),
        (Options::max_heap, 256 << 10, 16 << 30),
        (Options::max_stack, 16 << 10, 1 << 30),
    ];
    for (set, least, most) in ranges {
        let run_at = |size| {
            run_with(
                set(Options::default(), size),
                &main_with("ldc.i4.1 newarr int32 pop"),
            )
        };
        run_at(least).unwrap();
        run_at(most).unwrap();
        assert_refused(run_at(least - 1), "must be from");
        assert_refused(run_at(most + 1), "must be from");
    }
}

#[test]
fn managed_and_native_memory_share_the_heap() {
    let run_at = |managed: usize, native: usize| {
        let allocate =
            "call void* [mscorlib]System.Runtime.InteropServices.NativeMemory::Alloc(native uint)";
        let body =
            format!("ldc.i4 {native} conv.u {allocate} pop ldc.i4 {managed} newarr uint8 pop");
        run_with(Options::default().max_heap(8 << 20), &main_with(&body))
    };
    const NEARLY_HALF: usize = (4 << 20) - 64;
    run_at(NEARLY_HALF, NEARLY_HALF).unwrap();
    for (managed, native) in [(4 << 20, 4 << 20), (8 << 20, 1), (1, 8 << 20)] {
        assert_refused(run_at(managed, native), "OutOfMemoryException");
    }
}

#[test]
fn calls_and_localloc_share_the_stack() {
    let run_at = |depth: usize, block: usize| {
        let deep = ".method static void Deep(int32 n) noinlining {
            ldarg n brfalse Done ldarg n ldc.i4.1 sub call void Deep(int32) Done: ret }";
        let main = main_with(&format!(
            "ldc.i4 {block} localloc pop ldc.i4 {depth} call void Deep(int32)"
        ));
        run_with(Options::default(), &(main + deep)).map_err(|error| error.kind().clone())
    };
    for (depth, block) in [(100_000, 1), (1, (8 << 20) - 1024)] {
        run_at(depth, block).unwrap();
    }
    for (depth, block) in [(1 << 20, 1), (1, 8 << 20), (100_000, 7 << 20)] {
        assert_eq!(run_at(depth, block), Err(ErrorKind::StackOverflow));
    }
}

#[test]
fn length_of_an_array() {
    let run_at = |length| {
        run_with(
            Options::default().max_heap(3 << 30),
            &main_with(&format!("ldc.i4 {length} newarr uint8 pop")),
        )
    };
    assert_limit(
        0x7FFF_FFC7,
        "Array dimensions exceeded supported range",
        run_at,
    );
}

#[test]
fn length_of_a_string() {
    let allocate = "call string [mscorlib]System.Host::NewString(int32)";
    let run_at = |length| {
        run_with(
            Options::default().max_heap(3 << 30),
            &main_with(&format!("ldc.i4 {length} {allocate} pop")),
        )
    };
    assert_limit(0x3FFF_FFDF, "OutOfMemoryException", run_at);
}

#[test]
fn handles() {
    let allocate =
        "ldnull ldc.i4.2 call native int [mscorlib]System.Host::NewHandle(object, int32) pop";
    let run_at = |count| {
        run_with(
            Options::default().max_heap(1 << 20),
            &main_with(&repeated(count, allocate)),
        )
    };
    assert_limit(2 << 20, "Out of memory", run_at);
}

#[test]
fn statics() {
    assert_limit(16 << 20, "no room for more static fields", |size| {
        let big =
            format!(".class sequential Big extends [mscorlib]System.ValueType {{ .size {size} }}");
        let text = format!(
            "{big} .field static valuetype Big big {}",
            main_with("ldsflda valuetype Big big pop")
        );
        run_with(Options::default().max_heap(1 << 20), &text)
    });
}

#[test]
fn text_of_a_number() {
    let parse = "call int32 int32::Parse(string) pop";
    assert_limit(4_000_000, "over 4000000 characters", |length| {
        run(&main_with(&(string_of('0', length) + parse)))
    });
}

#[test]
fn size_of_a_big_integer() {
    const BIG: &str = "valuetype [mscorlib]System.Numerics.BigInteger";
    assert_limit(2_097_152, "over 2097152 bits", |bits| {
        // One bit is the sign.
        let power = format!(
            "call {BIG} {BIG}::get_One() ldc.i4 {} call {BIG} {BIG}::op_LeftShift({BIG}, int32)",
            bits - 2
        );
        run(&main_with(&format!(
            "{power} dup call {BIG} {BIG}::op_Subtraction({BIG}, {BIG}) pop"
        )))
    });
}

#[test]
fn precision_of_a_format() {
    assert_limit(1_000_000, "over a million digits", |digits| {
        run(&main_with(&format!(
            ".locals (int32 n) ldloca n ldstr \"D{digits}\"
             call instance string int32::ToString(string) pop"
        )))
    });
}

#[test]
fn a_literal_is_frozen_until_the_region_is_full() {
    let generation_of_last = |count: usize| {
        let literals = many(count, |n| format!("pop ldstr \"{n:030000}\"\n"));
        let text = format!(
            ".method static int32 Main() {{ .entrypoint ldnull {literals}
             call int32 [mscorlib]System.GC::GetGeneration(object) ret }}"
        );
        let program = Program::from_text("literals.il", &text).unwrap();
        let options = Options::default().max_heap(64 << 20);
        Vm::new(&program, options).unwrap().run().unwrap()
    };
    // Each takes 60,024 bytes of the 16 MiB.
    assert_eq!(generation_of_last(279), i32::MAX);
    assert_eq!(generation_of_last(280), 0);
}

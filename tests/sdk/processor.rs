//! Vectors and the x86 classes: their results, each `--cpu`, and what `check` sees of them.

use crate::sdk::Workshop;

const USINGS: &str = "using System.Numerics; using System.Runtime.Intrinsics; \
                      using System.Runtime.Intrinsics.X86; using System.Runtime.InteropServices;\n";

fn workshop_with(source: &str) -> Workshop {
    Workshop::of(&[("program.cs", &format!("{USINGS}{source}"))])
}

#[test]
#[ignore = "needs the .NET SDK"]
fn every_intrinsic_gives_the_bits_that_a_processor_does() {
    let workshop = Workshop::of(&[("program.cs", include_str!("programs/every-intrinsic.cs"))]);
    let expected = include_str!("programs/every-intrinsic.out");
    workshop
        .cilvm(&["run", "program.cs"])
        .exits(0)
        .prints(expected);
}

#[test]
#[ignore = "needs the .NET SDK"]
fn each_processor_has_its_own_instruction_sets() {
    let workshop = workshop_with(
        r#"Console.Write($"{Vector<int>.Count} {Vector128.IsHardwareAccelerated} {Vector256.IsHardwareAccelerated} ");
        Console.Write($"{Sse42.X64.IsSupported} {Bmi2.IsSupported} {Avx512F.IsSupported} ");
        Console.Write($"{Vector.Sum(Vector<int>.Indices)} {Vector512.Sum(Vector512<int>.Indices)} ");
        try { Console.Write(Avx2.Add(Vector256.Create(1), Vector256.Create(2))[7]); }
        catch (PlatformNotSupportedException) { Console.Write("refused"); }"#,
    );
    for (flag, expected) in [
        ("--seed=0", "8 True True True True False 28 120 3"),
        ("--cpu=sse", "4 True False True False False 6 120 refused"),
        (
            "--cpu=scalar",
            "4 False False False False False 6 120 refused",
        ),
    ] {
        workshop
            .cilvm(&["run", "program.cs", flag])
            .exits(0)
            .prints(expected);
    }
    let outcome = workshop.cilvm(&["run", "program.cs", "--cpu=neon"]);
    outcome.exits(2).says("`avx2`, `sse` and `scalar`");
}

#[test]
#[ignore = "needs the .NET SDK"]
fn check_sees_just_the_lanes_that_are_touched() {
    let workshop = workshop_with(
        r#"unsafe {
            int* five = (int*)NativeMemory.AllocZeroed(5, 4);
            int last = int.Parse(args[1]);
            Vector256<int> mask = Vector256.LessThanOrEqual(Vector256<int>.Indices, Vector256.Create(last));
            switch (args[0]) {
                case "load": Vector128.Load(five + last - 3); break;
                case "store": Sse2.Store(five + last - 3, default(Vector128<int>)); break;
                case "scalar": Sse2.LoadScalarVector128(five + last); break;
                case "widen": Avx2.ConvertToVector256Int32((byte*)(five + last - 1)); break;
                case "mask-load": Avx2.MaskLoad(five, mask); break;
                case "mask-store": Avx2.MaskStore(five, mask, mask); break;
                case "gather": Avx2.GatherVector256(five, Vector256<int>.Indices & mask, 4); break;
                case "mask-gather": Avx2.GatherMaskVector256(mask, five, Vector256<int>.Indices, mask, 4); break;
            }
        }"#,
    );
    let accesses = "load store scalar widen mask-load mask-store gather mask-gather";
    for access in accesses.split(' ') {
        let check = |last| workshop.cilvm(&["check", "program.cs", "--", access, last]);
        check("4").exits(0);
        check("5").exits(66).says("error[out-of-bounds]");
    }
}

#[test]
#[ignore = "needs the .NET SDK"]
fn an_aligned_access_at_another_address_ends_the_program() {
    let workshop = workshop_with(
        "unsafe { Avx.LoadAlignedVector256((byte*)NativeMemory.AlignedAlloc(64, 32) + 16); }",
    );
    let outcome = workshop.cilvm(&["run", "program.cs"]);
    outcome.exits(134).says("needs a multiple of 32");
}

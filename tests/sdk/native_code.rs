//! P/Invoke: marshalling, the C library, what is refused, and the user's own stand-ins.

use crate::sdk::{Workshop, prints_as_on_dotnet};

const CALLS: &str = include_str!("programs/native-calls.cs");

fn workshop_with(source: &str) -> Workshop {
    let source = format!("using System.Runtime.InteropServices;\n{source}");
    Workshop::of(&[("program.cs", &source)])
}

#[test]
#[ignore = "needs the .NET SDK"]
fn arguments_are_pinned_copied_and_freed_as_on_dotnet() {
    let expected = include_str!("programs/native-calls.out");
    prints_as_on_dotnet(CALLS, expected);
    let workshop = Workshop::of(&[("program.cs", CALLS)]);
    let outcome = workshop.cilvm(&["check", "program.cs", "--leaks", "--gen0-size=1K"]);
    outcome.exits(0).prints(expected);
}

#[test]
#[ignore = "needs the .NET SDK"]
fn generated_imports_run_without_the_runtimes_marshalling() {
    let workshop = workshop_with(
        r#"[assembly: System.Runtime.CompilerServices.DisableRuntimeMarshalling]
        Console.Write($"{C.strdup(new string('é', 300)).Length} {C.strtol("99999999999999999999", 0, 10)} ");
        Console.Write($"{Marshal.GetLastPInvokeError()} {C.abs('\u0101') + 0} ");
        try { C.strlen(""); } catch (MarshalDirectiveException) { Console.Write("refused"); }
        static partial class C {
            [LibraryImport("libc", StringMarshalling = StringMarshalling.Utf8)] public static partial string strdup(string text);
            [LibraryImport("libc", StringMarshalling = StringMarshalling.Utf8, SetLastError = true)]
            public static partial long strtol(string text, nint end, int radix);
            [DllImport("libc")] public static extern char abs(char value);
            [DllImport("libc")] public static extern int strlen(string text);
        }"#,
    );
    let outcome = workshop.cilvm(&["check", "program.cs", "--leaks"]);
    outcome
        .exits(0)
        .prints("300 9223372036854775807 34 257 refused");
}

#[test]
#[ignore = "needs the .NET SDK"]
fn an_unknown_function_is_refused_after_its_pointers_are_checked() {
    let workshop = workshop_with(
        r#"unsafe {
            var bytes = new byte[4];
            byte* kept;
            fixed (byte* first = bytes) {
                kept = first;
                if (args.Length == 0) squeeze(first, 4);
            }
            squeeze(kept, 4);
        }
        [DllImport("libpress", EntryPoint = "press_squeeze")] static extern unsafe int squeeze(byte* data, int size);"#,
    );
    workshop
        .cilvm(&["check", "program.cs"])
        .exits(69)
        .says("`press_squeeze` of the native library `libpress` is not supported")
        .says("program.cs:7:");
    let outcome = workshop.cilvm(&["check", "program.cs", "--", "late"]);
    outcome.exits(66).says("error[unpinned-pointer]");
}

#[test]
#[ignore = "needs the .NET SDK"]
fn a_class_stands_in_for_a_library() {
    let workshop = workshop_with(
        r#"Console.Write($"{fill(new byte[3], args.Length + 3)} {shout("abc")} {halve(9, out bool isOdd)} {isOdd} ");
        Console.Write($"{Marshal.GetLastPInvokeError()} {getpid()} {abs(-2)}");
        [DllImport("libpress.so.1")] static extern int fill(byte[] data, int size);
        [DllImport("press")] static extern string shout(string text);
        [DllImport("press", SetLastError = true)] static extern int halve(int value, out bool isOdd);
        [DllImport("libc")] static extern int getpid();
        [DllImport("libc")] static extern int abs(int value);
        namespace Fakes {
            static unsafe class Press {
                static int fill(byte* data, int size) { for (int i = 0; i < size; i++) data[i] = 1; return size; }
                static string shout(string text) => text.ToUpper();
                static int halve(int value, out bool isOdd) { Marshal.SetLastSystemError(7); isOdd = value % 2 == 1; return value / 2; }
                static int getpid() => 42;
            }
        }"#,
    );
    let words = [
        "check",
        "program.cs",
        "--native=libpress=Press",
        "--native=libc=Fakes.Press",
    ];
    workshop
        .cilvm(&words)
        .exits(0)
        .prints("3 ABC 4 True 7 42 2");
    let overrun = workshop.cilvm(&[&words[..], &["--", "one more"]].concat());
    overrun.exits(66).says("error[out-of-bounds]");
    let misspelt = workshop.cilvm(&["run", "program.cs", "--native=press=Pres"]);
    misspelt.exits(2).says("did you mean `Press`?");
}

#[test]
#[ignore = "needs the .NET SDK"]
fn no_exception_passes_through_native_code() {
    let workshop = workshop_with(
        r#"try { qsort([2, 1], 2, 4, (left, right) => throw new FormatException("inside")); }
        catch (FormatException) { Console.Write("caught"); }
        [DllImport("libc")] static extern void qsort(int[] items, nuint count, nuint size, Order order);
        delegate int Order(nint left, nint right);"#,
    );
    let outcome = workshop.cilvm(&["run", "program.cs"]).exits(134);
    outcome
        .prints("")
        .says("Unhandled exception. System.FormatException: inside");
}

//! Where the profile says that the instructions were executed.

use cilvm::{ErrorKind, HotMethod, Options, Profile};
use pretty_assertions::assert_eq;

use crate::common::files::{files_in, read};
use crate::{WINDING, counting, machine};

/// The profile of the whole run, which must account for every instruction in each of its views.
#[track_caller]
fn profile_of(text: &str, options: Options) -> Profile {
    let mut vm = machine(text, options);
    vm.record_statistics();
    vm.record_profile().unwrap();
    vm.run().unwrap();
    let statistics = vm.statistics().unwrap();
    let profile = vm.profile().unwrap();
    let in_methods = profile.methods.iter().map(|method| method.instructions);
    assert_eq!(Some(in_methods.sum()), statistics.instructions);
    let in_stacks = profile.stacks.iter().map(|stack| stack.instructions);
    assert_eq!(Some(in_stacks.sum()), statistics.instructions);
    let in_code = profile.code.iter();
    let own = in_code.map(|code| code.instructions - code.in_library);
    assert_eq!(Some(own.sum()), statistics.own_instructions);
    profile
}

fn method<'a>(profile: &'a Profile, name: &str) -> &'a HotMethod {
    let mut methods = profile.methods.iter();
    methods.find(|method| method.name == name).unwrap()
}

/// The folded stacks that end in one of these methods, without the library's frames.
fn stacks_among(profile: &Profile, names: &[&str]) -> Vec<String> {
    let mut lines = Vec::new();
    for stack in &profile.stacks {
        let mut methods = stack.methods.clone();
        if names.contains(&methods.last().unwrap().as_str()) {
            methods.retain(|name| names.contains(&name.as_str()));
            lines.push(format!("{} {}", methods.join(";"), stack.instructions));
        }
    }
    lines.sort();
    lines
}

#[test]
fn stacks_follow_calls_constructors_and_filters() {
    let profile = profile_of(&read(WINDING), counting());
    let names = ["Main", "Cell", "IsWanted", "Table::.cctor"];
    // A filter runs on top of the method that threw.
    let expected = [
        "Main 84",
        "Main;Cell 24",
        "Main;Cell;Main 4",
        "Main;Cell;Main;IsWanted 10",
        "Main;Cell;Table::.cctor 4",
    ];
    assert_eq!(stacks_among(&profile, &names), expected);
}

#[test]
fn inlining_changes_no_figure() {
    for path in files_in("tests/language/programs", "out").iter().step_by(8) {
        let text = read(path.with_extension("il"));
        let options = Options::default().virtual_clock(true);
        let optimised = profile_of(&text, options.clone());
        let plain = profile_of(&text, options.optimize(false));
        for (one, other) in optimised.folded().lines().zip(plain.folded().lines()) {
            assert_eq!(one, other, "{path:?}");
        }
        assert_eq!(optimised.stacks.len(), plain.stacks.len(), "{path:?}");
        assert_eq!(
            format!("{:#?}", optimised.code),
            format!("{:#?}", plain.code)
        );
    }
}

const EVEN_AND_ODD: &str = "
    .method static void Main() { .entrypoint ldc.i4 1000 call void Even(int32) ret }
    .method static void Even(int32 n) {
        ldarg n brfalse done
        ldarg n ldc.i4.1 sub call void Odd(int32)
        done: ret
    }
    .method static void Odd(int32 n) { ldarg n ldc.i4.1 sub call void Even(int32) ret }";

#[test]
fn recursion_counts_once_towards_a_method_and_stacks_stay_short() {
    let profile = profile_of(EVEN_AND_ODD, counting());
    let even = method(&profile, "Even");
    let odd = method(&profile, "Odd");
    assert_eq!([even.instructions, odd.instructions], [3503, 2500]);
    assert_eq!([even.with_callees, odd.with_callees], [6003, 5996]);
    let depths = profile.stacks.iter().map(|stack| stack.methods.len());
    assert_eq!(depths.max(), Some(100));
}

#[test]
fn a_line_is_charged_with_the_librarys_work_for_it() {
    let profile = profile_of(&read(WINDING), counting());
    let mut parts = profile.code.iter();
    let printing = parts.find(|code| code.first.text().ends_with("WriteLine(int32)"));
    let printing = printing.unwrap();
    let library = method(&profile, "System.Console::WriteLine");
    assert!(!library.is_own);
    assert_eq!(printing.in_library, library.with_callees);
    assert_eq!(printing.instructions, 1 + library.with_callees);
}

#[test]
fn a_source_line_gathers_its_instructions_wherever_they_lie() {
    let text = ".method static void Main() { .entrypoint .locals init (int32 i)
        .line 3 'Loop.cs' br test
        .line 4 again: nop
        .line 3 ldloc i ldc.i4.1 add stloc i
        test: ldloc i ldc.i4 10 blt again
        .line 5 ret }";
    let lines: Vec<String> = profile_of(text, counting())
        .code
        .iter()
        .map(|code| {
            let (file, line) = code.first.original().unwrap();
            format!("{file}:{line} {} {}", code.executions, code.instructions)
        })
        .collect();
    assert_eq!(
        lines,
        ["Loop.cs:3 11 74", "Loop.cs:4 10 10", "Loop.cs:5 1 1"]
    );
}

#[test]
fn a_name_cannot_add_a_frame_or_a_line() {
    let text = r".method static void 'a;b 9\nc'() { .entrypoint ret }";
    let folded = profile_of(text, counting()).folded();
    assert!(folded.ends_with("a\\u{3b}b 9\\nc 1\n"), "{folded}");
}

#[test]
fn a_profile_needs_counting() {
    let refused = machine(EVEN_AND_ODD, Options::default()).record_profile();
    assert_eq!(refused.unwrap_err().kind(), &ErrorKind::Usage);
}

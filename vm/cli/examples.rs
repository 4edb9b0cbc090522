//! What each command's `--help` ends with. A test runs every line here that starts with `cilvm`.

pub const CILVM: &str = "\
In a project's folder, `cilvm check .` builds the project and looks for memory bugs.
`cilvm check bug.cs` does so for one C# file. Both need the .NET SDK.

Examples:
  cilvm run il-samples/pin-vs-aspointer.il
  cilvm check il-samples/hazards/unpinned-pointer.il
  cilvm test il-samples

Exit codes:
  the program's own, if it ends normally
    1  a test failed, or `bench` found a regression
    2  bad usage, or a file that cannot be read or written
   65  the input is not a program, or does not build
   66  `check` found a hazard
   69  something unsupported was reached
   70  a bug in cilvm
  124  --timeout or --max-instructions ran out
  130  Ctrl-C
  134  unhandled exception, crash or failed assertion
  141  the reader of the output has gone";

pub const RUN: &str = "\
Examples:
  cilvm run il-samples/pin-vs-aspointer.il
  cilvm run il-samples/generations.il --trace gc --stats
  cilvm run il-samples/fragmentation.il --report heap.html
  cilvm run il-samples/unpin.il --max-heap 64M --timeout 10 -- first second";

pub const CHECK: &str = "\
Examples:
  cilvm check il-samples/hazards/unpinned-pointer.il
  cilvm check il-samples/hazards/missing-keepalive.il --gc-stress
  cilvm check il-samples/hazards/leaked-memory.il --leaks --json findings.json";

pub const VERIFY: &str = "\
Examples:
  cilvm verify il-samples/handles.il
  cilvm verify il-samples/unpin.il --bytecode";

pub const IL: &str = "\
Examples:
  cilvm il il-samples/handles.il
  cilvm il il-samples/sums.il --method Sums::Boxed";

pub const DEBUG: &str = "\
Examples:
  cilvm debug il-samples/pin-vs-aspointer.il
  cilvm debug il-samples/frozen-segment.il -c 'break registered' -c continue -c eeheap";

pub const TEST: &str = "\
In the folder of an xunit, NUnit or MSTest project, it needs no PATH.

A program states what it expects in comments:
  // expect: stdout total 42         a line of output, where [..] is any text
  // expect: exit 3                  the exit code, which is otherwise 0
  // expect: clean                   `check` finds nothing
  // expect: use-after-free in A::B  `check` finds this
  // given: arguments first second

Examples:
  cilvm test il-samples
  cilvm test il-samples --filter pin --junit results.xml
  cilvm test il-samples/unpin.il il-samples/handles.il --verify-heap";

pub const BENCH: &str = "\
Examples:
  cilvm bench il-samples/sums.il --profile
  cilvm bench il-samples/sums.il --method 'Sums::Plain(1000)' --method 'Sums::Boxed(1000)' --runs 5
  cilvm bench il-samples/sums.il --runs 5 --json before.json
  cilvm bench il-samples/sums.il --runs 5 --baseline before.json --fail-on-regression";

pub const COMPLETIONS: &str = "\
Examples:
  cilvm completions bash > ~/.local/share/bash-completion/completions/cilvm
  cilvm completions fish > ~/.config/fish/completions/cilvm.fish
  cilvm completions zsh > ~/.zfunc/_cilvm";

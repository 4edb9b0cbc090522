//! Finding `dotnet`, keeping it from cilvm's streams, and passing on its errors.

use std::fs;
use std::thread::sleep;
use std::time::Duration;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use super::workshop::{OUTPUT, Workshop, program};
use crate::common::binary::Outcome;
use crate::programs::{PRINT, READ};

const RUN: [&str; 2] = ["run", "a.cs"];

fn lone_file() -> Workshop {
    Workshop::of(&[("a.cs", "")])
}

/// Waits until a build has written a process's id to the file `pid`.
fn await_pid(workshop: &Workshop) -> Pid {
    loop {
        let text = fs::read_to_string(workshop.work.path("pid")).unwrap_or_default();
        match text.trim().parse() {
            Ok(id) => return Pid::from_raw(id),
            Err(_) => sleep(Duration::from_millis(5)),
        }
    }
}

#[test]
fn errors_are_shown_once_each_and_as_plain_text() {
    let workshop = lone_file();
    workshop.on_build(
        r#"for target in net9.0 net10.0; do
            printf '%s(3,5): error CS1029: \033[2J [x] [/p.csproj::T=%s]\n' "$PWD/a.cs" $target >&2
        done
        echo 'a.cs(1,1): warning CS0168: unused' >&2
        echo 'CSC : error CS2001: gone [/p.csproj]' >&2
        exit 1"#,
    );
    let outcome = workshop.cilvm(&["check", "a.cs", "--json", "out.json"]);
    let outcome = outcome.exits(65).prints("").never_says("\u{1b}");
    let expected = "building a.cs\nerror: a.cs:3:5: CS1029: \\u{1b}[2J [x]\n\n\
                    error: CSC: CS2001: gone\n\nerror: `dotnet` could not build a.cs\n";
    assert_eq!(outcome.stderr, expected);
    assert!(workshop.work.read("out.json").contains("could not build"));
}

#[test]
fn a_failure_with_no_error_shows_what_was_printed() {
    let workshop = lone_file();
    workshop.on_build("echo Out of memory.; exit 3");
    workshop.cilvm(&RUN).exits(65).says("Out of memory.");
}

#[test]
fn the_programs_streams_are_not_the_builds() {
    let workshop = lone_file();
    workshop.make(&format!("{READ} {PRINT}"));
    workshop.on_build("cat; echo '{ noise'; echo noise >&2");
    let outcome = Outcome::with_input(&mut workshop.command(&RUN), "typed\n");
    outcome.exits(0).prints("typed\n").never_says("noise");
}

#[test]
fn a_process_that_outlives_the_build_holds_nothing_up() {
    let workshop = lone_file();
    workshop.on_build("sleep 600 & echo $! > pid");
    workshop.cilvm(&RUN).exits(0).prints(OUTPUT);
    kill(await_pid(&workshop), Signal::SIGKILL).unwrap();
}

#[test]
fn there_is_no_telemetry_and_no_banner() {
    let workshop = lone_file();
    workshop.on_build("echo $DOTNET_CLI_TELEMETRY_OPTOUT $DOTNET_NOLOGO > seen");
    let mut command = workshop.command(&RUN);
    Outcome::of(command.env("DOTNET_CLI_TELEMETRY_OPTOUT", "0")).exits(0);
    assert_eq!(workshop.work.read("seen"), "1 1\n");
}

#[test]
fn ctrl_c_ends_the_build() {
    let workshop = lone_file();
    workshop.on_build("echo $$ > pid; exec sleep 600");
    let child = workshop.command(&RUN).spawn().unwrap();
    let build = await_pid(&workshop);
    kill(Pid::from_raw(child.id() as i32), Signal::SIGINT).unwrap();
    Outcome::wait_for(child).exits(130).says("interrupted");
    assert!(kill(build, None).is_err(), "the build is still running");
}

#[test]
fn dotnet_is_found_on_the_path_when_the_root_has_only_a_runtime() {
    let workshop = lone_file();
    let runtime = lone_file();
    let mut command = workshop.command(&RUN);
    let script = "#!/bin/sh\nDOTNET_ROOT=${0%/tools/*} exec \"${0%/tools/*}/dotnet\" \"$@\"\n";
    workshop.root.write("wrapper", script);
    // Made by another process, since one that has a script open for writing cannot start it.
    let mut install = std::process::Command::new("install");
    install.current_dir(workshop.root.root());
    assert!(
        install
            .args(["wrapper", "tools/dotnet"])
            .status()
            .unwrap()
            .success()
    );
    fs::remove_dir_all(runtime.root.path("sdk")).unwrap();
    Outcome::of(command.env("DOTNET_ROOT", runtime.root.root())).prints(OUTPUT);
    assert_eq!(runtime.take_calls(), ["--list-sdks"]);
}

#[test]
fn without_a_fit_sdk_it_says_what_to_install() {
    let workshop = Workshop::of(&[("a.cs", ""), ("a.csproj", &program())]);
    let refusal = |input| {
        let outcome = workshop.cilvm(&["run", input]);
        outcome.exits(2).says("install the .NET 10 SDK")
    };
    fs::remove_dir_all(workshop.root.path("sdk")).unwrap();
    refusal("a.cs").says("dotnet is only a runtime");
    workshop.root.write("sdk/7.0.400/.version", "");
    refusal(".").says("SDK 8 or later").says("uses 7.0.400");
    workshop.root.write("sdk/9.0.100/.version", "");
    refusal("a.cs").says("SDK 10 or later");
    workshop.cilvm(&["run", "."]).exits(0);
}

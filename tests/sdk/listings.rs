//! Every managed assembly of the SDK is printed, and its text reads back to the same text.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::thread;

use cilvm::{Error, Program};

use crate::sdk;

/// Each holds a whole assembly, parsed, and two listings of it.
const THREADS: usize = 2;

fn add_assemblies(folder: &Path, found: &mut Vec<PathBuf>) {
    for entry in fs::read_dir(folder).unwrap() {
        let entry = entry.unwrap();
        let path = entry.path();
        if entry.file_type().unwrap().is_dir() {
            add_assemblies(&path, found);
        } else if path.extension().is_some_and(|it| it == "dll")
            && has_cli_header(&fs::read(&path).unwrap()) == Some(true)
        {
            found.push(path);
        }
    }
}

/// Tells a managed file from a native one without asking the reader that is being tested.
fn has_cli_header(file: &[u8]) -> Option<bool> {
    const PE32_PLUS: u32 = 0x20B;
    const CLI_DIRECTORY: usize = 14;
    let word = |offset: usize| Some(u32::from_le_bytes(*file.get(offset..)?.first_chunk()?));
    let optional_header = word(0x3C)? as usize + 24;
    let directories = match word(optional_header)? & 0xFFFF {
        PE32_PLUS => optional_header + 112,
        _ => optional_header + 96,
    };
    Some(word(directories + 8 * CLI_DIRECTORY)? != 0)
}

/// The first line that is not printed the same when the listing is read and printed again.
fn first_difference(path: &Path) -> Result<Option<String>, Error> {
    let first = Program::builder().file(path).listing()?.into_text()?;
    let reread = Program::builder().text("listing.il", &first).listing()?;
    let second = reread.into_text()?;
    if first == second {
        return Ok(None);
    }
    let mut pairs = first.lines().zip(second.lines());
    Ok(Some(match pairs.find(|(first, second)| first != second) {
        Some((first, second)) => format!("`{first}` became `{second}`"),
        None => "one listing is longer".to_owned(),
    }))
}

#[test]
#[ignore = "needs the .NET SDK"]
fn every_assembly_of_the_sdk_is_printed_and_reads_back() {
    let mut assemblies = Vec::new();
    add_assemblies(&sdk::root(), &mut assemblies);
    assert!(assemblies.len() > 1000, "{assemblies:?}");
    println!("{} assemblies", assemblies.len());

    let pending = Mutex::new(assemblies);
    let next = || pending.lock().unwrap().pop();
    let failures = Mutex::new(Vec::new());
    let sweep = || {
        while let Some(path) = next() {
            let failure = match first_difference(&path) {
                Ok(None) => continue,
                Ok(Some(difference)) => difference,
                Err(error) => error.diagnostics()[0].to_string(),
            };
            let failure = format!("{}: {failure}", path.display());
            failures.lock().unwrap().push(failure);
        }
    };
    thread::scope(|scope| {
        for _ in 0..THREADS {
            scope.spawn(sweep);
        }
    });
    let failures = failures.into_inner().unwrap();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

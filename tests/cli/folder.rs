//! A temporary folder of files to run cilvm in.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Child;

use tempfile::TempDir;

use crate::common::binary::{Outcome, command};

pub struct Folder(TempDir);

impl Folder {
    pub fn empty() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// Each file is a name and a text.
    pub fn of(files: &[(&str, &str)]) -> Self {
        let folder = Self::empty();
        for (name, text) in files {
            folder.write(name, text);
        }
        folder
    }

    /// The program is called `a.il`.
    pub fn with_program(contents: impl AsRef<[u8]>) -> Self {
        let folder = Self::empty();
        folder.write("a.il", contents);
        folder
    }

    pub fn root(&self) -> &Path {
        self.0.path()
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.root().join(name)
    }

    pub fn write(&self, name: impl AsRef<Path>, contents: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Hidden files count too, so a temporary file that cilvm has left behind shows.
    pub fn entry_count(&self) -> usize {
        self.root().read_dir().unwrap().count()
    }

    pub fn spawn(&self, arguments: &[&str]) -> Child {
        command(arguments).current_dir(self.root()).spawn().unwrap()
    }

    /// Runs cilvm to its end, with no input.
    pub fn cilvm(&self, arguments: &[&str]) -> Outcome {
        Outcome::wait_for(self.spawn(arguments))
    }
}

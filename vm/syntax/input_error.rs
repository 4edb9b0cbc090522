//! Why a file cannot be taken as IL text at all.

use std::io;

use super::limits;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum InputError {
    /// Missing, a folder, or not permitted.
    #[error("cannot read {name}: {cause}")]
    Unreadable { name: String, cause: String },
    /// Too large, empty, or binary. `problem` follows the name in a sentence: "is empty".
    #[error("{name} {problem}")]
    NotIl {
        name: String,
        problem: String,
        help: String,
    },
}

impl InputError {
    pub fn unreadable(name: &str, error: &io::Error) -> Self {
        let cause = match error.kind() {
            io::ErrorKind::NotFound => "there is no such file",
            io::ErrorKind::IsADirectory => "it is a folder; name the .dll or .il files in it",
            io::ErrorKind::PermissionDenied => "permission denied",
            io::ErrorKind::OutOfMemory => {
                "this process may not have that much memory (see `ulimit -v`)"
            }
            _ => &error.to_string(),
        };
        Self::Unreadable {
            name: name.to_owned(),
            cause: cause.to_owned(),
        }
    }

    pub(super) fn not_il(name: &str, problem: &str, help: &str) -> Self {
        Self::NotIl {
            name: name.to_owned(),
            problem: problem.to_owned(),
            help: help.to_owned(),
        }
    }

    pub(super) fn too_large(name: &str) -> Self {
        let limit = limits::FILE_SIZE >> 20;
        let problem = format!("is larger than {limit} MiB, the most that cilvm reads");
        let help = "check that it is the file you meant, or split it into several assemblies";
        Self::not_il(name, &problem, help)
    }
}

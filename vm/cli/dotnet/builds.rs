//! Chooses how a path is built.

use std::path::Path;

use cilvm::Error;

use super::kind::Kind;
use super::place::Place;
use super::request::{Built, Request};
use super::{folder, lone_file, project, solution};

/// Builds `path`, which is of this kind, and adds to `built`.
pub fn build(path: &Path, kind: Kind, request: Request, built: &mut Built) -> Result<(), Error> {
    request.require_plain_symbols()?;
    match kind {
        Kind::CSharpFile => lone_file::build(&Place::of(path)?, request, built),
        Kind::Project => project::build(Place::of(path)?, request, built),
        Kind::Solution => solution::build(&Place::of(path)?, request, built),
        Kind::Folder => {
            let found = folder::project_or_solution(path)?;
            build(&found.path, found.kind, request, built)
        }
        Kind::OtherSource => Err(Error::usage(
            format!("{} can be built only in a project", path.display()),
            Some("name the project or its folder: only a C# file is built alone".into()),
        )),
    }
}

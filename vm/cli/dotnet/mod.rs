//! Turns a C# file, a project, a solution or a folder into assemblies, with `dotnet build`.
//!
//! The build is the user's own: it follows their project files, and is not confined.

mod builds;
mod cache;
mod detour;
mod errors;
mod folder;
mod kind;
mod lone_file;
mod msbuild;
mod place;
mod process;
mod project;
mod request;
mod sdk;
mod solution;
mod source;
mod spinner;
mod target_frameworks;

pub use builds::build;
pub use folder::has_project;
pub use kind::{Kind, has_assembly_name, has_extension, has_program_name};
pub use request::{Building, Built, Purpose, Request};

//! How cilvm drives `dotnet`, with a script in its place. `tests/sdk` has the real one.

mod lone_files;
mod process;
mod projects;
mod workshop;

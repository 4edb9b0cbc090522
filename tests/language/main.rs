//! What compiled C# and hand-written IL do, against what .NET 10 does with them.

#[path = "../common/mod.rs"]
mod common;
mod invalid;
mod loading;
mod methods;
mod missing;
mod mutations;
mod programs;
mod running;
mod several_files;
mod strict;
mod verify;

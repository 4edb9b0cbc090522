//! What compiled C# and hand-written IL do, against what .NET 10 does with them.

mod loading;
mod methods;
mod programs;
mod several_files;
mod verify;

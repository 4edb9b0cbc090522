//! What is said of a class, a method or a field that is not found, and what may have been meant.
//!
//! A suggestion always exists, can be named from where the reference is, and differs from what was
//! written. Each looks at a bounded number of candidates, in indexes that are built once, so a
//! program with many errors costs no more than their number.

mod assemblies;
mod classes;
mod dictionary;
mod fields;
mod members;
mod mention;
mod methods;

use rustc_hash::FxHashMap;

use super::ClassId;
use classes::ClassNames;
use dictionary::Dictionary;
use members::{Homes, MemberKind};
pub use mention::{Mention, Whereabouts};
pub(super) use methods::SoughtMethod;

/// The names among which suggestions are sought. Each index is built when it is first needed.
#[derive(Default)]
pub(super) struct NameIndexes {
    program_classes: Option<ClassNames>,
    library_classes: Option<ClassNames>,
    members: FxHashMap<(ClassId, MemberKind), Dictionary>,
    homes: FxHashMap<MemberKind, Homes>,
}

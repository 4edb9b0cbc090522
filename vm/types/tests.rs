//! The limits on how many types and methods a program has, which would take a whole program long to
//! reach.

use std::sync::Arc;

use super::{Allowance, AssemblyId, Library, LibraryClass, TypeKind, Types};
use crate::syntax::{self, ParseOptions, SourceMap};

struct NoLibrary;

impl Library for NoLibrary {
    fn contains(&self, _: &str) -> bool {
        false
    }

    fn class(&self, name: &str) -> &LibraryClass {
        unreachable!("{name} is asked for")
    }

    fn names(&self) -> Vec<&str> {
        Vec::new()
    }
}

#[test]
fn a_program_has_a_million_types_and_a_million_methods() {
    let mut sources = SourceMap::default();
    let file = sources
        .add("a.il", b".method static void M<T>() { ret }".into())
        .unwrap();
    let (assembly, _) = syntax::parse(&mut sources, file, &ParseOptions::default());
    let mut types = Types::new(
        [assembly].into(),
        Arc::new(NoLibrary),
        Allowance::beside_heap(2 << 30),
    );
    let owner = types.global_type(AssemblyId::Program(0)).unwrap();

    let refusal = (0..)
        .find_map(|index| types.intern(TypeKind::ClassParameter(index)).err())
        .unwrap();
    assert_eq!(types.types.len(), 1_000_000);
    assert!(refusal.message.contains("a program may have 1000000 types"));

    let refusal = (0..)
        .find_map(|index| {
            types
                .method_at(owner, 0, [super::TypeId(index)].into())
                .err()
        })
        .unwrap();
    assert_eq!(types.methods.len(), 1_000_000);
    assert_eq!(
        &*refusal.message,
        "A program may have 1000000 method instances."
    );
}

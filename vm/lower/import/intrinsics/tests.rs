//! Holds the table of intrinsics to what the library declares.

use std::sync::Arc;

use super::table::TABLE;
use crate::corlib;
use crate::metadata::{Implementation, ListedMethod, MethodDecl};
use crate::types::{Allowance, KnownType, Types};

fn methods_of(class: KnownType) -> Vec<ListedMethod> {
    let allowance = Allowance::beside_heap(0);
    let mut types = Types::new(Arc::default(), corlib::library(), allowance);
    let class = types.known_type(class);
    types.declaration(class).unwrap().methods.to_vec()
}

fn has_no_il(method: &MethodDecl) -> bool {
    matches!(method.implementation, Implementation::Runtime)
}

#[test]
fn each_row_names_one_method_and_that_has_no_il() {
    for row in TABLE {
        let mut methods = methods_of(row.class);
        methods.retain(|method| &*method.name == row.name);
        assert_eq!(methods.len(), 1, "{:?}::{}", row.class, row.name);
        assert!(has_no_il(&methods[0]), "{:?}::{}", row.class, row.name);
    }
}

#[test]
fn each_method_of_the_class_intrinsics_has_one_row() {
    for method in methods_of(KnownType::Intrinsics) {
        let rows = TABLE
            .iter()
            .filter(|row| row.class == KnownType::Intrinsics && row.name == &*method.name);
        assert_eq!(rows.count(), 1, "{}", method.name);
    }
}

#[test]
fn each_unconstrained_method_has_one_constrained_namesake() {
    let constrained = methods_of(KnownType::Constrained);
    let mut unconstrained = methods_of(KnownType::Unconstrained);
    unconstrained.retain(|method| has_no_il(method));
    assert!(!unconstrained.is_empty());
    for method in unconstrained {
        let namesakes = constrained.iter().filter(|other| other.name == method.name);
        assert_eq!(namesakes.count(), 1, "{}", method.name);
    }
}

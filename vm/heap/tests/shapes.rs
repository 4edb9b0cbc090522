//! The shapes of the objects that the random programs allocate.

use crate::heap::{Finalizer, Shape};
use crate::types::TypeId;

/// The bytes of a reference slot.
pub const SLOT_SIZE: u64 = 8;

pub fn all() -> Vec<Shape> {
    let big_class = class(1200, &[8, 16, 600, 1184]);
    let finalizable = Shape {
        finalizer: Finalizer::Ordinary,
        ..class(32, &[16])
    };
    let critical = Shape {
        finalizer: Finalizer::Critical,
        ..node()
    };
    let string = Shape {
        base_size: 22,
        ..array(2, &[])
    };
    let references = array(8, &[0]);
    let small_structs = array(24, &[0, 16]);
    let big_structs = array(712, &[8, 704]);
    let two_dimensions = Shape {
        base_size: 40,
        ..array(8, &[0])
    };
    vec![
        class(24, &[]),
        node(),
        class(40, &[8, 24]),
        big_class,
        finalizable,
        critical,
        string,
        bytes(),
        references,
        small_structs,
        big_structs,
        two_dimensions,
    ]
}

/// The offset of the only field of a [`node`], which is a reference.
pub const NEXT: u64 = 8;

pub fn node() -> Shape {
    class(24, &[NEXT as u32])
}

pub fn bytes() -> Shape {
    array(1, &[])
}

/// The offsets of the references count from the method table pointer.
fn class(size: u32, references: &[u32]) -> Shape {
    Shape {
        ty: TypeId::OBJECT,
        base_size: size,
        element_size: 0,
        references: references.into(),
        finalizer: Finalizer::None,
    }
}

/// The offsets of the references count from the start of each element.
fn array(element_size: u32, references: &[u32]) -> Shape {
    Shape {
        element_size,
        ..class(24, references)
    }
}

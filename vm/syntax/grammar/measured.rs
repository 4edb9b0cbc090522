//! Types that know how large they are. The parser bounds that, because every later stage walks
//! types by recursion.

use std::sync::Arc;

use crate::metadata::{TypeName, TypeSig};

#[derive(Clone)]
pub struct MeasuredType {
    pub ty: TypeSig,
    /// How many levels lie under it.
    pub(super) depth: u32,
    /// How many types it is made of, itself included.
    pub(super) size: u32,
}

impl MeasuredType {
    pub fn leaf(ty: TypeSig) -> Self {
        Self {
            ty,
            depth: 0,
            size: 1,
        }
    }

    pub fn named(name: Arc<TypeName>) -> Self {
        Self::leaf(TypeSig::Named(name))
    }

    pub(super) fn wrapped(self, wrap: impl FnOnce(Arc<TypeSig>) -> TypeSig) -> Self {
        Self {
            ty: wrap(Arc::new(self.ty)),
            depth: self.depth + 1,
            size: self.size + 1,
        }
    }

    pub(super) fn composed(
        parts: Vec<Self>,
        compose: impl FnOnce(Vec<TypeSig>) -> TypeSig,
    ) -> Self {
        let depth = 1 + parts.iter().map(|part| part.depth).max().unwrap_or(0);
        let size = parts
            .iter()
            .map(|part| part.size)
            .fold(1, u32::saturating_add);
        let ty = compose(parts.into_iter().map(|part| part.ty).collect());
        Self { ty, depth, size }
    }
}

//! For whom a thread is working, as told by its running methods. Those are given innermost first.

use crate::types::{Layer, MethodId, Types};

/// The runtime's C# calls no deeper than this into the framework.
const REACH: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Context {
    /// The program's own code, or a lock or atomic operation that it has called.
    Program,
    Framework,
    /// The runtime's C#, or framework code that this has called. The thread must not be switched
    /// out unless it waits.
    Runtime,
}

impl Context {
    pub fn of(methods: impl Iterator<Item = MethodId>, types: &Types) -> Self {
        let mut context = Self::Program;
        for method in methods.take(REACH) {
            match types.layer_of(method) {
                Layer::Program => return context,
                Layer::Runtime => return Self::Runtime,
                Layer::Framework => context = Self::Framework,
                Layer::Primitive => {}
            }
        }
        Self::Framework
    }
}

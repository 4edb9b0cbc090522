//! The places in the program that findings, traces and breakpoints name.

use std::num::NonZeroU32;
use std::ops::Index;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use crate::metadata::{IlOffset, Name};
use crate::types::{MethodDefinition, MethodId, Storage, Types};

/// An IL instruction of one instantiation of a method, wherever it may have been inlined.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CodeSite {
    pub method: MethodId,
    /// `None` for the method as a whole: before its first instruction, or when it has no IL.
    pub offset: Option<IlOffset>,
}

impl CodeSite {
    pub fn as_declared(self, types: &Types) -> DeclaredSite {
        DeclaredSite {
            method: types.method_definition(self.method),
            offset: self.offset,
        }
    }

    /// The site that lies so many instructions further on in the method.
    pub fn later_by(self, instructions: u32, types: &Types) -> Self {
        let body = types.method(self.method).declaration.body();
        let offset = body
            .zip(self.offset)
            .and_then(|(body, offset)| body.offset_of(body.position_of(offset)? + instructions));
        Self { offset, ..self }
    }
}

/// An IL instruction as its assembly has it, which all instantiations of its method share.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DeclaredSite {
    pub method: MethodDefinition,
    pub offset: Option<IlOffset>,
}

/// A site that `check` may have to name, in four bytes, as its `Option` is too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SiteId(NonZeroU32);

impl SiteId {
    /// As an operand or a shadow holds it.
    #[inline]
    pub fn encode(site: Option<Self>) -> u32 {
        site.map_or(0, |site| site.0.get())
    }

    #[inline]
    pub fn decode(bits: u32) -> Option<Self> {
        NonZeroU32::new(bits).map(Self)
    }

    fn from_index(index: usize) -> Self {
        Self(NonZeroU32::MIN.saturating_add(index as u32))
    }

    fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

#[derive(Default)]
pub struct Sites(IndexSet<CodeSite, FxBuildHasher>);

impl Sites {
    /// Gives the site an id, unless it has one.
    pub fn add(&mut self, site: CodeSite) -> SiteId {
        let (index, _) = self.0.insert_full(site);
        SiteId::from_index(index)
    }

    pub fn get(&self, id: Option<SiteId>) -> Option<CodeSite> {
        self.0.get_index(id?.index()).copied()
    }
}

impl Index<SiteId> for Sites {
    type Output = CodeSite;

    fn index(&self, id: SiteId) -> &CodeSite {
        &self.0[id.index()]
    }
}

/// The running methods at some moment, which the machine can list again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct StackId(pub u32);

/// The running methods of some thread, innermost first, for a message that has a stack already.
#[derive(Clone, Debug)]
pub struct OtherStack {
    /// As in "thread 3 waits for a lock".
    pub heading: String,
    pub sites: Vec<CodeSite>,
}

/// A variable whose address is taken, which `check` names if a pointer to it is misused.
#[derive(Clone, Debug)]
pub struct StackOrigin {
    /// `None` for a temporary.
    pub variable: Option<StackVariable>,
    /// The instruction that takes the address. `None` if that is not in the user's code.
    pub taken_at: Option<SiteId>,
    pub storage: Storage,
}

/// An argument or a local. Its name is looked up only for a message, since it may be in a PDB.
#[derive(Clone, Debug)]
pub struct StackVariable {
    pub method: MethodId,
    pub is_argument: bool,
    /// Among the arguments or the locals.
    pub index: u32,
    /// The name in the method's own declaration.
    pub declared_name: Option<Name>,
}

impl StackOrigin {
    /// As a message names it, such as "local `count`".
    pub fn description(&self, types: &Types, sites: &Sites) -> String {
        let Some(variable) = &self.variable else {
            return "a temporary".to_owned();
        };
        let mut noun = "argument";
        let mut name = variable.declared_name.clone();
        if !variable.is_argument {
            let offset = sites.get(self.taken_at).and_then(|site| site.offset);
            noun = "local";
            name = types.local_name(variable.method, variable.index, offset);
        }
        match name {
            Some(name) => format!("{noun} `{name}`"),
            None => format!("{noun} {}", variable.index),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct StackOriginId(pub u32);

#[derive(Default)]
pub struct StackOrigins(Vec<StackOrigin>);

impl StackOrigins {
    pub fn add(
        &mut self,
        variable: Option<StackVariable>,
        taken_at: Option<SiteId>,
        storage: Storage,
    ) -> StackOriginId {
        let id = StackOriginId(self.0.len() as u32);
        self.0.push(StackOrigin {
            variable,
            taken_at,
            storage,
        });
        id
    }
}

impl Index<StackOriginId> for StackOrigins {
    type Output = StackOrigin;

    fn index(&self, id: StackOriginId) -> &StackOrigin {
        &self.0[id.0 as usize]
    }
}

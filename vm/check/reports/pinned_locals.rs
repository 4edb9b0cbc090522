//! What a program's `pinned` locals have to do with a stale pointer.
//!
//! The usual advice is to use such a local. Whoever has one already is told why it did not help.

use std::iter;

use super::language::is_shown_as_source;
use crate::check::hazard::{Hazard, HazardKind, StoryEvent};
use crate::metadata::{Body, Local, Operation, Primitive, TypeSig};
use crate::runtime::CodeSite;
use crate::types::Types;

/// How many of the running methods are searched for a local that pins nothing.
const SEARCHED_FRAMES: usize = 32;

const HOLD_IT_FIRST: &str = "a local pins only what it holds: store this object, or a `ref` into \
                             it, in the pinned local before the raw pointer is taken, and leave \
                             it there until the last use (in C#, take the pointer with `fixed`)";

const PIN_IT_IN_SOURCE: &str = "keep the object pinned from taking the pointer until its last use \
                                (with `fixed` or a pinned `GCHandle`), or use a `ref` or a span, \
                                which the collector updates";

/// A local that is `pinned`, and yet pins nothing.
struct IdlePin {
    reason: String,
    help: String,
}

/// One of the `pinned` locals of a method.
#[derive(Clone, Copy)]
struct PinnedLocal<'a> {
    index: u32,
    local: &'a Local,
}

impl PinnedLocal<'_> {
    fn all_of(body: &Body) -> impl Iterator<Item = PinnedLocal<'_>> {
        (0..)
            .zip(&body.locals)
            .filter(|(_, local)| local.is_pinned)
            .map(|(index, local)| PinnedLocal { index, local })
    }

    /// The one that the operation stores to.
    fn stored_by<'a>(body: &'a Body, operation: &Operation) -> Option<PinnedLocal<'a>> {
        let &Operation::StoreLocal(index) = operation else {
            return None;
        };
        let local = body.locals.get(index as usize)?;
        local.is_pinned.then_some(PinnedLocal { index, local })
    }

    /// As in "local `pin`". The site is in the local's method.
    fn name(self, types: &Types, site: CodeSite) -> String {
        match types.local_name(site.method, self.index, site.offset) {
            Some(name) => format!("local `{name}`"),
            None => format!("local {}", self.index),
        }
    }
}

/// The pinned local that was written at the site, as a sentence names it.
pub fn local_written_at(types: &Types, site: Option<CodeSite>) -> String {
    let local = site.and_then(|site| {
        let body = body_at(types, site)?;
        let pin = PinnedLocal::stored_by(body, &body.instruction_at(site.offset?)?.operation)?;
        Some(pin.name(types, site))
    });
    local.unwrap_or_else(|| "the pinned local".to_owned())
}

impl Hazard {
    /// For a stale pointer, adds what is wrong with the pinned locals of the method that took it,
    /// or else of the methods in `stack`, which were running at the fault.
    pub fn explain_pinned_locals(&mut self, types: &Types, stack: &[CodeSite]) {
        let Some(pointer) = self.stale_pointer else {
            return;
        };
        let has_usual_help = self.help == HazardKind::UnpinnedPointer.help();
        // Whoever wrote C# declared no pinned local, and the compiler's own are right.
        if is_shown_as_source(types, Some(pointer.taken_at)) {
            if has_usual_help {
                self.help = PIN_IT_IN_SOURCE.into();
            }
            return;
        }
        let running = stack.iter().copied().take(SEARCHED_FRAMES);
        let mut sites = iter::once(pointer.taken_at).chain(running);
        let idle = sites
            .find_map(|site| untracked_pin(types, site))
            .or_else(|| unwritten_pin(types, pointer.taken_at));
        if let Some(IdlePin { reason, help }) = idle {
            self.story.push(StoryEvent {
                site: None,
                text: reason,
            });
            if has_usual_help {
                self.help = help;
            }
        } else if has_usual_help
            && !pointer.was_pinned
            && let Some(body) = body_at(types, pointer.taken_at)
            && PinnedLocal::all_of(body).next().is_some()
        {
            self.help = HOLD_IT_FIRST.into();
        }
    }
}

/// `None` in the library.
fn body_at(types: &Types, site: CodeSite) -> Option<&Body> {
    let body = types.method(site.method).declaration.body()?;
    types.is_user_method(site.method).then_some(body)
}

/// A pinned local of a type that the collector does not track. Of several, it is the first that is
/// stored to from the site on.
fn untracked_pin(types: &Types, site: CodeSite) -> Option<IdlePin> {
    let body = body_at(types, site)?;
    let is_untracked = |pin: &PinnedLocal| untracked_kind(types, site, &pin.local.ty).is_some();
    let first_declared = PinnedLocal::all_of(body).find(is_untracked)?;
    let pin = body
        .instructions
        .iter()
        .skip_while(|instruction| Some(instruction.offset) < site.offset)
        .filter_map(|instruction| PinnedLocal::stored_by(body, &instruction.operation))
        .find(is_untracked)
        .unwrap_or(first_declared);

    let name = pin.name(types, site);
    let ty = &pin.local.ty;
    let kind = untracked_kind(types, site, ty)?;
    let tracked = match ty {
        TypeSig::Pointer(target) if **target != TypeSig::Primitive(Primitive::Void) => {
            TypeSig::ByRef(target.clone())
        }
        _ => TypeSig::ByRef(TypeSig::Primitive(Primitive::U1).into()),
    };
    Some(IdlePin {
        reason: format!(
            "{name} of `{}` pins nothing: its type `{ty}` is {kind}, and only an object reference \
             or a managed pointer can pin",
            types.method_path(site.method)
        ),
        help: format!(
            "give {name} a type such as `{tracked}`, store the managed pointer in it, and only \
             then make the raw pointer with `conv.u`"
        ),
    })
}

/// What a type is, if a local of it cannot pin. The type is written in the site's method.
fn untracked_kind(types: &Types, site: CodeSite, ty: &TypeSig) -> Option<&'static str> {
    match ty {
        TypeSig::Modified(inner, _) => untracked_kind(types, site, inner),
        TypeSig::Pointer(_) | TypeSig::FunctionPointer(_) => Some("a raw pointer"),
        TypeSig::Primitive(Primitive::Object | Primitive::String) => None,
        TypeSig::Primitive(Primitive::TypedRef) => Some("a value type"),
        TypeSig::Primitive(_) => Some("a number"),
        TypeSig::Named(name) | TypeSig::Instance(name, _) => {
            let assembly = types.assembly_of(types.method(site.method).owner);
            let class = types.class_found_before(name, assembly)?;
            types.is_value_class(class).then_some("a value type")
        }
        _ => None,
    }
}

/// A pinned local that no instruction stores to, or takes the address of.
fn unwritten_pin(types: &Types, site: CodeSite) -> Option<IdlePin> {
    let body = body_at(types, site)?;
    let mut is_written = vec![false; body.locals.len()];
    for instruction in &body.instructions {
        if let Operation::StoreLocal(index) | Operation::LoadLocalAddress(index) =
            instruction.operation
            && let Some(is_written) = is_written.get_mut(index as usize)
        {
            *is_written = true;
        }
    }
    let pin = PinnedLocal::all_of(body).find(|pin| !is_written[pin.index as usize])?;
    let name = pin.name(types, site);
    Some(IdlePin {
        reason: format!("{name} is `pinned`, but nothing is ever stored in it, so it pins nothing"),
        help: format!(
            "store the object, or a `ref` into it, in {name} before the raw pointer is taken"
        ),
    })
}

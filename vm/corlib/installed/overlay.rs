//! Lays the overlay over the installed core library.
//!
//! A class of the overlay replaces the class of the same name, or is added if there is none. But a
//! static class, and one whose name ends in `Patch`, is *merged* into its namesake. Each of its
//! members then replaces the one that it matches, or else is added. A public member must match one:
//! that is how the overlay says what it expects. If it does not, none of the class's code will run.
//!
//! A patch that is for no class of the core library is for one of the other assemblies.

use std::sync::Arc;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use crate::metadata::{
    Access, AssemblyDecl, Body, ClassDecl, Damage, Deferred, FieldDecl, GLOBAL_CLASS,
    Implementation, ImplementationFlags, ListedMethod, Name, Signature, TopLevelClass,
    TopLevelClasses, TypeName, TypeSig,
};

const PATCH_SUFFIX: &str = "Patch";
/// C# puts constant data in a class of this name, in every assembly.
const COMPILERS_CLASS: &str = "<PrivateImplementationDetails>";

/// A class of the overlay. Several may be for one class of .NET's.
#[derive(Clone)]
struct Cover {
    overlay: Arc<AssemblyDecl>,
    index: usize,
}

/// The classes that have not yet been laid over anything, by the names of those that they are for.
#[derive(Clone)]
pub struct Overlay(IndexMap<Name, Vec<Cover>, FxBuildHasher>);

impl Overlay {
    pub fn of(assembly: AssemblyDecl) -> Self {
        let overlay = Arc::new(assembly);
        let mut covers = IndexMap::<_, Vec<_>, _>::default();
        for (index, class) in overlay.classes.iter().enumerate() {
            if &*class.name != GLOBAL_CLASS {
                let target = patched_name(&class.name).unwrap_or_else(|| class.name.clone());
                let overlay = overlay.clone();
                covers
                    .entry(target)
                    .or_default()
                    .push(Cover { overlay, index });
            }
        }
        Self(covers)
    }

    /// Covers the assembly's classes, and adds the new ones. Only patches are left after that.
    /// `file_name` is what messages call the assembly.
    pub fn lay_over(&mut self, assembly: &mut AssemblyDecl, file_name: &Name) {
        let mut classes: Vec<_> = std::mem::take(&mut assembly.classes).into_iter().collect();
        let mut aliases = Vec::new();
        for (index, class) in classes.iter_mut().enumerate() {
            for cover in self.0.swap_remove(&class.name).into_iter().flatten() {
                aliases.push((cover.class().name.clone(), index));
                cover.lay_over(class, file_name.clone());
            }
        }
        for covers in self.0.values_mut() {
            let new = covers.extract_if(.., |cover| patched_name(&cover.class().name).is_none());
            classes.extend(new.map(Cover::alone));
        }
        self.0.retain(|_, covers| !covers.is_empty());
        assembly.classes = TopLevelClasses::with_aliases(classes, aliases);
    }
}

impl Cover {
    fn class(&self) -> &TopLevelClass {
        &self.overlay.classes[self.index]
    }

    fn alone(self) -> TopLevelClass {
        TopLevelClass {
            name: self.class().name.clone(),
            declaration: Deferred::new(move || Arc::clone(&self.class().declaration)),
        }
    }

    fn lay_over(self, class: &mut TopLevelClass, file_name: Name) {
        let theirs = std::mem::take(&mut class.declaration);
        class.declaration = Deferred::new(move || {
            let ours = self.class();
            if is_merged(ours) {
                Arc::new(merged(&theirs, ours, &file_name))
            } else {
                Arc::clone(&ours.declaration)
            }
        });
    }
}

/// The class that a patch of this name is for. `None` if the name is no patch's.
pub fn patched_name(name: &str) -> Option<Name> {
    let (stem, arity) = name.split_at(name.find('`').unwrap_or(name.len()));
    Some([stem.strip_suffix(PATCH_SUFFIX)?, arity].concat().into())
}

pub fn is_merged(ours: &ClassDecl) -> bool {
    patched_name(&ours.name).is_some()
        || (ours.is_abstract() && ours.is_sealed())
        || &*ours.name == COMPILERS_CLASS
}

fn merged(theirs: &ClassDecl, ours: &ClassDecl, file_name: &Name) -> ClassDecl {
    let mut class = theirs.clone();
    let mut missing = None;
    for field in &ours.fields {
        if !put_field(&mut class, field) && field.access() == Access::Public {
            missing = Some(format!("field `{}`", field.name));
        }
    }
    // C# gives every class a constructor, whether or not it is wanted.
    for method in ours.methods.iter().filter(|it| &*it.name != ".ctor") {
        if !put_method(&mut class, method) && method.access() == Access::Public {
            missing = Some(format!("such method `{}`", method.name));
        }
    }
    for inner in &ours.nested {
        match class.nested.iter_mut().find(|it| it.name == inner.name) {
            Some(place) if is_merged(inner) => *place = Arc::new(merged(place, inner, file_name)),
            Some(place) => *place = inner.clone(),
            None => class.nested.push(inner.clone()),
        }
    }
    match missing {
        Some(member) => refused(
            class,
            file_name,
            &format!("`{}` has no {member}", theirs.name),
        ),
        None => class,
    }
}

/// Returns whether it has replaced a field.
fn put_field(class: &mut ClassDecl, ours: &FieldDecl) -> bool {
    let Some(place) = class.fields.iter_mut().find(|it| it.name == ours.name) else {
        class.fields.push(ours.clone());
        return false;
    };
    place.ty = ours.ty.clone();
    true
}

/// Returns whether it has replaced the code of a method.
fn put_method(class: &mut ClassDecl, ours: &ListedMethod) -> bool {
    let matches = |theirs: &ListedMethod| {
        theirs.name == ours.name
            && theirs.type_parameters.len() == ours.type_parameters.len()
            && is_same_signature(&theirs.signature, &ours.signature)
    };
    let Some(place) = class.methods.iter_mut().find(|it| matches(it)) else {
        class.methods.push(ours.clone());
        return false;
    };
    let source = ours.clone();
    let body = Deferred::new(move || source.body().cloned().unwrap_or_default());
    *place = place
        .with_code(ours.implementation_flags, Implementation::Il(body))
        .into();
    true
}

/// The class with code in every method that only says how the library differs.
fn refused(mut class: ClassDecl, file_name: &str, difference: &str) -> ClassDecl {
    let damage = Damage::new(format!(
        "{file_name} is not as this version of cilvm expects: {difference}"
    ));
    for method in class.methods.iter_mut().filter(|it| !it.is_abstract()) {
        let body = Body {
            damage: Some(damage.clone()),
            ..Body::default()
        };
        *method = method
            .with_code(ImplementationFlags::empty(), body.into())
            .into();
    }
    class
}

fn is_same_signature(theirs: &Signature, ours: &Signature) -> bool {
    theirs.has_this == ours.has_this
        && is_same_type(&theirs.returns, &ours.returns)
        && are_same_types(&theirs.parameters, &ours.parameters)
}

fn are_same_types(theirs: &[TypeSig], ours: &[TypeSig]) -> bool {
    theirs.len() == ours.len() && theirs.iter().zip(ours).all(|(a, b)| is_same_type(a, b))
}

/// Both name only classes of the one library. Modifiers do not count.
fn is_same_type(theirs: &TypeSig, ours: &TypeSig) -> bool {
    use TypeSig::{ByRef, FunctionPointer, Instance, Modified, Named, Pointer, Vector};
    match (theirs, ours) {
        (Modified(theirs, _), _) => is_same_type(theirs, ours),
        (_, Modified(ours, _)) => is_same_type(theirs, ours),
        (Named(theirs), Named(ours)) => is_same_class(theirs, ours),
        (Instance(theirs, their_arguments), Instance(ours, our_arguments)) => {
            is_same_class(theirs, ours) && are_same_types(their_arguments, our_arguments)
        }
        (Vector(theirs), Vector(ours))
        | (Pointer(theirs), Pointer(ours))
        | (ByRef(theirs), ByRef(ours)) => is_same_type(theirs, ours),
        (FunctionPointer(theirs), FunctionPointer(ours)) => is_same_signature(theirs, ours),
        _ => theirs == ours,
    }
}

fn is_same_class(theirs: &TypeName, ours: &TypeName) -> bool {
    let is_same_top =
        theirs.top == ours.top || patched_name(&ours.top).as_ref() == Some(&theirs.top);
    is_same_top && theirs.nested == ours.nested
}

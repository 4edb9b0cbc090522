//! What a class may extend, and what methods, fields and layout it may declare (ECMA-335 II.10,
//! II.13, II.14, II.22).

use crate::metadata::{ClassDecl, Convention, LayoutKind, MethodDecl, Primitive, TypeSig};
use crate::types::{ClassId, ExceptionKind, Field, Problem, TypeId, Types};

const MAX_PACK: u32 = 128;

impl Types {
    pub(super) fn check_bases(&mut self, class: ClassId, open: TypeId) -> Result<(), Problem> {
        let base = self.base(open)?;
        if let Some(base) = base {
            let is_sealed = self.declaration(base).is_some_and(|base| base.is_sealed);
            if is_sealed || self.library_name(base) == Some("System.Array") {
                return Err(self.refusal(open, "the parent type is sealed"));
            }
            if self.library_name(base) == Some("System.Delegate") {
                return Err(self.refusal(
                    open,
                    "a delegate extends 'System.MulticastDelegate', not 'System.Delegate'",
                ));
            }
        }
        let interfaces = self.listed_interfaces(open)?;
        if interfaces
            .iter()
            .any(|&interface| !self.is_interface(interface))
        {
            return Err(self.refusal(open, "it attempts to implement a class as an interface"));
        }
        for named in base.into_iter().chain(interfaces) {
            if self.is_generic_definition(named) {
                return Err(self.refusal(
                    open,
                    &format!("it gives no type arguments to '{}'", self.display(named)),
                ));
            }
            if !self.may_name(class, named) {
                return Err(self.refusal(
                    open,
                    &format!("it has no access to '{}'", self.display(named)),
                ));
            }
        }
        Ok(())
    }

    pub(super) fn check_methods(&mut self, class: ClassId, open: TypeId) -> Result<(), Problem> {
        let declaration = self.class_declaration(class).clone();
        let is_delegate = self.is_delegate(open);
        let is_struct = self.is_value_type(open)?;
        for method in &declaration.methods {
            if let Some(fault) = fault_of_method(&declaration, method, is_delegate, is_struct) {
                return Err(self.refusal(open, &format!("its method '{}' {fault}", method.name)));
            }
        }
        Ok(())
    }

    pub(super) fn check_enum(&mut self, class: ClassId, open: TypeId) -> Result<(), Problem> {
        if self.underlying(open)? == open {
            return Ok(());
        }
        let declaration = self.class_declaration(class);
        let inherited = self.class(class).enclosing.map_or(0, |outer| {
            self.class_declaration(outer).type_parameters.len()
        });
        let fault = if self.instance_fields(open).len() > 1 {
            "an enum has only one instance field"
        } else if !declaration.methods.is_empty() {
            "an enum has no methods"
        } else if declaration.type_parameters.len() > inherited {
            "an enum has no type parameters of its own"
        } else {
            return Ok(());
        };
        Err(self.refusal(open, fault))
    }

    pub(super) fn check_delegate(&mut self, class: ClassId, open: TypeId) -> Result<(), Problem> {
        if !self.is_delegate(open) {
            return Ok(());
        }
        let invokes = self.declared_methods(open, "Invoke");
        if !self.class_declaration(class).is_sealed {
            return Err(self.refusal(open, "delegate classes must be sealed"));
        }
        if invokes.is_empty()
            || invokes
                .iter()
                .filter(|(_, method)| method.is_runtime_code)
                .count()
                > 1
        {
            return Err(self.refusal(open, "a delegate has exactly one 'Invoke'"));
        }
        Ok(())
    }

    pub(super) fn check_declared_layout(
        &mut self,
        class: ClassId,
        open: TypeId,
    ) -> Result<(), Problem> {
        let declaration = self.class_declaration(class).clone();
        let Some(base) = self.base(open)? else {
            return Ok(());
        };
        if declaration.layout == LayoutKind::Auto {
            return Ok(());
        }
        let is_root = base == TypeId::OBJECT || self.library_name(base) == Some("System.ValueType");
        if !is_root
            && self
                .declaration(base)
                .is_some_and(|base| base.layout == LayoutKind::Auto)
        {
            return Err(self.refusal(
                open,
                "it is sequential or explicit, and its base class is neither",
            ));
        }
        if declaration.layout == LayoutKind::Explicit && !declaration.type_parameters.is_empty() {
            return Err(self.refusal(open, "generic types cannot have explicit layout"));
        }
        let pack = declaration.pack.unwrap_or(0);
        if pack == 0 || pack <= MAX_PACK && pack.is_power_of_two() {
            return Ok(());
        }
        let refusal = self.refusal(
            open,
            &format!("its `.pack` is {pack}, and not a power of two up to {MAX_PACK}"),
        );
        Err(if pack > MAX_PACK {
            refusal
        } else {
            Problem::throws(ExceptionKind::BadImageFormat, refusal.message)
        })
    }

    pub(super) fn check_inline_array(
        &mut self,
        class: ClassId,
        open: TypeId,
    ) -> Result<(), Problem> {
        let declaration = self.class_declaration(class).clone();
        let Some(length) = declaration.inline_array_length else {
            return Ok(());
        };
        let fault = if !self.is_value_type(open)? {
            return Ok(());
        } else if length.cast_signed() <= 0 {
            "an inline array's length must be over 0"
        } else if self.instance_fields(open).len() != 1 {
            "an inline array has exactly one instance field"
        } else if declaration.layout == LayoutKind::Explicit
            || declaration.size.is_some_and(|size| size > 0)
        {
            "an inline array has no explicit layout or size"
        } else {
            return Ok(());
        };
        Err(self.refusal(open, fault))
    }

    /// This depends on the type arguments, so it is for each instance.
    pub(super) fn check_field_types(&mut self, ty: TypeId) -> Result<(), Problem> {
        let is_stack_only = self.is_stack_only(ty)?;
        for (field, held) in self.stored_fields(ty)? {
            let declaration = self.field_declaration(field);
            let is_static = declaration.is_static;
            let has_data = declaration.data_label.is_some();
            let fault = if held == TypeId::VOID {
                "is `void`"
            } else if (is_static || !is_stack_only) && self.is_stack_only(held)? {
                "is a byref or byref-like, as only an instance field of a byref-like struct may be"
            } else if has_data
                && !self.is_open(held)
                && self
                    .storage(held)
                    .and_then(|storage| self.is_tracked(storage))
                    == Ok(true)
            {
                "holds a reference, and so cannot lie in `.data`"
            } else {
                continue;
            };
            return Err(self.refusal(
                ty,
                &format!("its field '{}' {fault}", self.field_declaration(field).name),
            ));
        }
        Ok(())
    }

    pub(super) fn structs_in_fields(&mut self, ty: TypeId) -> Result<Vec<TypeId>, Problem> {
        let mut held: Vec<TypeId> = self
            .stored_fields(ty)?
            .into_iter()
            .map(|(_, held)| held)
            .collect();
        held.retain(|&held| self.is_value_type(held) == Ok(true));
        Ok(held)
    }

    /// The fields that are no constants, with their types.
    fn stored_fields(&mut self, owner: TypeId) -> Result<Vec<(Field, TypeId)>, Problem> {
        let mut found = Vec::new();
        for index in 0..self
            .declaration(owner)
            .map_or(0, |class| class.fields.len() as u32)
        {
            let field = Field { owner, index };
            if self.field_declaration(field).is_literal {
                continue;
            }
            match self.field_type(field) {
                Ok(held) => found.push((field, held)),
                Err(problem) if problem.is_unsupported() => {}
                Err(problem) => {
                    return Err(Problem::type_load(problem.message).with_help(problem.help));
                }
            }
        }
        Ok(found)
    }
}

fn fault_of_method(
    class: &ClassDecl,
    method: &MethodDecl,
    is_in_delegate: bool,
    is_in_struct: bool,
) -> Option<&'static str> {
    let signature = &method.signature;
    let is_constructor = &*method.name == ".ctor";
    let is_initializer = &*method.name == ".cctor";
    let is_generic = !class.type_parameters.is_empty() || !method.type_parameters.is_empty();
    let is_of_delegates = matches!(
        &*method.name,
        ".ctor" | "Invoke" | "BeginInvoke" | "EndInvoke"
    );
    Some(if method.is_abstract && !method.is_virtual {
        "is abstract and not virtual"
    } else if method.is_abstract && !class.is_abstract {
        "is abstract, and the class is not"
    } else if method.is_virtual && !signature.has_this && !class.is_interface {
        "is static and virtual, as only an interface's may be"
    } else if is_constructor && (method.is_virtual || class.is_interface) {
        "is virtual or in an interface"
    } else if (is_constructor || is_initializer) && !is_void(&signature.returns) {
        "returns a value"
    } else if is_initializer && !signature.parameters.is_empty() {
        "has parameters"
    } else if is_generic && signature.convention == Convention::VarArg {
        "is `vararg` in generic code"
    } else if method.is_runtime_code && !(is_in_delegate && is_of_delegates) {
        "is `runtime`, and the runtime has no code for it"
    } else if method.is_synchronized && is_in_struct {
        "is `synchronized`, and a value has no lock"
    } else {
        return None;
    })
}

fn is_void(ty: &TypeSig) -> bool {
    match ty {
        TypeSig::Modified(inner, _) => is_void(inner),
        _ => *ty == TypeSig::Primitive(Primitive::Void),
    }
}

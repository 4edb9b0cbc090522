//! What a class may extend, and what methods it may declare (ECMA-335 II.10, II.13, II.14, II.22).

use crate::metadata::{ClassDecl, Convention, MethodDecl, Primitive, TypeSig};
use crate::types::{ClassId, KnownType, Problem, TypeId, Types};

/// The methods of a delegate for which the runtime has the code.
const DELEGATE_METHODS: [&str; 4] = [".ctor", "Invoke", "BeginInvoke", "EndInvoke"];

/// The sorts of class that differ in what methods they may have.
#[derive(Clone, Copy, PartialEq, Eq)]
enum ClassSort {
    Delegate,
    Struct,
    Other,
}

impl Types {
    pub(super) fn check_bases(&mut self, class: ClassId, open: TypeId) -> Result<(), Problem> {
        let base = self.base(open)?;
        if let Some(base) = base {
            let is_sealed = self.declaration(base).is_some_and(|base| base.is_sealed());
            if is_sealed || self.is(base, KnownType::Array) {
                return Err(self.refusal(open, "the parent type is sealed"));
            }
            if self.is(base, KnownType::Delegate) {
                let reason = "a delegate extends 'System.MulticastDelegate', not 'System.Delegate'";
                return Err(self.refusal(open, reason));
            }
        }
        let interfaces = self.listed_interfaces(open)?;
        if !interfaces.iter().all(|&listed| self.is_interface(listed)) {
            return Err(self.refusal(open, "it attempts to implement a class as an interface"));
        }
        for named in base.into_iter().chain(interfaces) {
            let fault = if self.is_generic_definition(named) {
                "it gives no type arguments to"
            } else if !self.may_name(class, named) {
                "it has no access to"
            } else {
                continue;
            };
            return Err(self.refusal(open, &format!("{fault} '{}'", self.display(named))));
        }
        Ok(())
    }

    pub(super) fn check_methods(&mut self, class: ClassId, open: TypeId) -> Result<(), Problem> {
        let sort = if self.is_value_type(open)? {
            ClassSort::Struct
        } else if self.is_delegate(open) {
            ClassSort::Delegate
        } else {
            ClassSort::Other
        };
        let declaration = self.class_declaration(class);
        for method in &declaration.methods {
            if let Some(fault) = fault_of_method(declaration, sort, method) {
                return Err(self.method_refusal(open, method, fault));
            }
        }
        Ok(())
    }

    /// `fault` follows the method's name.
    #[cold]
    pub(super) fn method_refusal(&self, open: TypeId, method: &MethodDecl, fault: &str) -> Problem {
        self.refusal(open, &format!("its method '{}' {fault}", method.name))
    }

    pub(super) fn check_enum(&mut self, class: ClassId, open: TypeId) -> Result<(), Problem> {
        let is_enum = self.underlying(open)? != open;
        if !is_enum {
            return Ok(());
        }
        let declaration = self.class_declaration(class);
        // A nested class repeats the type parameters of the class around it.
        let repeated_parameters = match self.class(class).enclosing {
            Some(outer) => self.class_declaration(outer).type_parameters.len(),
            None => 0,
        };
        let fault = if self.instance_fields(open).len() > 1 {
            "an enum has only one instance field"
        } else if !declaration.methods.is_empty() {
            "an enum has no methods"
        } else if declaration.type_parameters.len() > repeated_parameters {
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
        if !self.class_declaration(class).is_sealed() {
            return Err(self.refusal(open, "delegate classes must be sealed"));
        }
        let invokes = self.declared_methods(open, "Invoke");
        let of_runtime = invokes
            .iter()
            .filter(|(_, method)| method.is_runtime_code());
        if invokes.is_empty() || of_runtime.count() > 1 {
            return Err(self.refusal(open, "a delegate has exactly one 'Invoke'"));
        }
        Ok(())
    }
}

fn fault_of_method(
    class: &ClassDecl,
    sort: ClassSort,
    method: &MethodDecl,
) -> Option<&'static str> {
    let signature = &method.signature;
    let is_constructor = &*method.name == ".ctor";
    let is_initializer = method.is_static_constructor();
    let is_generic = !class.type_parameters.is_empty() || !method.type_parameters.is_empty();
    let runtime_has_code = sort == ClassSort::Delegate && DELEGATE_METHODS.contains(&&*method.name);
    Some(if method.is_abstract() && !method.is_virtual() {
        "is abstract and not virtual"
    } else if method.is_abstract() && !class.is_abstract() {
        "is abstract, and the class is not"
    } else if method.is_virtual() && !signature.has_this && !class.is_interface() {
        "is static and virtual, as only an interface's may be"
    } else if is_constructor && (method.is_virtual() || class.is_interface()) {
        "is virtual or in an interface"
    } else if (is_constructor || is_initializer) && !is_void(&signature.returns) {
        "returns a value"
    } else if is_initializer && !signature.parameters.is_empty() {
        "has parameters"
    } else if is_generic && signature.convention == Convention::VarArg {
        "is `vararg` in generic code"
    } else if method.is_runtime_code() && !runtime_has_code {
        "is `runtime`, and the runtime has no code for it"
    } else if method.is_synchronized() && sort == ClassSort::Struct {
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

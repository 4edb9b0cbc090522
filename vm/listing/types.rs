//! Types, signatures and references to members.

use std::fmt::{self, Display, Formatter, from_fn};

use rustc_hash::FxHashMap;

use super::literals::{method_name, name, write_list};
use crate::metadata::{
    Convention, FieldRef, MethodRef, Signature, TypeName, TypeOrMember, TypeParameter, TypeSig,
    Variance,
};

/// The names by which type parameters, arguments or locals can be told apart. One that has no name,
/// or shares it, goes by its number.
pub struct DistinctNames<'a>(Vec<Option<&'a str>>);

impl<'a> DistinctNames<'a> {
    pub fn new(mut names: Vec<Option<&'a str>>) -> Self {
        let mut counts = FxHashMap::<&str, usize>::default();
        for name in names.iter().flatten() {
            *counts.entry(name).or_default() += 1;
        }
        for name in &mut names {
            name.take_if(|name| counts[name] > 1);
        }
        Self(names)
    }

    pub fn of_type_parameters(parameters: &'a [TypeParameter]) -> Self {
        Self::new(parameters.iter().map(|it| Some(&*it.name)).collect())
    }

    pub fn get(&self, number: u32) -> Option<&'a str> {
        *self.0.get(number as usize)?
    }

    pub fn name_or_number(&self, number: u32) -> impl Display {
        from_fn(move |f| match self.get(number) {
            Some(text) => name(text).fmt(f),
            None => number.fmt(f),
        })
    }
}

/// The type parameters that a type may name.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    pub class: &'a DistinctNames<'a>,
    pub method: &'a DistinctNames<'a>,
}

static NO_NAMES: DistinctNames = DistinctNames(Vec::new());

impl<'a> Scope<'a> {
    /// Also that of the signature in a reference, whose type parameters are its member's.
    pub const NONE: Scope<'static> = Scope {
        class: &NO_NAMES,
        method: &NO_NAMES,
    };

    pub fn of_class(class: &'a DistinctNames) -> Self {
        Self {
            class,
            method: &NO_NAMES,
        }
    }

    /// A type in a signature.
    pub fn ty(self, ty: &TypeSig) -> impl Display {
        from_fn(move |f| self.write_type(f, ty))
    }

    /// A type as an operand, an owner or a base, where a plain class has no keyword.
    pub fn specification(self, ty: &TypeSig) -> impl Display {
        from_fn(move |f| match ty {
            TypeSig::Named(class) => write_class_name(f, class),
            _ => self.write_type(f, ty),
        })
    }

    fn write_type(self, f: &mut Formatter, ty: &TypeSig) -> fmt::Result {
        match ty {
            TypeSig::Primitive(primitive) => primitive.fmt(f),
            TypeSig::Named(class) => write_class(f, class),
            TypeSig::Instance(class, arguments) => {
                write_class(f, class)?;
                self.write_type_arguments(f, arguments)
            }
            TypeSig::ClassParameter(index) => write!(f, "!{}", self.class.name_or_number(*index)),
            TypeSig::MethodParameter(index) => {
                write!(f, "!!{}", self.method.name_or_number(*index))
            }
            TypeSig::Vector(element) => write!(f, "{}[]", self.ty(element)),
            TypeSig::Array(element, rank) => {
                write!(f, "{}[", self.ty(element))?;
                write_list(f, 0..*rank, ",", |f, _| f.write_str("0..."))?;
                f.write_str("]")
            }
            TypeSig::Pointer(target) => write!(f, "{}*", self.ty(target)),
            TypeSig::ByRef(target) => write!(f, "{}&", self.ty(target)),
            TypeSig::FunctionPointer(signature) => {
                write!(f, "method {}", self.signature(signature, " *"))
            }
            TypeSig::Modified(inner, modifier) => {
                write!(f, "{} {}(", self.ty(inner), modifier.keyword())?;
                write_class_name(f, &modifier.name)?;
                f.write_str(")")
            }
        }
    }

    fn write_type_arguments(self, f: &mut Formatter, arguments: &[TypeSig]) -> fmt::Result {
        f.write_str("<")?;
        write_list(f, arguments, ", ", |f, ty| self.write_type(f, ty))?;
        f.write_str(">")
    }

    /// `middle` stands between the return type and the parameters.
    pub fn signature(self, signature: &Signature, middle: impl Display) -> impl Display {
        from_fn(move |f| {
            let returns = self.ty(&signature.returns);
            write!(f, "{}{returns}{middle}(", convention(signature))?;
            write_list(
                f,
                (0..).zip(&signature.parameters),
                ", ",
                |f, (index, ty)| {
                    if signature.first_extra.0 == Some(index) {
                        f.write_str("..., ")?;
                    }
                    self.write_type(f, ty)
                },
            )?;
            f.write_str(")")
        })
    }

    pub fn method(self, method: &MethodRef) -> impl Display {
        let middle = from_fn(move |f| {
            let owner = self.owner(method.owner.as_ref());
            write!(f, " {owner}{}", method_name(&method.name))?;
            if !method.type_arguments.is_empty() {
                self.write_type_arguments(f, &method.type_arguments)?;
            } else if method.arity > 0 {
                write!(f, "<[{}]>", method.arity)?;
            }
            Ok(())
        });
        Scope::NONE.signature(&method.signature, middle)
    }

    pub fn field(self, field: &FieldRef) -> impl Display {
        from_fn(move |f| {
            let ty = Scope::NONE.ty(&field.ty);
            let owner = self.owner(field.owner.as_ref());
            write!(f, "{ty} {owner}{}", name(&field.name))
        })
    }

    pub fn type_or_member(self, named: &TypeOrMember) -> impl Display {
        from_fn(move |f| match named {
            TypeOrMember::Type(ty) => self.specification(ty).fmt(f),
            TypeOrMember::Method(method) => write!(f, "method {}", self.method(method)),
            TypeOrMember::Field(field) => write!(f, "field {}", self.field(field)),
        })
    }

    /// With its `::`, or nothing for a global member.
    fn owner(self, owner: Option<&TypeSig>) -> impl Display {
        from_fn(move |f| match owner {
            Some(owner) => write!(f, "{}::", self.specification(owner)),
            None => Ok(()),
        })
    }

    /// What follows the name in the declaration of a class or a method.
    pub fn type_parameters(self, parameters: &[TypeParameter]) -> impl Display {
        from_fn(move |f| {
            if parameters.is_empty() {
                return Ok(());
            }
            f.write_str("<")?;
            write_list(f, parameters, ", ", |f, it| {
                self.write_type_parameter(f, it)
            })?;
            f.write_str(">")
        })
    }

    fn write_type_parameter(self, f: &mut Formatter, parameter: &TypeParameter) -> fmt::Result {
        let words = [
            (parameter.variance == Variance::Covariant, "+ "),
            (parameter.variance == Variance::Contravariant, "- "),
            (parameter.needs_reference, "class "),
            (parameter.needs_value, "valuetype "),
            (parameter.allows_by_ref_like, "byreflike "),
            (parameter.needs_constructor, ".ctor "),
        ];
        for (applies, word) in words {
            if applies {
                f.write_str(word)?;
            }
        }
        if !parameter.constraints.is_empty() {
            f.write_str("(")?;
            let constraints = &parameter.constraints;
            write_list(f, constraints, ", ", |f, ty| self.specification(ty).fmt(f))?;
            f.write_str(") ")?;
        }
        name(&parameter.name).fmt(f)
    }
}

/// The words before a signature's return type, each followed by a space.
pub fn convention(signature: &Signature) -> impl Display {
    from_fn(move |f| {
        if signature.has_this {
            f.write_str("instance ")?;
        }
        if signature.explicit_this {
            f.write_str("explicit ")?;
        }
        f.write_str(match signature.convention {
            Convention::Managed => "",
            Convention::VarArg => "vararg ",
            Convention::Unmanaged => "unmanaged ",
            Convention::Cdecl => "unmanaged cdecl ",
            Convention::Stdcall => "unmanaged stdcall ",
            Convention::Thiscall => "unmanaged thiscall ",
            Convention::Fastcall => "unmanaged fastcall ",
        })
    })
}

fn write_class(f: &mut Formatter, class: &TypeName) -> fmt::Result {
    if class.is_value_type.0 {
        f.write_str("valuetype ")?;
    } else {
        f.write_str("class ")?;
    }
    write_class_name(f, class)
}

fn write_class_name(f: &mut Formatter, class: &TypeName) -> fmt::Result {
    if let Some(assembly) = &class.assembly {
        write!(f, "[{}]", name(assembly))?;
    }
    name(&class.top).fmt(f)?;
    for nested in &class.nested {
        write!(f, "/{}", name(nested))?;
    }
    Ok(())
}

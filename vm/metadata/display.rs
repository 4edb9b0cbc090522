//! Writes types and members for messages: as ILAsm does, but without assembly names, `class` or
//! `valuetype`.

use std::fmt::{self, Display, Formatter};

use super::signatures::{FieldRef, MethodRef, Primitive, TypeName, TypeSig};

impl Display for Primitive {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Void => "void",
            Self::Bool => "bool",
            Self::Char => "char",
            Self::I1 => "int8",
            Self::U1 => "uint8",
            Self::I2 => "int16",
            Self::U2 => "uint16",
            Self::I4 => "int32",
            Self::U4 => "uint32",
            Self::I8 => "int64",
            Self::U8 => "uint64",
            Self::R4 => "float32",
            Self::R8 => "float64",
            Self::I => "native int",
            Self::U => "native uint",
            Self::Object => "object",
            Self::String => "string",
            Self::TypedRef => "typedref",
        })
    }
}

impl Display for TypeName {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&self.top)?;
        for name in &self.nested {
            write!(f, "/{name}")?;
        }
        Ok(())
    }
}

impl Display for TypeSig {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Primitive(primitive) => primitive.fmt(f),
            Self::Named(name) => name.fmt(f),
            Self::Instance(name, arguments) => write!(f, "{name}<{}>", TypeList(arguments)),
            Self::ClassParameter(index) => write!(f, "!{index}"),
            Self::MethodParameter(index) => write!(f, "!!{index}"),
            Self::Vector(element) => write!(f, "{element}[]"),
            Self::Array(element, 0 | 1) => write!(f, "{element}[...]"),
            Self::Array(element, rank) => {
                write!(f, "{element}[{}]", ",".repeat(*rank as usize - 1))
            }
            Self::Pointer(target) => write!(f, "{target}*"),
            Self::ByRef(target) => write!(f, "{target}&"),
            Self::FunctionPointer(signature) => {
                let parameters = TypeList(&signature.parameters);
                write!(f, "method {} *({parameters})", signature.returns)
            }
            Self::Modified(inner, modifier) => {
                write!(f, "{inner} {}({})", modifier.keyword(), modifier.name)
            }
        }
    }
}

impl Display for MethodRef {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if self.signature.has_this {
            f.write_str("instance ")?;
        }
        write_member(f, &self.signature.returns, self.owner.as_ref(), &self.name)?;
        if !self.type_arguments.is_empty() {
            write!(f, "<{}>", TypeList(&self.type_arguments))?;
        } else if self.arity > 0 {
            write!(f, "<[{}]>", self.arity)?;
        }
        write!(f, "({})", TypeList(&self.signature.parameters))
    }
}

impl Display for FieldRef {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write_member(f, &self.ty, self.owner.as_ref(), &self.name)
    }
}

fn write_member(
    f: &mut Formatter<'_>,
    ty: &TypeSig,
    owner: Option<&TypeSig>,
    name: &str,
) -> fmt::Result {
    match owner {
        Some(owner) => write!(f, "{ty} {owner}::{name}"),
        None => write!(f, "{ty} {name}"),
    }
}

struct TypeList<'a>(&'a [TypeSig]);

impl Display for TypeList<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for (index, ty) in self.0.iter().enumerate() {
            if index > 0 {
                f.write_str(", ")?;
            }
            ty.fmt(f)?;
        }
        Ok(())
    }
}

//! Whether a value on the stack may go where a type is declared (ECMA-335 I.8.7, III.1.8.1.2).

use super::method::{Fault, Verdict, Verifier};
use crate::metadata::Primitive;
use crate::types::{TypeId, TypeKind};
use crate::typing::{Kind, Source, StackType, StackValue, name_of, spelling_of};

impl Verifier<'_> {
    /// A type parameter is a struct that is unlike any other, until it is boxed.
    pub fn kind(&mut self, ty: StackType) -> Option<Kind> {
        match ty {
            StackType::Of(ty) if self.is_parameter(ty) => Some(Kind::Struct(ty)),
            _ => ty.kind(self.types),
        }
    }

    pub fn is_parameter(&self, ty: TypeId) -> bool {
        matches!(
            self.types.kind(ty),
            TypeKind::ClassParameter(_) | TypeKind::MethodParameter(_)
        )
    }

    /// Each kind that the value is known to have on some path, with the first source that has it.
    pub fn kinds_of(&mut self, value: &StackValue) -> Vec<(Kind, Source)> {
        let mut kinds: Vec<(Kind, Source)> = Vec::new();
        for &source in &value.sources {
            if let Some(kind) = self.kind(source.ty)
                && kinds.iter().all(|&(known, _)| known != kind)
            {
                kinds.push((kind, source));
            }
        }
        kinds
    }

    pub fn require_value(&mut self, value: &StackValue, wanted: TypeId) -> Verdict {
        for &source in &value.sources {
            if !self.fits(source.ty, wanted) {
                let needed = match wanted {
                    TypeId::OBJECT => "an object reference".to_owned(),
                    _ => format!("`{}`", self.spell(wanted)),
                };
                let help = self.advice_on_value(source.ty, wanted);
                return Err(self.mismatch(source, &needed, help));
            }
        }
        Ok(())
    }

    pub fn fits(&mut self, found: StackType, wanted: TypeId) -> bool {
        use Kind::{Int32, ManagedPointer, NativeInt, Reference};
        let (Some(found_kind), Some(wanted_kind)) =
            (self.kind(found), self.kind(StackType::Of(wanted)))
        else {
            return true;
        };
        match (found_kind, wanted_kind) {
            (Reference, Reference) => match found {
                StackType::Of(class) | StackType::Boxed(class) => self.converts(class, wanted),
                StackType::Null | StackType::Unknown => true,
            },
            (ManagedPointer, ManagedPointer) => {
                match (self.target_of(found), self.types.element_of(wanted)) {
                    (Some(own), Some(wanted)) => self.are_held_alike(own, wanted),
                    _ => true,
                }
            }
            // C# passes an address as it is for a `T*`, but not for a `native int`.
            (ManagedPointer, NativeInt) => wanted.primitive().is_none(),
            (Int32, NativeInt) | (NativeInt, Int32 | ManagedPointer) => true,
            _ => found_kind == wanted_kind,
        }
    }

    /// A value type or a type parameter stands for its box.
    pub fn converts(&mut self, from: TypeId, to: TypeId) -> bool {
        let answer = self.conversions.entry([from, to]);
        *answer.or_insert_with(|| self.types.may_convert_in(from, to, self.code))
    }

    /// Whether what is stored as `from` can be used as `to` with no conversion.
    pub fn can_stand_for(&mut self, from: TypeId, to: TypeId) -> bool {
        self.are_held_alike(from, to)
            || (self.types.is_reference_in(from, self.code) && self.converts(from, to))
    }

    /// Whether the two have one verification type, so that a place for one is a place for the
    /// other.
    pub fn are_held_alike(&mut self, one: TypeId, other: TypeId) -> bool {
        match (self.verification_type(one), self.verification_type(other)) {
            (Some(one), Some(other)) => one == other,
            _ => true,
        }
    }

    /// Integers of one size are one type, whatever their sign, and so are all unmanaged pointers.
    /// `None` if the type does not load.
    fn verification_type(&mut self, ty: TypeId) -> Option<TypeId> {
        use Primitive::{Bool, Char, I1, I2, I4, I8, U1, U2, U4, U8};
        match self.kind(StackType::Of(ty))? {
            Kind::NativeInt => Some(TypeId::NATIVE_INT),
            Kind::ManagedPointer => {
                let target = self.verification_type(self.types.element_of(ty)?)?;
                self.types.intern(TypeKind::ByRef(target)).ok()
            }
            Kind::Reference | Kind::Struct(_) => Some(ty),
            Kind::Int32 | Kind::Int64 | Kind::Float => {
                let signed = match self.types.underlying(ty).ok()?.primitive()? {
                    Bool | U1 => I1,
                    Char | U2 => I2,
                    U4 => I4,
                    U8 => I8,
                    other => other,
                };
                Some(TypeId::of(signed))
            }
        }
    }

    /// What a managed pointer points at. `None` for any other value.
    pub fn target_of(&self, ty: StackType) -> Option<TypeId> {
        match *self.types.kind(ty.declared()?) {
            TypeKind::ByRef(target) => Some(target),
            _ => None,
        }
    }

    pub fn mismatch(&self, found: Source, needed: &str, help: impl Into<String>) -> Fault {
        let message = format!("it finds {} where it needs {needed}", self.name(found));
        Fault::new(message, help).blaming(found)
    }

    pub fn name(&self, source: Source) -> String {
        name_of(self.types, source.ty)
    }

    pub fn spell(&self, ty: TypeId) -> String {
        spelling_of(self.types, ty)
    }
}

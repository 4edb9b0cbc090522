//! The type that a value has by itself, for where a parameter does not say: in a box, and for a
//! type parameter.

use super::fit::Mismatch;
use super::fitter::Fitter;
use super::numbers::common_number_type;
use crate::inspect::state::containers::is_field_called;
use crate::inspect::state::inputs::{Array, Elements};
use crate::inspect::state::value::Value;
use crate::types::{KnownType, Storage, TypeId, TypeKind};

impl Fitter<'_> {
    /// `None` for null, an array with nothing in it to tell by, and a struct whose fields are those
    /// of several types or of none.
    pub fn natural_type(&mut self, value: &Value) -> Option<TypeId> {
        match value {
            Value::Literal(_) | Value::String(_) => Some(TypeId::STRING),
            Value::Reference(reference) => self.type_of_object(reference),
            Value::ByRef(pointer) => pointer.referent(),
            Value::Ref(variable) => self.natural_type(&variable.get()),
            Value::Typed(name, _) => self.type_called(name).ok(),
            Value::Array(array) => {
                let element = self.natural_element_type(array)?;
                self.types().intern(TypeKind::Vector(element)).ok()
            }
            Value::Struct(_) | Value::Fields(_) => match self.possible_structs(value)[..] {
                [only] => Some(only),
                _ => None,
            },
            _ => value.primitive().map(TypeId::of),
        }
    }

    pub(super) fn natural_element_type(&mut self, array: &Array) -> Option<TypeId> {
        let values = match &array.0 {
            Elements::Packed { ty, .. } => return Some(TypeId::of(*ty)),
            Elements::Values(values) => values,
        };
        let mut common = None;
        for value in values {
            if let Some(own) = self.natural_type(value) {
                common = Some(common.map_or(own, |common| self.common_type(common, own)));
            }
        }
        let common = common?;
        let types = self.types();
        let is_plain_value =
            types.is_value_type(common).ok()? && types.nullable_argument(common).is_none();
        if is_plain_value && values.contains(&Value::NULL) {
            let nullable = types.known_type(KnownType::Nullable);
            return types.instantiate(nullable, [common].into()).ok();
        }
        Some(common)
    }

    /// The narrowest type for the values of both.
    pub(super) fn common_type(&mut self, first: TypeId, second: TypeId) -> TypeId {
        if first == second {
            return first;
        }
        let types = self.types();
        if types.is_value_type(first) != Ok(false) || types.is_value_type(second) != Ok(false) {
            let primitives = first.primitive().zip(second.primitive());
            let number = primitives.and_then(|(first, second)| common_number_type(first, second));
            return number.map_or(TypeId::OBJECT, TypeId::of);
        }
        if types.is_assignable(first, second) {
            return second;
        }
        let mut bases = types.ancestors(first).into_iter();
        bases
            .find(|&base| types.is_assignable(second, base))
            .unwrap_or(TypeId::OBJECT)
    }

    /// What a box of the value holds, when it is for a reference of the type `ty`.
    pub(super) fn type_for_box(&mut self, value: &Value, ty: TypeId) -> Result<TypeId, Mismatch> {
        let mut possible = match value {
            Value::Struct(_) | Value::Fields(_) => self.possible_structs(value),
            _ => Vec::from_iter(value.primitive().map(TypeId::of)),
        };
        let types = self.types();
        possible
            .retain(|&own| types.is_assignable(types.nullable_argument(own).unwrap_or(own), ty));
        match possible[..] {
            [only] => Ok(only),
            [first, second, ..] => {
                let first = types.display(first);
                let second = types.display(second);
                let reason = format!("{value} could be `{first}` or `{second}`");
                Err(Mismatch::new(reason)
                    .with_help(format!("say which, as in `.of_type({first:?})`")))
            }
            [] if matches!(value, Value::Fields(_)) => Err(self.wrong_type(value, ty).with_help(
                "an object comes from its `.ctor`, and a box of a generic struct needs `of_type`",
            )),
            [] => Err(self.wrong_type(value, ty)),
        }
    }

    /// The struct's own type, or else the program's structs that have its fields and no type
    /// parameters.
    fn possible_structs(&mut self, value: &Value) -> Vec<TypeId> {
        if let Some(own) = value.struct_type(&self.machine.runtime.heap) {
            return vec![own];
        }
        let names: Vec<String> = match value {
            Value::Struct(fields) => fields.iter().map(|field| field.name.clone()).collect(),
            Value::Fields(fields) => fields.iter().map(|(name, _)| name.clone()).collect(),
            _ => return Vec::new(),
        };
        if let Some(known) = self.structs_by_fields.get(&names) {
            return known.clone();
        }
        let types = self.types();
        let mut found = Vec::new();
        for class in types.program_classes() {
            let declaration = types.class_declaration(class).clone();
            let fields = declaration.fields.iter().filter(|field| !field.is_static());
            let is_declared = |name: &String| {
                fields
                    .clone()
                    .any(|field| is_field_called(&field.name, name))
            };
            if declaration.type_parameters.is_empty() && names.iter().all(is_declared) {
                let ty = types.definition(class);
                if types.storage(ty) == Ok(Storage::Struct(ty)) {
                    found.push(ty);
                }
            }
        }
        self.structs_by_fields.insert(names, found.clone());
        found
    }
}

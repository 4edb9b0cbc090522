//! What a path stands for, and the steps from there to a field, an element or a pointer's target.
//!
//! A pointer to a struct or to a reference is followed. Any other pointer into an object stands for
//! that object.

use std::fmt;
use std::ops::Range;

use super::containers::{buffer_of, is_field_called, span_contents, span_layout};
use super::decoding::{extent_of_value, value_in};
use super::fields::{dimensions_of, elements_in, fields_of};
use super::members::members;
use super::objects::{object_containing, type_at};
use super::value::{Field, Value};
use super::variables::Variable;
use super::whereabouts::former_occupant;
use crate::exec::Machine;
use crate::memory::Address;
use crate::spelling::closest;
use crate::types::{Storage, TypeId, TypeKind, Types};
use crate::wording::counted;

type Step<T = Evaluated> = Result<T, Mistake>;

/// Why a step cannot be taken.
pub(crate) struct Mistake {
    pub message: String,
    pub help: Option<String>,
}

/// A value, with its type and its place.
#[derive(Clone)]
#[non_exhaustive]
pub struct Evaluated {
    /// The declared type, as `Type.ToString` gives it, or `address` for one that was worked out.
    pub type_name: String,
    /// What it holds.
    pub value: Value,
    /// Where the value lies, if it is in memory.
    pub address: Option<Address>,
    /// The path that led to it. `None` for a value that came from Rust.
    pub(crate) path: Option<String>,
    ty: Option<TypeId>,
}

impl fmt::Debug for Evaluated {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Evaluated")
            .field("type_name", &self.type_name)
            .field("value", &self.value)
            .field("address", &self.address)
            .finish()
    }
}

impl Evaluated {
    pub(crate) fn of_variable(variable: Variable, ty: Option<TypeId>) -> Self {
        Self {
            type_name: variable.type_name,
            value: variable.value,
            address: variable.address,
            path: None,
            ty,
        }
    }

    pub(crate) fn of_address(address: Address) -> Self {
        Self::untyped("address".to_owned(), Value::Native(address))
    }

    /// A reference gets the type of its object.
    pub(crate) fn of_value(machine: &Machine, value: Value) -> Self {
        let type_name = match &value {
            Value::Reference(reference) => {
                let ty = reference.address().and_then(|at| type_at(machine, at));
                machine.runtime.types.display(ty.unwrap_or(TypeId::OBJECT))
            }
            Value::Native(_) | Value::ByRef(_) => "address".to_owned(),
            _ => "value".to_owned(),
        };
        Self {
            ty: value.struct_type(&machine.runtime.heap),
            ..Self::untyped(type_name, value)
        }
    }

    fn untyped(type_name: String, value: Value) -> Self {
        Self {
            type_name,
            value,
            address: None,
            path: None,
            ty: None,
        }
    }

    /// Its path, or else the value itself.
    pub(crate) fn text(&self) -> String {
        self.path.clone().unwrap_or_else(|| self.value.to_string())
    }

    /// What the value points at. An integer counts too, since programs keep addresses in them.
    pub(crate) fn pointee(&self) -> Step<Address> {
        if let Some(address) = self.value.address() {
            return Ok(address);
        }
        if let Some(bits) = self.value.integer() {
            return Ok(Address(bits as u64));
        }
        let help = match self.value {
            Value::Struct(_) if self.address.is_some() => {
                Some(format!("`&{}` is where it lies", self.text()))
            }
            _ => None,
        };
        Err(self.fault(&format!("is no address: it is {}", self.value), help))
    }

    /// Where a field, an element or a variable lies. What is itself only an address, such as `&n.B`
    /// or a reference from Rust, stands for that address.
    pub(crate) fn place_or_pointee(&self) -> Step<Address> {
        if self.address.is_some() || self.ty.is_some() {
            self.place()
        } else {
            self.pointee()
        }
    }

    /// Where the value lies.
    pub(crate) fn place(&self) -> Step<Address> {
        self.address
            .ok_or_else(|| self.fault("is not in memory", None))
    }

    /// The object that the value refers to, or points into.
    pub(crate) fn object(&self, machine: &mut Machine) -> Step<Address> {
        let address = self.non_null_pointee()?;
        if let Some(object) = object_containing(machine, address) {
            return Ok(object);
        }
        let is_number = self.value.address().is_none();
        if is_number && !machine.runtime.memory.map.all().contains(address) {
            return Err(self.fault(&format!("is no object: it is {}", self.value), None));
        }
        Err(Mistake {
            message: format!("there is no object at {address}"),
            help: former_occupant(machine, address),
        })
    }

    /// What `*` gives.
    pub(crate) fn dereferenced(&self, machine: &mut Machine) -> Step {
        let Some(ty) = self.pointee_type(&machine.runtime.types) else {
            let fault = format!("is no pointer to a known type: it is a {}", self.type_name);
            return Err(self.fault(&fault, None));
        };
        self.read(machine, ty, self.non_null_pointee()?)
    }

    pub(crate) fn field(&self, machine: &mut Machine, name: &str) -> Step {
        match self.followed(machine)? {
            Some(target) => target.own_field(machine, name),
            None => self.own_field(machine, name),
        }
    }

    /// One index counts from 0 in the order in which the elements lie, whatever the array's rank.
    pub(crate) fn element(&self, machine: &mut Machine, indices: &[i128]) -> Step {
        let types = &mut machine.runtime.types;
        if let [index] = *indices
            && let Some(TypeKind::Pointer(_)) = self.ty.map(|ty| types.kind(ty))
            && let Some(ty) = self.pointee_type(types)
        {
            return self.read_element(machine, ty, self.non_null_pointee()?, index);
        }
        match self.followed(machine)? {
            Some(target) if !target.is_plain_struct(&mut machine.runtime.types) => {
                target.own_element(machine, indices)
            }
            _ => self.own_element(machine, indices),
        }
    }

    /// The struct or the reference that it points at, if it is such a pointer.
    fn followed(&self, machine: &mut Machine) -> Step<Option<Self>> {
        let types = &mut machine.runtime.types;
        let storage = self.pointee_type(types).map(|ty| types.storage(ty));
        if !matches!(storage, Some(Ok(Storage::Struct(_) | Storage::REFERENCE))) {
            return Ok(None);
        }
        let mut target = self.dereferenced(machine)?;
        target.path = Some(self.text());
        Ok(Some(target))
    }

    fn own_field(&self, machine: &mut Machine, name: &str) -> Step {
        if let Value::Struct(fields) = &self.value {
            let types = &mut machine.runtime.types;
            return self.field_among(types, fields, name, self.ty, self.address);
        }
        let object = self.object(machine)?;
        let fields = fields_of(machine, object).unwrap_or_default();
        let ty = type_at(machine, object);
        self.field_among(&mut machine.runtime.types, &fields, name, ty, Some(object))
    }

    /// The `fields` are those of an `owner`, and their offsets count from `start`.
    fn field_among(
        &self,
        types: &mut Types,
        fields: &[Field],
        name: &str,
        owner: Option<TypeId>,
        start: Option<Address>,
    ) -> Step {
        // A derived class's field lies after one of the same name that it hides.
        let mut candidates = fields.iter();
        let found = candidates.rfind(|field| is_field_called(&field.name, name));
        let Some(field) = found else {
            let meant = closest(name, fields.iter().map(|field| field.name.as_str()));
            let help = meant.map(|meant| format!("did you mean `{meant}`?"));
            return Err(self.fault(&format!("has no field `{name}`"), help));
        };
        let members = owner.map(|owner| members(types, owner)).unwrap_or_default();
        let member = members.iter().rfind(|member| member.name == field.name);
        Ok(Self {
            type_name: field.type_name.clone(),
            value: field.value.clone(),
            address: start.map(|start| start + field.offset),
            path: None,
            ty: member.map(|member| member.ty),
        })
    }

    fn own_element(&self, machine: &mut Machine, indices: &[i128]) -> Step {
        if let Some(row) = self.as_row(&mut machine.runtime.types) {
            let position = self.position(indices, &[], row.length)?;
            return self.read_element(machine, row.element, row.start, position);
        }
        if let Value::Struct(_) = self.value {
            return Err(self.fault("is no array, string or span", None));
        }
        let array = self.object(machine)?;
        let Some(elements) = elements_in(machine, array) else {
            return Err(self.fault("is no array, string or span", None));
        };
        let dimensions = dimensions_of(machine, array);
        let position = self.position(indices, &dimensions, elements.count.into())?;
        self.read_element(machine, elements.ty, array + elements.start, position)
    }

    /// Among `count` elements. Only an array of several dimensions needs its `dimensions`.
    fn position(&self, indices: &[i128], dimensions: &[Range<i128>], count: i128) -> Step<i128> {
        let missing = |help: String| {
            let indices: Vec<String> = indices.iter().map(i128::to_string).collect();
            self.fault(&format!("has no element {}", indices.join(",")), Some(help))
        };
        let position = if let [index] = *indices {
            index
        } else if indices.len() == dimensions.len() {
            let mut position = 0_i128;
            for (index, dimension) in indices.iter().zip(dimensions) {
                let Range { start, end } = dimension;
                if !dimension.contains(index) {
                    return Err(missing(format!("{index} is not in {start}..{end}")));
                }
                let earlier = position.saturating_mul(end - start);
                position = earlier.saturating_add(index - start);
            }
            position
        } else {
            let rank = counted(dimensions.len().max(1), "dimension");
            return Err(missing(format!("it has {rank}")));
        };
        if !(0..count).contains(&position) {
            return Err(missing(format!("it has {}", counted(count, "element"))));
        }
        Ok(position)
    }

    fn read_element(&self, machine: &mut Machine, ty: TypeId, first: Address, index: i128) -> Step {
        let types = &mut machine.runtime.types;
        let size = types.storage(ty).and_then(|storage| types.size_of(storage));
        let offset = (index as u64).wrapping_mul(size.unwrap_or(0).into());
        self.read(machine, ty, first + offset)
    }

    fn read(&self, machine: &mut Machine, ty: TypeId, address: Address) -> Step {
        let runtime = &mut machine.runtime;
        let type_name = runtime.types.display(ty);
        let Ok(storage) = runtime.types.storage(ty) else {
            return Err(self.fault(
                &format!("leads to a {type_name}, which does not load"),
                None,
            ));
        };
        let extent = extent_of_value(&mut runtime.types, storage, address);
        if extent.is_empty() || runtime.memory.bytes(address, extent.size()).is_err() {
            let fault = format!("leads to {address}, where no {type_name} can be read");
            return Err(self.fault(&fault, None));
        }
        Ok(Self {
            type_name,
            value: value_in(runtime, ty, storage, extent),
            address: Some(address),
            path: None,
            ty: Some(ty),
        })
    }

    fn non_null_pointee(&self) -> Step<Address> {
        match self.pointee()? {
            Address::NULL => Err(self.fault("is null", None)),
            address => Ok(address),
        }
    }

    /// `None` also for a `void*`.
    fn pointee_type(&self, types: &Types) -> Option<TypeId> {
        if let Value::ByRef(pointer) = &self.value
            && let Some(referent) = pointer.referent()
        {
            return Some(referent);
        }
        match *types.kind(self.ty?) {
            TypeKind::Pointer(ty) | TypeKind::ByRef(ty) if ty != TypeId::VOID => Some(ty),
            _ => None,
        }
    }

    fn is_plain_struct(&self, types: &mut Types) -> bool {
        matches!(self.value, Value::Struct(_)) && self.as_row(types).is_none()
    }

    /// The elements of a span, an inline array or a fixed buffer.
    fn as_row(&self, types: &mut Types) -> Option<Row> {
        let ty = self.ty?;
        if let Some(span) = span_layout(types, ty) {
            let (start, length) = span_contents(&self.value)?;
            return Some(Row {
                element: span.element,
                start,
                length,
            });
        }
        if self.value == Value::Dead {
            return None;
        }
        let buffer = buffer_of(types, ty)?;
        Some(Row {
            element: buffer.element,
            start: self.address?,
            length: buffer.length as i128,
        })
    }

    /// `predicate` follows the value's name.
    fn fault(&self, predicate: &str, help: Option<String>) -> Mistake {
        let message = format!("`{}` {predicate}", self.text());
        Mistake { message, help }
    }
}

/// Elements that lie side by side, and are no object of their own.
struct Row {
    element: TypeId,
    start: Address,
    length: i128,
}

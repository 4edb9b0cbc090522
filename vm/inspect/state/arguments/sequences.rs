//! Fits the host's arrays and strings to arrays, to their interfaces and to spans.

use super::fit::{Fit, Mismatch, Wrapping};
use super::fitter::{Fitted, Fitter};
use super::image::{Image, NewObject, PointerKind, Spot, Target};
use crate::heap::{ELEMENTS, Placement, STRING_CHARS};
use crate::inspect::state::containers::SpanLayout;
use crate::inspect::state::decoding::number_from_bytes;
use crate::inspect::state::fields::elements_in;
use crate::inspect::state::inputs::{Array, Elements};
use crate::inspect::state::value::Value;
use crate::metadata::Primitive;
use crate::types::{TypeId, TypeKind};
use crate::wording::counted;

const CHAR: TypeId = TypeId::of(Primitive::Char);

/// The elements that a span is to cover.
struct Spanned {
    object: Target,
    /// How far from the object's reference they start.
    start: u64,
    length: usize,
    fit: Fit,
}

impl Spanned {
    fn text(text: &str, string: Target) -> Self {
        Self {
            object: string,
            start: STRING_CHARS,
            length: text.encode_utf16().count(),
            fit: Fit::EXACT,
        }
    }
}

impl SpanLayout {
    pub(super) fn wrapping(&self) -> Wrapping {
        if self.is_read_only {
            Wrapping::ReadOnlySpan
        } else {
            Wrapping::Span
        }
    }
}

impl Fitter<'_> {
    /// `ty` is any reference type.
    pub(super) fn fit_array(&mut self, array: &Array, ty: TypeId, spot: Spot) -> Fitted {
        let array_type = self.array_type_for(array, ty)?;
        let (object, fit) = self.new_array(array, array_type)?;
        spot.point(object, PointerKind::Reference);
        if array_type == ty {
            Ok(fit)
        } else {
            Ok(fit.wrapped(Wrapping::BaseOrInterface))
        }
    }

    /// An `IList<T>` says what the elements are, and for an `object` they say so themselves.
    fn array_type_for(&mut self, array: &Array, ty: TypeId) -> Result<TypeId, Mismatch> {
        if self.types().rank_of(ty).is_some() {
            return Ok(ty);
        }
        let element = match **self.types().type_arguments(ty) {
            [stated] => Some(stated),
            _ => self.natural_element_type(array),
        };
        let vector = TypeKind::Vector(element.unwrap_or(TypeId::OBJECT));
        let vector = self.types().intern(vector)?;
        if !self.types().is_assignable(vector, ty) {
            let reason = format!("an array is no `{}`", self.types().display(ty));
            return Err(Mismatch::new(reason));
        }
        if element.is_none() {
            let help = "give the array a type, as in `.of_type(\"string[]\")`";
            return Err(Mismatch::new("the type of its elements is not known").with_help(help));
        }
        Ok(vector)
    }

    fn new_array(&mut self, array: &Array, ty: TypeId) -> Result<(Target, Fit), Mismatch> {
        self.types().check_array(ty)?;
        let (element, lengths) = match *self.types().kind(ty) {
            TypeKind::Vector(element) => (element, Vec::new()),
            TypeKind::Array(element, rank) => (element, lengths_of(array, rank)?),
            _ => unreachable!("the caller has chosen an array type"),
        };
        let length = match lengths[..] {
            [] => array.len(),
            _ => lengths.iter().product(),
        };
        // An array with a rank has its lengths, and then as many lower bounds, before its elements.
        let bounds_size = 2 * size_of::<i32>() * lengths.len();
        let mut contents = Image::zeroed(bounds_size + length * self.size_of(element)?);
        let bounds: Vec<u32> = lengths.iter().map(|&length| length as u32).collect();
        contents.at(0).write(bytemuck::cast_slice(&bounds));
        let inner_lengths = lengths.get(1..).unwrap_or_default();
        let fit = self.fit_rows(array, inner_lengths, element, contents.at(bounds_size))?;
        let object = NewObject {
            ty,
            length,
            placement: Placement::BySize,
            start: ELEMENTS,
            contents,
        };
        Ok((Target::New(Box::new(object)), fit))
    }

    /// Writes rows of rows one after another. `lengths` are those of the levels inside `rows`.
    fn fit_rows(
        &mut self,
        rows: &Array,
        lengths: &[usize],
        element: TypeId,
        mut spot: Spot,
    ) -> Fitted {
        let Some((_, inner_lengths)) = lengths.split_first() else {
            return self.fit_elements(rows, element, spot);
        };
        let row_size = lengths.iter().product::<usize>() * self.size_of(element)?;
        let mut worst = Fit::EXACT;
        for (index, row) in rows.iter().enumerate() {
            if let Value::Array(row) = &*row {
                let fitted = self.fit_rows(row, inner_lengths, element, spot.at(index * row_size));
                worst = worst.max(fitted.map_err(|mismatch| mismatch.in_element(index))?);
            }
        }
        Ok(worst)
    }

    pub(super) fn fit_elements(
        &mut self,
        array: &Array,
        element: TypeId,
        mut spot: Spot,
    ) -> Fitted {
        let storage = self.types().storage(element)?;
        let size = self.size_of(element)?;
        if let Elements::Packed { ty, bytes } = &array.0 {
            if TypeId::of(*ty) == element {
                spot.write(bytes);
                return Ok(Fit::EXACT);
            }
            // An empty array fits as well as any other of its type does.
            if bytes.is_empty() {
                let zero = number_from_bytes(*ty, &[]);
                let fitted = self.fit(&zero, element, Image::zeroed(size).at(0));
                return fitted.map_err(|_| self.unrelated(TypeId::of(*ty), element));
            }
        }
        let mut worst = Fit::EXACT;
        for (index, value) in array.iter().enumerate() {
            let fitted = self.fit_stored(&value, element, storage, spot.at(index * size));
            worst = worst.max(fitted.map_err(|mismatch| mismatch.in_element(index))?);
        }
        Ok(worst)
    }

    /// A span of all of a new array, of an existing one, or of a string. Null is the empty span.
    pub(super) fn fit_span(
        &mut self,
        value: &Value,
        ty: TypeId,
        span: SpanLayout,
        mut spot: Spot,
    ) -> Fitted {
        if *value == Value::NULL {
            return Ok(Fit::EXACT.wrapped(Wrapping::BaseOrInterface));
        }
        let Some(spanned) = self.spanned(value, &span)? else {
            return Err(self.wrong_type(value, ty));
        };
        let start = PointerKind::ByRef(spanned.start);
        spot.at(span.pointer_offset).point(spanned.object, start);
        let length = spanned.length as u32;
        spot.at(span.length_offset).write(&length.to_le_bytes());
        Ok(spanned.fit.wrapped(span.wrapping()))
    }

    /// `None` if the value has no elements for such a span.
    fn spanned(&mut self, value: &Value, span: &SpanLayout) -> Result<Option<Spanned>, Mismatch> {
        let takes_text = span.element == CHAR && span.is_read_only;
        let spanned = match value {
            Value::Array(array) => {
                let vector = self.types().intern(TypeKind::Vector(span.element))?;
                let (object, fit) = self.new_array(array, vector)?;
                Spanned {
                    object,
                    start: ELEMENTS,
                    length: array.len(),
                    fit,
                }
            }
            Value::Literal(text) if takes_text => Spanned::text(text, Target::literal(text)),
            Value::String(text) if takes_text => Spanned::text(text, Target::new_string(text)),
            Value::Reference(reference)
                if let Some(actual) = self.type_of_object(reference)
                    && self.element_held_by(actual) == Some(span.element)
                    && (actual != TypeId::STRING || takes_text)
                    && let Some(elements) = reference
                        .address()
                        .and_then(|object| elements_in(self.machine, object)) =>
            {
                Spanned {
                    object: self.existing(reference)?,
                    start: elements.start,
                    length: elements.count as usize,
                    fit: Fit::EXACT,
                }
            }
            _ => return Ok(None),
        };
        Ok(Some(spanned))
    }

    /// What a span of a whole object of this type holds. `None` unless it is a vector or a string.
    pub(super) fn element_held_by(&mut self, ty: TypeId) -> Option<TypeId> {
        match *self.types().kind(ty) {
            TypeKind::Vector(element) => Some(element),
            _ => (ty == TypeId::STRING).then_some(CHAR),
        }
    }
}

/// The length of each dimension of arrays that nest `rank` deep, and whose rows are all alike.
fn lengths_of(array: &Array, rank: u32) -> Result<Vec<usize>, Mismatch> {
    let mut lengths = vec![array.len()];
    if rank == 1 {
        return Ok(lengths);
    }
    let mut of_first_row = None;
    for (index, row) in array.iter().enumerate() {
        let Value::Array(inner) = &*row else {
            return Err(Mismatch::new(format!("{row} is no row of elements")).in_element(index));
        };
        let own = lengths_of(inner, rank - 1).map_err(|mismatch| mismatch.in_element(index))?;
        let first: &Vec<usize> = of_first_row.get_or_insert_with(|| own.clone());
        if own != *first {
            let own = counted(own.iter().product::<usize>(), "element");
            let reason = format!("a row with {own} has another shape than the first row");
            return Err(Mismatch::new(reason).in_element(index));
        }
    }
    lengths.extend(of_first_row.unwrap_or_default());
    lengths.resize(rank as usize, 0);
    Ok(lengths)
}

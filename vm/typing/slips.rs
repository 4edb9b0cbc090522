//! Guesses which slip left the wrong operands on the stack, for the help line.

use super::demands::Demand;
use super::needs::{Need, wording_of};
use super::site::{Misfit, Site};
use super::stacks::Stacks;
use super::values::{Kind, Source, StackType, spelling_of};
use crate::metadata::{Arithmetic, Operation, Position};
use crate::types::{TypeId, Types};

/// No other order is tried for more operands than this.
const MAX_REORDERED: usize = 8;

impl Stacks {
    /// `None` if the instruction's operands are all of the right kind.
    pub(super) fn likely_slip(&self, types: &mut Types, position: Position) -> Option<String> {
        match Site::at(types, self, position) {
            Some(mut site) => site.likely_slip(),
            None => self.missing_operand(types, position),
        }
    }

    fn missing_operand(&self, types: &mut Types, position: Position) -> Option<String> {
        let demands = self.demands(types, position);
        Some(match (self.operation(position), &demands[..]) {
            (Operation::Return, _) => {
                format!("push the method's result, {}", listed(types, &demands))
            }
            (_, [Demand::Receiver(_), ..]) => {
                "an instance method takes its receiver first, and then its arguments".into()
            }
            (_, [Demand::Owner(_), ..]) => {
                "push the field's owner first; a static field has `ldsfld` and `stsfld`".into()
            }
            (_, []) => return None,
            _ => format!("it takes {}", listed(types, &demands)),
        })
    }
}

impl Site<'_> {
    fn likely_slip(&mut self) -> Option<String> {
        if let [Demand::Number | Demand::Anything, ..] = self.demands[..] {
            return self.slip_in_arithmetic();
        }
        let unfit = (0..self.operands.len()).find(|&at| !self.fits(at, self.demands[at]));
        if unfit.is_some() && self.fits_in_another_order() {
            return Some(self.right_order());
        }
        let misfit = self.misused_operand().or_else(|| {
            Some(Misfit {
                demand: self.demands[unfit?],
                source: self.operands[unfit?].sources[0],
            })
        })?;
        let way = self.way_to_mend(misfit);
        Some(way.unwrap_or_else(|| format!("it takes {}", listed(self.types, &self.demands))))
    }

    fn way_to_mend(&mut self, Misfit { demand, source }: Misfit) -> Option<String> {
        let need = Need::of(self.types, demand)?;
        match (need, source.ty.kind(self.types)?) {
            _ if matches!(
                (demand, self.operation),
                (Demand::Value(_), Operation::CallIndirect(_))
            ) =>
            {
                Some(
                    "push a function pointer last, as `ldftn` does; call a delegate's `Invoke`"
                        .into(),
                )
            }
            (Need::Address(target), _) => self.way_to_address(target, source),
            (Need::Object(_), Kind::ManagedPointer) if self.is_value_receiver(demand, source) => {
                let target = self.spelt(self.target_of(source)?);
                Some(format!(
                    "call it with `constrained. {target}` and `callvirt`, or `box` the value"
                ))
            }
            (_, Kind::ManagedPointer) => self.way_to_value(source),
            (Need::Object(class), _) => self.way_to_object(demand, class, source),
            (Need::Value(ty, _), Kind::Reference) => self.way_out_of_box(ty, source),
            (Need::Value(_, kind), found) => conversion(found, kind),
        }
    }

    /// Whether all operands would fit if one of them, or all, were pushed at another time.
    fn fits_in_another_order(&mut self) -> bool {
        let count = self.operands.len();
        if count > MAX_REORDERED {
            return false;
        }
        let written: Vec<usize> = (0..count).collect();
        let mut orders = vec![written.iter().rev().copied().collect()];
        for from in 0..count {
            for to in 0..count {
                let mut order = written.clone();
                let moved = order.remove(from);
                order.insert(to, moved);
                orders.push(order);
            }
        }
        orders.into_iter().any(|order: Vec<usize>| {
            (0..count).all(|place| self.fits(order[place], self.demands[place]))
        })
    }

    fn right_order(&mut self) -> String {
        if let Demand::Receiver(_) = self.demands[0]
            && !self.fits(0, self.demands[0])
        {
            return "push the receiver first, and then the arguments in their order".into();
        }
        let order = listed(self.types, &self.demands);
        format!("the operands are in another order: push {order}")
    }

    fn slip_in_arithmetic(&mut self) -> Option<String> {
        let string = StackType::Of(TypeId::STRING);
        if let Operation::Arithmetic(Arithmetic::Add) = self.operation
            && self.operands.iter().any(|operand| operand.ty() == string)
        {
            return Some(JOIN_STRINGS.into());
        }
        let kinds: Vec<Option<Kind>> = (0..self.operands.len()).map(|at| self.kind(at)).collect();
        let is_numeric = self.demands[0] == Demand::Number || kinds.contains(&Some(Kind::Float));
        for (operand, &kind) in kinds.iter().enumerate() {
            let source = self.operands[operand].sources[0];
            match kind? {
                Kind::Struct(ty) if !matches!(self.operation, Operation::Dup | Operation::Pop) => {
                    let name = self.spelt(ty);
                    return Some(format!(
                        "IL has no operators for structs: call a method of `{name}`, or load a field"
                    ));
                }
                Kind::ManagedPointer if is_numeric => return self.way_to_value(source),
                Kind::Reference if is_numeric => return Some(UNBOX_NUMBER.into()),
                _ => {}
            }
        }
        let float_count = kinds
            .iter()
            .filter(|&&kind| kind == Some(Kind::Float))
            .count();
        match (float_count, kinds.len()) {
            (0, _) if matches!(self.operation, Operation::CheckFinite) => {
                conversion(Kind::Int32, Kind::Float)
            }
            (0, _) => None,
            _ if self.takes_only_integers() => conversion(Kind::Float, Kind::Int32),
            (1, 2) => Some("convert the integer with `conv.r8`".into()),
            _ => None,
        }
    }

    /// For arithmetic that gave an address, since it was given one.
    fn slip_in_earlier_arithmetic(&mut self, result: Source) -> Option<String> {
        self.parts_of(result)
            .find_map(|part| match part.ty.kind(self.types)? {
                Kind::Reference if part.ty == StackType::Of(TypeId::STRING) => {
                    Some(JOIN_STRINGS.into())
                }
                Kind::Reference => Some(UNBOX_NUMBER.into()),
                Kind::ManagedPointer if pushes_address(self.producer(part)?) => {
                    self.way_to_value(part)
                }
                _ => None,
            })
    }

    fn takes_only_integers(&self) -> bool {
        use Arithmetic::{And, DivideUnsigned, Or, RemainderUnsigned, Xor};
        match *self.operation {
            Operation::Arithmetic(And | Or | Xor | DivideUnsigned | RemainderUnsigned) => true,
            Operation::Arithmetic(kind) => kind.is_shift(),
            _ => matches!(self.operation, Operation::Not),
        }
    }

    fn way_to_address(&mut self, target: Option<TypeId>, source: Source) -> Option<String> {
        let kind = target.and_then(|target| Kind::of(self.types, target));
        if source.ty.kind(self.types) == Some(Kind::Reference) && kind != Some(Kind::Reference) {
            let target = self.spelt(target?);
            return Some(format!("`unbox {target}` gives the address in a box"));
        }
        Some(match self.producer(source).and_then(loads_of) {
            Some(Loads { value, address }) => {
                format!("use `{address}` in place of `{value}`, to push the address")
            }
            None => "store the value in a local, and push its address with `ldloca`".into(),
        })
    }

    fn way_to_value(&mut self, source: Source) -> Option<String> {
        let producer = self.producer(source)?;
        if let Some(Loads { value, address }) = loads_of(producer)
            && pushes_address(producer)
        {
            return Some(format!(
                "use `{value}` in place of `{address}`, to push the value"
            ));
        }
        if let Operation::Arithmetic(_) = producer {
            return self.slip_in_earlier_arithmetic(source);
        }
        let target = self.spelt(self.target_of(source)?);
        Some(format!("load the value with `ldobj {target}`"))
    }

    fn way_to_object(
        &mut self,
        demand: Demand,
        class: Option<TypeId>,
        source: Source,
    ) -> Option<String> {
        let ty = source.ty.declared()?;
        let name = self.spelt(ty);
        match (demand, class) {
            (Demand::Array, _) => None,
            _ if matches!(self.operation, Operation::Box(_)) => {
                Some(format!("name the value's own type, as in `box {name}`"))
            }
            (_, Some(TypeId::STRING)) => Some(format!(
                "turn the `{name}` into a string with `ToString`, or choose an overload that takes it"
            )),
            (_, Some(class)) if !self.types.is_assignable(ty, class) => None,
            _ => Some(format!("`box {name}` makes an object of the value")),
        }
    }

    fn way_out_of_box(&mut self, ty: TypeId, source: Source) -> Option<String> {
        let may_be_box = match source.ty {
            StackType::Of(class) => self.types.is_assignable(ty, class),
            StackType::Boxed(_) => true,
            StackType::Null | StackType::Unknown => false,
        };
        let name = self.spelt(ty);
        may_be_box.then(|| format!("`unbox.any {name}` takes the value out of its box"))
    }

    /// Whether the pointer is to a value whose box would be a fit receiver.
    fn is_value_receiver(&mut self, demand: Demand, source: Source) -> bool {
        let (Demand::Receiver(Some(owner)), Some(target)) = (demand, self.target_of(source)) else {
            return false;
        };
        self.types.is_value_type(target) == Ok(true) && self.types.is_assignable(target, owner)
    }

    fn spelt(&self, ty: TypeId) -> String {
        spelling_of(self.types, ty)
    }
}

const JOIN_STRINGS: &str = "to join strings, call `String::Concat`";
const UNBOX_NUMBER: &str = "take a number out of its box with `unbox.any`";

/// What an instruction takes, in order.
fn listed(types: &mut Types, demands: &[Demand]) -> String {
    if demands.len() > MAX_REORDERED {
        return "one value for each parameter, in their order".into();
    }
    let wordings: Vec<String> = demands.iter().map(|&one| wording_of(types, one)).collect();
    wordings.join(", then ")
}

/// The two instructions that read one kind of place.
struct Loads {
    value: &'static str,
    address: &'static str,
}

/// The pair that the operation is one of.
fn loads_of(operation: &Operation) -> Option<Loads> {
    use Operation::*;
    let [value, address] = match operation {
        LoadArgument(_) | LoadArgumentAddress(_) => ["ldarg", "ldarga"],
        LoadLocal(_) | LoadLocalAddress(_) => ["ldloc", "ldloca"],
        LoadField(_) | LoadFieldAddress(_) => ["ldfld", "ldflda"],
        LoadStaticField(_) | LoadStaticFieldAddress(_) => ["ldsfld", "ldsflda"],
        LoadElement(_) | LoadElementAddress(_) => ["ldelem", "ldelema"],
        UnboxAny(_) | Unbox(_) => ["unbox.any", "unbox"],
        _ => return None,
    };
    Some(Loads { value, address })
}

fn pushes_address(operation: &Operation) -> bool {
    use Operation::*;
    matches!(
        operation,
        LoadArgumentAddress(_)
            | LoadLocalAddress(_)
            | LoadFieldAddress(_)
            | LoadStaticFieldAddress(_)
            | LoadElementAddress(_)
            | Unbox(_)
    )
}

fn conversion(from: Kind, to: Kind) -> Option<String> {
    let instruction = match (from, to) {
        (Kind::Struct(_), _) => return None,
        (_, Kind::Int32) => "conv.i4",
        (_, Kind::Int64) => "conv.i8",
        (_, Kind::NativeInt) => "conv.i",
        (_, Kind::Float) => "conv.r8",
        _ => return None,
    };
    Some(format!("convert the number with `{instruction}`"))
}

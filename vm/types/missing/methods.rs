//! A method that is not found, and how the reference differs from the nearest that is declared.

use std::sync::Arc;

use super::members::{ARGUMENT_FOR_PARAMETER, MemberKind, ONLY_LOOKS_ALIKE};
use crate::metadata::{Convention, MethodDecl, MethodRef, Primitive, TypeName, TypeSig};
use crate::types::member_search::{FEW_OVERLOADS, Level};
use crate::types::signatures::ComparableSignature;
use crate::types::{ExceptionKind, Problem, Scope, TypeId, Types};
use crate::wording::counted;

/// How many of a type's interfaces are searched for a method of the wanted name.
const MOST_INTERFACES: usize = 64;

/// A reference that no method answers.
pub(in crate::types) struct SoughtMethod<'a> {
    pub reference: &'a MethodRef,
    /// With each type parameter left as it is.
    pub signature: ComparableSignature,
    /// The type that the reference names, and then all from which it could inherit the method.
    pub levels: Vec<Level>,
    pub scope: &'a Scope,
}

impl SoughtMethod<'_> {
    fn named(&self) -> TypeId {
        self.levels[0].owner
    }

    fn is_constructor(&self) -> bool {
        self.reference.name.starts_with('.')
    }
}

/// A method of the wanted name.
struct Overload {
    level: Level,
    declaration: Arc<MethodDecl>,
    difference: Difference,
}

/// How a declaration differs from the reference. The weightiest part comes first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Difference {
    /// Zero if the parameters are the same, at least once type arguments are put in.
    of_parameters: usize,
    in_arity: bool,
    in_result: bool,
    /// The types are the same only once type arguments are put in.
    has_arguments_put_in: bool,
    in_this: bool,
}

impl Types {
    #[cold]
    pub(in crate::types) fn missing_method(&mut self, sought: &SoughtMethod) -> Problem {
        let reference = sought.reference;
        let named = sought.named();
        let nearest = self.nearest_overload(sought);
        let may_be_in_dotnet =
            self.is_stand_in(named) && !nearest.as_ref().is_some_and(|it| it.rules_out(sought));
        let problem = if may_be_in_dotnet {
            self.not_in_library(reference, sought.scope.assembly)
        } else {
            let returns = self.type_in_message(&reference.signature.returns);
            let method = self.method_in_message(named, &reference.name, &reference.signature);
            let message = format!("Method not found: '{returns} {method}'.");
            Problem::throws(ExceptionKind::MissingMethod, message)
        };
        let help = if nearest.is_none()
            && let Some(help) = self.help_with_unusable_overload(sought)
        {
            Some(help)
        } else if sought.is_constructor() {
            self.help_with_constructor(sought, nearest)
        } else if let Some(nearest) = nearest {
            Some(self.help_with_signature(sought, &nearest))
        } else {
            self.help_with_method_name(sought)
        };
        problem.with_help(help)
    }

    fn nearest_overload(&mut self, sought: &SoughtMethod) -> Option<Overload> {
        let mut candidates = Vec::new();
        for &level in &sought.levels {
            self.add_overloads(level, sought, &mut candidates);
        }
        // A method of an interface is found only through the interface that declares it.
        if candidates.is_empty() && !sought.is_constructor() {
            for level in self.interface_levels(sought.levels[0]) {
                self.add_overloads(level, sought, &mut candidates);
            }
        }
        candidates.into_iter().min_by_key(|it| it.difference)
    }

    fn interface_levels(&mut self, named: Level) -> Vec<Level> {
        let interfaces = self.interfaces(named.open).unwrap_or_default();
        let mut levels = Vec::new();
        for &open in interfaces.iter().take(MOST_INTERFACES) {
            if let Ok(owner) = self.substitute(open, named.owner) {
                levels.push(Level { owner, open });
            }
        }
        levels
    }

    fn add_overloads(&mut self, level: Level, sought: &SoughtMethod, found: &mut Vec<Overload>) {
        let Some(class) = self.class_of(level.owner) else {
            return;
        };
        let name = &sought.reference.name;
        let mut indices = self.likely_overloads(level.open, name, &sought.signature.parameters);
        if indices.is_empty() {
            indices.extend(
                self.overload_indices(class, name)
                    .iter()
                    .copied()
                    .take(FEW_OVERLOADS),
            );
        }
        for index in indices.into_iter().take(FEW_OVERLOADS) {
            let declaration = self.class_declaration(class).methods[index as usize]
                .shared()
                .clone();
            if self.may_suggest(class, declaration.access())
                && let Ok(difference) = self.difference(sought, level, &declaration)
            {
                found.push(Overload {
                    level,
                    declaration,
                    difference,
                });
            }
        }
    }

    /// Fails if the declaration has a type that is missing, and so is of no use.
    fn difference(
        &mut self,
        sought: &SoughtMethod,
        level: Level,
        declaration: &MethodDecl,
    ) -> Result<Difference, Problem> {
        let reference = sought.reference;
        let arity = declaration.type_parameters.len();
        let open = self.signature_in(level.open, declaration)?;
        let as_declared = self.compare(&open, &sought.signature);

        let method_arguments = self.resolve_all(&reference.type_arguments, sought.scope);
        let method_arguments = method_arguments.ok().filter(|given| given.len() == arity);
        let declared_scope = Scope {
            method_arguments,
            ..self.type_scope(level.owner)
        };
        let closed = self.comparable(&declaration.signature, arity, &declared_scope);
        // Whoever puts type arguments in may mean the parameters of either the callee or the
        // caller.
        let callee_scope = Scope {
            assembly: sought.scope.assembly,
            class_arguments: Some(self.type_arguments(sought.named()).clone()),
            ..declared_scope
        };
        let mut best = as_declared;
        for scope in [&callee_scope, sought.scope] {
            if let Ok(closed) = &closed
                && let Ok(written) = self.comparable(&reference.signature, arity, scope)
            {
                best = best.min(Difference {
                    has_arguments_put_in: true,
                    ..self.compare(closed, &written)
                });
            }
        }
        Ok(Difference {
            in_arity: arity != reference.arity as usize,
            in_this: declaration.signature.has_this != reference.signature.has_this,
            ..best
        })
    }

    /// A parameter counts for less if it would take the written type, and for more if it is
    /// missing.
    fn compare(&mut self, own: &ComparableSignature, written: &ComparableSignature) -> Difference {
        let mut of_parameters = 4 * own.parameters.len().abs_diff(written.parameters.len());
        for (&own, &written) in own.parameters.iter().zip(written.parameters.iter()) {
            if own == written {
                continue;
            }
            let would_take = (own == TypeId::INT32 && is_small_integer(written))
                || (written.primitive().is_none() && self.is_assignable(written, own));
            of_parameters += if would_take { 1 } else { 2 };
        }
        Difference {
            of_parameters,
            in_result: own.returns != written.returns,
            ..Difference::default()
        }
    }

    fn help_with_signature(&self, sought: &SoughtMethod, nearest: &Overload) -> String {
        let reference = sought.reference;
        let declaration = &nearest.declaration;
        let difference = nearest.difference;
        let meant = self.reference_to(nearest, reference);
        let is_of_interface =
            self.is_interface(nearest.level.owner) && nearest.level.owner != sought.named();
        let only_this = Difference {
            in_this: true,
            ..Difference::default()
        };
        if difference == only_this && !is_of_interface {
            return help_with_this(declaration);
        }
        if difference == Difference::default()
            && reference.signature.convention == Convention::VarArg
        {
            return "it is not declared `vararg`, so leave that word out".to_owned();
        }
        if meant.to_string() == reference.to_string() {
            return ONLY_LOOKS_ALIKE.to_owned();
        }

        let mut reasons = Vec::new();
        if is_of_interface {
            reasons.push("an interface declares it".to_owned());
        }
        if difference.in_this && !declaration.signature.has_this {
            reasons.push("it is static, so it needs `call`".to_owned());
        }
        if difference.in_arity {
            reasons.push(match declaration.type_parameters.len() {
                0 => "it takes no type arguments".to_owned(),
                count => format!("it takes {}", counted(count, "type argument")),
            });
        } else if difference.of_parameters == 0 && difference.in_result {
            reasons.push(format!("it returns `{}`", declaration.signature.returns));
        } else if difference.of_parameters == 0 && difference.has_arguments_put_in {
            reasons.push(ARGUMENT_FOR_PARAMETER.to_owned());
        }
        if reasons.is_empty() {
            format!("did you mean `{meant}`?")
        } else {
            format!("{}: did you mean `{meant}`?", reasons.join(", and "))
        }
    }

    /// Where the written type arguments are too few or too many, the parameters' names stand in.
    fn reference_to(&self, overload: &Overload, written: &MethodRef) -> MethodRef {
        let declaration = &overload.declaration;
        let type_arguments = if overload.difference.in_arity {
            let parameters = declaration.type_parameters.iter();
            parameters
                .map(|it| TypeSig::Named(TypeName::top_level(None, it.name.clone()).into()))
                .collect()
        } else {
            written.type_arguments.clone()
        };
        MethodRef {
            owner: self.owner_to_write(overload.level, written.owner.as_ref()),
            name: written.name.clone(),
            signature: declaration.signature.clone(),
            arity: declaration.type_parameters.len() as u32,
            type_arguments,
        }
    }

    /// For a method of the wanted name that no reference can match, since it names a missing class.
    fn help_with_unusable_overload(&mut self, sought: &SoughtMethod) -> Option<String> {
        let name = &sought.reference.name;
        sought.levels.iter().find_map(|level| {
            let class = self.class_of(level.owner)?;
            let &index = self.overload_indices(class, name).first()?;
            let declaration = self.class_declaration(class).methods[index as usize]
                .shared()
                .clone();
            let mention = self.signature_in(level.open, &declaration).err()?.mention?;
            Some(format!(
                "the declaration of `{name}` names the class `{}`, which is not found",
                mention.name
            ))
        })
    }

    fn help_with_constructor(
        &mut self,
        sought: &SoughtMethod,
        nearest: Option<Overload>,
    ) -> Option<String> {
        let named = sought.named();
        let name = &sought.reference.name;
        let class = self.class_path(self.class_of(named)?, '/');
        let is_for_instance = &**name == ".ctor";
        if is_for_instance
            && sought.signature.parameters.is_empty()
            && self.is_value_type(named) == Ok(true)
        {
            return Some(format!(
                "`{class}` has no constructor without parameters: `initobj` gives a struct its \
                 default value"
            ));
        }
        if let Some(nearest) = nearest {
            return Some(self.help_with_signature(sought, &nearest));
        }
        if self.is_stand_in(named) || self.has_method_named(&sought.levels, name) {
            None
        } else if !is_for_instance {
            Some(format!("`{class}` declares no `{name}`"))
        } else if self.is_interface(named) {
            Some(format!("`{class}` is an interface, and has no constructor"))
        } else {
            Some(format!(
                "`{class}` declares no constructor, and none is inherited or implied: give it a \
                 `.ctor`"
            ))
        }
    }

    fn help_with_method_name(&mut self, sought: &SoughtMethod) -> Option<String> {
        let name = &sought.reference.name;
        let levels = &sought.levels;
        let getter = format!("get_{name}");
        if self.has_method_named(levels, &getter) {
            return Some(format!("`{name}` is a property: did you mean `{getter}`?"));
        }
        let is_field = |level: &Level| {
            self.is_user_type(level.owner) && self.field_named(level.owner, name).is_some()
        };
        if levels.iter().any(is_field) {
            return Some(format!("`{name}` is a field, and no method"));
        }
        match self.near_inherited_member(levels, MemberKind::Method, name) {
            Some(meant) => Some(format!("did you mean `{meant}`?")),
            None => self.other_home(sought.named(), MemberKind::Method, name),
        }
    }
}

impl Overload {
    /// Whether a class that has this method cannot have the one that is sought as well. C# has no
    /// overloads that differ only in being static or in their result, but for conversions.
    fn rules_out(&self, sought: &SoughtMethod) -> bool {
        let difference = self.difference;
        self.level.owner == sought.named()
            && !self.declaration.name.starts_with("op_")
            && difference.of_parameters == 0
            && !difference.in_arity
            && !difference.has_arguments_put_in
            && (difference.in_this || difference.in_result)
    }
}

/// It suggests no reference, since `callvirt` implies `instance` and so the right one may read just
/// as the wrong one does.
fn help_with_this(declaration: &MethodDecl) -> String {
    let name = &declaration.name;
    if declaration.signature.has_this {
        format!(
            "`{name}` is not static: write `instance` before its return type, and push the object \
             before the arguments"
        )
    } else {
        format!("`{name}` is static: use `call`, with no `instance` and no object")
    }
}

fn is_small_integer(ty: TypeId) -> bool {
    use Primitive::{I1, I2, U1, U2};
    matches!(ty.primitive(), Some(I1 | U1 | I2 | U2))
}

//! A field that is not found, and how the reference differs from what is declared.

use super::members::{ARGUMENT_FOR_PARAMETER, MemberKind, ONLY_LOOKS_ALIKE};
use crate::metadata::FieldRef;
use crate::types::member_search::Level;
use crate::types::{ExceptionKind, Field, Problem, Scope, TypeId, Types};

impl Types {
    /// `levels` are the type that the reference names, and then its bases.
    #[cold]
    pub(in crate::types) fn missing_field(
        &mut self,
        reference: &FieldRef,
        levels: &[Level],
        scope: &Scope,
    ) -> Problem {
        let named = levels[0].owner;
        let name = &reference.name;
        let namesake = levels.iter().find_map(|&level| {
            let field = self.field_named(level.owner, name)?;
            let access = self.field_declaration(field).access();
            let may_suggest = self.may_suggest(self.field_class(field), access);
            may_suggest.then_some((level, field))
        });
        // A class of .NET has only one field of a name.
        let problem = if self.is_stand_in(named) && namesake.is_none() {
            self.not_in_library(reference, scope.assembly)
        } else {
            let message = format!("Field not found: '{}.{name}'.", self.short_display(named));
            Problem::throws(ExceptionKind::MissingField, message)
        };
        let help = match namesake {
            Some((level, field)) => Some(self.help_with_type(reference, level, field, scope)),
            None => self.help_with_field_name(reference, named, levels),
        };
        problem.with_help(help)
    }

    /// For a reference that has the field's name, and not its type.
    fn help_with_type(
        &mut self,
        reference: &FieldRef,
        level: Level,
        field: Field,
        scope: &Scope,
    ) -> String {
        let meant = FieldRef {
            owner: self.owner_to_write(level, reference.owner.as_ref()),
            name: reference.name.clone(),
            ty: self.field_declaration(field).ty.clone(),
        };
        let declared = meant.ty.to_string();
        let written = reference.ty.to_string();
        if meant.to_string() == reference.to_string() {
            return ONLY_LOOKS_ALIKE.to_owned();
        }
        let open = self.field_type(Field {
            owner: level.open,
            ..field
        });
        let has_arguments_put_in = self.field_type(field) != open
            && self.field_type(field) == self.resolve(&reference.ty, scope);
        if has_arguments_put_in || declared == written {
            format!("{ARGUMENT_FOR_PARAMETER}: did you mean `{meant}`?")
        } else {
            format!("its type is `{declared}`, not `{written}`")
        }
    }

    fn help_with_field_name(
        &mut self,
        reference: &FieldRef,
        named: TypeId,
        levels: &[Level],
    ) -> Option<String> {
        let name = &reference.name;
        let getter = format!("get_{name}");
        if self.has_method_named(levels, &getter) {
            return Some(format!(
                "`{name}` is a property: call its method `{getter}`"
            ));
        }
        if self.has_method_named(levels, name) {
            return Some(format!("`{name}` is a method, and no field"));
        }
        match self.near_inherited_member(levels, MemberKind::Field, name) {
            Some(meant) => Some(format!("did you mean `{meant}`?")),
            None => self.other_home(named, MemberKind::Field, name),
        }
    }
}

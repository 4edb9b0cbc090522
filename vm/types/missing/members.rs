//! What the searches for a method and for a field that may have been meant share.

use rustc_hash::FxHashMap;

use super::dictionary::Dictionary;
use crate::metadata::{Access, ClassDecl, GLOBAL_CLASS, Name, TypeSig};
use crate::spelling::slips;
use crate::types::member_search::Level;
use crate::types::{ClassId, TypeId, Types};

/// What people write, when a signature has a type parameter.
pub const ARGUMENT_FOR_PARAMETER: &str =
    "a reference keeps `!0` or `!!0` where the declaration has a type parameter";

/// For a declaration that reads just as the reference does.
pub const ONLY_LOOKS_ALIKE: &str = "its declaration has a class of the same name from another \
                                    assembly, or a function pointer with another convention";

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum MemberKind {
    Method,
    Field,
    NestedClass,
}

/// For each name, the first of the classes of IL text that has such a member.
pub type Homes = FxHashMap<Name, ClassId>;

impl MemberKind {
    /// The names of the class's members of this kind, each with its access.
    fn members_of(self, class: &ClassDecl) -> Vec<(Name, Access)> {
        match self {
            Self::Method => {
                let methods = class.methods.iter();
                methods.map(|it| (it.name.clone(), it.access())).collect()
            }
            Self::Field => {
                let fields = class.fields.iter();
                fields.map(|it| (it.name.clone(), it.access())).collect()
            }
            Self::NestedClass => {
                let nested = class.nested.iter();
                nested
                    .map(|it| (it.name.clone(), it.nested_access()))
                    .collect()
            }
        }
    }
}

impl Types {
    /// What a stand-in keeps to itself is not in .NET, and so is never suggested.
    pub(super) fn may_suggest(&self, class: ClassId, access: Access) -> bool {
        !self.class(class).assembly.treatment().is_stand_in
            || matches!(
                access,
                Access::Public | Access::Family | Access::FamilyOrAssembly
            )
    }

    /// The name of one of the class's own members that is near `wanted`.
    pub(super) fn near_member(
        &mut self,
        class: ClassId,
        kind: MemberKind,
        wanted: &str,
    ) -> Option<Name> {
        if !self.names.members.contains_key(&(class, kind)) {
            let mut members = kind.members_of(self.class_declaration(class));
            members.retain(|&(_, access)| self.may_suggest(class, access));
            let dictionary = Dictionary::new(members.into_iter().map(|(name, _)| name));
            self.names.members.insert((class, kind), dictionary);
        }
        let meant = self.names.members[&(class, kind)].closest(wanted)?;
        // What a stand-in lacks is most often a real member of .NET's.
        let is_stand_in = self.class(class).assembly.treatment().is_stand_in;
        (!is_stand_in || slips(wanted, meant) <= Some(1)).then(|| meant.into())
    }

    /// As `near_member`, in the first of these types that has one. Constructors are not inherited.
    pub(super) fn near_inherited_member(
        &mut self,
        levels: &[Level],
        kind: MemberKind,
        wanted: &str,
    ) -> Option<Name> {
        for (depth, level) in levels.iter().enumerate() {
            if let Some(class) = self.class_of(level.owner)
                && let Some(meant) = self.near_member(class, kind, wanted)
                && (depth == 0 || !meant.starts_with('.'))
            {
                return Some(meant);
            }
        }
        None
    }

    /// Where else IL text has a member of just this name, as the words of a help.
    pub(super) fn other_home(
        &mut self,
        named: TypeId,
        kind: MemberKind,
        name: &Name,
    ) -> Option<String> {
        if !self.is_user_type(named) {
            return None;
        }
        if !self.names.homes.contains_key(&kind) {
            let mut homes = Homes::default();
            for class in self.text_classes() {
                for (name, _) in kind.members_of(self.class_declaration(class)) {
                    homes.entry(name).or_insert(class);
                }
            }
            self.names.homes.insert(kind, homes);
        }
        let home = *self.names.homes[&kind].get(name)?;
        if Some(home) == self.class_of(named) {
            return None;
        }
        let path = self.class_path(home, '/');
        if path != GLOBAL_CLASS {
            Some(format!("did you mean `{path}::{name}`?"))
        } else if self.class_assembly(home) == self.assembly_of(named) {
            Some(format!("`{name}` is global, so write it with no class"))
        } else {
            None
        }
    }

    /// Whether one of the types declares a method of this name that could be suggested.
    pub(super) fn has_method_named(&self, levels: &[Level], name: &str) -> bool {
        let mut classes = levels.iter().filter_map(|level| self.class_of(level.owner));
        classes.any(|class| {
            let methods = &self.class_declaration(class).methods;
            let mut indices = self.overload_indices(class, name).iter();
            indices.any(|&index| self.may_suggest(class, methods[index as usize].access()))
        })
    }

    /// What to write before the `::`, so that a member of `level` is found by its own signature.
    pub(super) fn owner_to_write(
        &self,
        level: Level,
        written: Option<&TypeSig>,
    ) -> Option<TypeSig> {
        let is_plain_class =
            self.type_arguments(level.owner).is_empty() && !self.is_interface(level.owner);
        if is_plain_class {
            written.cloned()
        } else {
            Some(self.as_written(level.owner))
        }
    }
}

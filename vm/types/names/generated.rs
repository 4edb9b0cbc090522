//! Reads the names that compilers make up, to tell what the user wrote.
//!
//! | Written | Compiled to | Named |
//! |---|---|---|
//! | a lambda | `Shop/<>c::<Sell>b__0_0`, in F# `Shop/sell@12::Invoke` | `Shop::Sell.{lambda}` |
//! | a local function | `Shop::<Sell>g__Price\|0_0` | `Shop::Sell.Price` |
//! | an iterator or `async` body | `Shop/<Sell>d__0::MoveNext` | `Shop::Sell` |
//! | top-level statements | `Program::<Main>$` | `Program::{top-level}` |

use crate::metadata::{GLOBAL_CLASS, Name};
use crate::types::{ClassId, MethodDefinition, Types};

pub const TOP_LEVEL: &str = "{top-level}";
const LAMBDA: &str = "{lambda}";
/// A lambda in an iterator in a local function has three names, one in another.
const DEEPEST_NAME: u32 = 8;

/// A name that C# made, which has the form `<origin>kind`.
struct MadeName<'a> {
    /// The name of what it was made from, which may itself be a made one.
    origin: &'a str,
    kind: &'a str,
}

impl<'a> MadeName<'a> {
    fn of(name: &'a str) -> Option<Self> {
        let (origin, kind) = name.strip_prefix('<')?.rsplit_once('>')?;
        Some(Self { origin, kind })
    }
}

/// What a compiler made a class for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MadeClass {
    Closure,
    StateMachine,
}

impl MadeClass {
    pub fn of(name: &str) -> Option<Self> {
        match MadeName::of(name) {
            Some(made) if made.kind.starts_with('c') => Some(Self::Closure),
            Some(made) if made.kind.starts_with('d') => Some(Self::StateMachine),
            Some(_) => None,
            // F# names both alike, and only a method's own is ever looked into.
            None => f_sharp_binding(name).map(|_| Self::StateMachine),
        }
    }
}

/// What a field of a [`MadeClass`] stands for.
pub enum MadeField<'a> {
    Variable(&'a str),
    /// A local of a state machine, with the number of its scope, which counts from 1.
    Hoisted {
        name: &'a str,
        number: usize,
    },
}

impl<'a> MadeField<'a> {
    /// `None` for a field that only the compiler uses.
    pub fn of(name: &'a str) -> Option<Self> {
        match MadeName::of(name) {
            None if name.contains(['<', '@']) => None,
            None => Some(Self::Variable(name)),
            Some(made) if made.kind == "4__this" => Some(Self::Variable("this")),
            Some(made) if made.origin.is_empty() => None,
            Some(made) => Some(Self::Hoisted {
                name: made.origin,
                number: made.kind.strip_prefix("5__")?.parse().ok()?,
            }),
        }
    }
}

impl Types {
    pub fn made_class(&self, class: ClassId) -> Option<MadeClass> {
        MadeClass::of(&self.class(class).name)
    }

    /// As `definition_path`, but as the user wrote it if the method is in a compiled file. The
    /// reader of IL text has the compiler's names before them, so those stay.
    pub fn written_path(&self, method: MethodDefinition) -> String {
        if self.debug_info_around(method).is_none() {
            return self.definition_path(method);
        }
        let Some(name) = self.written_name(method) else {
            return self.definition_path(method);
        };
        let class = self.written_class_path(method.class);
        if class.is_empty() || class == GLOBAL_CLASS {
            name
        } else {
            format!("{class}::{name}")
        }
    }

    /// Whether it has code of an iterator or an `async` method, and so goes by that one's name.
    pub fn is_state_machine_body(&self, method: MethodDefinition) -> bool {
        let name = &*self.declaration_of(method).name;
        self.made_class(method.class) == Some(MadeClass::StateMachine)
            && (matches!(name, "MoveNext" | "GenerateNext") || name.starts_with("<>m__Finally"))
    }

    /// `None` for what a compiler's class needs for itself, such as its constructor.
    fn written_name(&self, method: MethodDefinition) -> Option<String> {
        let own = &*self.declaration_of(method).name;
        let class = &*self.class(method.class).name;
        if MadeClass::of(class).is_none() {
            return Some(written(own, DEEPEST_NAME));
        }
        if self.is_state_machine_body(method) {
            return self.state_machine_origin(method);
        }
        if let Some(binding) = f_sharp_binding(class) {
            return (own == "Invoke").then(|| format!("{binding}.{LAMBDA}"));
        }
        MadeName::of(own).map(|_| written(own, DEEPEST_NAME))
    }

    fn state_machine_origin(&self, body: MethodDefinition) -> Option<String> {
        if let Some(kickoff) = self.kickoff_name(body) {
            return Some(written(kickoff, DEEPEST_NAME));
        }
        let class = &*self.class(body.class).name;
        match MadeName::of(class) {
            // A class's name cannot have the dots of an explicit implementation's.
            Some(made) => Some(written(&made.origin.replace('-', "."), DEEPEST_NAME)),
            None => f_sharp_binding(class).map(str::to_owned),
        }
    }

    /// By the PDB, the method whose body this is, in the class around the state machine.
    fn kickoff_name(&self, body: MethodDefinition) -> Option<&Name> {
        let token = self.debug_info_of(body)?.kickoff?;
        let around = self.class_declaration(self.class(body.class).enclosing?);
        let index = around
            .methods
            .binary_search_by_key(&token, |method| method.token);
        Some(&around.methods[index.ok()?].name)
    }

    /// Without the classes that a compiler made.
    fn written_class_path(&self, class: ClassId) -> String {
        let mut names = Vec::new();
        for class in std::iter::successors(Some(class), |&class| self.class(class).enclosing) {
            let name = &self.class(class).name;
            if MadeClass::of(name).is_none() {
                names.push(without_file_prefix(name));
            }
        }
        names.reverse();
        names.join("/")
    }
}

/// What the user would call the method that has this name, such as `Sell.{lambda}`.
pub fn written_method_name(name: &str) -> String {
    written(name, DEEPEST_NAME)
}

/// A method's own name. `depth` bounds how many names may lie one in another.
fn written(name: &str, depth: u32) -> String {
    let made = match MadeName::of(name) {
        Some(made) if depth > 0 => made,
        _ => return f_sharp_binding(name).unwrap_or(name).to_owned(),
    };
    if name == "<Main>$" {
        return TOP_LEVEL.to_owned();
    }
    let origin = written(made.origin, depth - 1);
    if made.kind.starts_with("b__") {
        return format!("{origin}.{LAMBDA}");
    }
    let function = made.kind.strip_prefix("g__");
    match function.and_then(|function| function.split_once('|')) {
        Some((function, _)) if origin == TOP_LEVEL => function.to_owned(),
        Some((function, _)) => format!("{origin}.{function}"),
        None => name.to_owned(),
    }
}

/// F# names a closure or an inner function after a binding and a line: `sell@12`, `sell@12-1`.
fn f_sharp_binding(name: &str) -> Option<&str> {
    let (binding, line) = name.rsplit_once('@')?;
    let has_line = line.starts_with(|first: char| first.is_ascii_digit());
    (has_line && !binding.is_empty()).then_some(binding)
}

/// C# names a `file` class `<Source>F0123ABCD__Name`, after any namespace.
pub fn without_file_prefix(name: &str) -> String {
    let (namespace, own) = name.split_at(name.find('<').unwrap_or(0));
    let hashed = MadeName::of(own).and_then(|made| made.kind.strip_prefix('F'));
    match hashed.and_then(|hashed| hashed.split_once("__")) {
        Some((_, own)) => format!("{namespace}{own}"),
        None => name.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::{DEEPEST_NAME, without_file_prefix, written};

    #[test]
    fn made_names_are_read_from_the_inside_out() {
        for (made, name) in [
            ("<<Main>$>b__0_0", "{top-level}.{lambda}"),
            ("<<Main>$>g__Sum|0_1", "Sum"),
            ("<.ctor>b__3_0", ".ctor.{lambda}"),
            ("<IList<T>.Add>g__Grow|2_0", "IList<T>.Add.Grow"),
            ("loop@12-1", "loop"),
            ("<Clone>$", "<Clone>$"),
            ("op_Append@", "op_Append@"),
        ] {
            assert_eq!(written(made, DEEPEST_NAME), name);
        }
    }

    #[test]
    fn a_file_class_keeps_its_namespace() {
        assert_eq!(without_file_prefix("A.B.<c>F01AB__D_E"), "A.B.D_E");
        assert_eq!(without_file_prefix("<Module>"), "<Module>");
    }
}

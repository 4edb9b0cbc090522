//! The commands that list the assemblies, and find a type or a method in one.

use cilvm::{MethodInfo, TypeInfo};

use super::flags::{Arguments, Flag};
use super::names::{method_table_of, methods_called, module_name, types_called, types_of_module};
use super::{methods, types};
use crate::debug::error::{CommandError, CommandResult};
use crate::debug::output::Align::{Left, Right};
use crate::debug::output::{Table, print, print_properties};
use crate::debug::session::Session;

pub const ASSEMBLIES: &[Flag] = &[
    Flag::needless("-verbose -v", "an assembly has no image or version to show"),
    Flag::refused("-name -n PATTERN", "`dumpmodule MODULE` shows one assembly"),
];

pub const DUMPMODULE: &[Flag] = &[
    Flag::new("-mt", "List its types, with their method tables"),
    Flag::needless("-prof", "no profiler changes a module"),
];

const SEPARATOR: &str = "--------------------------------------";

pub fn eeversion(_: &mut Session, _: &Arguments) -> CommandResult {
    let version = env!("CARGO_PKG_VERSION");
    print(format!("cilvm {version}, which follows .NET 10 on x64"));
    print("Workstation mode");
    Ok(())
}

/// The one domain has no address, so any that is given stands for it.
pub fn assemblies(session: &mut Session, _: &Arguments) -> CommandResult {
    print_assemblies(&session.vm.types());
    Ok(())
}

fn print_assemblies(types: &[TypeInfo]) {
    let mut by_assembly: Vec<&TypeInfo> = types.iter().collect();
    by_assembly.sort_by_key(|ty| &ty.assembly);
    let mut table = Table::new([("Method tables", Right), ("Module", Left)]);
    for own in by_assembly.chunk_by(|one, other| one.assembly == other.assembly) {
        let loaded = own.iter().filter(|ty| ty.method_table.is_some()).count();
        table.add([&loaded, &module_name(own[0].assembly.as_deref())]);
    }
    table.print();
}

pub fn dumpmodule(session: &mut Session, arguments: &Arguments) -> CommandResult {
    let types = types_of_module(session, arguments.operand(0))?;
    print_assemblies(&types);
    if arguments.has("-mt") {
        let mut table = Table::new([("MT", Right), ("TypeDef", Right), ("Name", Left)]);
        for ty in types
            .iter()
            .filter(|ty| ty.token.is_some() || ty.method_table.is_some())
        {
            let token = ty.token.map(|token| format!("{token:#010x}"));
            table.add([&method_table_of(ty), &token.unwrap_or_default(), &ty.name]);
        }
        table.print();
    }
    Ok(())
}

/// `MODULE NAME` or `MODULE!NAME`. A name alone is sought in every module.
pub fn module_and_name(operands: &[String]) -> (&str, &str) {
    match operands {
        [module, name, ..] => (module, name),
        [only] => only.split_once('!').unwrap_or(("*", only)),
        [] => ("*", ""),
    }
}

pub fn name2ee(session: &mut Session, arguments: &Arguments) -> CommandResult {
    let (module, name) = module_and_name(&arguments.operands);
    let types = types_of_module(session, module)?;
    let methods = methods_called(session, &types, name)?;
    let found = types_called(&types, name);
    if found.is_empty() && methods.is_empty() {
        let error = CommandError::new(format!("there is no type or method `{name}` in `{module}`"));
        return Err(error.suggesting(name, types.iter().map(|ty| ty.name.as_str())));
    }
    print_found(&found, &methods);
    Ok(())
}

pub fn token2ee(session: &mut Session, arguments: &Arguments) -> CommandResult {
    let (module, text) = module_and_name(&arguments.operands);
    let Ok(token) = u32::from_str_radix(text.to_lowercase().trim_start_matches("0x"), 16) else {
        return Err(CommandError::new(format!("`{text}` is no token")));
    };
    let mut types = types_of_module(session, module)?;
    types.retain(|ty| ty.token.is_some());
    let mut methods = Vec::new();
    for ty in &types {
        methods.extend(session.vm.methods_of(ty)?);
    }
    methods.retain(|method| method.token == Some(token));
    let found: Vec<&TypeInfo> = types.iter().filter(|ty| ty.token == Some(token)).collect();
    if found.is_empty() && methods.is_empty() {
        let message = format!("no class or method in `{module}` has the token {token:#010x}");
        return Err(CommandError::new(message).with_help("only the program's own have tokens"));
    }
    print_found(&found, &methods);
    Ok(())
}

fn print_found(types: &[&TypeInfo], methods: &[MethodInfo]) {
    let of_types = types.iter().map(|ty| types::identity_of(ty));
    for (index, properties) in of_types
        .chain(methods.iter().map(methods::identity_of))
        .enumerate()
    {
        if index > 0 {
            print(SEPARATOR);
        }
        print_properties(&properties);
    }
}

//! The commands that show a type: its method table, its fields, and its `Type` object.

use std::collections::BTreeMap;

use cilvm::{Address, TypeDetails, TypeInfo};

use super::flags::{Arguments, Flag};
use super::frames::table_of;
use super::names::{method_table_of, module_name, one_type};
use crate::debug::error::CommandResult;
use crate::debug::output::Align::{Left, Right};
use crate::debug::output::{Table, print, print_properties};
use crate::debug::session::Session;

/// Of a `Type` object, on the embedded library and on the installed .NET.
const HANDLE_FIELDS: [&str; 2] = ["_handle", "m_handle"];

pub const DUMPMT: &[Flag] = &[
    Flag::new("-md", "List the methods that it declares"),
    Flag::new("-all", "List its methods and its fields"),
];

pub fn dumpmt(session: &mut Session, arguments: &Arguments) -> CommandResult {
    let ty = one_type(session, arguments.operand(0))?;
    let details = session.vm.type_details(&ty)?;
    let methods = session.vm.methods_of(&ty)?;
    let mut properties = properties_of(&ty, &details);
    if let Some(shape) = details.shape {
        properties.extend([
            ("BaseSize", format!("{:#x}", shape.base_size)),
            ("ComponentSize", format!("{:#x}", shape.element_size)),
            ("ContainsPointers", shape.has_references.to_string()),
            ("HasFinalizer", shape.has_finalizer.to_string()),
        ]);
    }
    properties.push(("Number of Methods", methods.len().to_string()));
    properties.push(("Number of IFaces", details.interfaces.len().to_string()));
    print_properties(&properties);
    for interface in &details.interfaces {
        print(format!("    {interface}"));
    }
    if arguments.has("-all") {
        print_fields(session, &details);
    }
    if arguments.has("-md") || arguments.has("-all") {
        let mut table = Table::new([("MethodDesc", Right), ("Name", Left)]);
        for method in methods {
            let descriptor = method.descriptor.map(|address| address.to_string());
            table.add([&descriptor.unwrap_or_default(), &method.signature]);
        }
        table.print_or("It declares no methods.");
    }
    Ok(())
}

pub fn dumpclass(session: &mut Session, arguments: &Arguments) -> CommandResult {
    let ty = one_type(session, arguments.operand(0))?;
    let details = session.vm.type_details(&ty)?;
    let mut properties = properties_of(&ty, &details);
    properties.push(("Class Attributes", format!("{:#x}", details.attributes)));
    print_properties(&properties);
    print_fields(session, &details);
    Ok(())
}

/// What every command that shows a type starts with.
pub fn identity_of(ty: &TypeInfo) -> Vec<(&'static str, String)> {
    let mut properties = vec![
        ("Name", ty.name.clone()),
        ("Module", module_name(ty.assembly.as_deref()).to_owned()),
    ];
    properties.extend(ty.token.map(|token| ("mdToken", format!("{token:#010x}"))));
    properties.push(("MethodTable", method_table_of(ty)));
    properties
}

fn properties_of(ty: &TypeInfo, details: &TypeDetails) -> Vec<(&'static str, String)> {
    let mut properties = identity_of(ty);
    if let Some(parent) = &details.parent {
        let table = parent.method_table.map(|table| format!(" ({table})"));
        properties.push((
            "Parent",
            format!("{}{}", parent.name, table.unwrap_or_default()),
        ));
    }
    properties
}

fn print_fields(session: &mut Session, details: &TypeDetails) {
    let Some(fields) = &details.fields else {
        print("A generic class has a layout and static fields only with its type arguments.");
        return;
    };
    let mut table = Table::new([
        ("Offset", Right),
        ("Size", Right),
        ("Name", Left),
        ("Type", Left),
    ]);
    for field in fields {
        table.add([&field.offset, &field.size, &field.name, &field.type_name]);
    }
    table.print_or("It has no instance fields.");
    if !details.statics.is_empty() {
        print("Static fields:");
        table_of(session, &details.statics).print();
    }
}

pub fn dumpruntimetypes(session: &mut Session, _: &Arguments) -> CommandResult {
    let mut names: BTreeMap<Address, String> = BTreeMap::new();
    for ty in session.vm.types() {
        names.extend(ty.method_table.map(|table| (table, ty.name)));
    }
    let objects = session.vm.heap().objects();
    let type_objects: Vec<Address> = objects
        .filter(|object| object.type_name == "System.RuntimeType")
        .map(|object| object.address)
        .collect();
    let mut table = Table::new([("Address", Right), ("MT", Right), ("Type", Left)]);
    for object in type_objects {
        let fields = session.vm.fields(object)?;
        let handle = fields
            .iter()
            .find(|field| HANDLE_FIELDS.contains(&&*field.name));
        if let Some(method_table) = handle.and_then(|field| field.value.address()) {
            let name = names.get(&method_table).map_or("<corrupt>", String::as_str);
            table.add([&object, &method_table, &name]);
        }
    }
    table.print_or("There are no `Type` objects.");
    Ok(())
}

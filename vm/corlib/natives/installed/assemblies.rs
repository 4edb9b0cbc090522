//! Finding and loading assemblies, and what their manifests say.

use crate::assembly::{FileBytes, Module, Pdb, PdbOrigin, Refusal, declare};
use crate::exec::Trap;
use crate::exec::native::{
    Native, NativeCall, Out, ReadOnlySpan, StringArgument, natives, shared_enum,
};
use crate::memory::Address;
use crate::metadata::{AssemblyDecl, Name};
use crate::types::{
    AssemblyId, ExceptionKind, MethodId, Origin, Problem, TypeId, Types, full_name_of,
};

pub const NATIVES: &[Native] = natives! {
    "System.Reflection.Reflector" {
        FindAssembly => find_assembly,
        ProgramAssembly => program_assembly,
        LoadAssembly => load_assembly,
        AssemblyText => assembly_text,
        FindType => find_type,
        TopLevelType => top_level_type,
        GlobalType => global_type,
        EntryPoint => entry_point,
        Resource => resource,
    }
};

fn find_assembly(call: &mut NativeCall, name: StringArgument) -> Result<Option<AssemblyId>, Trap> {
    let name = name.text(call)?.into();
    Ok(call.machine.runtime.types.assembly_named(&name))
}

fn program_assembly(call: &mut NativeCall, index: i32) -> Option<AssemblyId> {
    call.machine
        .runtime
        .types
        .program_assemblies()
        .nth(index as usize)
}

/// Gives the assembly that has the same name instead, if there is one and it is to be shared.
fn load_assembly(
    call: &mut NativeCall,
    image: ReadOnlySpan<u8>,
    symbols: ReadOnlySpan<u8>,
    path: StringArgument,
    shares: bool,
) -> Result<AssemblyId, Trap> {
    let file_name: Name = path.text(call)?.into();
    let image = image.to_vec(call)?;
    let symbols = symbols.to_vec(call)?;
    let size = image.len() + symbols.len();
    let assembly = read(&file_name, image, symbols).map_err(|reason| {
        Trap::throw(
            ExceptionKind::BadImageFormat,
            format!("Bad IL format: {reason}."),
        )
    })?;
    let types = &mut call.machine.runtime.types;
    let namesake = assembly
        .name
        .as_ref()
        .and_then(|name| types.assembly_named(name));
    if let Some(namesake) = namesake.filter(|_| shares) {
        return Ok(namesake);
    }
    types.allowance.charge::<u8>(size);
    let origin = Origin {
        file_name,
        is_given: false,
        is_compiled: true,
    };
    Ok(types.add_assembly(assembly, origin))
}

/// The program's working directory need not be the host's.
fn absolute(path: &str) -> String {
    std::path::absolute(path).map_or_else(|_| path.to_owned(), |path| path.display().to_string())
}

fn read(file_name: &str, image: Vec<u8>, symbols: Vec<u8>) -> Result<AssemblyDecl, String> {
    if !image.starts_with(b"MZ") {
        return Err("it is no PE file".to_owned());
    }
    let module =
        Module::open(file_name, FileBytes::of(image)).map_err(|refusal| match refusal {
            Refusal::Native => "it is native code".to_owned(),
            Refusal::Damaged(damage) => damage.to_string(),
        })?;
    let mut assembly = declare(&module).map_err(|damage| damage.to_string())?;
    if assembly.name.is_none() {
        return Err("it is a module, and no assembly".to_owned());
    }
    // With no path, nothing on the host is opened for it.
    let origin = PdbOrigin {
        assembly_path: None,
        given: (!symbols.is_empty()).then_some(symbols),
    };
    assembly.debug_info = Some(std::sync::Arc::new(Pdb::of(&module, origin)));
    Ok(assembly)
}

shared_enum! {
    /// The last two use the index.
    enum AssemblyFact as "System.Reflection.AssemblyFact" {
        FullName,
        /// As it was given, which need not be a whole path. A file of IL text has none.
        File,
        ModuleId,
        Reference,
        ResourceName,
    }
}

fn assembly_text(
    call: &mut NativeCall,
    assembly: AssemblyId,
    fact: AssemblyFact,
    index: i32,
) -> Option<String> {
    let types = &call.machine.runtime.types;
    let manifest = &types.declarations_in(assembly).manifest;
    match fact {
        AssemblyFact::FullName => Some(types.assembly_full_name(assembly)),
        AssemblyFact::File => types.binary_path(assembly).map(absolute),
        AssemblyFact::ModuleId => Some(format!("{:032x}", manifest.module_id)),
        AssemblyFact::Reference => {
            let reference = manifest.assembly_refs.get(index as usize)?;
            Some(full_name_of(&reference.name, &reference.identity))
        }
        AssemblyFact::ResourceName => {
            Some(manifest.resources.get(index as usize)?.name.to_string())
        }
    }
}

/// A top-level class that the assembly declares or forwards.
fn find_type(
    call: &mut NativeCall,
    assembly: AssemblyId,
    name: StringArgument,
    ignores_case: bool,
) -> Result<Option<TypeId>, Trap> {
    let mut name: Name = name.text(call)?.into();
    let types = &mut call.machine.runtime.types;
    if ignores_case && let Some(respelled) = name_in_any_case(types, assembly, &name) {
        name = respelled;
    }
    let class = types.class_in(assembly, &name)?;
    Ok(class.map(|class| types.definition(class)))
}

fn name_in_any_case(types: &Types, assembly: AssemblyId, name: &str) -> Option<Name> {
    let assembly = types.declarations_in(assembly);
    let forwarded = assembly.manifest.exported_types.iter().map(|it| &*it.name);
    let wanted = name.to_lowercase();
    let mut all = assembly.classes.names().chain(forwarded);
    all.find(|known| known.to_lowercase() == wanted)
        .map(Name::from)
}

/// Index 0 is the first after the class of global members.
fn top_level_type(
    call: &mut NativeCall,
    assembly: AssemblyId,
    index: i32,
) -> Result<Option<TypeId>, Trap> {
    let types = &mut call.machine.runtime.types;
    let classes = types
        .declarations_in(assembly)
        .classes
        .get(1..)
        .unwrap_or_default();
    let Some(name) = classes.get(index as usize).map(|class| class.name.clone()) else {
        return Ok(None);
    };
    let class = types.class_in(assembly, &name)?;
    Ok(class.map(|class| types.definition(class)))
}

fn global_type(call: &mut NativeCall, assembly: AssemblyId) -> Result<Option<TypeId>, Trap> {
    Ok(call.machine.runtime.types.global_type(assembly)?)
}

fn entry_point(call: &mut NativeCall, assembly: AssemblyId) -> Result<Option<MethodId>, Trap> {
    let types = &mut call.machine.runtime.types;
    let token = types.declarations_in(assembly).entry_point;
    let method = token.and_then(|token| types.method_of_token(assembly, token));
    Ok(method.map(|method| types.open_method(method)).transpose()?)
}

/// Each call copies it anew, to memory that never moves. Null unless the assembly embeds it.
fn resource(
    call: &mut NativeCall,
    assembly: AssemblyId,
    index: i32,
    length: Out<i32>,
) -> Result<Address, Trap> {
    let resources = &call
        .machine
        .runtime
        .types
        .declarations_in(assembly)
        .manifest
        .resources;
    let Some(bytes) = resources
        .get(index as usize)
        .and_then(|it| it.bytes.as_deref())
    else {
        return Ok(Address::NULL);
    };
    let bytes = bytes.clone().map_err(|damage| Problem::damaged(&damage))?;
    length.set(call, bytes.len() as i32)?;
    Ok(call.machine.runtime.place_constant(&bytes)?)
}

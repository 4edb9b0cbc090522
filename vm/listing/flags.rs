//! The keywords for a declaration's flags. Each is followed by a space, unless said otherwise.

use std::fmt::{self, Display, Formatter, from_fn};

use bitflags::Flags;

use super::literals::string;
use crate::metadata::{
    Access, ClassFlags, FieldFlags, ImplementationFlags, MethodDecl, MethodFlags, ParameterFlags,
    PlatformImport,
};
use crate::syntax::keywords::{self, Effect, Keywords};

// These bits only say that a declaration has data, a constant, marshalling or security, and an
// assembler sets them from that.
const IMPLIED_FOR_CLASS: u32 = 0x4_0000;
const IMPLIED_FOR_FIELD: u32 = 0x100 | 0x1000 | 0x8000;
const IMPLIED_FOR_METHOD: u32 = 0x4000;

/// The keywords of a table that apply. Gives the bits that they do not account for.
fn write_keywords<F: Flags<Bits = u32>>(
    f: &mut Formatter,
    bits: u32,
    table: &Keywords<F>,
) -> Result<u32, fmt::Error> {
    let mut spelt = 0;
    let mut written = Vec::new();
    for (word, effect) in table {
        let (mask, value) = match effect {
            Effect::Sets(value) => (value.bits(), value.bits()),
            Effect::Chooses(mask, value) => (mask.bits(), value.bits()),
            Effect::Nothing => continue,
        };
        if bits & mask == value && !written.contains(&mask) {
            write!(f, "{word} ")?;
            written.push(mask);
            spelt |= mask;
        }
    }
    Ok(bits & !spelt)
}

/// As [`write_keywords`], with a number for the bits that have no keyword.
fn write_flags<F: Flags<Bits = u32>>(
    f: &mut Formatter,
    bits: u32,
    table: &Keywords<F>,
) -> fmt::Result {
    match write_keywords(f, bits, table)? {
        0 => Ok(()),
        rest => write!(f, "flags(0x{rest:X}) "),
    }
}

/// For the declarations whose flags cannot be given as a number.
pub fn keywords_for<F: Flags<Bits = u32>>(flags: F, table: &Keywords<F>) -> impl Display {
    from_fn(move |f| write_keywords(f, flags.bits(), table).map(drop))
}

pub fn visibility(flags: ClassFlags) -> impl Display {
    from_fn(move |f| {
        let visibility = flags.visibility();
        if !matches!(visibility, ClassFlags::PUBLIC | ClassFlags::NOT_PUBLIC) {
            f.write_str("nested ")?;
        }
        let spelt_as = match visibility {
            ClassFlags::NESTED_PUBLIC => ClassFlags::PUBLIC,
            ClassFlags::NESTED_PRIVATE => ClassFlags::NOT_PUBLIC,
            other => other,
        };
        keywords_for(spelt_as, keywords::VISIBILITY).fmt(f)
    })
}

pub fn of_class(flags: ClassFlags) -> impl Display {
    from_fn(move |f| {
        visibility(flags).fmt(f)?;
        let rest = flags - ClassFlags::VISIBILITY_MASK - keywords::ENUM - keywords::VALUE;
        write_flags(f, rest.bits() & !IMPLIED_FOR_CLASS, keywords::CLASS)
    })
}

fn write_access(f: &mut Formatter, access: Access) -> fmt::Result {
    let row = keywords::ACCESS.iter().find(|(_, meant)| *meant == access);
    let (word, _) = row.expect("every access has a keyword");
    write!(f, "{word} ")
}

pub fn of_field(flags: FieldFlags) -> impl Display {
    from_fn(move |f| {
        write_access(f, flags.access())?;
        let rest = flags.bits() & !(Access::MEMBER_MASK | IMPLIED_FOR_FIELD);
        write_flags(f, rest, keywords::FIELD)
    })
}

pub fn of_method(method: &MethodDecl) -> impl Display {
    from_fn(move |f| {
        write_access(f, method.access())?;
        let rest = method.flags - MethodFlags::PLATFORM_IMPORT;
        let rest = rest.bits() & !(Access::MEMBER_MASK | IMPLIED_FOR_METHOD);
        write_flags(f, rest, keywords::METHOD)?;
        if !method.flags.contains(MethodFlags::PLATFORM_IMPORT) {
            return Ok(());
        }
        let import = method.import.as_deref();
        let inside = import.map(|import| of_import(import).to_string());
        write!(f, "pinvokeimpl({}) ", inside.unwrap_or_default().trim_end())
    })
}

fn of_import(import: &PlatformImport) -> impl Display {
    from_fn(move |f| {
        if let Some(module) = &import.module {
            write!(f, "{} ", string(module))?;
        }
        if let Some(entry_point) = &import.entry_point {
            write!(f, "as {} ", string(entry_point))?;
        }
        let mut rest = import.flags;
        for &(name, setting, flag) in keywords::IMPORT_SWITCHES {
            if rest.contains(flag) {
                write!(f, "{name}:{setting} ")?;
                rest -= flag;
            }
        }
        write_flags(f, rest.bits(), keywords::IMPORT)
    })
}

/// They end a line, so no space follows them.
pub fn of_implementation(flags: ImplementationFlags) -> String {
    let code = flags & ImplementationFlags::CODE_MASK;
    let words = from_fn(|f| {
        if code == ImplementationFlags::IL_CODE {
            f.write_str("cil ")?;
        }
        write_keywords(f, code.bits(), keywords::IMPLEMENTATION)?;
        if !flags.contains(ImplementationFlags::UNMANAGED) {
            f.write_str("managed ")?;
        }
        write_flags(f, (flags - code).bits(), keywords::IMPLEMENTATION)
    });
    words.to_string().trim_end().to_owned()
}

pub fn of_parameter(flags: ParameterFlags) -> impl Display {
    from_fn(move |f| {
        for &(word, flag) in keywords::PARAMETER {
            if flags.contains(flag) {
                write!(f, "[{word}] ")?;
            }
        }
        Ok(())
    })
}

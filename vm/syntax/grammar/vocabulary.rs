//! The mnemonics and directives of ILAsm, and which kind of statement each can start.
//!
//! No word is reserved, so these say only what a token may be.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::input::Tokens;
use crate::metadata::Opcode;

#[rustfmt::skip]
pub const BODY_DIRECTIVES: &[&str] = &[
    ".maxstack", ".locals", ".entrypoint", ".try", ".custom", ".line", "#line", ".param",
    ".override", ".zeroinit", ".emitbyte", ".data", ".export", ".vtentry", ".language",
    ".permission", ".permissionset",
];

#[rustfmt::skip]
pub const DECLARATION_DIRECTIVES: &[&str] = &[
    ".method", ".field", ".class", ".custom", ".property", ".event", ".data", ".namespace",
    ".assembly", ".module", ".pack", ".size", ".override", ".param", ".interfaceimpl", ".export",
    ".typedef", ".line", "#line", ".language", ".permission", ".permissionset", ".file",
    ".mresource", ".manifestres", ".subsystem", ".corflags", ".imagebase", ".stackreserve",
    ".vtfixup", ".vtable", ".typelist", ".mscorlib",
];

/// Other spellings that ilasm takes, each with the mnemonic that it stands for.
const ALIASES: &[(&str, &str)] = &[
    ("ldc.i4.M1", "ldc.i4.m1"),
    ("brnull.s", "brfalse.s"),
    ("brzero.s", "brfalse.s"),
    ("brinst.s", "brtrue.s"),
    ("brnull", "brfalse"),
    ("brzero", "brfalse"),
    ("brinst", "brtrue"),
    ("ldind.u8", "ldind.i8"),
    ("ldelem.u8", "ldelem.i8"),
    ("ldelem.any", "ldelem"),
    ("stelem.any", "stelem"),
    ("endfault", "endfinally"),
];

static OPCODES: LazyLock<FxHashMap<&str, Opcode>> = LazyLock::new(|| {
    let mut opcodes = FxHashMap::default();
    opcodes.reserve(Opcode::ALL.len() + ALIASES.len());
    for &(opcode, mnemonic) in Opcode::ALL {
        opcodes.insert(mnemonic, opcode);
    }
    for &(alias, mnemonic) in ALIASES {
        opcodes.insert(alias, opcodes[mnemonic]);
    }
    opcodes
});

pub fn opcode_named(mnemonic: &str) -> Option<Opcode> {
    OPCODES.get(mnemonic).copied()
}

/// Every mnemonic and alias, in no particular order.
pub fn mnemonics() -> impl Iterator<Item = &'static str> {
    OPCODES.keys().copied()
}

pub fn is_handler_keyword(word: &str) -> bool {
    matches!(word, "catch" | "finally" | "fault" | "filter")
}

/// Whether a statement of a method's body can start here.
pub fn starts_statement(input: Tokens) -> bool {
    let text = input.text();
    input.is_at_label()
        || opcode_named(text).is_some()
        || BODY_DIRECTIVES.contains(&text)
        || matches!(text, "{" | "}")
}

/// Whether a statement of a file, a namespace or a class can start here.
pub fn starts_declaration(input: Tokens) -> bool {
    DECLARATION_DIRECTIVES.contains(&input.text())
}

//! The mnemonics and directives of ILAsm, and which kind of statement each can start.
//!
//! No word is reserved, so these say only what a token may be.

use std::sync::LazyLock;

use rustc_hash::{FxHashMap, FxHashSet};

use super::input::Tokens;
use super::keywords::{member_words, words};
use crate::metadata::Opcode;
use crate::syntax::keywords;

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

/// The words that mean something somewhere, beside the mnemonics and the keywords for flags.
#[rustfmt::skip]
const OTHER_WORDS: &[&str] = &[
    "void", "bool", "char", "wchar", "int", "uint", "int8", "int16", "int32", "int64", "uint8",
    "uint16", "uint32", "uint64", "float", "float32", "float64", "string", "object", "typedref",
    "refany", "unsigned", "method", "field", "property", "modreq", "modopt", "pinned", "marshal",
    "instance", "default", "vararg", "callconv", "pinvokeimpl", "flags", "flag", "extends",
    "implements", "byreflike", "allows", "in", "out", "opt", "retval", "lcid", "at", "as", "to",
    "with", "init", "type", "constraint", "catch", "filter", "finally", "fault", "handler", "true",
    "false", "nullref", "bytearray", "mdtoken", "tls", "forwarder", "nometadata", "alignment",
    "algorithm", "array", "blob", "bstr", "custom", "date", "decimal", "error", "fixed", "null",
    "record", "request", "storage", "stream", "struct", "variant", "vector",
];

static KEYWORDS: LazyLock<FxHashSet<&str>> = LazyLock::new(|| {
    let mut all: FxHashSet<&str> = mnemonics().collect();
    all.extend(OTHER_WORDS);
    all.extend(words(keywords::VISIBILITY));
    all.extend(words(keywords::CLASS));
    all.extend(member_words(keywords::FIELD));
    all.extend(words(keywords::METHOD));
    all.extend(words(keywords::IMPLEMENTATION));
    all.extend(words(keywords::IMPORT));
    all.extend(words(keywords::ASSEMBLY));
    all
});

/// Whether a name that is spelt so needs quotes to be read as a name wherever it stands.
pub fn is_keyword(word: &str) -> bool {
    KEYWORDS.contains(word)
}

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

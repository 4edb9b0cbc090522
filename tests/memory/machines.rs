//! Makes the machines of these tests, each of which verifies its heap after every collection.

use std::fmt::Debug;
use std::path::Path;

use cilvm::{Error, Options, Program, Vm};

use crate::common::files::project_path;

/// Macros for the library's longer names, which every declaration may use.
const PRELUDE: &str = r#"
    .assembly extern mscorlib {}
    .assembly test {}
    #define MARSHAL "[mscorlib]System.Runtime.InteropServices.Marshal"
    #define NATIVE_MEMORY "[mscorlib]System.Runtime.InteropServices.NativeMemory"
    #define HANDLE "[mscorlib]System.Runtime.InteropServices.GCHandle"
    #define HANDLE_KIND "[mscorlib]System.Runtime.InteropServices.GCHandleType"
    #define TYPE_HANDLE "[mscorlib]System.RuntimeTypeHandle"
    #define BY_REF_LIKE "[mscorlib]System.Runtime.CompilerServices.IsByRefLikeAttribute"
"#;

/// A machine for a file of the project.
pub fn load(file: impl AsRef<Path>, options: Options) -> Vm {
    let program = Program::from_file(project_path(file)).unwrap();
    Vm::new(&program, options.verify_heap(true)).unwrap()
}

/// A machine for these classes.
pub fn declare(declarations: &str, options: Options) -> Vm {
    let program = Program::from_text("test.il", &format!("{PRELUDE}{declarations}")).unwrap();
    Vm::new(&program, options.verify_heap(true)).unwrap()
}

#[track_caller]
pub fn assert_fails<T: Debug>(result: Result<T, Error>, expected: &str) {
    let message = result.unwrap_err().to_string();
    assert!(message.contains(expected), "{message}");
}

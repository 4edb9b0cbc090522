//! A program, and the builder that gathers its files.

use std::fmt;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use indexmap::IndexSet;

use super::error::{Error, ErrorKind};
use super::framework::Framework;
use super::inputs::Input;
use super::lookup;
use super::options::Options;
use crate::inspect::Symbols;
use crate::metadata::ClassDecl;
use crate::syntax::{self, ParseOptions};
use crate::types::{Allowance, Assemblies, Types};

/// IL text and compiled assemblies with all that they refer to, ready for any number of
/// [`Vm`](super::Vm)s on any threads. A clone is cheap.
#[derive(Clone)]
pub struct Program {
    pub(super) symbols: Arc<Symbols>,
    pub(super) assemblies: Arc<Assemblies>,
    pub(super) framework: Option<Framework>,
    /// Its own and its projects', which it may read.
    pub(super) folders: Arc<[PathBuf]>,
}

impl Program {
    /// Reads one file, as [`ProgramBuilder::file`] does. Text is UTF-8 unless it has a byte-order
    /// mark; for others see [`ProgramBuilder::encoding`].
    pub fn from_file(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::builder().file(path).build()
    }

    /// Messages call the text `name`.
    pub fn from_text(name: &str, text: &str) -> Result<Self, Error> {
        Self::builder().text(name, text).build()
    }

    /// For a program of several files, or one that needs references, macros or include folders.
    pub fn builder() -> ProgramBuilder {
        ProgramBuilder::default()
    }

    /// The classes that its first file declares, as `Assembly.GetType` takes their names. None of
    /// them is loaded for this.
    pub fn class_names(&self) -> Vec<String> {
        let mut names = Vec::new();
        // The first holds the global members.
        for class in self.assemblies[0].classes.iter().skip(1) {
            add_class_names(class, "", &mut names);
        }
        names
    }

    pub(super) fn types(&self, options: &Options) -> Result<Types, Error> {
        let library = match options.framework.as_ref().or(self.framework.as_ref()) {
            Some(framework) => framework.library()?,
            None => Framework::default_library(self.assemblies.origin(0).is_compiled)?,
        };
        let allowance = Allowance::beside_heap(options.max_heap);
        let mut types = Types::new(self.assemblies.clone(), library, allowance);
        if types.library().is_installed() {
            types.cpu = options.cpu;
        }
        for (library, class) in &options.substitutes {
            let methods = lookup::static_methods_of(&mut types, class)?;
            types.add_substitute(library, methods);
        }
        Ok(types)
    }

    pub(super) fn name(&self) -> &str {
        self.symbols.program_name()
    }
}

impl fmt::Debug for Program {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Program").field(&self.name()).finish()
    }
}

/// Gathers a program's files, each of which is one assembly.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct ProgramBuilder {
    pub(super) files: Vec<Result<Input, Error>>,
    pub(super) references: Vec<Result<Input, Error>>,
    pub(super) reference_folders: Vec<PathBuf>,
    /// Of the files and references that were added by their paths.
    paths: Vec<PathBuf>,
    pub(super) folders: Vec<PathBuf>,
    pub(super) passed_over: Vec<String>,
    pub(super) framework: Option<Framework>,
    pub(super) encoding_label: Option<String>,
    pub(super) options: ParseOptions,
    pub(super) timeout: Option<Duration>,
}

impl ProgramBuilder {
    /// Adds a file: IL text, a compiled assembly, or an apphost, which stands for the `.dll` beside
    /// it. What an assembly refers to is sought in its folder, and where its `.deps.json` says.
    pub fn file(mut self, path: impl AsRef<Path>) -> Self {
        self.files.push(Input::of_path(path.as_ref()));
        self.paths.push(path.as_ref().to_owned());
        self.folders.extend(own_folder(path.as_ref()));
        self
    }

    /// Names the folder of the project that the program was built from. On the installed .NET the
    /// program may read it, as it may the folders of its own files.
    pub fn project_folder(mut self, folder: impl AsRef<Path>) -> Self {
        self.folders.extend(std::path::absolute(folder));
        self
    }

    /// Adds an assembly that the program refers to, or a folder in which to look for such. It comes
    /// before any of the same name that would be found otherwise.
    ///
    /// The program does not start at a reference's entry point, and [`verify`](Self::verify) does
    /// not judge it. An assembly that is not found is an error only if the program reaches it.
    pub fn reference(mut self, path: impl AsRef<Path>) -> Self {
        let path = path.as_ref().to_owned();
        if path.is_dir() {
            self.reference_folders.push(path);
        } else {
            self.references.push(Input::of_path(&path));
            self.paths.push(path);
        }
        self
    }

    /// Takes the assembly of this name for none of the user's code, as .NET's own are. The debugger
    /// does not stop in it, and a finding in it is shown at its caller. The first file always is
    /// the user's.
    pub fn pass_over(mut self, assembly: impl Into<String>) -> Self {
        self.passed_over.push(assembly.into());
        self
    }

    /// Chooses what .NET's own assemblies stand for.
    pub fn framework(self, framework: Framework) -> Self {
        Self {
            framework: Some(framework),
            ..self
        }
    }

    /// Adds text, which messages call `name`.
    pub fn text(self, name: &str, text: &str) -> Self {
        // The byte-order mark keeps it UTF-8, whatever the files are.
        self.reader(name, "\u{FEFF}".as_bytes().chain(text.as_bytes()))
    }

    /// Adds all that `reader` gives, to be decoded as a file is.
    pub fn reader(mut self, name: &str, reader: impl Read) -> Self {
        self.files.push(Input::of_reader(name, reader));
        self
    }

    /// Gives the portable PDB of the compiled assembly that was added last, in place of any that
    /// lies in it or beside it. It is used only if it is from the same build.
    pub fn pdb(mut self, bytes: impl Into<Vec<u8>>) -> Self {
        match self.files.last_mut() {
            Some(Ok(Input::Compiled(file))) => file.pdb = Some(bytes.into()),
            Some(Err(_)) => {}
            _ => {
                let message = "a PDB must be given right after its compiled assembly";
                self.files.push(Err(Error::usage(message, None)));
            }
        }
        self
    }

    /// Names the encoding of every file with no byte-order mark, included ones too. It is otherwise
    /// UTF-8.
    ///
    /// The labels are those of the WHATWG Encoding Standard, such as `windows-1252`, `euc-kr` and
    /// `utf-16le`.
    ///
    /// ```
    /// let korean = b".method static string Name() { ldstr \"\xC7\xD1\" ret }";
    /// let builder = cilvm::Program::builder().reader("a.il", &korean[..]);
    /// let program = builder.encoding("euc-kr").build()?;
    /// let mut vm = cilvm::Vm::new(&program, cilvm::Options::default())?;
    /// let name = vm.call("Name", &[])?.address().unwrap();
    /// assert_eq!(vm.heap().string(name).as_deref(), Some("한"));
    /// # Ok::<(), cilvm::Error>(())
    /// ```
    pub fn encoding(self, label: impl Into<String>) -> Self {
        Self {
            encoding_label: Some(label.into()),
            ..self
        }
    }

    /// Defines a macro in every file, as `NAME` or `NAME=text`.
    pub fn define(mut self, definition: impl Into<String>) -> Self {
        self.options.defines.push(definition.into());
        self
    }

    /// Adds a folder in which `#include` looks, after that of the including file.
    pub fn include_dir(mut self, folder: impl Into<PathBuf>) -> Self {
        self.options.include_dirs.push(folder.into());
        self
    }

    /// Gives up if reading the files takes longer than this. [`Options::timeout`](super::Options::timeout)
    /// limits the run.
    pub fn timeout(self, limit: Duration) -> Self {
        Self {
            timeout: Some(limit),
            ..self
        }
    }

    /// The files that were added, every file that an `#include` may bring in, whether or not they
    /// parse, and every assembly, PDB and `.deps.json` that is read with them.
    pub fn input_files(&self) -> Vec<PathBuf> {
        let encoding = self.chosen_encoding().unwrap_or_default();
        let mut paths = self.paths.clone();
        let mut has_binaries = !self.reference_folders.is_empty();
        for input in self.files.iter().chain(&self.references).flatten() {
            match input {
                Input::Text(file) => {
                    paths.extend(syntax::includable_files(file, encoding, &self.options));
                }
                Input::Compiled(_) => has_binaries = true,
            }
        }
        if has_binaries {
            paths.extend(self.linked_files());
        }
        IndexSet::<PathBuf>::from_iter(paths).into_iter().collect()
    }

    /// The error has every syntax error of every file.
    pub fn build(self) -> Result<Program, Error> {
        let (program, errors) = self.parse()?;
        if !errors.is_empty() {
            return Err(Error::new(ErrorKind::Invalid, errors));
        }
        Ok(program)
    }
}

fn add_class_names(class: &ClassDecl, prefix: &str, names: &mut Vec<String>) {
    let mut name = prefix.to_owned();
    for character in class.name.chars() {
        name.extend(",+&*[]\\".contains(character).then_some('\\'));
        name.push(character);
    }
    let prefix = format!("{name}+");
    names.push(name);
    for nested in &class.nested {
        add_class_names(nested, &prefix, names);
    }
}

/// A link, such as `/dev/stdin`, stands for the file that it leads to.
fn own_folder(file: &Path) -> Option<PathBuf> {
    let file = if file.is_symlink() {
        file.canonicalize().ok()?
    } else {
        std::path::absolute(file).ok()?
    };
    let folder = file.parent()?;
    file.is_file().then(|| folder.to_owned())
}

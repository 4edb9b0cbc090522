//! Printing an assembly, or some of its types and methods, as IL text.

mod source;

use std::fmt;
use std::io::{self, BufWriter, Write};

use indexmap::IndexSet;

use self::source::SourceReader;
use super::error::{Error, ErrorKind};
use super::program::ProgramBuilder;
use crate::inspect::{Diagnostic, Symbols};
use crate::listing::{MethodSource, Miss, Printer, Selection};
use crate::metadata::{AssemblyDecl, Body, Damage};
use crate::syntax::limits::ERROR_COUNT;

impl ProgramBuilder {
    /// Opens the one file that was added, to print it as IL text.
    ///
    /// Nothing that it refers to is needed, and it may be a reference assembly.
    ///
    /// ```
    /// let text = ".class Shapes { .method static int32 Sides() { ldc.i4.4 ret } }";
    /// let listing = cilvm::Program::builder().text("a.il", text).listing()?;
    /// let text = listing.with_method("Shapes::Sides")?.into_text()?;
    /// assert!(text.contains("IL_0001:  ret"));
    /// # Ok::<(), cilvm::Error>(())
    /// ```
    pub fn listing(self) -> Result<Listing, Error> {
        let (assemblies, symbols) = self.read_alone()?;
        let Ok([assembly]) = <[_; 1]>::try_from(assemblies) else {
            let help = "print each by itself, since one file of IL text is one assembly";
            let message = "only one assembly can be printed at a time";
            return Err(Error::usage(message, Some(help.to_owned())));
        };
        Ok(Listing {
            assembly,
            symbols,
            selection: Selection::default(),
            shows_source: false,
        })
    }
}

/// An assembly that is about to be printed as IL text which cilvm reads back.
///
/// All of it is printed, unless types or methods are chosen.
#[must_use]
pub struct Listing {
    assembly: AssemblyDecl,
    symbols: Symbols,
    selection: Selection,
    shows_source: bool,
}

impl Listing {
    /// Chooses each type that has this name, with all that is in it. The namespace may be left out.
    pub fn with_type(mut self, name: &str) -> Result<Self, Error> {
        let added = self.selection.add_class(&self.assembly, name);
        added.map_err(|miss| self.error_of(miss, "type", name))?;
        Ok(self)
    }

    /// Chooses each method that is called `Type::Method`, or just `Method`. Its lambdas, local
    /// functions and state machines come with it.
    pub fn with_method(mut self, name: &str) -> Result<Self, Error> {
        let added = self.selection.add_method(&self.assembly, name);
        added.map_err(|miss| self.error_of(miss, "method", name))?;
        Ok(self)
    }

    /// Puts each statement's source above its instructions, and names the locals, by the
    /// assembly's PDB.
    pub fn with_source(self) -> Self {
        Self {
            shows_source: true,
            ..self
        }
    }

    /// Writes the text as it is made, and gives a sentence on each source that could not be shown.
    ///
    /// A damaged class or body leaves a comment, and the rest is still written. The error then has
    /// a diagnostic for each.
    pub fn write_to(self, out: impl Write) -> Result<Vec<String>, Error> {
        let mut out = BufWriter::new(out);
        let info = self.assembly.debug_info.clone();
        let mut sources = SourceReader {
            symbols: &self.symbols,
            info: info.as_deref(),
            notes: IndexSet::new(),
        };
        let mut source_of = |method, body: &Body| {
            if self.shows_source {
                sources.source_of(method, body)
            } else {
                MethodSource::default()
            }
        };
        let printer = Printer::new(&mut out, self.selection, &mut source_of);
        let damage = printer.list(self.assembly).map_err(error_of_writing)?;
        if !damage.is_empty() {
            return Err(error_of_damage(&damage));
        }
        Ok(sources.notes.into_iter().collect())
    }

    /// All that [`write_to`](Self::write_to) would write.
    pub fn into_text(self) -> Result<String, Error> {
        let mut text = Vec::new();
        self.write_to(&mut text)?;
        Ok(String::from_utf8(text).expect("a listing is text"))
    }

    fn error_of(&self, miss: Miss, noun: &str, name: &str) -> Error {
        match miss {
            Miss::Unreadable(damage) => error_of_damage(&[damage]),
            Miss::Unknown { nearest } => Error::usage(
                format!("{} has no {noun} `{name}`", self.symbols.program_name()),
                nearest.map(|nearest| format!("did you mean `{nearest}`?")),
            ),
        }
    }
}

impl fmt::Debug for Listing {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let name = self.symbols.program_name();
        f.debug_tuple("Listing").field(&name).finish()
    }
}

fn error_of_damage(damage: &[Damage]) -> Error {
    let first = damage.iter().take(ERROR_COUNT);
    let diagnostics = first.map(|damage| Diagnostic::new(damage.to_string()));
    Error::new(ErrorKind::Invalid, diagnostics)
}

fn error_of_writing(error: io::Error) -> Error {
    let kind = match error.kind() {
        io::ErrorKind::BrokenPipe => ErrorKind::OutputClosed,
        _ => ErrorKind::Usage,
    };
    let message = format!("cannot write the listing: {error}");
    Error::new(kind, [Diagnostic::new(message)])
}

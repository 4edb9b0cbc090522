//! Gathers errors so that each cause is told once.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::inspect::{Diagnostic, Location, LocationKind, Symbols};
use crate::runtime::{CodeSite, DeclaredSite};
use crate::types::{ClassId, ExceptionKind, Problem, ProblemKind, Types};
use crate::wording::counted;

/// How many bytes of a line are searched for words, to each side of a syntax error.
const REACH_IN_LINE: usize = 400;

pub struct ErrorList<'a> {
    symbols: &'a Symbols,
    errors: Vec<Diagnostic>,
    /// The words on the lines that did not parse. A member with such a name may only seem to be
    /// missing.
    unparsed_words: FxHashSet<String>,
    /// The IL of each place that has had its one error.
    faulty_places: FxHashSet<Location>,
    /// By message and help, since .NET's messages leave out what may be the fault.
    shared_faults: FxHashMap<(Arc<str>, Option<Arc<str>>), SharedFault>,
}

/// Where an error is.
pub struct Place {
    /// In compiled code, the statement of the source.
    shown: Option<Location>,
    il: Option<Location>,
}

impl Place {
    pub fn of_class(symbols: &Symbols, types: &Types, class: ClassId) -> Self {
        let location = symbols.class_location(types, class);
        Self {
            shown: location.clone(),
            il: location,
        }
    }

    pub fn of_site(symbols: &Symbols, types: &Types, site: CodeSite) -> Self {
        let declared = DeclaredSite {
            method: types.method_definition(site.method),
            offset: site.offset,
        };
        Self {
            shown: symbols.site_location(types, site),
            il: symbols.il_location(types, declared),
        }
    }

    fn mnemonic(&self) -> &str {
        let text = self.il.as_ref().map_or("", Location::text);
        text.split_whitespace().next().unwrap_or_default()
    }
}

/// Something that is wrong in the same way wherever it is named, such as a missing method.
struct SharedFault {
    /// The index of the error that tells of it.
    error: usize,
    /// In how many more places it applies.
    repeats: usize,
}

impl<'a> ErrorList<'a> {
    pub fn new(symbols: &'a Symbols, syntax_errors: Vec<Diagnostic>) -> Self {
        let unparsed_words = syntax_errors
            .iter()
            .filter_map(|error| error.location.as_ref())
            .flat_map(|location| words(line_around(location)))
            .map(str::to_owned)
            .collect();
        Self {
            symbols,
            errors: syntax_errors,
            unparsed_words,
            faulty_places: FxHashSet::default(),
            shared_faults: FxHashMap::default(),
        }
    }

    pub fn extend(&mut self, errors: &[Diagnostic]) {
        for error in errors {
            // The damage that hides an entry point has been found in its class too.
            if !self.errors.iter().any(|told| told.message == error.message) {
                self.errors.push(error.clone());
            }
        }
    }

    /// `subject` is the name of the member or class that the problem is about.
    pub fn add(&mut self, types: &Types, place: Place, subject: Option<&str>, problem: Problem) {
        if !self.claim(&place) {
            return;
        }
        let mentioned = problem.mention.as_ref().map(|it| it.name.to_string());
        let subject = mentioned.as_deref().or(subject);
        if subject.is_some_and(|name| self.may_follow_from_syntax_error(name, &problem)) {
            return;
        }
        let cause = (problem.message.clone(), problem.help.clone());
        let message = if problem.is_invalid() {
            let mnemonic = place.mnemonic();
            format!("invalid IL at `{mnemonic}`: {}", problem.message)
        } else if let Some(fault) = self.shared_faults.get_mut(&cause) {
            fault.repeats += 1;
            return;
        } else {
            let fault = SharedFault {
                error: self.errors.len(),
                repeats: 0,
            };
            self.shared_faults.insert(cause, fault);
            problem.message.to_string()
        };
        let mut error = self.diagnostic(types, message, place.shown, &problem);
        if let ProblemKind::Throws(kind) = problem.kind {
            let note = format!("at run time this throws {}", kind.class_name());
            error.notes.push(note);
        }
        self.errors.push(error);
    }

    /// For an instruction that .NET would run as it stands.
    pub fn add_unverifiable(&mut self, types: &Types, place: Place, problem: &Problem) {
        if !self.claim(&place) {
            return;
        }
        let mnemonic = place.mnemonic();
        let message = format!("unverifiable IL at `{mnemonic}`: {}", problem.message);
        let error = self.diagnostic(types, message, place.shown, problem);
        self.errors.push(error);
    }

    /// Notes that the place has an error, and returns whether that is its first.
    fn claim(&mut self, place: &Place) -> bool {
        let il = place.il.clone();
        il.is_none_or(|il| self.faulty_places.insert(il))
    }

    fn diagnostic(
        &self,
        types: &Types,
        message: String,
        location: Option<Location>,
        problem: &Problem,
    ) -> Diagnostic {
        Diagnostic::new(message)
            .with_location(location)
            .with_help(problem.help.as_deref())
            .with_evidence(self.symbols, types, problem.evidence.as_deref())
            .at_mention(self.symbols, problem.mention.as_deref())
    }

    /// Whether the problem is that `subject` is missing, when its declaration may just not have
    /// parsed.
    fn may_follow_from_syntax_error(&self, subject: &str, problem: &Problem) -> bool {
        use ExceptionKind::{MissingField, MissingMethod, TypeLoad};
        let ProblemKind::Throws(MissingField | MissingMethod | TypeLoad) = problem.kind else {
            return false;
        };
        let name = words(subject).last();
        name.is_some_and(|name| self.unparsed_words.contains(name))
    }

    /// In the order of the files and their lines, after any that have no such place.
    pub fn in_source_order(mut self) -> Vec<Diagnostic> {
        for fault in self
            .shared_faults
            .values()
            .filter(|fault| fault.repeats > 0)
        {
            let note = format!("the same holds in {}", counted(fault.repeats, "more place"));
            self.errors[fault.error].notes.push(note);
        }
        self.errors.sort_by_cached_key(|error| {
            let location = error.location.as_ref()?;
            // The lines of a listing count within its one method.
            if location.kind() == LocationKind::Listing {
                return None;
            }
            let file = self
                .symbols
                .files()
                .position(|file| file.name() == location.file());
            let name = location.file().to_owned();
            Some((file, name, location.line(), location.byte_range().start))
        });
        self.errors
    }
}

/// The line on which the location starts, as far as it is within reach.
fn line_around(location: &Location) -> &str {
    let text = location.file_text();
    let at = location.byte_range().start;
    let from = text.floor_char_boundary(at.saturating_sub(REACH_IN_LINE));
    let to = text.floor_char_boundary(at + REACH_IN_LINE);
    let start = text[from..at]
        .rfind('\n')
        .map_or(from, |index| from + index + 1);
    let end = text[at..to].find('\n').map_or(to, |index| at + index);
    &text[start..end]
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|character: char| !character.is_alphanumeric() && character != '_')
        .filter(|word| !word.is_empty())
}

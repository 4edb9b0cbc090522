//! Obeys `#define`, `#ifdef`, `#include` and their kin, and hands on the remaining tokens a batch
//! at a time.
//!
//! A batch ends with a boundary token, which also starts the next batch. No statement runs past
//! such a token, so the grammar sees a plain slice while only a few members' tokens are in memory.

use std::fs;
use std::path::{Path, PathBuf};

use rustc_hash::FxHashMap;

use super::errors::{ErrorLog, Quoted};
use super::lexer::{Kind, Lexer, Token};
use super::shelf::{Shelf, Text};
use super::{FileId, ParseOptions, SourceMap, Span, SyntaxError, includes, limits, literals};

/// Tokens after which a batch ends at the next boundary: few enough to stay in the processor's
/// cache.
const BATCH_SIZE: usize = 512;

const DIRECTIVES: [&str; 8] = [
    "#define", "#undef", "#ifdef", "#ifndef", "#else", "#endif", "#include", "#line",
];

pub struct Preprocessor<'a> {
    current: Frame<'a>,
    /// The files and macros that `current` interrupted, outermost first.
    suspended: Vec<Frame<'a>>,
    conditions: Vec<Condition>,
    /// A name defined without text has `None`, and is never replaced.
    macros: FxHashMap<&'a str, Option<&'a str>>,
    /// By canonical path, so that a file is read once.
    included: FxHashMap<PathBuf, (FileId, &'a str)>,
    include_count: usize,
    expansion_size: usize,
    sources: &'a mut SourceMap,
    include_dirs: &'a [PathBuf],
    shelf: &'a Shelf,
}

struct Frame<'a> {
    lexer: Lexer<'a>,
    file: FileId,
    /// For a macro's text, where the macro was used.
    site: Option<Span>,
}

impl Frame<'_> {
    fn of_file(text: &str, file: FileId) -> Frame<'_> {
        Frame {
            lexer: Lexer::new(text, file),
            file,
            site: None,
        }
    }
}

/// An `#ifdef` or `#ifndef` that has not met its `#endif`.
struct Condition {
    span: Span,
    is_taken: bool,
    is_in_skipped_region: bool,
    has_else: bool,
}

impl<'a> Preprocessor<'a> {
    pub fn new(
        text: &'a str,
        file: FileId,
        sources: &'a mut SourceMap,
        options: &'a ParseOptions,
        shelf: &'a Shelf,
    ) -> Self {
        let definition = |define: &'a String| match define.split_once('=') {
            Some((name, text)) => (name, Some(text)),
            None => (define.as_str(), None),
        };
        Self {
            current: Frame::of_file(text, file),
            suspended: Vec::new(),
            conditions: Vec::new(),
            macros: options.defines.iter().map(definition).collect(),
            included: FxHashMap::default(),
            include_count: 0,
            expansion_size: 0,
            sources,
            include_dirs: &options.include_dirs,
            shelf,
        }
    }

    pub fn file(&self) -> FileId {
        self.current.file
    }

    /// Replaces `batch` with the one after it. The last batch ends with [`Kind::End`].
    pub fn refill(
        &mut self,
        batch: &mut Vec<Token<'a>>,
        most_tokens: usize,
        errors: &mut ErrorLog,
    ) {
        batch.drain(..batch.len().saturating_sub(1));
        batch.reserve(2 * BATCH_SIZE);
        let mut member_start = 0;
        loop {
            let token = self.next_token(errors);
            batch.push(token);
            if token.is_boundary() {
                if batch.len() > BATCH_SIZE || token.kind == Kind::End {
                    return;
                }
                member_start = batch.len() - 1;
            } else if batch.len() - member_start > most_tokens {
                let message = format!(
                    "more than {most_tokens} tokens follow this without a new `.method` or `.field`"
                );
                errors.report_last(SyntaxError::new(batch[member_start].span, message));
                batch.truncate(member_start);
                batch.push(self.current.lexer.end());
                return;
            }
        }
    }

    #[inline]
    fn next_token(&mut self, errors: &mut ErrorLog) -> Token<'a> {
        loop {
            let Some(mut token) = self.current.lexer.next() else {
                match self.suspended.pop() {
                    Some(outer) => self.current = outer,
                    None => return self.finish(errors),
                }
                continue;
            };
            if let Some(site) = self.current.site {
                token.starts_line &= token.span.start > 0;
                token.span = site;
            }
            let outcome = match token.kind {
                Kind::HashDirective if token.text != "#line" => self.obey(&token, errors),
                // It has swallowed the `#endif`, so it is the error to show.
                Kind::UnclosedComment => {
                    self.conditions.clear();
                    return token;
                }
                _ if self.is_skipping() => continue,
                Kind::Word if let Some(&Some(text)) = self.macros.get(token.text) => {
                    self.expand(&token, text)
                }
                _ => return token,
            };
            if let Err(error) = outcome {
                errors.report_last(error);
            }
            if errors.is_closed() {
                return self.current.lexer.end();
            }
        }
    }

    fn finish(&mut self, errors: &mut ErrorLog) -> Token<'a> {
        if let Some(condition) = self.conditions.pop() {
            let error = SyntaxError::new(condition.span, "this condition has no `#endif`");
            // If the rest of the file was skipped, so were its closing braces.
            if condition.is_taken {
                errors.report(error)
            } else {
                errors.report_last(error)
            }
        }
        self.current.lexer.end()
    }

    fn is_skipping(&self) -> bool {
        self.conditions
            .last()
            .is_some_and(|condition| condition.is_in_skipped_region || !condition.is_taken)
    }

    /// Logs the errors that reading can go on after, and returns those that it cannot.
    fn obey(&mut self, directive: &Token<'a>, errors: &mut ErrorLog) -> Result<(), SyntaxError> {
        let outcome = match directive.text {
            "#ifdef" | "#ifndef" => self.open_condition(directive),
            "#else" => self.flip_condition(directive),
            "#endif" => self
                .conditions
                .pop()
                .map(drop)
                .ok_or_else(|| unmatched(directive)),
            "#if" if self.is_skipping() => self.open_condition(directive),
            _ if self.is_skipping() => Ok(()),
            "#define" => return self.define(directive),
            "#undef" => self
                .macro_name(directive)
                .map(|name| _ = self.macros.remove(name)),
            "#include" => return self.include(directive),
            "#if" | "#elif" => {
                return Err(
                    unknown(directive).with_help("ILAsm has only `#ifdef NAME` and `#ifndef NAME`")
                );
            }
            _ => {
                while self.current.lexer.next_on_line().is_some() {}
                let error = unknown(directive).suggesting(directive.text, DIRECTIVES);
                // What a misspelt directive would have done is missing from all that follows.
                if error.help.is_some() {
                    return Err(error);
                }
                Err(error)
            }
        };
        outcome.unwrap_or_else(|error| errors.report(error));
        Ok(())
    }

    fn macro_name(&mut self, directive: &Token) -> Result<&'a str, SyntaxError> {
        let name = self
            .current
            .lexer
            .next_on_line()
            .filter(|name| name.kind == Kind::Word);
        let missing = || {
            SyntaxError::new(
                directive.span,
                format!("`{}` needs a name after it", directive.text),
            )
        };
        name.map(|name| name.text).ok_or_else(missing)
    }

    fn open_condition(&mut self, directive: &Token) -> Result<(), SyntaxError> {
        let is_in_skipped_region = self.is_skipping();
        let name = if is_in_skipped_region {
            Ok("")
        } else {
            self.macro_name(directive)
        };
        let is_defined = name
            .as_ref()
            .is_ok_and(|name| self.macros.contains_key(name));
        let is_taken = is_defined == (directive.text == "#ifdef");
        self.conditions.push(Condition {
            span: directive.span,
            is_taken,
            is_in_skipped_region,
            has_else: false,
        });
        name.map(drop)
    }

    fn flip_condition(&mut self, directive: &Token) -> Result<(), SyntaxError> {
        let condition = self
            .conditions
            .last_mut()
            .ok_or_else(|| unmatched(directive))?;
        if condition.has_else && !condition.is_in_skipped_region {
            return Err(SyntaxError::new(
                directive.span,
                "this condition already has an `#else`",
            ));
        }
        condition.has_else = true;
        condition.is_taken = !condition.is_taken;
        Ok(())
    }

    /// ilasm wants the text in quotes, which may start on a later line. Text without them, as in C,
    /// is taken as it stands.
    fn define(&mut self, directive: &Token) -> Result<(), SyntaxError> {
        let name = self.macro_name(directive)?;
        let Some(first) = self
            .current
            .lexer
            .next_if(|token| !token.starts_line || token.kind == Kind::String)
        else {
            self.macros.insert(name, None);
            return Ok(());
        };
        let mut last = first;
        let mut unquoted = Some(String::new());
        for token in std::iter::successors(Some(first), |_| self.current.lexer.next_on_line()) {
            match (token.kind, &mut unquoted) {
                (Kind::String, Some(text)) => text.push_str(&literals::unquote(token.text)),
                (Kind::UnclosedQuote, _) => {
                    return Err(SyntaxError::new(
                        token.span,
                        "this macro's string is not closed",
                    ));
                }
                _ if token.text == "+" => {}
                _ => unquoted = None,
            }
            last = token;
        }
        let text = match unquoted {
            Some(text) => Shelf::keep(&mut self.shelf, Text::Macro(text)),
            None => self.current.lexer.text_between(&first, &last),
        };
        self.macros.insert(name, Some(text));
        Ok(())
    }

    fn expand(&mut self, name: &Token, text: &'a str) -> Result<(), SyntaxError> {
        if self.frames().filter(|frame| frame.site.is_some()).count() == limits::MACRO_DEPTH {
            let message = format!(
                "macros expand to macros more than {} deep",
                limits::MACRO_DEPTH
            );
            let help = format!(
                "see whether {} is defined in terms of itself",
                Quoted(name.text)
            );
            return Err(SyntaxError::new(name.span, message).with_help(help));
        }
        let file = self.current.file;
        self.enter(
            Frame {
                lexer: Lexer::new(text, file),
                file,
                site: Some(name.span),
            },
            text.len(),
            name.span,
        )
    }

    fn include(&mut self, directive: &Token) -> Result<(), SyntaxError> {
        let Some(operand) = self
            .current
            .lexer
            .next_on_line()
            .filter(|operand| operand.kind == Kind::String)
        else {
            return Err(SyntaxError::new(
                directive.span,
                "`#include` needs a file name in double quotes",
            ));
        };
        let span = self.current.site.unwrap_or(operand.span);
        self.include_count += 1;
        if self.include_count > limits::INCLUDE_COUNT {
            return Err(SyntaxError::new(
                span,
                format!("more than {} files are included", limits::INCLUDE_COUNT),
            ));
        }
        if self.frames().filter(|frame| frame.site.is_none()).count() > limits::INCLUDE_DEPTH {
            return Err(SyntaxError::new(
                span,
                format!(
                    "files include files more than {} deep",
                    limits::INCLUDE_DEPTH
                ),
            ));
        }
        let name = includes::file_name(&operand);
        let (file, text) = self.load(&self.find(&name, span)?, span)?;
        // Once more is how a guarded cycle ends.
        if self
            .frames()
            .filter(|frame| frame.file == file && frame.site.is_none())
            .count()
            > 1
        {
            let error = SyntaxError::new(
                span,
                format!("{} includes itself, without end", Quoted(&name)),
            );
            return Err(
                error.with_help("guard it with `#ifndef NAME`, `#define NAME` and `#endif`")
            );
        }
        self.enter(Frame::of_file(text, file), text.len(), span)
    }

    fn find(&self, name: &str, span: Span) -> Result<PathBuf, SyntaxError> {
        let own_folder = self
            .sources
            .get(self.current.file)
            .and_then(|file| file.folder());
        includes::find(name, own_folder, self.include_dirs).ok_or_else(|| {
            SyntaxError::new(
                span,
                format!("cannot find the included file {}", Quoted(name)),
            )
            .with_help("put it beside this file, or name its folder with `-I DIR`")
        })
    }

    fn load(&mut self, path: &Path, span: Span) -> Result<(FileId, &'a str), SyntaxError> {
        let canonical = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        if let Some(&loaded) = self.included.get(&canonical) {
            return Ok(loaded);
        }
        // Opening a pipe or a device could wait for ever.
        let Some(metadata) = fs::metadata(path).ok().filter(fs::Metadata::is_file) else {
            return Err(SyntaxError::new(
                span,
                format!(
                    "cannot include {}: it is not a regular file",
                    path.display()
                ),
            ));
        };
        if metadata.len() > limits::EXPANSION_SIZE as u64 {
            return Err(too_much_expansion(span));
        }
        let (file, source) = self
            .sources
            .load_included(path)
            .map_err(|error| SyntaxError::new(span, error.to_string()))?;
        let text = Shelf::keep(&mut self.shelf, Text::File(source));
        self.included.insert(canonical, (file, text));
        Ok((file, text))
    }

    fn enter(&mut self, frame: Frame<'a>, size: usize, span: Span) -> Result<(), SyntaxError> {
        /// Entering costs time even where the text is empty.
        const LEAST_SIZE: usize = 64;
        self.expansion_size += size.max(LEAST_SIZE);
        if self.expansion_size > limits::EXPANSION_SIZE {
            return Err(too_much_expansion(span));
        }
        self.suspended
            .push(std::mem::replace(&mut self.current, frame));
        Ok(())
    }

    fn frames(&self) -> impl Iterator<Item = &Frame<'a>> {
        self.suspended.iter().chain([&self.current])
    }
}

fn unknown(directive: &Token) -> SyntaxError {
    SyntaxError::new(
        directive.span,
        format!("unknown directive {}", Quoted(directive.text)),
    )
}

fn unmatched(directive: &Token) -> SyntaxError {
    SyntaxError::new(
        directive.span,
        format!(
            "`{}` has no `#ifdef` or `#ifndef` before it",
            directive.text
        ),
    )
}

fn too_much_expansion(span: Span) -> SyntaxError {
    SyntaxError::new(
        span,
        format!(
            "macros and included files add more than {} MiB",
            limits::EXPANSION_SIZE >> 20
        ),
    )
}

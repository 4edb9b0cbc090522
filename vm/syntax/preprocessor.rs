//! Obeys `#define`, `#ifdef`, `#include` and their kin, and hands on the remaining tokens a batch
//! at a time.
//!
//! A batch ends with a boundary token, which also starts the next batch. No statement runs past
//! such a token, so the grammar sees a plain slice while only a few members' tokens are in memory.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::FxHashMap;
use typed_arena::Arena;

use super::conditions::Conditions;
use super::errors::{ErrorLog, Quoted, SyntaxError};
use super::lexer::{Kind, Lexer, Token};
use super::options::ParseOptions;
use super::source::{SourceFile, SourceMap};
use super::span::{FileId, Span};
use super::{includes, limits, literals};

/// Tokens after which a batch ends at the next boundary: few enough to stay in the processor's
/// cache.
const BATCH_SIZE: usize = 512;

/// The least that a macro or an included file counts for, as even an empty one takes time.
const LEAST_EXPANSION_SIZE: usize = 64;

const DIRECTIVES: [&str; 8] = [
    "#define", "#undef", "#ifdef", "#ifndef", "#else", "#endif", "#include", "#line",
];

/// Keeps the text that turns up during a parse in place, so that tokens can borrow it.
#[derive(Default)]
pub struct KeptTexts {
    files: Arena<Arc<SourceFile>>,
    macros: Arena<String>,
}

pub struct Preprocessor<'a> {
    current: OpenText<'a>,
    /// The files and macros that `current` interrupted, outermost first.
    suspended: Vec<OpenText<'a>>,
    conditions: Conditions,
    /// A name defined without text has `None`, and is never replaced.
    macros: FxHashMap<&'a str, Option<&'a str>>,
    /// By canonical path, so that a file is read once.
    included: FxHashMap<PathBuf, (FileId, &'a str)>,
    include_count: usize,
    expansion_size: usize,
    sources: &'a mut SourceMap,
    include_dirs: &'a [PathBuf],
    kept: &'a KeptTexts,
}

/// A file or a macro's text that is being read.
struct OpenText<'a> {
    lexer: Lexer<'a>,
    /// For a macro's text, where the macro was used.
    macro_use: Option<Span>,
}

impl<'a> OpenText<'a> {
    fn of_file(text: &'a str, file: FileId) -> Self {
        Self {
            lexer: Lexer::new(text, file),
            macro_use: None,
        }
    }

    fn is_file(&self) -> bool {
        self.macro_use.is_none()
    }
}

impl<'a> Preprocessor<'a> {
    pub fn new(
        text: &'a str,
        file: FileId,
        sources: &'a mut SourceMap,
        options: &'a ParseOptions,
        kept: &'a KeptTexts,
    ) -> Self {
        let definition = |define: &'a String| match define.split_once('=') {
            Some((name, text)) => (name, Some(text)),
            None => (define.as_str(), None),
        };
        Self {
            current: OpenText::of_file(text, file),
            suspended: Vec::new(),
            conditions: Conditions::default(),
            macros: options.defines.iter().map(definition).collect(),
            included: FxHashMap::default(),
            include_count: 0,
            expansion_size: 0,
            sources,
            include_dirs: &options.include_dirs,
            kept,
        }
    }

    /// The file that is being read, or that uses the macro that is.
    pub fn file(&self) -> FileId {
        self.current.lexer.file()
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
                let Some(outer) = self.suspended.pop() else {
                    self.conditions.finish(errors);
                    return self.current.lexer.end();
                };
                self.current = outer;
                continue;
            };
            if let Some(macro_use) = self.current.macro_use {
                // A macro's first token goes on with the line on which the macro was used.
                token.starts_line &= token.span.start > 0;
                token.span = macro_use;
            }
            let outcome = match token.kind {
                Kind::HashDirective if token.text != "#line" => self.obey(&token, errors),
                // The comment has swallowed any `#endif`, so it is the error to show.
                Kind::UnclosedComment => {
                    self.conditions = Conditions::default();
                    return token;
                }
                _ if self.conditions.is_skipping() => continue,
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

    /// Logs the errors that reading can go on after, and returns those that it cannot.
    fn obey(&mut self, directive: &Token<'a>, errors: &mut ErrorLog) -> Result<(), SyntaxError> {
        let outcome = match directive.text {
            "#else" => self.conditions.flip(directive),
            "#endif" => self.conditions.close(directive),
            "#ifdef" | "#ifndef" | "#if" if self.conditions.is_skipping() => {
                self.conditions.open(directive, false);
                Ok(())
            }
            _ if self.conditions.is_skipping() => Ok(()),
            "#ifdef" | "#ifndef" => self.open_condition(directive),
            "#undef" => self.undefine(directive),
            "#define" => return self.define(directive),
            "#include" => return self.include(directive),
            "#if" | "#elif" => {
                let help = "ILAsm has only `#ifdef NAME` and `#ifndef NAME`";
                return Err(unknown(directive).with_help(help));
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
        if let Err(error) = outcome {
            errors.report(error);
        }
        Ok(())
    }

    fn macro_name(&mut self, directive: &Token) -> Result<&'a str, SyntaxError> {
        match self.current.lexer.next_on_line() {
            Some(name) if name.kind == Kind::Word => Ok(name.text),
            _ => {
                let message = format!("`{}` needs a name after it", directive.text);
                Err(SyntaxError::new(directive.span, message))
            }
        }
    }

    /// A condition that lacks its name is opened all the same, for its `#endif` to close.
    fn open_condition(&mut self, directive: &Token) -> Result<(), SyntaxError> {
        let name = self.macro_name(directive);
        let is_defined = name
            .as_ref()
            .is_ok_and(|name| self.macros.contains_key(name));
        self.conditions.open(directive, is_defined);
        name?;
        Ok(())
    }

    fn undefine(&mut self, directive: &Token) -> Result<(), SyntaxError> {
        let name = self.macro_name(directive)?;
        self.macros.remove(name);
        Ok(())
    }

    fn define(&mut self, directive: &Token) -> Result<(), SyntaxError> {
        let name = self.macro_name(directive)?;
        let text = self.macro_text()?;
        self.macros.insert(name, text);
        Ok(())
    }

    /// ilasm wants the text in quotes, which may start on a later line and be joined with `+`. Any
    /// other text on the line is taken as it stands, as in C.
    fn macro_text(&mut self) -> Result<Option<&'a str>, SyntaxError> {
        let lexer = &mut self.current.lexer;
        let Some(first) = lexer.next_if(|token| !token.starts_line || token.kind == Kind::String)
        else {
            return Ok(None);
        };
        let mut last = first;
        let mut unquoted = String::new();
        let mut is_all_quoted = true;
        loop {
            match last.kind {
                Kind::String => unquoted.push_str(&literals::unquote(last.text)),
                Kind::UnclosedQuote => {
                    return Err(SyntaxError::new(
                        last.span,
                        "this macro's string is not closed",
                    ));
                }
                _ => is_all_quoted &= last.text == "+",
            }
            match lexer.next_on_line() {
                Some(token) => last = token,
                None => break,
            }
        }
        if is_all_quoted {
            Ok(Some(self.kept.macros.alloc(unquoted)))
        } else {
            Ok(Some(lexer.text_between(&first, &last)))
        }
    }

    fn expand(&mut self, name: &Token, text: &'a str) -> Result<(), SyntaxError> {
        let limit = limits::MACRO_DEPTH;
        if self.open_texts().filter(|open| !open.is_file()).count() == limit {
            let message = format!("macros expand to macros more than {limit} deep");
            let help = format!(
                "see whether {} is defined in terms of itself",
                Quoted(name.text)
            );
            return Err(SyntaxError::new(name.span, message).with_help(help));
        }
        let expansion = OpenText {
            lexer: Lexer::new(text, self.file()),
            macro_use: Some(name.span),
        };
        self.enter(expansion, text.len(), name.span)
    }

    fn include(&mut self, directive: &Token) -> Result<(), SyntaxError> {
        let operand = self.current.lexer.next_on_line();
        let Some(operand) = operand.filter(|operand| operand.kind == Kind::String) else {
            let message = "`#include` needs a file name in double quotes";
            return Err(SyntaxError::new(directive.span, message));
        };
        let span = self.current.macro_use.unwrap_or(operand.span);
        self.count_include(span)?;
        let name = includes::file_name(&operand);
        let path = self.find(&name, span)?;
        let (file, text) = self.load(&path, span)?;

        // A file may include itself once, as that is how a guarded cycle ends.
        let is_same_file = |open: &&OpenText| open.is_file() && open.lexer.file() == file;
        if self.open_texts().filter(is_same_file).count() > 1 {
            let message = format!("{} includes itself, without end", Quoted(&name));
            let help = "guard it with `#ifndef NAME`, `#define NAME` and `#endif`";
            return Err(SyntaxError::new(span, message).with_help(help));
        }
        self.enter(OpenText::of_file(text, file), text.len(), span)
    }

    fn count_include(&mut self, span: Span) -> Result<(), SyntaxError> {
        self.include_count += 1;
        if self.include_count > limits::INCLUDE_COUNT {
            let message = format!("more than {} files are included", limits::INCLUDE_COUNT);
            return Err(SyntaxError::new(span, message));
        }
        let limit = limits::INCLUDE_DEPTH;
        if self.open_texts().filter(|open| open.is_file()).count() > limit {
            let message = format!("files include files more than {limit} deep");
            return Err(SyntaxError::new(span, message));
        }
        Ok(())
    }

    fn find(&self, name: &str, span: Span) -> Result<PathBuf, SyntaxError> {
        let own_folder = self.sources.get(self.file()).and_then(|file| file.folder());
        includes::find(name, own_folder, self.include_dirs).ok_or_else(|| {
            let message = format!("cannot find the included file {}", Quoted(name));
            let help = "put it beside this file, or name its folder with `-I DIR`";
            SyntaxError::new(span, message).with_help(help)
        })
    }

    fn load(&mut self, path: &Path, span: Span) -> Result<(FileId, &'a str), SyntaxError> {
        let canonical = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        if let Some(&loaded) = self.included.get(&canonical) {
            return Ok(loaded);
        }
        // Opening a pipe or a device could wait for ever.
        let Some(metadata) = fs::metadata(path).ok().filter(fs::Metadata::is_file) else {
            let message = format!(
                "cannot include {}: it is not a regular file",
                path.display()
            );
            return Err(SyntaxError::new(span, message));
        };
        if metadata.len() > limits::EXPANSION_SIZE as u64 {
            return Err(too_much_expansion(span));
        }
        let loaded = self.sources.load_included(path);
        let (file, source) = loaded.map_err(|error| SyntaxError::new(span, error.to_string()))?;
        let text = self.kept.files.alloc(source).text();
        self.included.insert(canonical, (file, text));
        Ok((file, text))
    }

    /// Goes on with `inner`, which has `size` bytes, and comes back when that ends.
    fn enter(&mut self, inner: OpenText<'a>, size: usize, span: Span) -> Result<(), SyntaxError> {
        self.expansion_size += size.max(LEAST_EXPANSION_SIZE);
        if self.expansion_size > limits::EXPANSION_SIZE {
            return Err(too_much_expansion(span));
        }
        let outer = std::mem::replace(&mut self.current, inner);
        self.suspended.push(outer);
        Ok(())
    }

    fn open_texts(&self) -> impl Iterator<Item = &OpenText<'a>> {
        self.suspended.iter().chain([&self.current])
    }
}

fn unknown(directive: &Token) -> SyntaxError {
    let message = format!("unknown directive {}", Quoted(directive.text));
    SyntaxError::new(directive.span, message)
}

fn too_much_expansion(span: Span) -> SyntaxError {
    let limit = limits::EXPANSION_SIZE >> 20;
    let message = format!("macros and included files add more than {limit} MiB");
    SyntaxError::new(span, message)
}

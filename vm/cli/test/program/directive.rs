//! Reads one `// expect:` or `// given:` comment.
//!
//! A comment that looks like a directive and is none is an error, for a test that ignored it would
//! pass in silence.

use std::fmt;

use cilvm::HazardKind;

use crate::spelling;

const EXPECT: &str = "expect";
const GIVEN: &str = "given";
const EXPECT_WORDS: [&str; 7] = ["exit", "clean", "stdout", "stderr", "no", "at", "saying"];
const GIVEN_WORDS: [&str; 4] = ["arguments", "stdin", "options", "file"];

const EXPECT_HELP: &str = "after `expect:` comes `exit CODE`, `clean`, a kind of hazard, \
                           `stdout TEXT`, `stderr TEXT`, `no stdout`, `no stderr`, \
                           `at line NUMBER` or `saying TEXT`";
const GIVEN_HELP: &str = "after `given:` comes `arguments`, `stdin`, `options` or `file`";
const ORDER_HELP: &str =
    "the parts of a line come in this order: `at line NUMBER`, `saying TEXT`, `with --OPTION`";

pub enum Directive {
    Expect(Expectation),
    Given(Given),
}

pub enum Expectation {
    Exit(u8),
    Clean,
    Hazard(Hazard),
    AtLine(u32),
    Saying(String),
    /// The next line of the stream.
    Line(Stream, String),
    NoOutput(Stream),
}

pub enum Given {
    Arguments(Vec<String>),
    Stdin(String),
    Options(Vec<String>),
    File(String),
}

#[derive(Clone, Copy)]
pub enum Stream {
    Stdout,
    Stderr,
}

/// A hazard as a directive spells it: `KIND`, or `KIND in METHOD`.
pub struct Hazard {
    pub kind: HazardKind,
    pub method: Option<String>,
}

impl fmt::Display for Hazard {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match &self.method {
            Some(method) => write!(formatter, "{} in {method}", self.kind),
            None => write!(formatter, "{}", self.kind),
        }
    }
}

/// What is wrong with a directive.
pub struct Mistake {
    pub message: String,
    pub help: String,
}

impl Mistake {
    pub fn new(message: impl Into<String>, help: impl Into<String>) -> Self {
        Self {
            message: message.into(),
            help: help.into(),
        }
    }
}

/// An ordinary comment gives no directive, and one line may give several.
pub fn parse(comment: &str) -> Result<Vec<Directive>, Mistake> {
    let text = comment.trim_start_matches('/').trim();
    let keyword_end = text.find([':', ' ', '\t']).unwrap_or(text.len());
    let (keyword, rest) = text.split_at(keyword_end);
    match (keyword, rest.trim_start().strip_prefix(':')) {
        (EXPECT, Some(statement)) => parse_expect(statement),
        (GIVEN, Some(statement)) => Ok(vec![Directive::Given(parse_given(statement)?)]),
        (_, Some(_)) if resembles(keyword, EXPECT) => Err(misspelt(keyword, EXPECT)),
        (_, Some(_)) if resembles(keyword, GIVEN) => Err(misspelt(keyword, GIVEN)),
        (EXPECT, None) if parse_expect(rest).is_ok() => Err(lacks_colon(keyword, rest)),
        (GIVEN, None) if parse_given(rest).is_ok() => Err(lacks_colon(keyword, rest)),
        _ => Ok(Vec::new()),
    }
}

/// Allows fewer edits than [`spelling::closest`], because a match here fails the test: remarks
/// such as `// effect:` and `// driven:` must stay remarks.
fn resembles(word: &str, keyword: &str) -> bool {
    let word = word.to_lowercase();
    let is_shuffled =
        word.len() == keyword.len() && keyword.chars().all(|letter| word.contains(letter));
    word.starts_with(keyword) || is_shuffled || strsim::osa_distance(&word, keyword) <= 1
}

fn misspelt(word: &str, keyword: &str) -> Mistake {
    Mistake::new(
        format!("`{word}:` is not a directive"),
        format!("write `{keyword}:`, or reword the comment if it is only a remark"),
    )
}

fn lacks_colon(keyword: &str, rest: &str) -> Mistake {
    Mistake::new(
        format!("`{keyword}` lacks its colon"),
        format!("write `{keyword}:{rest}`"),
    )
}

/// One space ends the word. Further spaces belong to the rest, since output may be indented.
fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim_start();
    text.split_once([' ', '\t']).unwrap_or((text, ""))
}

fn parse_expect(statement: &str) -> Result<Vec<Directive>, Mistake> {
    let output = match first_word(statement) {
        ("stdout", line) => Expectation::Line(Stream::Stdout, line.to_owned()),
        ("stderr", line) => Expectation::Line(Stream::Stderr, line.to_owned()),
        ("no", "stdout") => Expectation::NoOutput(Stream::Stdout),
        ("no", "stderr") => Expectation::NoOutput(Stream::Stderr),
        _ => return parse_ending(statement),
    };
    Ok(vec![Directive::Expect(output)])
}

/// `[exit CODE | clean | KIND [in METHOD]] [at line NUMBER] [saying TEXT] [with --OPTION...]`
fn parse_ending(statement: &str) -> Result<Vec<Directive>, Mistake> {
    let options_start = statement.find(" with -").unwrap_or(statement.len());
    let (text, options) = statement.split_at(options_start);
    let mut words = Words(text);
    let parts = [words.outcome()?, words.at_line()?, words.saying()?];
    let mut directives: Vec<_> = parts.into_iter().flatten().map(Directive::Expect).collect();
    if let Some(options) = options.strip_prefix(" with") {
        directives.push(Directive::Given(Given::Options(shell_words(options)?)));
    }
    Ok(directives)
}

/// What is still unread of a statement about how the program ends.
struct Words<'a>(&'a str);

impl<'a> Words<'a> {
    fn peek(&self) -> &'a str {
        first_word(self.0).0
    }

    /// The word is empty at the end.
    fn take(&mut self) -> &'a str {
        let (word, rest) = first_word(self.0);
        self.0 = rest;
        word
    }

    fn skip(&mut self, word: &str) -> bool {
        let is_next = self.peek() == word;
        if is_next {
            self.take();
        }
        is_next
    }

    /// `[exit CODE | clean | KIND [in METHOD]]`
    fn outcome(&mut self) -> Result<Option<Expectation>, Mistake> {
        if matches!(self.peek(), "at" | "saying") {
            return Ok(None);
        }
        let outcome = match self.take() {
            "clean" => Expectation::Clean,
            "exit" => Expectation::Exit(self.exit_code()?),
            word => Expectation::Hazard(Hazard {
                kind: word.parse().map_err(|_| unknown_expectation(word))?,
                method: self.in_method()?,
            }),
        };
        Ok(Some(outcome))
    }

    fn exit_code(&mut self) -> Result<u8, Mistake> {
        self.take()
            .parse()
            .map_err(|_| Mistake::new("`exit` needs a code", "give a number from 0 to 255"))
    }

    /// `[in METHOD]`
    fn in_method(&mut self) -> Result<Option<String>, Mistake> {
        if !self.skip("in") {
            return Ok(None);
        }
        match self.take() {
            "" => Err(Mistake::new(
                "`in` needs a method",
                "write `in Type::Method`",
            )),
            method => Ok(Some(method.to_owned())),
        }
    }

    /// `[at line NUMBER]`
    fn at_line(&mut self) -> Result<Option<Expectation>, Mistake> {
        if !self.skip("at") {
            return Ok(None);
        }
        if self.skip("line")
            && let Ok(line) = self.take().parse()
        {
            return Ok(Some(Expectation::AtLine(line)));
        }
        Err(Mistake::new(
            "`at` needs a line's number",
            "write `at line 12`",
        ))
    }

    /// `[saying TEXT]`, which must be all that is left.
    fn saying(mut self) -> Result<Option<Expectation>, Mistake> {
        let word = self.take();
        match (word, self.0.trim()) {
            ("", _) => Ok(None),
            ("saying", "") => Err(Mistake::new(
                "`saying` needs some text",
                "give a part of the message",
            )),
            ("saying", text) => Ok(Some(Expectation::Saying(text.to_owned()))),
            _ => Err(Mistake::new(
                format!("`{word}` has no meaning here"),
                ORDER_HELP,
            )),
        }
    }
}

fn parse_given(statement: &str) -> Result<Given, Mistake> {
    match first_word(statement) {
        ("arguments", text) => shell_words(text).map(Given::Arguments),
        ("options", text) => shell_words(text).map(Given::Options),
        ("stdin", line) => Ok(Given::Stdin(line.to_owned())),
        ("file", "") => Err(Mistake::new(
            "`file` needs a path",
            "it starts from the folder of this file",
        )),
        ("file", path) => Ok(Given::File(path.trim().to_owned())),
        (word, _) => Err(unknown_word(word, &GIVEN_WORDS, GIVEN_HELP)),
    }
}

fn shell_words(text: &str) -> Result<Vec<String>, Mistake> {
    shlex::split(text).ok_or_else(|| {
        Mistake::new(
            "a quote is not closed",
            "words are split as a shell splits them",
        )
    })
}

fn unknown_expectation(word: &str) -> Mistake {
    let mut known = EXPECT_WORDS.to_vec();
    known.extend(HazardKind::ALL.iter().map(|kind| kind.name()));
    unknown_word(word, &known, EXPECT_HELP)
}

fn unknown_word(word: &str, known: &[&str], help: &str) -> Mistake {
    if word.is_empty() {
        return Mistake::new("this directive states nothing", help);
    }
    let message = format!("unknown directive `{word}`");
    match spelling::closest(word, known.iter().copied()) {
        Some(meant) => Mistake::new(message, format!("did you mean `{meant}`?")),
        None => Mistake::new(message, help),
    }
}

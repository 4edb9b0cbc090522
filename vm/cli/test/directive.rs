//! Reads one `// expect:` or `// given:` comment.
//!
//! A comment that looks like a directive and is none is an error, for a test that ignored it would
//! pass in silence.

use cilvm::HazardKind;

const EXPECT: &str = "expect";
const GIVEN: &str = "given";
const EXPECT_WORDS: [&str; 7] = ["exit", "clean", "stdout", "stderr", "no", "at", "saying"];
const GIVEN_WORDS: [&str; 4] = ["arguments", "stdin", "options", "file"];

const EXPECT_HELP: &str = "after `expect:` comes `exit CODE`, `clean`, a kind of hazard, `stdout TEXT`, \
                           `stderr TEXT`, `no stdout`, `no stderr`, `at line NUMBER` or `saying TEXT`";
const GIVEN_HELP: &str = "after `given:` comes `arguments`, `stdin`, `options` or `file`";
const ORDER_HELP: &str =
    "the parts of a line come in this order: `at line NUMBER`, `saying TEXT`, `with --OPTION`";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stream {
    Stdout,
    Stderr,
}

#[derive(Debug, PartialEq)]
pub enum Directive {
    Exit(u8),
    Clean,
    Hazard(HazardKind, Option<String>),
    AtLine(u32),
    Saying(String),
    /// One line of output, or that there is none at all.
    Prints(Stream, Option<String>),
    Arguments(Vec<String>),
    Stdin(String),
    Options(Vec<String>),
    File(String),
}

#[derive(Debug)]
pub struct Mistake {
    pub message: String,
    pub help: Option<String>,
}

impl Mistake {
    pub fn new(message: impl Into<String>, help: impl Into<String>) -> Self {
        Self {
            message: message.into(),
            help: Some(help.into()),
        }
    }
}

/// An ordinary comment gives nothing, and one line may give several.
pub fn parse(comment: &str) -> Result<Vec<Directive>, Mistake> {
    let text = comment.trim_start_matches('/').trim();
    let (keyword, rest) = text.split_at(text.find([':', ' ', '\t']).unwrap_or(text.len()));
    match (keyword, rest.trim_start().strip_prefix(':')) {
        (EXPECT, Some(statement)) => expectation(statement),
        (GIVEN, Some(statement)) => given(statement).map(|directive| vec![directive]),
        (_, Some(_)) => match [EXPECT, GIVEN]
            .into_iter()
            .find(|meant| resembles(keyword, meant))
        {
            Some(meant) => Err(Mistake::new(
                format!("`{keyword}:` is not a directive"),
                format!("write `{meant}:`, or reword the comment if it is only a remark"),
            )),
            None => Ok(Vec::new()),
        },
        (EXPECT | GIVEN, None) if parse(&format!("{keyword}:{rest}")).is_ok() => Err(Mistake::new(
            format!("`{keyword}` lacks its colon"),
            format!("write `{keyword}:{rest}`"),
        )),
        _ => Ok(Vec::new()),
    }
}

fn resembles(word: &str, keyword: &str) -> bool {
    let word = word.to_lowercase();
    let is_shuffled =
        word.len() == keyword.len() && keyword.chars().all(|letter| word.contains(letter));
    word.starts_with(keyword) || is_shuffled || strsim::damerau_levenshtein(&word, keyword) <= 1
}

/// One space ends the word. Any more belong to the rest, as the indentation of a line of output
/// does.
fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim_start();
    text.split_once([' ', '\t']).unwrap_or((text, ""))
}

fn expectation(statement: &str) -> Result<Vec<Directive>, Mistake> {
    let prints =
        |stream, line: Option<&str>| Ok(vec![Directive::Prints(stream, line.map(str::to_owned))]);
    match first_word(statement) {
        ("stdout", line) => prints(Stream::Stdout, Some(line)),
        ("stderr", line) => prints(Stream::Stderr, Some(line)),
        ("no", "stdout") => prints(Stream::Stdout, None),
        ("no", "stderr") => prints(Stream::Stderr, None),
        _ => ending(statement),
    }
}

/// `[exit CODE | clean | KIND [in METHOD]] [at line NUMBER] [saying TEXT] [with --OPTION...]`
fn ending(statement: &str) -> Result<Vec<Directive>, Mistake> {
    let (statement, options) =
        statement.split_at(statement.find(" with -").unwrap_or(statement.len()));
    let (outcome, mut rest) = outcome(statement)?;
    let mut directives = Vec::from_iter(outcome);
    if let ("at", place) = first_word(rest) {
        let (word, place) = first_word(place);
        let (number, after) = first_word(place);
        let line = number.parse().ok().filter(|_| word == "line");
        let line =
            line.ok_or_else(|| Mistake::new("`at` needs a line's number", "write `at line 12`"))?;
        directives.push(Directive::AtLine(line));
        rest = after;
    }
    match first_word(rest) {
        ("", _) => {}
        ("saying", text) if !text.trim().is_empty() => {
            directives.push(Directive::Saying(text.trim().to_owned()))
        }
        ("saying", _) => {
            return Err(Mistake::new(
                "`saying` needs some text",
                "give a part of the message",
            ));
        }
        (word, _) => {
            return Err(Mistake::new(
                format!("`{word}` has no meaning here"),
                ORDER_HELP,
            ));
        }
    }
    if let Some(options) = options.strip_prefix(" with") {
        directives.push(Directive::Options(words(options)?));
    }
    Ok(directives)
}

fn outcome(statement: &str) -> Result<(Option<Directive>, &str), Mistake> {
    let (word, rest) = first_word(statement);
    match (word, word.parse()) {
        ("at" | "saying", _) => Ok((None, statement)),
        ("clean", _) => Ok((Some(Directive::Clean), rest)),
        ("exit", _) => {
            let (code, rest) = first_word(rest);
            let no_code = |_| Mistake::new("`exit` needs a code", "give a number from 0 to 255");
            Ok((Some(Directive::Exit(code.parse().map_err(no_code)?)), rest))
        }
        (_, Ok(kind)) => match first_word(rest) {
            ("in", rest) => match first_word(rest) {
                ("", _) => Err(Mistake::new(
                    "`in` needs a method",
                    "write `in Type::Method`",
                )),
                (method, rest) => {
                    Ok((Some(Directive::Hazard(kind, Some(method.to_owned()))), rest))
                }
            },
            _ => Ok((Some(Directive::Hazard(kind, None)), rest)),
        },
        (_, Err(_)) => {
            let kinds = HazardKind::ALL.iter().map(HazardKind::to_string);
            Err(unknown(
                word,
                EXPECT_WORDS.map(str::to_owned).into_iter().chain(kinds),
                EXPECT_HELP,
            ))
        }
    }
}

fn given(statement: &str) -> Result<Directive, Mistake> {
    match first_word(statement) {
        ("arguments", text) => words(text).map(Directive::Arguments),
        ("options", text) => words(text).map(Directive::Options),
        ("stdin", line) => Ok(Directive::Stdin(line.to_owned())),
        ("file", "") => Err(Mistake::new(
            "`file` needs a path",
            "it starts from the folder of this file",
        )),
        ("file", path) => Ok(Directive::File(path.trim().to_owned())),
        (word, _) => Err(unknown(word, GIVEN_WORDS.map(str::to_owned), GIVEN_HELP)),
    }
}

fn words(text: &str) -> Result<Vec<String>, Mistake> {
    shlex::split(text).ok_or_else(|| {
        Mistake::new(
            "a quote is not closed",
            "words are split as a shell splits them",
        )
    })
}

fn unknown(word: &str, known: impl IntoIterator<Item = String>, help: &str) -> Mistake {
    if word.is_empty() {
        return Mistake::new("this directive states nothing", help);
    }
    let distance = |known: &String| strsim::damerau_levenshtein(&word.to_lowercase(), known);
    let is_near = |known: &String| known != word && distance(known) <= known.len() / 3;
    let nearest = known.into_iter().filter(is_near).min_by_key(distance);
    let help = nearest.map_or(help.to_owned(), |nearest| {
        format!("did you mean `{nearest}`?")
    });
    Mistake::new(format!("unknown directive `{word}`"), help)
}

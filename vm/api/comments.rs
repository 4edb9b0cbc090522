//! The comments of an IL file, where a test states what it expects.

use std::path::Path;

use super::{Error, Program, ProgramBuilder};
use crate::inspect::Location;
use crate::syntax::line_comments;

impl Program {
    /// Each `//` comment of a file, from the slashes to the end of the line. The file need not
    /// parse.
    pub fn comments_in(path: impl AsRef<Path>) -> Result<Vec<Location>, Error> {
        Self::builder().file(path).comments()
    }
}

impl ProgramBuilder {
    /// As [`Program::comments_in`], for each file that was added, and in this builder's encoding.
    pub fn comments(mut self) -> Result<Vec<Location>, Error> {
        let (sources, _) = self.decode()?;
        let mut comments = Vec::new();
        for (file, source) in sources.files() {
            for span in line_comments(source.text(), file) {
                comments.extend(Location::of_span(&sources, span));
            }
        }
        Ok(comments)
    }
}

#[cfg(test)]
mod tests {
    use super::Program;

    fn comments(text: &str) -> Vec<String> {
        let comments = Program::builder().text("a.il", text).comments().unwrap();
        comments
            .iter()
            .map(|comment| comment.text().to_owned())
            .collect()
    }

    #[test]
    fn slashes_between_quotes_start_no_comment() {
        let text = "ldstr \"a\\\"//b\" // one\n'//': nop //two";
        assert_eq!(comments(text), ["// one", "//two"]);
    }

    #[test]
    fn slashes_in_a_block_comment_start_no_comment() {
        let text = "/* it's\n// expect: exit 1\n*/ // one /*\n/* // */ // two";
        assert_eq!(comments(text), ["// one /*", "// two"]);
    }

    #[test]
    fn a_list_of_bytes_can_have_comments() {
        assert_eq!(
            comments("= (01 1E // one\n 0B) // two"),
            ["// one", "// two"]
        );
    }
}

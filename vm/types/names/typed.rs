//! The names that people type for classes and methods, each of which is the end of a path such as
//! `Space.Outer/Inner::Method`.

const SEPARATORS: [char; 3] = ['.', '/', ':'];

/// Whether `name` is the path with some of its first parts left out.
pub fn is_end_of(path: &str, name: &str) -> bool {
    let before = path.strip_suffix(name);
    before.is_some_and(|before| before.ends_with(SEPARATORS))
}

/// The path, and each shorter name for what it names.
pub fn ends_of(path: &str) -> impl Iterator<Item = &str> {
    let starts = path.match_indices(SEPARATORS).map(|(index, _)| index + 1);
    let ends = std::iter::once(0).chain(starts).map(|start| &path[start..]);
    ends.filter(|end| !end.starts_with(':'))
}

/// The bare name of a class that the method would be in. A search starts there, so that it need not
/// read every class.
pub fn class_clue(method: &str) -> Option<&str> {
    let (owner, _) = method.split_once("::")?;
    let before_arity = owner.split(['`', '<']).next()?;
    let mut parts = before_arity.rsplit(['.', '/', '+']);
    parts.find(|part| !part.is_empty())
}

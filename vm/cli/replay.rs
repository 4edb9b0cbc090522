//! The command that repeats one part of what cilvm has been asked for.

/// The present command, without the options that are `dropped`, and with `added` after its own.
/// Each dropped option takes a value. It is quoted as a POSIX shell needs.
pub fn command(dropped: &[&str], added: &[&str]) -> String {
    let given: Vec<String> = std::env::args_os()
        .skip(1)
        .map(|argument| argument.to_string_lossy().into_owned())
        .collect();
    let words = rewritten(&given, dropped, added);
    shlex::try_join(words).expect("no argument of a process has a null character")
}

fn rewritten<'a>(given: &'a [String], dropped: &[&str], added: &[&'a str]) -> Vec<&'a str> {
    let own_count = given.iter().position(|word| word == "--");
    let (own, of_program) = given.split_at(own_count.unwrap_or(given.len()));
    let mut words = vec!["cilvm"];
    let mut own = own.iter().map(String::as_str);
    while let Some(word) = own.next() {
        let is_joined_to = |option: &&str| match word.strip_prefix(*option) {
            Some(value) => value.starts_with('=') || !option.starts_with("--"),
            None => false,
        };
        if dropped.contains(&word) {
            own.next();
        } else if !dropped.iter().any(is_joined_to) {
            words.push(word);
        }
    }
    words.extend(added);
    words.extend(of_program.iter().map(String::as_str));
    words
}

#[cfg(test)]
mod tests {
    use super::rewritten;

    #[test]
    fn options_are_dropped_in_each_spelling_but_not_from_the_programs_arguments() {
        let given = "check --seeds 0..9 a.dll --jobs=2 -j3 --seeds-x -- --jobs 4";
        let given: Vec<String> = given.split(' ').map(str::to_owned).collect();
        let words = rewritten(&given, &["--seeds", "--jobs", "-j"], &["--seed", "7"]);
        assert_eq!(
            words.join(" "),
            "cilvm check a.dll --seeds-x --seed 7 -- --jobs 4"
        );
    }
}

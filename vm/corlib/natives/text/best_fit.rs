//! The look-alikes that .NET's Latin-1 encoder writes for characters it lacks.

const UNKNOWN: u8 = b'?';

/// Runs of consecutive characters: the first of each run, and the look-alikes of all of it.
const RUNS: &[(u16, &[u8])] = &[
    (
        0x100,
        b"AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGgGgGgHhHhIiIiIiIiIi??JjKk?LlLlLl?",
    ),
    (
        0x141,
        b"LlNnNnNn???OoOoOoOoRrRrRrSsSsSsSsTtTtTtUuUuUuUuUuUuWwYyYZzZzZz?b",
    ),
    (0x189, b"D???????Ff????I??l????OOo"),
    (0x1AB, b"t??TUu?????z"),
    (0x1CD, b"AaIiOoUuUuUuUuUu?Aa????GgGgKkOoOo??j"),
    (0x261, b"g"),
    (0x2B9, b"'\"?'"),
    (0x2C4, b"^?^?'??`?_"),
    (0x2DC, b"~"),
    (0x300, b"`?^~"),
    (0x30E, b"\""),
    (0x331, b"__"),
    (0x2000, b"       "),
    (0x2010, b"--?--???'',?\"\"\"???.???."),
    (0x2032, b"'??`???<>"),
    (0x2122, b"T"),
];

pub fn latin1(unit: u16) -> u8 {
    match unit {
        0..=0xFF => unit as u8,
        // The full-width forms of ASCII.
        0xFF01..=0xFF5E => (unit - 0xFEE0) as u8,
        _ => look_alike(unit).unwrap_or(UNKNOWN),
    }
}

fn look_alike(unit: u16) -> Option<u8> {
    RUNS.iter().find_map(|&(first, run)| {
        let index = unit.checked_sub(first)?;
        run.get(usize::from(index)).copied()
    })
}

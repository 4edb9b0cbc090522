//! Orders the names of target frameworks, such as `net10.0`, `netstandard2.0` and `net48`.

/// Oldest first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Family {
    Unknown,
    Framework,
    Standard,
    Core,
}

/// Of two names, the greater is preferred. The fields are compared in their order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    family: Family,
    /// A target such as `net10.0-android` needs a system that cilvm is not.
    is_for_any_system: bool,
    version: Vec<u32>,
}

pub fn newest<'a>(names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    names.max_by_key(|name| rank(name))
}

fn rank(name: &str) -> Rank {
    let name = name.to_ascii_lowercase();
    let base = name.split('-').next().unwrap_or_default();
    let number = base.trim_start_matches(char::is_alphabetic);
    let family = match &base[..base.len() - number.len()] {
        "netcoreapp" => Family::Core,
        "net" if number.contains('.') => Family::Core,
        "net" => Family::Framework,
        "netstandard" => Family::Standard,
        _ => Family::Unknown,
    };
    let version = match family {
        // `net472` is 4.7.2, which is older than `net48`.
        Family::Framework => number.chars().filter_map(|c| c.to_digit(10)).collect(),
        _ => number.split('.').flat_map(str::parse).collect(),
    };
    Rank {
        family,
        is_for_any_system: base == name,
        version,
    }
}

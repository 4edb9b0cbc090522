//! Turns paths into the URIs that SARIF wants (SARIF 3.4 and 3.10, RFC 8089).
//!
//! A relative path stays relative, to the working directory, unless it leads out of that. No URI
//! has a `..`, since readers are told to refuse those.

use std::env;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};
use typed_path::{
    Utf8NativePath, Utf8TypedComponent, Utf8TypedPath, Utf8WindowsComponent, Utf8WindowsPrefix,
};

/// What code scanning calls the root of the repository.
pub const ROOT_ID: &str = "%SRCROOT%";

/// All but the characters that a URI never reserves.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'-')
    .remove(b'.')
    .remove(b'_')
    .remove(b'~');

pub struct Uris {
    /// `None` if the system cannot say what the working directory is.
    root: Option<UriPath>,
}

impl Uris {
    pub fn in_working_directory() -> Self {
        let folder = env::current_dir().ok();
        Self {
            root: folder.map(|folder| UriPath::native(&folder.to_string_lossy())),
        }
    }

    /// The URI of the working directory, which ends in a slash.
    pub fn root(&self) -> Option<String> {
        let uri = self.root.as_ref()?.uri();
        Some(if uri.ends_with('/') { uri } else { uri + "/" })
    }

    pub fn of_input(&self, path: &str) -> Value {
        self.artifact(UriPath::native(path))
    }

    /// A PDB or a `.line` directive may have been written on any system, and Windows' rules read them all.
    pub fn of_original_file(&self, path: &str) -> Value {
        self.artifact(UriPath::of(Utf8TypedPath::windows(path)))
    }

    fn artifact(&self, path: UriPath) -> Value {
        if path.origin.is_some() {
            return json!({ "uri": path.uri() });
        }
        match &self.root {
            Some(root) if path.levels_up > 0 => json!({ "uri": root.joined(path).uri() }),
            _ => json!({ "uri": path.uri(), "uriBaseId": ROOT_ID }),
        }
    }
}

/// A path in the parts of its URI, each of them encoded.
#[derive(Default)]
struct UriPath {
    /// What an absolute path's URI starts with, such as `file:///C:`.
    origin: Option<String>,
    /// How many `..` it starts with.
    levels_up: usize,
    segments: Vec<String>,
}

impl UriPath {
    fn native(path: &str) -> Self {
        Self::of(Utf8NativePath::new(path).to_typed_path())
    }

    fn of(path: Utf8TypedPath) -> Self {
        let mut parts = Self::default();
        for component in path.components() {
            if let Utf8TypedComponent::Windows(Utf8WindowsComponent::Prefix(prefix)) = component {
                parts.origin = Some(origin_of(prefix.kind()));
            } else if component.is_root() {
                parts.origin.get_or_insert_with(|| "file://".to_owned());
            } else if let Some(name) = component.as_normal_str() {
                parts.segments.push(encoded(name));
            } else if component.is_parent() && parts.segments.pop().is_none() {
                parts.levels_up += 1;
            }
        }
        parts
    }

    fn joined(&self, relative: Self) -> Self {
        let kept = self.segments.len().saturating_sub(relative.levels_up);
        Self {
            origin: self.origin.clone(),
            levels_up: 0,
            segments: [&self.segments[..kept], &relative.segments].concat(),
        }
    }

    fn uri(&self) -> String {
        let path = self.segments.join("/");
        match &self.origin {
            Some(origin) => format!("{origin}/{path}"),
            None => "../".repeat(self.levels_up) + &path,
        }
    }
}

fn origin_of(prefix: Utf8WindowsPrefix) -> String {
    use Utf8WindowsPrefix::{DeviceNS, Disk, UNC, Verbatim, VerbatimDisk, VerbatimUNC};
    match prefix {
        Disk(letter) | VerbatimDisk(letter) => format!("file:///{letter}:"),
        UNC(host, "") | VerbatimUNC(host, "") => format!("file://{}", encoded(host)),
        UNC(host, share) | VerbatimUNC(host, share) => {
            format!("file://{}/{}", encoded(host), encoded(share))
        }
        Verbatim(name) | DeviceNS(name) => format!("file:///{}", encoded(name)),
    }
}

fn encoded(name: &str) -> String {
    utf8_percent_encode(name, ESCAPED).to_string()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::{ROOT_ID, UriPath, Uris};

    #[test]
    fn paths_of_any_system_become_uris() {
        let uris = Uris {
            root: Some(UriPath::native("/home/a b/work")),
        };
        assert_eq!(uris.root().unwrap(), "file:///home/a%20b/work/");
        for (path, uri) in [
            ("./src/a b.cs", "src/a%20b.cs"),
            (r"src\obj\..\#1 100%.cs", "src/%231%20100%25.cs"),
            ("ab:c?.cs", "ab%3Ac%3F.cs"),
        ] {
            let expected = json!({ "uri": uri, "uriBaseId": ROOT_ID });
            assert_eq!(uris.of_original_file(path), expected);
        }
        for (path, uri) in [
            ("/home/é.cs", "file:///home/%C3%A9.cs"),
            ("/a/../../b.cs", "file:///b.cs"),
            ("../other/Pin.cs", "file:///home/a%20b/other/Pin.cs"),
            (r"C:\work\Pin.cs", "file:///C:/work/Pin.cs"),
            (r"\\?\C:\work\Pin.cs", "file:///C:/work/Pin.cs"),
            (r"\\server\share\Pin.cs", "file://server/share/Pin.cs"),
            (r"\\?\UNC\server\share\Pin.cs", "file://server/share/Pin.cs"),
        ] {
            assert_eq!(uris.of_original_file(path), json!({ "uri": uri }));
        }
    }
}

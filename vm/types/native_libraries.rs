//! The native libraries that a program can reach: cilvm's C library, and those for which the user's
//! own methods stand in.

use super::{MethodId, Problem, Types};

const C_LIBRARY: &str = "c";
const ENDINGS: [&str; 3] = [".so", ".dll", ".dylib"];

/// The overlay knows the C library as number 1.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct NativeLibraryId(pub u32);

pub(super) struct Substitute {
    library: String,
    methods: Vec<MethodId>,
}

/// What is left of a library's name without a folder and what each system adds to it.
fn stem_of(library: &str) -> &str {
    let file = library.rsplit(['/', '\\']).next().unwrap_or(library);
    let unversioned = file.split_once(".so.").map_or(file, |(start, _)| start);
    let stem = ENDINGS
        .iter()
        .find_map(|ending| unversioned.strip_suffix(ending));
    let stem = stem.unwrap_or(unversioned);
    stem.strip_prefix("lib").unwrap_or(stem)
}

impl Types {
    pub fn add_substitute(&mut self, library: &str, methods: Vec<MethodId>) {
        let library = stem_of(library).to_owned();
        self.substitutes.push(Substitute { library, methods });
    }

    fn native_libraries(&self) -> impl Iterator<Item = (NativeLibraryId, &str)> {
        let others = self
            .substitutes
            .iter()
            .map(|substitute| &*substitute.library);
        let numbers = (1..).map(NativeLibraryId);
        numbers.zip(std::iter::once(C_LIBRARY).chain(others))
    }

    pub fn native_library(&self, name: &str) -> Option<NativeLibraryId> {
        let (id, _) = self
            .native_libraries()
            .find(|&(_, own)| own == stem_of(name))?;
        Some(id)
    }

    /// The user's methods that have the function's name.
    pub fn substitutes_for(&self, library: NativeLibraryId, function: &str) -> Vec<MethodId> {
        let Some((_, name)) = self.native_libraries().find(|&(id, _)| id == library) else {
            return Vec::new();
        };
        let of_library = self.substitutes.iter().filter(|it| it.library == name);
        let methods = of_library
            .flat_map(|substitute| &substitute.methods)
            .copied();
        methods
            .filter(|&method| &*self.method(method).declaration.name == function)
            .collect()
    }

    /// A stand-in with the import's own signature, which can take its arguments as they are.
    pub fn twin_of_import(&mut self, import: MethodId) -> Result<Option<MethodId>, Problem> {
        let declaration = self.method(import).declaration.clone();
        let module = declaration
            .import
            .as_ref()
            .and_then(|it| it.module.as_ref());
        let Some(library) = module.and_then(|name| self.native_library(name)) else {
            return Ok(None);
        };
        for candidate in self.substitutes_for(library, declaration.imported_name()) {
            if self.signature(candidate)? == self.signature(import)? {
                return Ok(Some(candidate));
            }
        }
        Ok(None)
    }
}

#[cfg(test)]
mod tests {
    use super::stem_of;

    #[test]
    fn a_library_has_one_name_on_every_system() {
        for name in [
            "zstd",
            "libzstd",
            "libzstd.so",
            "/lib/libzstd.so.1.5",
            "x64\\zstd.dll",
        ] {
            assert_eq!(stem_of(name), "zstd");
        }
        assert_eq!(stem_of("libSystem.sound.dylib"), "System.sound");
    }
}

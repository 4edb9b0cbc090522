//! The folders that a program is given, and where its paths lead.
//!
//! A path is followed here a name at a time, so that a link may lead from one given folder into
//! another. Nothing outside them is looked at, so a refusal says nothing of what exists. What is
//! left is a path with no links below one folder, and `cap_std` keeps it there even if another
//! process changes the tree meanwhile.

use std::io::ErrorKind;
use std::path::{Component, Path, PathBuf};

use cap_std::ambient_authority;
use cap_std::fs::{Dir, Metadata};

use super::failure::Failure;
use super::temporary::TemporaryFolder;

/// The name in `/` under which a program sees its temporary folder. Were it `tmp`, what a program
/// wrote to the host's `/tmp` would be lost in silence.
pub const TEMPORARY_FOLDER: &str = "cilvm-tmp";
/// It shows the memory and the environment of cilvm itself.
const PROCESS_FOLDER: &str = "proc";

// As on Linux.
const MAX_PATH_LENGTH: usize = 4095;
const MAX_LINKS: usize = 40;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Right {
    Read,
    Write,
}

/// What a path means if its last name is a link's.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LastLink {
    Followed,
    Itself,
}

struct Grant {
    /// Its path, with no links.
    names: Vec<String>,
    dir: Dir,
    right: Right,
}

/// The path by which the user has named a folder, if that has links in it.
struct Alias {
    given: Vec<String>,
    real: Vec<String>,
}

/// Where a path leads.
pub struct Place {
    /// From the root, with no links but perhaps the last.
    names: Vec<String>,
    /// `None` if nothing is there, or if the program may not know.
    pub metadata: Option<Metadata>,
}

impl Place {
    pub fn is_temporary(&self) -> bool {
        starts_at(&self.names, TEMPORARY_FOLDER)
    }

    pub fn parent(&self) -> Self {
        Self {
            names: self.names[..self.names.len().saturating_sub(1)].to_vec(),
            metadata: None,
        }
    }
}

pub struct Folders {
    /// Outermost first.
    grants: Vec<Grant>,
    aliases: Vec<Alias>,
    working_directory: Vec<String>,
    /// Made when a path first leads there.
    temporary: Option<TemporaryFolder>,
}

impl Folders {
    /// The program has only its temporary folder at first.
    pub fn new(working_directory: &Path) -> Self {
        Self {
            grants: Vec::new(),
            aliases: Vec::new(),
            working_directory: names_of(working_directory),
            temporary: None,
        }
    }

    /// A folder that cannot be opened gives nothing.
    pub fn grant(&mut self, folder: &Path, right: Right) {
        let (Ok(given), Ok(real)) = (std::path::absolute(folder), folder.canonicalize()) else {
            return;
        };
        let names = names_of(&real);
        // After a link, `..` need not lead where it seems to.
        if given != real && !given.components().any(|it| it == Component::ParentDir) {
            self.aliases.push(Alias {
                given: names_of(&given),
                real: names.clone(),
            });
        }
        if self.grant_over(&names, right).is_none()
            && let Ok(dir) = Dir::open_ambient_dir(real, ambient_authority())
        {
            self.grants.push(Grant { names, dir, right });
            self.grants.sort_by_key(|grant| grant.names.len());
        }
    }

    pub fn working_directory(&self) -> String {
        format!("/{}", self.working_directory.join("/"))
    }

    pub fn set_working_directory(&mut self, place: Place) {
        self.working_directory = place.names;
    }

    pub fn locate(&mut self, path: &str, last_link: LastLink) -> Result<Place, Failure> {
        if path.is_empty() {
            return Err(Failure::NotFound);
        }
        if path.len() > MAX_PATH_LENGTH {
            return Err(Failure::NameTooLong);
        }
        // The next name is the last.
        let mut ahead = reversed_names(path);
        if !path.starts_with('/') {
            ahead.extend(self.working_directory.iter().rev().cloned());
        }
        let mut names = Vec::new();
        let mut links = 0;
        while let Some(name) = ahead.pop() {
            if name == ".." {
                names.pop();
                continue;
            }
            names.push(name);
            if ahead.is_empty() && last_link == LastLink::Itself && self.is_readable(&names) {
                break;
            }
            if let Some(target) = self.pass(&names, !ahead.is_empty())? {
                links += 1;
                if links > MAX_LINKS {
                    return Err(Failure::LinkLoop);
                }
                names.pop();
                if target.starts_with('/') {
                    names.clear();
                }
                ahead.extend(reversed_names(&target));
            }
        }
        let metadata = self.look_at(&names)?;
        if path.ends_with('/') && metadata.as_ref().is_some_and(|it| !it.is_dir()) {
            return Err(Failure::NotDirectory);
        }
        Ok(Place { names, metadata })
    }

    /// The given folder that holds the place, and the path from there.
    pub fn reach(&self, place: &Place, right: Right) -> Result<(&Dir, PathBuf), Failure> {
        self.reach_names(&place.names, right)
    }

    /// For making, removing or renaming, which change the folder above the place.
    pub fn reach_entry(&self, place: &Place) -> Result<(&Dir, PathBuf), Failure> {
        self.reach(&place.parent(), Right::Write)?;
        self.reach(place, Right::Write)
    }

    /// Whether it is on the way to a given folder. The program knows of it from that one's path.
    pub fn leads_to_grant(&self, place: &Place) -> bool {
        let real = self.grants.iter().map(|grant| &grant.names);
        let given = self.aliases.iter().map(|alias| &alias.given);
        real.chain(given)
            .any(|names| names.starts_with(&place.names))
    }

    /// One step of a path. Gives the target if it is a link.
    fn pass(&mut self, names: &[String], goes_on: bool) -> Result<Option<String>, Failure> {
        let metadata = self.look_at(names)?;
        if !self.is_readable(names) {
            let alias = self.aliases.iter().find(|alias| alias.given == names);
            return Ok(alias.map(|alias| format!("/{}", alias.real.join("/"))));
        }
        match metadata {
            Some(metadata) if metadata.is_symlink() => {
                let (dir, path) = self.reach_names(names, Right::Read)?;
                let target = dir.read_link_contents(path)?;
                Ok(Some(target.to_string_lossy().into_owned()))
            }
            Some(metadata) if goes_on && !metadata.is_dir() => Err(Failure::NotDirectory),
            None if goes_on => Err(Failure::NotFound),
            _ => Ok(None),
        }
    }

    fn look_at(&mut self, names: &[String]) -> Result<Option<Metadata>, Failure> {
        if starts_at(names, TEMPORARY_FOLDER) && self.temporary.is_none() {
            self.temporary = Some(TemporaryFolder::create()?);
        }
        let Ok((dir, path)) = self.reach_names(names, Right::Read) else {
            return Ok(None);
        };
        match dir.symlink_metadata(path) {
            Ok(metadata) => Ok(Some(metadata)),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(error.into()),
        }
    }

    fn is_readable(&self, names: &[String]) -> bool {
        self.reach_names(names, Right::Read).is_ok()
    }

    fn reach_names(&self, names: &[String], right: Right) -> Result<(&Dir, PathBuf), Failure> {
        if starts_at(names, PROCESS_FOLDER) {
            return Err(Failure::SpecialFile);
        }
        let found = if starts_at(names, TEMPORARY_FOLDER) {
            self.temporary.as_ref().map(|folder| (folder.dir(), 1))
        } else {
            let grant = self.grant_over(names, right);
            grant.map(|grant| (&grant.dir, grant.names.len()))
        };
        match (found, right) {
            (Some((dir, depth)), _) if depth == names.len() => Ok((dir, ".".into())),
            (Some((dir, depth)), _) => Ok((dir, names[depth..].iter().collect())),
            (None, Right::Read) => Err(Failure::NotReadable),
            (None, Right::Write) => Err(Failure::NotWritable),
        }
    }

    fn grant_over(&self, names: &[String], right: Right) -> Option<&Grant> {
        let mut grants = self.grants.iter();
        grants.find(|grant| grant.right >= right && names.starts_with(&grant.names))
    }
}

fn starts_at(names: &[String], top: &str) -> bool {
    names.first().is_some_and(|first| first == top)
}

fn reversed_names(path: &str) -> Vec<String> {
    let names = path.rsplit('/').filter(|name| !matches!(*name, "" | "."));
    names.map(str::to_owned).collect()
}

/// Of a whole path on the host. A drive of Windows becomes a folder in the root.
fn names_of(path: &Path) -> Vec<String> {
    let name = |component: Component| match component {
        Component::Normal(name) => Some(name.to_string_lossy().into_owned()),
        Component::Prefix(prefix) => {
            let prefix = prefix.as_os_str().to_string_lossy();
            Some(prefix.trim_start_matches(r"\\?\").to_owned())
        }
        Component::RootDir | Component::CurDir | Component::ParentDir => None,
    };
    path.components().filter_map(name).collect()
}

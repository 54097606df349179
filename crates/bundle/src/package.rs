//! One crate of a program, as the bundler needs to know it.

use crate::Library;
use crate::crates::Link;
use crate::source::Store;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub const MUBAN: &str = "muban";
/// The feature of muban that leaves out its kernels.
pub const PLAIN: &str = "plain";
/// The part of it that swaps the input and output, and leaves out the longer fast paths.
pub const LEAN: &str = "lean";

/// In a list of them, the solution's comes first.
#[derive(Clone, Debug)]
pub struct Package {
    /// As code spells it.
    pub name: String,
    pub version: String,
    /// `None` for a lone file.
    pub edition: Option<u16>,
    pub root: PathBuf,
    pub store: Store,
    /// What Cargo knows of it.
    pub about: Option<Arc<cargo_metadata::Package>>,
    pub features: BTreeSet<String>,
    /// The crates to inline, by the name that this crate calls them.
    pub dependencies: BTreeMap<String, usize>,
    /// The crates to leave out, likewise.
    pub linked: BTreeMap<String, Link>,
    /// Whether it is a file that Cargo does not build, and so may name crates undeclared.
    pub is_loose: bool,
    /// Whether it stands in for a crate of procedural macros, with a function for each.
    pub is_procedural: bool,
}

impl Package {
    pub fn is_muban(&self) -> bool {
        self.name == MUBAN
    }

    /// Whether it is somebody else's, from a registry or from git.
    pub fn is_foreign(&self) -> bool {
        !self.is_muban() && self.about.as_ref().is_some_and(|about| about.source.is_some())
    }

    pub fn offers_plain(&self) -> bool {
        self.about.as_ref().is_none_or(|about| about.features.contains_key(PLAIN))
    }

    pub fn new(root: &Path, store: Store) -> Self {
        Self {
            name: String::new(),
            version: String::new(),
            edition: None,
            root: root.to_owned(),
            store,
            about: None,
            features: BTreeSet::new(),
            dependencies: BTreeMap::new(),
            linked: BTreeMap::new(),
            is_loose: false,
            is_procedural: false,
        }
    }

    pub fn carried(library: Library) -> Self {
        let folder = Path::new("muban/src");
        let files = library.files.iter().map(|&(path, text)| (folder.join(path), text.into()));
        Self {
            name: MUBAN.to_owned(),
            version: library.version.to_owned(),
            edition: Some(2021),
            ..Self::new(&folder.join("lib.rs"), Store::Memory(files.collect()))
        }
    }
}

/// The crates of a file that has only muban.
pub fn of_lone_file(root: &Path, store: Store, library: Library) -> Vec<Package> {
    let dependencies = [(MUBAN.to_owned(), 1)].into();
    let solution = Package { dependencies, is_loose: true, ..Package::new(root, store) };
    vec![solution, Package::carried(library)]
}

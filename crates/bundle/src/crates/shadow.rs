//! A package with no code of its own, through which Cargo resolves and builds dependencies.

use super::cargo::{Cargo, digest};
use super::{Offer, Project};
use crate::Library;
use crate::package::{LEAN, MUBAN, PLAIN};
use crate::sentence::say;
use anyhow::{Context, Result};
use cargo_metadata::{Dependency, DependencyKind, Source};
use std::fs;
use std::path::{Path, PathBuf};
use toml::{Table, Value, toml};

/// The folder of the empty crate that answers for a `muban` from the registry.
const STAND_IN: &str = "carried";

#[derive(Clone, Debug)]
pub struct Shadow {
    manifest: Table,
    /// The manifest of that crate.
    stand_in: String,
    pub lock: Option<String>,
}

impl Shadow {
    pub fn empty() -> Self {
        let manifest = toml! {
            [package]
            name = "solution-as-muban-sees-it"
            version = "0.0.0"
            edition = "2021"
            [lib]
            path = "lib.rs"
            [workspace]
            resolver = "2"
        };
        Self { manifest, stand_in: String::new(), lock: None }
    }

    /// With the dependencies, features, patches and lock file of `project`.
    pub fn of(project: &Project, undeclared: &[Offer], library: Library) -> Self {
        let (mut shadow, (root, manifest)) = (Self::empty(), &project.workspace);
        shadow.set(&["workspace", "resolver"], project.resolver());
        for offer in undeclared {
            shadow.set(&["dependencies", offer.package], offer.pin());
        }
        let Some(package) = &project.package else { return shadow };
        shadow.lock = fs::read_to_string(root.join("Cargo.lock")).ok();
        for (feature, implied) in &package.features {
            shadow.set(&["features", feature], implied.clone());
        }
        for dependency in &package.dependencies {
            let key = dependency.rename.as_ref().unwrap_or(&dependency.name);
            let (section, is_seen) = match dependency.kind {
                DependencyKind::Development => ("dev-dependencies", project.is_for_development()),
                DependencyKind::Build => ("build-dependencies", false),
                _ => ("dependencies", true),
            };
            // The others need no download, unless they have a say in features.
            let mut implied = package.features.values().flatten();
            let is_in_feature = implied.any(|feature| feature.contains(key.as_str()));
            if is_seen || is_in_feature || project.resolver() == "1" {
                match dependency.target.as_ref().map(ToString::to_string) {
                    Some(target) => {
                        shadow.set(&["target", &target, section, key], entry(dependency))
                    }
                    None => shadow.set(&[section, key], entry(dependency)),
                }
            }
        }
        shadow.patch_muban(&package.dependencies, library);
        for (source, patches) in entries(manifest.get("patch")) {
            for (name, patch) in entries(Some(patches)) {
                shadow.set(&["patch", source, name], moved(patch, root));
            }
        }
        for (name, replacement) in entries(manifest.get("replace")) {
            shadow.manifest.remove("patch");
            shadow.set(&["replace", name], moved(replacement, root));
        }
        shadow
    }

    /// The same patches and lock file, for other dependencies.
    pub fn with_dependencies(&self, dependencies: &[Table]) -> Self {
        let mut shadow = Self { manifest: Self::empty().manifest, ..self.clone() };
        let kept = self.manifest.iter().filter(|(key, _)| *key == "patch" || *key == "replace");
        shadow.manifest.extend(kept.map(|(key, value)| (key.clone(), value.clone())));
        for (index, dependency) in dependencies.iter().enumerate() {
            shadow.set(&["dependencies", &format!("crate{index}")], dependency.clone());
        }
        shadow
    }

    /// The path of its manifest. Equal shadows share a folder, and so a lock file.
    pub fn write(&self, cargo: &Cargo) -> Result<PathBuf> {
        let manifest = self.manifest.to_string();
        let folder = cargo.cache.join(digest((&manifest, &self.stand_in, &self.lock)));
        let write = || {
            // Cargo remembers its questions to `rustc` only if this folder exists.
            fs::create_dir_all(cargo.cache.join("target"))?;
            let draft = tempfile::tempdir_in(&cargo.cache)?;
            let draft = draft.path();
            fs::create_dir(draft.join(STAND_IN))?;
            for (folder, manifest) in [(draft, &manifest), (&draft.join(STAND_IN), &self.stand_in)]
            {
                fs::write(folder.join("Cargo.toml"), manifest)?;
                fs::write(folder.join("lib.rs"), "")?;
            }
            self.lock.iter().try_for_each(|lock| fs::write(draft.join("Cargo.lock"), lock))?;
            // Another process may have come first.
            fs::rename(draft, &folder).or_else(|error| folder.is_dir().then_some(()).ok_or(error))
        };
        if !folder.is_dir() {
            let name = cargo.cache.display();
            write().with_context(|| say!("cannot write to {name}", "无法写入 {name}"))?;
        }
        Ok(folder.join("Cargo.toml"))
    }

    /// A `muban` from the registry is the package's own copy, or else the carried one.
    fn patch_muban(&mut self, dependencies: &[Dependency], library: Library) {
        let own = dependencies.iter().find_map(|it| it.path.as_ref().filter(|_| it.name == MUBAN));
        self.set(&["patch", "crates-io", MUBAN, "path"], own.map_or(STAND_IN, |it| it.as_str()));
        let version = library.version;
        self.stand_in = format!(
            "package = {{ name = '{MUBAN}', version = '{version}', description = '{STAND_IN}' }}\n\
            lib.path = 'lib.rs'\nfeatures = {{ {PLAIN} = ['{LEAN}'], {LEAN} = [] }}\n"
        );
    }

    fn set(&mut self, path: &[&str], value: impl Into<Value>) {
        let Some((last, sections)) = path.split_last() else { return };
        let table = sections.iter().try_fold(&mut self.manifest, |table, &section| {
            table.entry(section).or_insert(Table::new().into()).as_table_mut()
        });
        table.map(|table| table.insert((*last).to_owned(), value.into()));
    }
}

/// Whether `package` stands in for the carried muban.
pub fn is_stand_in(package: &cargo_metadata::Package) -> bool {
    package.description.as_deref() == Some(STAND_IN) && *package.name == MUBAN
}

/// The keys of a dependency that say which package it is, and where from.
pub fn locator(name: &str, source: Option<&Source>, path: Option<&str>, version: &str) -> Table {
    let mut keys = vec![("package", name)];
    keys.extend((version != "*" || path.is_none()).then_some(("version", version)));
    match (source.filter(|source| !source.is_crates_io()), path) {
        (_, Some(path)) => keys.push(("path", path)),
        (None, None) => {}
        (Some(Source { repr }), None) => match repr.strip_prefix("git+") {
            Some(git) => {
                let git = git.split('#').next().unwrap_or(git);
                let (url, reference) = git.split_once('?').unwrap_or((git, ""));
                keys.retain(|&key| key != ("version", "*"));
                keys.extend([("git", url)].into_iter().chain(reference.split_once('=')));
            }
            None => keys.push(("registry-index", repr.strip_prefix("registry+").unwrap_or(repr))),
        },
    }
    // A branch's name is encoded as in a URL.
    let plain = |key, value: &str| match key {
        "branch" | "tag" | "rev" => value.replace("%2F", "/").replace("%2B", "+"),
        _ => value.to_owned(),
    };
    keys.into_iter().map(|(key, value)| (key.to_owned(), plain(key, value).into())).collect()
}

fn entry(dependency: &Dependency) -> Table {
    let Dependency { name, source, path, req, .. } = dependency;
    let path = path.as_ref().map(|path| path.as_str());
    let mut entry = locator(name, source.as_ref(), path, &req.to_string());
    // With this key, a crate goes by the dependency's name and not by its library's.
    if dependency.rename.is_none() {
        entry.remove("package");
    }
    entry.insert("optional".into(), dependency.optional.into());
    entry.insert("default-features".into(), dependency.uses_default_features.into());
    entry.insert("features".into(), dependency.features.clone().into());
    entry
}

fn entries(table: Option<&Value>) -> impl Iterator<Item = (&String, &Value)> {
    table.and_then(Value::as_table).into_iter().flatten()
}

/// A patch of the manifest in `folder`, fit to stand in another.
fn moved(patch: &Value, folder: &Path) -> Value {
    let mut patch = patch.clone();
    if let Some(Value::String(path)) = patch.get_mut("path") {
        *path = folder.join(&*path).display().to_string();
    }
    patch
}

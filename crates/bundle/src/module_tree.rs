//! The modules of an inlined library: which can be merged, and where its paths lead afterwards.

use crate::imports;
use crate::names::ALWAYS_KNOWN;
use crate::program::defined_name;
use crate::tokens::{Tokens, walk};
use quote::ToTokens;
use std::collections::{BTreeMap, BTreeSet};
use syn::{Item, ItemMod};

pub const ROOT: usize = 0;

pub type Path = Vec<String>;

pub struct ModuleTree<'a> {
    /// Each before its children.
    pub modules: Vec<Module<'a>>,
}

pub struct Module<'a> {
    pub item: &'a ItemMod,
    pub children: BTreeMap<String, usize>,
    /// Whether it stands inside the merged module as it is, with its children.
    pub stays_whole: bool,
    /// The exported macros that it re-exports, each with its path from the root of the program.
    pub macros: BTreeMap<String, Path>,
    parent: Option<usize>,
    names: BTreeMap<String, Binding>,
    globs: Vec<Path>,
    /// The words of its own code that do not follow a `.` or `::`.
    words: BTreeSet<String>,
}

struct Binding {
    /// `None` for a definition.
    import: Option<Path>,
    reach: Reach,
}

/// How far a name is visible.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Reach {
    Private,
    Restricted,
    Public,
}

#[derive(PartialEq)]
pub struct Target {
    /// The module that it is in, or `None` for an item of `std`.
    pub owner: Option<usize>,
    /// Its path from the merged module.
    pub path: Path,
}

impl<'a> ModuleTree<'a> {
    /// `None` if a macro is used outside its own module.
    pub fn new(root: &'a ItemMod) -> Option<Self> {
        let mut tree = Self { modules: Vec::new() };
        tree.add(root, None, &exported_macros(root))?;
        Some(tree)
    }

    fn add(
        &mut self,
        item: &'a ItemMod,
        parent: Option<usize>,
        exported: &BTreeMap<Path, Path>,
    ) -> Option<usize> {
        let (children, macros, names, globs, words) = Default::default();
        let index = self.modules.len();
        self.modules.push(Module {
            item,
            children,
            macros,
            stays_whole: false,
            parent,
            names,
            globs,
            words,
        });
        let mut is_conditional = false;
        for item in &item.content.as_ref()?.1 {
            if let Item::Mod(inner) = item {
                let child = self.add(inner, Some(index), exported)?;
                self.modules[index].children.insert(inner.ident.to_string(), child);
                is_conditional |= inner.attrs.iter().any(|it| !it.path().is_ident("allow"));
                continue;
            }
            let (module, code) = (&mut self.modules[index], item.to_token_stream());
            let reach = reach(&Tokens::new(code.clone()));
            if let Item::Use(item) = item {
                is_conditional |= !item.attrs.is_empty();
                for imports::Import { path, name, .. } in imports::of_use(item) {
                    match name {
                        // A macro may share its name with a function or a module.
                        Some(name) if exported.contains_key(&path) => {
                            let is_public = reach == Reach::Public;
                            module
                                .macros
                                .extend(is_public.then(|| (name, exported[&path].clone())));
                        }
                        // Only a macro is imported from itself, which shares it with other modules.
                        Some(name) if path == [name.as_str()] => return None,
                        Some(name) => {
                            module.names.insert(name, Binding { import: Some(path), reach });
                        }
                        None => module.globs.push(path),
                    }
                }
                continue;
            }
            let name = defined_name(item).filter(|_| !matches!(item, Item::Macro(_)));
            module.names.extend(name.map(|name| (name, Binding { import: None, reach })));
            let has_locals =
                matches!(item, Item::Macro(it) if it.mac.path.is_ident("thread_local"));
            walk(code, &mut |tokens, at| {
                if has_locals && tokens.is_word(at, "static") && !tokens.follows(at, '\'') {
                    let binding = Binding { import: None, reach: Reach::Restricted };
                    module.names.extend(tokens.word(at + 1).map(|name| (name, binding)));
                }
                let is_bare = !tokens.follows_dot(at) && !tokens.follows_separator(at);
                module.words.extend(tokens.word(at).filter(|_| is_bare));
            });
        }
        let module = &mut self.modules[index];
        module.stays_whole = is_conditional || !module.globs.is_empty() && !module.words.is_empty();
        (!module.words.contains("macro_export")).then_some(index)
    }

    /// Merges each module in turn, if every name that it needs is free or means the same already.
    pub fn set_clashing_modules_apart(&mut self) -> Option<()> {
        let known = |name: &&String| ALWAYS_KNOWN.split(' ').any(|known| known == *name);
        let defined = self.modules.iter().flat_map(|module| &module.names);
        let hidden: Vec<&String> =
            defined.filter(|(_, it)| it.import.is_none()).map(|it| it.0).filter(known).collect();
        let mut taken: BTreeMap<&String, Target> = BTreeMap::new();
        let mut whole = vec![false; self.modules.len()];
        let mut is_apart = whole.clone();
        for (index, module) in self.modules.iter().enumerate() {
            is_apart[index] = module.parent.is_some_and(|parent| is_apart[parent]);
            if is_apart[index] {
                continue;
            }
            let needed = if module.stays_whole { Vec::new() } else { self.needed_names(index)? };
            whole[index] = module.stays_whole
                || needed.iter().any(|(name, ours)| taken.get(name).is_some_and(|it| it != ours))
                || hidden
                    .iter()
                    .any(|&n| module.words.contains(n) && !module.names.contains_key(n));
            is_apart[index] = whole[index];
            if !whole[index] {
                taken.extend(needed);
            }
        }
        self.modules.iter_mut().zip(whole).for_each(|(module, whole)| module.stays_whole = whole);
        self.is_merged(ROOT).then_some(())
    }

    /// What a module defines, and what it imports for its own code: any trait may be needed.
    pub fn needed_names(&self, index: usize) -> Option<Vec<(&String, Target)>> {
        let module = &self.modules[index];
        let mut needed = Vec::new();
        for (name, binding) in &module.names {
            let may_be_trait =
                binding.reach != Reach::Public && name.starts_with(char::is_uppercase);
            let path = std::slice::from_ref(name);
            if module.words.contains(name) || may_be_trait {
                // Paths through a module are rewritten, so its name is not needed.
                let is_module = |target: &Target| {
                    target.path.len() == 1 && target.owner.is_some_and(|it| !self.is_merged(it))
                };
                match self.resolve(index, path) {
                    Some(target) if is_module(&target) => {}
                    Some(target) => needed.push((name, target)),
                    None => _ = self.module(index, path)?,
                }
            }
        }
        Some(needed)
    }

    pub fn home(&self) -> String {
        self.modules[ROOT].item.ident.to_string()
    }

    pub fn name_apart(&self, module: usize) -> String {
        format!("{}_{module}", self.modules[module].item.ident)
    }

    pub fn is_merged(&self, module: usize) -> bool {
        self.depth_apart(module) == 0
    }

    /// How far below the merged module `module` stands.
    pub fn depth_apart(&self, module: usize) -> usize {
        match self.modules[module].parent.map(|parent| self.depth_apart(parent)) {
            None | Some(0) => self.modules[module].stays_whole.into(),
            Some(depth) => depth + 1,
        }
    }

    /// Whether `path`, written in `from`, starts with a module and runs through a merged one.
    pub fn starts_in_merged(&self, from: usize, path: &[String]) -> bool {
        let supers = path.iter().take_while(|segment| *segment == "super").count();
        let start = if path.first().is_some_and(|it| it == "crate") { 2 } else { supers.max(1) };
        let module = path.get(..start).and_then(|start| self.module(from, start));
        module.is_some_and(|module| self.is_merged(from) || self.is_merged(module))
    }

    /// The module that `path` names in `from`.
    pub fn module(&self, from: usize, path: &[String]) -> Option<usize> {
        let Some((first, rest)) = path.split_first() else { return Some(from) };
        let module = &self.modules[from];
        let next = match first.as_str() {
            "crate" => return self.module(ROOT, rest.strip_prefix(&[self.home()])?),
            "self" => from,
            "super" => module.parent?,
            _ => match module.children.get(first) {
                Some(&child) => child,
                None => self.module(from, module.names.get(first)?.import.as_ref()?)?,
            },
        };
        self.module(next, rest)
    }

    /// Where `path`, written in `from`, leads. `None` for a merged module, or a name from a macro.
    pub fn resolve(&self, from: usize, path: &[String]) -> Option<Target> {
        let (first, rest) = path.split_first()?;
        let module = &self.modules[from];
        let enter = |next: usize, rest: &[String]| match self.is_merged(from) {
            true if !self.is_merged(next) => {
                Some(Target { owner: Some(next), path: [&[self.name_apart(next)], rest].concat() })
            }
            _ => self.resolve(next, rest),
        };
        // A function often has the name of its module.
        let child = module.children.get(first);
        let binding = module.names.get(first).filter(|_| child.is_none() || rest.is_empty());
        match (first.as_str(), binding, child) {
            ("crate", ..) => self.resolve(ROOT, rest.strip_prefix(&[self.home()])?),
            ("self", ..) => self.resolve(from, rest),
            ("super", ..) => self.resolve(module.parent?, rest),
            ("std" | "core", ..) => Some(Target { owner: None, path: path.to_vec() }),
            (_, Some(Binding { import: Some(import), .. }), _) => {
                self.resolve(from, &[import, rest].concat())
            }
            (_, Some(_), _) => Some(Target { owner: Some(from), path: path.to_vec() }),
            (_, None, Some(&child)) => enter(child, rest),
            _ => self
                .resolve(from, &[self.glob_with(from, first, Reach::Restricted)?, path].concat()),
        }
    }

    pub fn exports(&self, module: usize, name: &str) -> bool {
        self.offers(module, name, Reach::Public)
    }

    fn offers(&self, module: usize, name: &str, reach: Reach) -> bool {
        let binding = self.modules[module].names.get(name);
        binding
            .map_or_else(|| self.glob_with(module, name, reach).is_some(), |it| it.reach >= reach)
    }

    /// The glob that brings `name` into `module` from one below it.
    fn glob_with(&self, module: usize, name: &str, reach: Reach) -> Option<&[String]> {
        let has_it = |source: usize| source > module && self.offers(source, name, reach);
        let mut globs = self.modules[module].globs.iter();
        globs.find(|glob| self.module(module, glob).is_some_and(has_it)).map(Vec::as_slice)
    }
}

/// Each path by which the library imports one of its exported macros, and where that macro is.
fn exported_macros(root: &ItemMod) -> BTreeMap<Path, Path> {
    let mut exported = BTreeMap::new();
    for item in root.content.iter().flat_map(|(_, items)| items) {
        let Item::Use(item) = item else { continue };
        for imports::Import { path, name, .. } in imports::of_use(item) {
            if let ([first, last], Some(name)) = (&path[..], name)
                && first == "crate"
                && last.starts_with("__")
            {
                exported.insert(vec![first.clone(), root.ident.to_string(), name], path.clone());
                exported.insert(path.clone(), path);
            }
        }
    }
    exported
}

fn reach(item: &Tokens) -> Reach {
    match (0..item.0.len()).find(|&at| item.is_word(at, "pub")) {
        None => Reach::Private,
        Some(at) if item.group(at + 1).is_some() => Reach::Restricted,
        Some(_) => Reach::Public,
    }
}

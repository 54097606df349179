//! What a file declares, as far as skimming it shows.

use crate::rules::ACTIVE_ATTRIBUTES;
use crate::skim::{self, inside, is_word};
use crate::source::DEEPEST_NESTING;
use std::collections::{HashMap, HashSet};

pub type Path = Vec<String>;

#[derive(Default)]
pub struct Outline {
    /// All but its `mod` lines, re-exports and tests.
    pub code: String,
    /// The modules that it declares and that have files of their own.
    pub children: Vec<String>,
    pub imports: Vec<Leaf>,
    pub definitions: Vec<(String, Kind)>,
    /// The members of each of its traits, if all are known.
    pub traits: Vec<(String, Option<Vec<String>>)>,
    /// Its `impl` blocks, with those of the macros that it calls.
    pub impls: Vec<Header>,
    /// Whether something else in it may act without being named.
    pub acts_unnamed: bool,
    /// Whether it finds files in other ways than by a `mod` line at its top.
    pub is_irregular: bool,
}

/// One leaf of a `use` tree.
pub struct Leaf {
    pub path: Path,
    /// `None` for a glob.
    pub name: Option<String>,
    pub is_public: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Module,
    Type,
    Alias,
    Trait,
    Macro,
    Value,
}

#[derive(Clone)]
pub struct Header {
    /// The outermost path of the trait and of the type. A parameter has an empty one.
    pub heads: Vec<Path>,
    /// Every path of the two, and of the arguments of the macro that made the block.
    pub paths: Vec<Path>,
    /// The members of an inherent block, if all are known.
    pub members: Option<Vec<String>>,
}

/// The macros of one file, by name.
#[derive(Default)]
struct Macros<'a> {
    rules: HashMap<&'a str, Vec<&'a str>>,
    /// Each call among the items: the name and the arguments.
    calls: Vec<(&'a str, &'a str)>,
}

impl Outline {
    pub fn of(text: &str) -> Self {
        let mut outline = Self { is_irregular: text.contains("include!"), ..Self::default() };
        let mut macros = Macros::default();
        outline.read_items(&skim::trees(text), &mut macros, 0);
        let arguments: Vec<&str> = macros.calls.iter().map(|call| call.1).collect();
        let (passed, mut expanded) = (paths(&arguments, &[]), HashSet::new());
        while let Some((name, _)) = macros.calls.pop() {
            let Some(rules) = macros.rules.get(name).cloned() else {
                outline.acts_unnamed |= name != "thread_local";
                continue;
            };
            if expanded.insert(name) {
                rules.iter().for_each(|rules| outline.expand(rules, &passed, &mut macros));
            }
        }
        outline
    }

    fn expand<'a>(&mut self, rules: &'a str, passed: &[Path], macros: &mut Macros<'a>) {
        let mut products = Self::default();
        for rule in inside(rules).windows(2).filter(|pair| pair[0] == "=>") {
            products.read_items(&without_repetitions(rule[1]), macros, 1);
        }
        self.acts_unnamed |= products.acts_unnamed || !products.imports.is_empty();
        products.impls.iter_mut().for_each(|header| header.paths.extend_from_slice(passed));
        self.impls.append(&mut products.impls);
    }

    fn read_items<'a>(&mut self, mut trees: &[&'a str], macros: &mut Macros<'a>, depth: usize) {
        while !trees.is_empty() {
            let keyword = keyword_place(trees);
            let (item, rest) = trees.split_at(item_len(trees, keyword));
            if !item[..keyword].windows(2).any(|pair| pair == ["#", "[cfg(test)]"]) {
                self.read_item(item, keyword, macros, depth);
            }
            trees = rest;
        }
    }

    fn read_item<'a>(
        &mut self,
        item: &[&'a str],
        at: usize,
        macros: &mut Macros<'a>,
        depth: usize,
    ) {
        let prefix: Vec<&str> = item[..at].iter().flat_map(|tree| skim::tokens(tree)).collect();
        self.acts_unnamed |= prefix.windows(2).any(is_active_attribute);
        let mut define = |name: &str, kind| self.definitions.push((name.to_owned(), kind));
        match item[at..] {
            [] | [";"] => {}
            ["mod", name, body] => {
                define(name, Kind::Module);
                self.is_irregular |= prefix.contains(&"path") || depth > DEEPEST_NESTING;
                match body {
                    ";" if depth == 0 => self.children.push(name.to_owned()),
                    ";" => self.is_irregular = true,
                    _ if self.is_irregular => {}
                    _ => self.read_items(&inside(body), macros, depth + 1),
                }
                return;
            }
            ["use", ref tree @ .., ";"] => {
                let is_public = item[..at].contains(&"pub");
                self.read_use(tree, Vec::new(), is_public);
                if is_public {
                    return;
                }
            }
            ["impl", ref header @ .., body] => self.impls.push(Header::of(header, body)),
            ["struct" | "enum" | "union", name, ..] => define(name, Kind::Type),
            ["type", name, ..] => define(name, Kind::Alias),
            ["trait", name, .., body] => {
                define(name, Kind::Trait);
                self.traits.push((name.to_owned(), members(&inside(body))));
            }
            ["static", "mut", name, ..] | ["fn" | "const" | "static", name, ..] if name != "_" => {
                define(name, Kind::Value)
            }
            ["macro_rules", "!", name, rules, ..] => {
                define(name, Kind::Macro);
                macros.rules.entry(name).or_default().push(rules);
            }
            [name, "!", arguments, ..] => macros.calls.push((name, arguments)),
            _ => self.acts_unnamed = true,
        }
        self.code += &(item.join(" ") + "\n");
    }

    fn read_use(&mut self, tree: &[&str], mut path: Path, is_public: bool) {
        let (steps, rename) = match tree {
            [steps @ .., "as", rename] => (steps, Some((*rename).to_owned())),
            _ => (tree, None),
        };
        let words = steps.iter().filter(|step| is_word(step));
        let is_nested = !path.is_empty();
        path.extend(
            words.filter(|&&word| word != "self" || !is_nested).map(|&word| word.to_owned()),
        );
        match steps.last() {
            None => {}
            Some(&"*") => self.imports.push(Leaf { path, name: None, is_public }),
            Some(group) if group.starts_with('{') => {
                for branch in inside(group).split(|tree| *tree == ",") {
                    self.read_use(branch, path.clone(), is_public);
                }
            }
            Some(_) => {
                let name = rename.or_else(|| path.last().cloned());
                self.imports.push(Leaf { path, name, is_public });
            }
        }
    }
}

impl Header {
    /// `header` stands between `impl` and `body`.
    fn of(header: &[&str], body: &str) -> Self {
        let (mut open, mut parameters) = (0, Vec::new());
        let generics = (0..header.len()).find(|&at| {
            open += i32::from(header[at] == "<") - i32::from(header[at] == ">");
            // Deeper down, as in `T: Into<BigInt>`, a name is used and not declared.
            if open == 1 && ["<", ",", "const"].contains(&header[at]) {
                parameters.extend(header.get(at + 1));
            }
            open == 0
        });
        let rest = &header[generics.filter(|&at| at > 0).map_or(0, |at| at + 1)..];
        let rest = rest.split(|tree| *tree == "where").next().unwrap_or_default();
        let parts: Vec<Vec<Path>> =
            rest.splitn(2, |tree| *tree == "for").map(|part| paths(part, &parameters)).collect();
        Self {
            heads: parts.iter().filter_map(|paths| paths.first().cloned()).collect(),
            members: (parts.len() == 1).then(|| members(&inside(body))).flatten(),
            paths: parts.concat(),
        }
    }
}

fn is_active_attribute(pair: &[&str]) -> bool {
    pair[0] == "[" && ACTIVE_ATTRIBUTES.contains(&pair[1])
}

fn members(mut trees: &[&str]) -> Option<Vec<String>> {
    let mut names = Vec::new();
    while !trees.is_empty() {
        let keyword = keyword_place(trees);
        let ["fn" | "const" | "type", name, ..] = trees[keyword..] else { return None };
        names.push(Some(name).filter(|name| is_word(name))?.to_owned());
        trees = &trees[item_len(trees, keyword)..];
    }
    Some(names)
}

/// The paths in `trees`, in order. That of a macro's variable or of one of `parameters` is empty.
fn paths(trees: &[&str], parameters: &[&str]) -> Vec<Path> {
    let (mut paths, mut previous) = (Vec::<Path>::new(), "");
    for token in trees.iter().flat_map(|tree| skim::tokens(tree)) {
        match (previous, paths.last_mut()) {
            _ if !is_word(token) || token == "mut" || token == "dyn" => {}
            ("::", Some(path)) => path.extend((!path.is_empty()).then(|| token.to_owned())),
            ("::", None) => paths.push(Vec::new()),
            ("$", _) if token != "crate" => paths.push(Vec::new()),
            _ if parameters.contains(&token) => paths.push(Vec::new()),
            _ => paths.push(vec![token.to_owned()]),
        }
        previous = token;
    }
    paths
}

/// Where the first item goes on after its attributes, visibility and qualifiers.
fn keyword_place(trees: &[&str]) -> usize {
    let mut at = 0;
    loop {
        at += match trees[at..] {
            ["#", "!", _, ..] => 3,
            ["#", _, ..] => 2,
            ["pub", scope, ..] if scope.starts_with('(') => 2,
            ["pub" | "unsafe" | "async", ..] | ["const", "fn" | "unsafe", ..] => 1,
            _ => return at,
        }
    }
}

/// How many trees the first item has.
fn item_len(trees: &[&str], keyword: usize) -> usize {
    let needs_semicolon = matches!(trees[keyword..], ["use" | "const" | "static" | "type", ..]);
    // Braces may also hold a constant argument.
    let is_body =
        |at: usize| trees[at].starts_with('{') && !matches!(trees[at + 1..], [">" | ",", ..]);
    let last =
        (keyword..trees.len()).find(|&at| trees[at] == ";" || !needs_semicolon && is_body(at));
    last.map_or(trees.len(), |last| last + 1)
}

/// The trees inside `group`, with each `$( … ) *` replaced by its inside.
fn without_repetitions(group: &str) -> Vec<&str> {
    let (trees, mut flat, mut at) = (inside(group), Vec::new(), 0);
    while at < trees.len() {
        at += match trees[at..] {
            ["$", repeated, operator, ..] if repeated.starts_with('(') => {
                flat.extend(without_repetitions(repeated));
                if ["*", "+", "?"].contains(&operator) { 3 } else { 4 }
            }
            _ => {
                flat.push(trees[at]);
                1
            }
        }
    }
    flat
}

//! Rust sources in, one file out.
//!
//! `crates` finds the crates, `survey` picks the files that may matter and `program` parses them.
//! `reach` marks what the solution can reach, and `render` writes that out as edits to the original
//! text, so that the result reads as its authors wrote it.

mod cfg;
mod compile;
mod crates;
mod dictionary;
mod exported;
mod flatten;
mod imports;
mod item_macros;
mod judges;
mod layout;
mod listing;
mod macro_arguments;
mod macro_members;
mod mark;
mod mentions;
mod messages;
mod migrate;
mod minify;
mod module_tree;
mod names;
mod nesting;
mod outline;
mod package;
mod program;
mod reach;
mod render;
mod rewrite;
mod rules;
mod scope;
mod sentence;
mod signs;
mod skim;
mod source;
mod spacing;
mod std_items;
mod survey;
mod tighten;
mod tokens;
mod trim;

pub use crates::{Offers, Supply};
pub use judges::{JUDGES, Judge};
pub use mark::is_bundle;
pub use sentence::Sentence;

use anyhow::{Result, bail};
use crates::{Link, Linker, Obstacle};
use listing::Listing;
use package::{LEAN, PLAIN, Package};
use program::{Program, SOLUTION};
use sentence::say;
use source::Store;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use trim::Trim;

/// In a bundle of more bytes than this, muban is set more tightly. It is Luogu's limit.
const LARGE: usize = 50_000;
/// If more than this is left, which is 10,000 short of what Codeforces takes, it is made lean.
const HUGE: usize = 54_000;

const NO_PLAIN_FORM: &str = "this copy of muban has no plain form; for a newer one, delete its \
    folder and run `muban new` on the workspace";

/// The copy of `muban` that serves a solution with no copy of its own.
#[derive(Clone, Copy, Debug)]
pub struct Library {
    /// Its version.
    pub version: &'static str,
    /// Each file's path under `src`, and its text.
    pub files: &'static [(&'static str, &'static str)],
}

/// Which code of `muban` a bundle takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    /// With the vector kernels and the fast input and output.
    Fast,
    /// The same however large it is, so that a panic names the caller's line: for running here, and
    /// for a judge with room to spare.
    Whole,
    /// With the kernels, but simple input and output, and panics without messages. It is what a
    /// very large fast bundle becomes.
    Lean,
    /// Shorter and portable, with the same answers.
    Plain,
}

/// A solution and its libraries, as one file.
#[derive(Clone, Debug)]
pub struct Bundle {
    request: Request,
    solution: Listing,
    libraries: Vec<Inlined>,
    /// The editions to compile it under, in order of preference.
    editions: Vec<u16>,
    inputs: Vec<PathBuf>,
    files_parsed: usize,
    /// The crates that it leaves out, by the names that its code calls them.
    links: BTreeMap<String, Link>,
    /// What its text says of those.
    link_lines: String,
    unknown_crates: Vec<String>,
    warnings: Vec<String>,
    /// Whether the libraries need no linked crate, whose names could be taken for theirs.
    renames_safely: bool,
    is_minified: bool,
}

#[derive(Clone, Debug)]
struct Request {
    packages: Vec<Package>,
    /// `None` for a source that is no file.
    linker: Option<Linker>,
    form: Form,
}

#[derive(Clone, Debug)]
struct Inlined {
    /// The comments that name it, and give its licence.
    heading: String,
    /// Its exported macros, once they are moved out of its module.
    macros: Listing,
    module: Listing,
    /// Whether it is muban, with its modules still apart.
    may_merge: bool,
    /// Its edition, if it is from a registry or from git.
    foreign_edition: Option<u16>,
}

impl Bundle {
    /// Bundles `text`, which messages call `name`.
    pub fn of_text(name: &str, text: &str, library: Library, form: Form) -> Result<Self> {
        let store = Store::Memory([(name.into(), text.to_owned().into())].into());
        let packages = package::of_lone_file(Path::new(name), store, library);
        Ok(Self::of(Request { packages, linker: None, form })?.map_err(Sentence::from)?)
    }

    fn of(request: Request) -> Result<Result<Self, Obstacle>> {
        let mut packages = request.packages.clone();
        let features: &[&str] = match request.form {
            Form::Fast | Form::Whole => &[],
            Form::Lean => &[LEAN],
            Form::Plain => &[PLAIN, LEAN],
        };
        for muban in packages[1..].iter_mut().filter(|package| package.is_muban()) {
            muban.features.extend(features.iter().map(|&feature| feature.to_owned()));
        }
        match nesting::on_large_stack(|| Self::of_program(&Program::load(packages)?, request))? {
            Ok(bundle) if bundle.request.form == Form::Fast && bundle.text().len() > HUGE => {
                Self::of(Request { form: Form::Lean, ..bundle.request })
            }
            outcome => Ok(outcome),
        }
    }

    fn of_program(program: &Program, request: Request) -> Result<Result<Self, Obstacle>> {
        let scopes = scope::Scopes::new(program);
        let reached = reach::from_solution(program, &scopes);
        let render::Rendered { solution, libraries, warnings } =
            render::render(program, &scopes, &reached);
        let own = &program.packages[SOLUTION];
        let mut editions = Vec::from_iter(own.edition);
        editions.extend([2021, 2024].iter().filter(|&&it| own.is_loose && Some(it) != own.edition));
        let mut bundle = Self {
            request,
            solution,
            libraries: Vec::new(),
            editions,
            inputs: program.inputs.clone(),
            files_parsed: program.files_parsed,
            links: BTreeMap::new(),
            link_lines: String::new(),
            unknown_crates: Vec::new(),
            warnings,
            renames_safely: reached.outside_crates.iter().all(|(user, _)| *user == SOLUTION),
            is_minified: false,
        };
        for (index, module) in libraries {
            if let Err(obstacle) = crates::refuse_obstacles(program, &reached, index, module.text())
            {
                return Ok(Err(obstacle));
            }
            let package = &program.packages[index];
            if bundle.request.form == Form::Plain && package.is_muban() && !package.offers_plain() {
                bundle.warnings.push(NO_PLAIN_FORM.to_owned());
            }
            // The comments of the user's own library may hold its licence.
            let is_others = package.is_muban() || package.is_foreign();
            let trim = if is_others { Trim::Notes } else { Trim::Spaces };
            let Package { name, version, .. } = package;
            bundle.libraries.push(Inlined {
                heading: format!("// {name} {version}\n{}", crates::notice(package, module.text())),
                macros: Listing::default(),
                module: trim::trimmed(&module, trim),
                may_merge: package.is_muban(),
                foreign_edition: package.edition.filter(|_| package.is_foreign()),
            });
        }
        bundle.link(program, &reached)?;
        bundle.compact_foreign();
        if let Some(muban) = bundle.libraries.iter().position(|library| library.may_merge) {
            bundle.compact(muban);
        }
        Ok(Ok(bundle))
    }

    /// Takes note of the crates that reached code names and that are not inlined.
    fn link(&mut self, program: &Program, reached: &reach::Reached) -> Result<()> {
        let linker = self.request.linker.as_ref();
        for (user, name) in &reached.outside_crates {
            let declared = program.packages[*user].linked.get(name).cloned();
            let Some(link) = declared.or_else(|| linker?.undeclared(name)) else {
                self.unknown_crates.push(name.clone());
                continue;
            };
            let is_same = |other: &Link| link.offer.is_some() && link.offer == other.offer;
            if self.links.get(name).is_some_and(|other| *other != link && !is_same(other)) {
                bail!(say!(
                    "two different crates are called `{name}`; use one version, or rename one",
                    "有两个不同的 crate 都叫 `{name}`；请统一版本，或者给其中一个改名"
                ));
            }
            self.links.insert(name.clone(), link);
        }
        self.warnings.extend(self.links.values().filter_map(Link::mismatch));
        if let Some(linker) = linker {
            self.link_lines = linker.declarations(&self.links)?;
        }
        Ok(())
    }

    /// Sets other people's crates more tightly, if the form or the size asks.
    fn compact_foreign(&mut self) {
        let form = self.request.form;
        if form == Form::Plain || form != Form::Whole && self.text().len() > LARGE {
            for library in self.libraries.iter_mut().filter(|it| it.foreign_edition.is_some()) {
                library.module = tighten::tightened(&trim::trimmed(&library.module, Trim::Hints));
            }
        }
    }

    /// Shrinks muban's part as far as the form and the size ask, and leaves it readable.
    fn compact(&mut self, index: usize) {
        let trim = match self.request.form {
            Form::Plain => Trim::Tuning,
            Form::Fast if self.text().len() > LARGE => Trim::Hints,
            Form::Lean => Trim::Hints,
            Form::Fast | Form::Whole => return,
        };
        self.move_macros_out(index);
        self.merge_modules(index);
        if self.request.form == Form::Lean {
            self.libraries[index].module = self.without_messages(index);
        }
        let trimmed = trim::trimmed(&self.libraries[index].module, trim);
        self.libraries[index].module = tighten::tightened(&trimmed);
        self.libraries[index].macros = tighten::tightened(&self.libraries[index].macros);
    }

    fn without_messages(&self, index: usize) -> Listing {
        let has_own_expect = !self.renames_safely || self.text().contains("fn expect");
        messages::without_messages(&self.libraries[index].module, has_own_expect)
    }

    /// The same program with its libraries squeezed. The solution stays as it is.
    pub fn minified(&self) -> Result<Self> {
        let mut bundle = Self { is_minified: true, ..self.clone() };
        nesting::on_large_stack(|| {
            for index in 0..bundle.libraries.len() {
                bundle.move_macros_out(index);
                bundle.merge_modules(index);
                let rest = bundle.text_around(index);
                let squeezed =
                    minify::minify(bundle.without_messages(index).text(), rest.as_deref())?;
                bundle.libraries[index].module = Listing::generated(&squeezed);
            }
            for macros in bundle.libraries.iter_mut().map(|library| &mut library.macros) {
                *macros = Listing::generated(&minify::squeezed_macros(macros.text())?);
            }
            Ok(bundle)
        })
    }

    fn move_macros_out(&mut self, index: usize) {
        let library = &mut self.libraries[index];
        if let Some((module, macros)) = exported::split(&library.module) {
            library.module = module;
            library.macros.append(&macros);
        }
    }

    fn merge_modules(&mut self, index: usize) {
        if std::mem::take(&mut self.libraries[index].may_merge)
            && let Some(Ok(rest)) = self.text_around(index).map(|rest| rest.parse())
            && let Some(merged) =
                flatten::flatten(&self.libraries[index].module, &mentions::words(rest))
        {
            self.libraries[index].module = merged;
        }
    }

    /// All the code but one library's, or `None` if the libraries' names must stay.
    fn text_around(&self, index: usize) -> Option<String> {
        let others = self.libraries.iter().enumerate().filter(|&(other, _)| other != index);
        let parts = [&self.solution].into_iter().chain(others.map(|(_, it)| &it.module));
        let parts = parts.chain(self.libraries.iter().map(|it| &it.macros));
        self.renames_safely.then(|| parts.map(Listing::text).collect())
    }

    /// The file to submit.
    pub fn text(&self) -> String {
        self.listing().text().to_owned()
    }

    /// The file and line that a line of [`text`](Self::text) came from; both lines count from 1.
    /// The path is as messages show it, and starts with `muban/src` in the carried library.
    /// `None` for a line that the bundler wrote, and for a minified one.
    pub fn origin(&self, line: usize) -> Option<(PathBuf, usize)> {
        let listing = self.listing();
        let origin = listing.origin(line.checked_sub(1)?)?;
        Some((PathBuf::from(&*origin.file), origin.line))
    }

    /// Every file that it was made from.
    pub fn inputs(&self) -> &[PathBuf] {
        &self.inputs
    }

    /// How many of its sources had to be parsed, which is most of the work.
    pub fn files_parsed(&self) -> usize {
        self.files_parsed
    }

    /// The crates that it leaves to the judge, or to Cargo.
    pub fn linked_crates(&self) -> impl Iterator<Item = &str> {
        self.links.keys().map(String::as_str)
    }

    /// The names that a file imports from, and that are no crate that it has.
    pub fn unknown_crates(&self) -> &[String] {
        &self.unknown_crates
    }

    /// What else may not work on a judge.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    fn listing(&self) -> Listing {
        self.listing_with_places().0
    }

    /// With the byte at which each library's module starts.
    fn listing_with_places(&self) -> (Listing, Vec<usize>) {
        let (mut whole, mut places) = (self.solution.clone(), Vec::new());
        whole.push(&self.link_lines);
        for Inlined { heading, macros, module, .. } in &self.libraries {
            whole.push(&format!("\n{heading}"));
            whole.append(macros);
            places.push(whole.text().len());
            whole.append(module);
        }
        if !is_bundle(whole.text()) {
            whole.push(&format!("\n{}\n", mark::MARK));
        }
        (whole, places)
    }
}

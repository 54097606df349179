//! Lists the library's source files for `src/lib.rs` to carry, and gathers their examples.

use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};
use walkdir::WalkDir;

fn main() -> Result<(), Box<dyn Error>> {
    let sources = Path::new(&env::var("DEP_MUBAN_FOLDER")?).join("src");
    println!("cargo::rerun-if-changed={}", sources.display());
    println!("cargo::rustc-env=MUBAN_LIBRARY_VERSION={}", env::var("DEP_MUBAN_VERSION")?);

    let (mut table, mut examples) = (String::new(), String::new());
    for entry in WalkDir::new(&sources).sort_by_file_name() {
        let path = entry?.into_path();
        if path.is_file() && path.extension().is_some_and(|extension| extension == "rs") {
            let name = path.strip_prefix(&sources)?.to_string_lossy().replace('\\', "/");
            writeln!(table, "({name:?}, include_str!({:?})),", path.to_string_lossy())?;
            let module = name.trim_end_matches(".rs").replace('/', "_");
            writeln!(
                examples,
                "#[doc = {:?}] mod {module}_rs {{}}",
                docs(&fs::read_to_string(path)?)
            )?;
        }
    }
    let out = env::var("OUT_DIR")?;
    fs::write(Path::new(&out).join("library_files.rs"), format!("&[{table}]"))?;
    fs::write(Path::new(&out).join("library_examples.rs"), examples)?;
    Ok(())
}

/// The text of a file's doc comments, with a blank line for each line of code.
fn docs(source: &str) -> String {
    let text = |line: &str| {
        let doc = ["///", "//!"].iter().find_map(|mark| line.trim_start().strip_prefix(mark));
        format!("{}\n", doc.unwrap_or_default())
    };
    source.lines().map(text).collect()
}

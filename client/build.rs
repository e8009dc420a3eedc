//! Lists the files in `languages`, and gives the program its icon on Windows.

use std::{env, error::Error, fmt::Write, fs, path::PathBuf};

fn main() -> Result<(), Box<dyn Error>> {
    list_languages()?;
    println!("cargo::rerun-if-changed=package/flipshift.ico");
    if env::var_os("CARGO_CFG_WINDOWS").is_some() {
        winresource::WindowsResource::new()
            .set_icon("package/flipshift.ico")
            .set("FileDescription", "Flipshift")
            .compile()?;
    }
    Ok(())
}

fn list_languages() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=languages");
    let mut languages = Vec::new();
    for entry in fs::read_dir("languages")? {
        let file = entry?.file_name().display().to_string();
        let Some(tag) = file.strip_suffix(".ftl") else { continue };
        let messages = fs::read_to_string(format!("languages/{file}"))?;
        let name = messages.lines().find_map(|line| line.strip_prefix("language-name = "));
        languages.push((name.ok_or(format!("{file} has no language-name"))?.to_owned(), tag.to_owned()));
    }
    languages.sort();
    let (mut names, mut files) = (String::new(), String::new());
    for (name, tag) in languages {
        writeln!(names, "({tag:?}, {name:?}),")?;
        writeln!(files, r#"include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/languages/{tag}.ftl")),"#)?;
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("cargo sets OUT_DIR")?);
    fs::write(out.join("language_names.rs"), format!("&[{names}]"))?;
    Ok(fs::write(out.join("language_files.rs"), format!("&[{files}]"))?)
}

//! The `flipshift-server` command.

#[cfg(target_os = "linux")]
mod allocator;
mod decks;
mod flags;
mod health;
mod reach;
mod serve;
mod verify;

use std::{
    error::Error,
    io::{self, Write},
    process::ExitCode,
};

use clap::Parser;

use crate::flags::{Flags, Task};

/// What clap and most other programs exit with after a bad flag.
const BAD_USAGE: u8 = 2;

type Outcome = Result<(), Box<dyn Error>>;

fn main() -> ExitCode {
    let flags = match Flags::try_parse() {
        Ok(flags) => flags,
        Err(help) if !help.use_stderr() => help.exit(),
        Err(mistake) => {
            eprintln!("{} (see --help)", in_one_line(&mistake));
            return ExitCode::from(BAD_USAGE);
        }
    };
    match run(flags) {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            eprintln!("error: {cause}");
            ExitCode::FAILURE
        }
    }
}

fn run(flags: Flags) -> Outcome {
    match &flags.task {
        None => serve::serve(&flags),
        Some(Task::Health) => health::check(flags.listen),
        Some(Task::Verify { file }) => verify::verify(file),
        Some(Task::Backup { file }) => {
            let config = flags.config()?;
            if config.database.is_some() {
                return Err("backup copies SQLite; for PostgreSQL, use export or pg_dump".into());
            }
            flipshift_server::back_up(&config.data_dir, file)?;
            say(&format!("Backed up to {}", file.display()));
            Ok(())
        }
        Some(Task::ListDecks { most }) => decks::list(&flags.config()?, *most),
        Some(Task::RemoveDeck { deck }) => {
            let bytes = flipshift_server::remove_deck(&flags.config()?, deck)?;
            say(&format!("Removed the deck, which took {} MiB", decks::mib(bytes)));
            Ok(())
        }
        Some(Task::Export { file }) => {
            let rows = flipshift_server::export(&flags.config()?, file)?;
            say(&format!("Exported {rows} rows to {}", file.display()));
            Ok(())
        }
        Some(Task::Import { file }) => {
            let rows = flipshift_server::import(&flags.config()?, file)?;
            say(&format!("Imported {rows} rows from {}", file.display()));
            Ok(())
        }
    }
}

/// The message and its tips, without the usage that clap appends.
fn in_one_line(mistake: &clap::Error) -> String {
    let text = mistake.to_string();
    let lines = text.lines().take_while(|line| !line.starts_with("Usage:") && !line.starts_with("For more"));
    let words: Vec<&str> = lines.flat_map(str::split_whitespace).collect();
    words.join(" ").replace(" tip:", ";")
}

/// Unlike `println!`, this does not panic when nobody reads the output any more.
fn say(line: &str) {
    writeln!(io::stdout(), "{line}").ok();
}

//! The `flipshift-server` command.

#[cfg(target_os = "linux")]
mod allocator;
mod banner;
mod commands;
mod flags;
mod serve;

use std::{
    error::Error,
    io::{self, Write},
    process::ExitCode,
};

use clap::Parser;
use flipshift_server::{back_up, erase_player, export, import, remove_deck};

use crate::flags::{Command, Flags};

/// Clap and most other programs exit with this after a bad flag.
const BAD_USAGE: u8 = 2;

type CommandResult<T = ()> = Result<T, Box<dyn Error>>;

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

fn run(flags: Flags) -> CommandResult {
    let Some(command) = &flags.command else { return serve::serve(&flags) };
    let report = match command {
        Command::Health => commands::health(flags.listen)?,
        Command::Verify { file } => commands::verify(file)?,
        Command::Backup { file } => {
            let config = flags.config()?;
            if config.database.is_some() {
                return Err("backup copies SQLite; for PostgreSQL, use export or pg_dump".into());
            }
            back_up(&config.data_dir, file)?;
            format!("Backed up to {}", file.display())
        }
        Command::Export { file } => {
            format!("Exported {} rows to {}", export(&flags.config()?, file)?, file.display())
        }
        Command::Import { file } => {
            format!("Imported {} rows from {}", import(&flags.config()?, file)?, file.display())
        }
        Command::ListDecks { most } => commands::list_decks(&flags.config()?, *most)?,
        Command::FindPlayer { name } => commands::find_player(&flags.config()?, name)?,
        Command::ErasePlayer { id } => {
            erase_player(&flags.config()?, id)?;
            "Erased the player".into()
        }
        Command::RemoveDeck { deck } => format!(
            "Removed the deck, which took {} MiB",
            commands::mib(remove_deck(&flags.config()?, deck)?)
        ),
    };
    say(&report);
    Ok(())
}

/// Gives the message and its tips, without the usage that clap appends.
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

//! The commands `list-decks` and `remove-deck`.

use flipshift_server::{Config, DeckSize, largest_decks, remove_deck};

use crate::{CommandResult, say};

pub fn list(config: &Config, most: u32) -> CommandResult<String> {
    let (decks, all_bytes) = largest_decks(config, most)?;
    say(&format!("{:>8}  {:32}  {:8}  {:>5}  Title", "MiB", "Link", "Owner", "Pairs"));
    for DeckSize { summary, owner, bytes } in decks {
        // Anyone may have written the title, so it must not steer the terminal.
        let title: String = summary.title.chars().filter(|it| !it.is_control()).collect();
        say(&format!("{:>8}  {}  {owner}  {:>5}  {title}", mib(bytes), summary.link, summary.pairs));
    }
    Ok(format!("All decks take {} MiB", mib(all_bytes)))
}

pub fn remove(config: &Config, deck: &str) -> CommandResult<String> {
    Ok(format!("Removed the deck, which took {} MiB", mib(remove_deck(config, deck)?)))
}

fn mib(bytes: u64) -> String {
    format!("{:.2}", bytes as f64 / f64::from(1 << 20))
}

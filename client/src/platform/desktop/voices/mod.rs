//! Speaks through the system's speech program, so the game links no speech library and starts without one.

mod powershell;

use std::{
    collections::BTreeSet,
    env,
    process::{Command, Stdio},
    sync::{Arc, OnceLock, mpsc},
    thread,
};

use bevy::prelude::*;

use self::powershell::PowerShell;
use crate::{
    language::{Voice, best_voice},
    platform::{Utterance, Waker},
};

#[derive(Resource)]
pub struct Voices {
    listed: Arc<OnceLock<Vec<Voice>>>,
    /// Listing the voices can start a service, so nothing runs until one is wanted.
    speaker: OnceLock<mpsc::Sender<Utterance>>,
    waker: Waker,
}

pub fn plugin(app: &mut App) {
    let waker = app.world().resource::<Waker>().clone();
    app.insert_resource(Voices { listed: default(), speaker: OnceLock::new(), waker });
}

fn find<'a>(voices: &'a [Voice], tag: &str) -> Option<&'a Voice> {
    best_voice(tag, voices).map(|index| &voices[index])
}

impl Voices {
    fn speaker(&self) -> &mpsc::Sender<Utterance> {
        self.speaker.get_or_init(|| {
            let ((sender, queue), listed, waker) = (mpsc::channel(), self.listed.clone(), self.waker.clone());
            thread::spawn(move || {
                let mut program = match env::consts::OS {
                    "windows" => Program::PowerShell(Box::default()),
                    "macos" => Program::Say,
                    _ => Program::SpdSay,
                };
                let voices = listed.get_or_init(|| program.list());
                waker.wake();
                speak_in_turn(&queue, voices, program);
            });
            sender
        })
    }

    /// Returns the best voice for a language, if it has one. The outer `None` means that voices are still being listed.
    pub fn best(&self, tag: &str) -> Option<Option<Voice>> {
        self.speaker();
        self.listed.get().map(|voices| find(voices, tag).cloned())
    }

    /// Drops what waits to be said. A program that has begun to speak is left to finish.
    pub fn hush(&self) {
        let nothing = Utterance { words: String::new(), language: String::new(), interrupts: true };
        _ = self.speaker.get().map(|speaker| speaker.send(nothing));
    }

    pub fn say(&self, utterance: Utterance) {
        _ = self.speaker().send(utterance);
    }
}

fn speak_in_turn(queue: &mpsc::Receiver<Utterance>, voices: &[Voice], mut program: Program) {
    while let Ok(first) = queue.recv() {
        let waiting: Vec<Utterance> = [first].into_iter().chain(queue.try_iter()).collect();
        for it in &waiting[waiting.iter().rposition(|it| it.interrupts).unwrap_or(0)..] {
            if let Some(voice) = find(voices, &it.language).filter(|_| !it.words.is_empty()) {
                program.speak(&voice.name, &it.words);
            }
        }
    }
}

enum Program {
    PowerShell(Box<PowerShell>),
    Say,
    SpdSay,
}

impl Program {
    fn list(&mut self) -> Vec<Voice> {
        let output = |command: &mut Command| {
            command.output().map(|it| String::from_utf8_lossy(&it.stdout).into_owned()).unwrap_or_default()
        };
        match self {
            Self::PowerShell(shell) => shell.list(),
            Self::Say => by_name(&output(Command::new("say").args(["-v", "?"])), sys_locale::get_locale()),
            Self::SpdSay => by_language(&output(Command::new("spd-say").arg("--list-synthesis-voices"))),
        }
    }

    /// Blocks until the words are spoken. They are never interpreted as a flag, a script or speech markup.
    fn speak(&mut self, voice: &str, words: &str) {
        let run = |command: &mut Command| {
            _ = command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).status();
        };
        match self {
            Self::PowerShell(shell) => shell.speak(voice, words),
            Self::Say => {
                let choice = (!voice.is_empty()).then_some(["-v", voice]).into_iter().flatten();
                run(Command::new("say").args(choice).args(["--", &words.replace('[', "(")]));
            }
            Self::SpdSay => run(Command::new("spd-say").args(["--wait", "--language", voice, "--", words])),
        }
    }
}

/// Parses lines of `NAME TAG # SAMPLE`. The system's default voice has no name, and speaks the system's language.
fn by_name(listing: &str, system_language: Option<String>) -> Vec<Voice> {
    let listed = listing.lines().filter_map(|line| {
        let (name, tag) = line.split('#').next()?.trim().rsplit_once(' ')?;
        Some(Voice { tag: tag.to_owned(), name: name.trim().to_owned(), ..default() })
    });
    let system = system_language.map(|tag| Voice { tag, is_default: true, ..default() });
    system.into_iter().chain(listed).collect()
}

/// Parses lines of `NAME TAG VARIANT`. Each language is also listed under its bare tag, which selects Speech
/// Dispatcher's usual voice. Its first English voice would otherwise be a Caribbean one.
fn by_language(listing: &str) -> Vec<Voice> {
    let tags = listing.lines().filter_map(|line| line.split_whitespace().nth_back(1));
    let bare = tags.clone().filter_map(|tag| tag.split('-').next());
    let voice =
        |tag: &str| Voice { tag: tag.into(), name: tag.into(), is_default: !tag.contains('-'), ..default() };
    BTreeSet::from_iter(bare.chain(tags)).into_iter().map(voice).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_system_s_list_gives_a_voice_for_a_tag() {
        let listing = "Albert              en_US    # Hello!\nEddy (French (France)) fr_FR    # Bonjour !\n\
                       Samantha            en_US    # Hello!\nAnna                de_DE    # Hallo!";
        let voices = by_name(listing, Some("de-DE".into()));
        let names = ["en", "fr", "de"].map(|tag| &find(&voices, tag).unwrap().name);
        assert_eq!(names, ["Samantha", "Eddy (French (France))", ""]);
        let voices = by_language("English (Caribbean) en-029 none\nPortuguese (Brazil) pt-BR none");
        let names = ["en", "en-AU", "pt-BR", "ja"].map(|tag| find(&voices, tag).map(|it| &*it.name));
        assert_eq!(names, [Some("en"), Some("en"), Some("pt-BR"), None]);
    }
}

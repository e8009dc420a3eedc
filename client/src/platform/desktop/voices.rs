//! The system's voices, through the program that it has for them. So the game links no speech library, and starts
//! where there is none.

use std::{
    collections::BTreeSet,
    process::{Command, Stdio},
    sync::{Arc, OnceLock, mpsc},
    thread,
};

use bevy::prelude::*;

use crate::{
    language,
    platform::{Utterance, Waker},
};

/// A tag, and what the program calls that voice.
type Voice = (String, String);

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

fn find<'a>(voices: &'a [Voice], tag: &str) -> Option<&'a str> {
    language::closest(tag, voices.iter().map(|(tag, name)| (tag.as_str(), name.as_str())))
}

impl Voices {
    fn speaker(&self) -> &mpsc::Sender<Utterance> {
        self.speaker.get_or_init(|| {
            let ((sender, queue), listed, waker) = (mpsc::channel(), self.listed.clone(), self.waker.clone());
            thread::spawn(move || {
                let voices = listed.get_or_init(list);
                waker.wake();
                speak_in_turn(&queue, voices);
            });
            sender
        })
    }

    /// `None` while that is being found out.
    pub fn has(&self, tag: &str) -> Option<bool> {
        self.speaker();
        self.listed.get().map(|voices| find(voices, tag).is_some())
    }

    pub fn say(&self, utterance: Utterance) {
        _ = self.speaker().send(utterance);
    }
}

fn speak_in_turn(queue: &mpsc::Receiver<Utterance>, voices: &[Voice]) {
    while let Ok(first) = queue.recv() {
        let waiting: Vec<Utterance> = [first].into_iter().chain(queue.try_iter()).collect();
        for it in &waiting[waiting.iter().rposition(|it| it.interrupts).unwrap_or(0)..] {
            if let Some(voice) = find(voices, &it.language) {
                _ = speech(voice, &it.words)
                    .stdin(Stdio::null())
                    .stdout(Stdio::null())
                    .stderr(Stdio::null())
                    .status();
            }
        }
    }
}

fn powershell(script: &str) -> Command {
    let synthesizer =
        "Add-Type -AssemblyName System.Speech; $it = New-Object System.Speech.Synthesis.SpeechSynthesizer";
    let mut command = Command::new("powershell");
    command.args(["-NoProfile", "-NonInteractive", "-Command", &format!("{synthesizer}; {script}")]);
    #[cfg(windows)]
    {
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NO_WINDOW);
    }
    command
}

fn list() -> Vec<Voice> {
    let output = if cfg!(windows) {
        powershell("$it.GetInstalledVoices() | ForEach-Object { $_.VoiceInfo.Name + ' ' + $_.VoiceInfo.Culture.Name }").output()
    } else if cfg!(target_os = "macos") {
        Command::new("say").args(["-v", "?"]).output()
    } else {
        Command::new("spd-say").arg("--list-synthesis-voices").output()
    };
    let listing = output.map(|it| String::from_utf8_lossy(&it.stdout).into_owned()).unwrap_or_default();
    if cfg!(any(windows, target_os = "macos")) {
        listing.lines().filter_map(by_name).collect()
    } else {
        by_language(&listing)
    }
}

/// `NAME TAG`, and perhaps `# SAMPLE`.
fn by_name(line: &str) -> Option<Voice> {
    let (name, tag) = line.split('#').next()?.trim().rsplit_once(' ')?;
    Some((tag.to_owned(), name.trim().to_owned()))
}

/// Lines of `NAME TAG VARIANT`. Each language also goes by its bare tag, for which Speech Dispatcher takes its usual
/// voice. The first that it lists for English is a Caribbean one.
fn by_language(listing: &str) -> Vec<Voice> {
    let tags = listing.lines().filter_map(|line| line.split_whitespace().nth_back(1));
    let bare = tags.clone().filter_map(|tag| tag.split('-').next());
    BTreeSet::from_iter(bare.chain(tags)).into_iter().map(|tag| (tag.to_owned(), tag.to_owned())).collect()
}

/// The words are never read as a flag, a script or a voice's markup.
fn speech(voice: &str, words: &str) -> Command {
    let mut command;
    if cfg!(windows) {
        command = powershell("$it.SelectVoice($env:FLIPSHIFT_VOICE); $it.Speak($env:FLIPSHIFT_WORDS)");
        command.env("FLIPSHIFT_VOICE", voice).env("FLIPSHIFT_WORDS", words);
    } else if cfg!(target_os = "macos") {
        command = Command::new("say");
        command.args(["-v", voice, "--", &words.replace('[', "(")]);
    } else {
        command = Command::new("spd-say");
        command.args(["--wait", "--language", voice, "--", words]);
    }
    command
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_system_s_list_gives_a_tag_and_a_voice() {
        let voice = |tag: &str, name: &str| Some((tag.to_owned(), name.to_owned()));
        assert_eq!(
            by_name("Eddy (French (France)) fr_FR    # Bonjour !"),
            voice("fr_FR", "Eddy (French (France))")
        );
        assert_eq!(by_name("Microsoft Hedda Desktop de-DE"), voice("de-DE", "Microsoft Hedda Desktop"));
        let voices = by_language("English (Caribbean) en-029 none\nPortuguese (Brazil) pt-BR none");
        assert_eq!(
            ["en", "en-AU", "pt-BR", "ja"].map(|tag| find(&voices, tag)),
            [Some("en"), Some("en"), Some("pt-BR"), None]
        );
    }
}

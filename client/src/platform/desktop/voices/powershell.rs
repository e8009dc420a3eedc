//! Speech on Windows. PowerShell takes a second to start, so one process is kept until its input ends.

use std::{
    io::{self, BufRead, BufReader, Write},
    process::{Child, ChildStdin, ChildStdout, Command, Stdio},
};

use crate::language::Voice;

#[cfg(windows)]
const CREATE_NO_WINDOW: u32 = 0x0800_0000;

/// The script prints a line for each voice, then an empty one. It then reads lines of a voice and words, and
/// answers each with an empty line. It has no double quotes, which would not survive the command line.
const SCRIPT: &str = "Add-Type -AssemblyName System.Speech; \
    $it = New-Object System.Speech.Synthesis.SpeechSynthesizer; $tab = [char]9; \
    $from = New-Object IO.StreamReader([Console]::OpenStandardInput()); \
    $to = New-Object IO.StreamWriter([Console]::OpenStandardOutput()); $to.AutoFlush = $true; \
    foreach ($voice in $it.GetInstalledVoices()) { if ($voice.Enabled) { $info = $voice.VoiceInfo; \
    $to.WriteLine(($info.Culture.Name, $info.Name, ($info.Name -eq $it.Voice.Name)) -join $tab) } }; \
    $to.WriteLine(); \
    while ($null -ne ($line = $from.ReadLine())) { $name, $words = $line.Split($tab); \
    try { $it.SelectVoice($name); $it.Speak([string]$words) } catch {}; $to.WriteLine() }";

pub struct PowerShell {
    command: Command,
    running: Option<Running>,
}

struct Running {
    child: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    voices: Vec<Voice>,
}

impl Default for PowerShell {
    fn default() -> Self {
        let mut command = Command::new("powershell");
        command.args(["-NoProfile", "-NonInteractive", "-Command", SCRIPT]);
        #[cfg(windows)]
        std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NO_WINDOW);
        Self { command, running: None }
    }
}

impl PowerShell {
    pub fn list(&mut self) -> Vec<Voice> {
        self.running().map(|running| running.voices.clone()).unwrap_or_default()
    }

    /// If PowerShell has exited, the next call starts it again.
    pub fn speak(&mut self, voice: &str, words: &str) {
        let line = format!("{voice}\t{}\n", words.replace(char::is_control, " "));
        let said = self.running().and_then(|running| {
            running.input.write_all(line.as_bytes())?;
            running.output.read_line(&mut String::new())
        });
        if !matches!(said, Ok(1..)) {
            self.running = None;
        }
    }

    fn running(&mut self) -> io::Result<&mut Running> {
        let running = self.running.take().map_or_else(|| Running::start(&mut self.command), Ok)?;
        Ok(self.running.insert(running))
    }
}

impl Running {
    fn start(command: &mut Command) -> io::Result<Self> {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).expect("both are piped");
        let mut output = BufReader::new(output);
        let lines = (&mut output).lines().map_while(Result::ok).take_while(|line| !line.is_empty());
        let voices = lines.filter_map(|line| {
            let [tag, name, is_default] = line.split('\t').collect::<Vec<_>>()[..] else { return None };
            let is_default = is_default == "True";
            Some(Voice { tag: tag.into(), name: name.into(), is_default, is_online: false })
        });
        Ok(Self { voices: voices.collect(), child, input, output })
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn it_starts_once_for_all_words_and_again_only_after_it_has_ended() {
        let folder = tempfile::tempdir().unwrap();
        let stand_in = r#"echo started >>log; printf 'de-DE\tHedda\tTrue\r\n\r\n'
            while read -r line && [ "$line" != "Hedda	end" ]; do printf '%s\n' "$line" >>log; echo; done"#;
        let mut command = Command::new("sh");
        command.args(["-c", stand_in]).current_dir(&folder);
        let mut shell = PowerShell { command, running: None };
        let hedda = Voice { tag: "de-DE".into(), name: "Hedda".into(), is_default: true, is_online: false };
        assert_eq!(shell.list(), [hedda]);
        for words in ["Bär", "two\nlines\t$(a)", "end", "Hund"] {
            shell.speak("Hedda", words);
        }
        let log = std::fs::read_to_string(folder.path().join("log")).unwrap();
        assert_eq!(log, "started\nHedda\tBär\nHedda\ttwo lines $(a)\nstarted\nHedda\tHund\n");
    }
}

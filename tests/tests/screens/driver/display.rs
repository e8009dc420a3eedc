//! An X display that nothing else uses.

use std::{
    io::{BufRead, BufReader},
    process::{Command, Stdio},
};

use super::Process;

pub struct Display {
    pub name: String,
    _xvfb: Process,
}

impl Display {
    pub fn start() -> Self {
        let xvfb = Command::new("Xvfb")
            .args("-displayfd 1 -nolisten tcp -noreset -screen 0 2560x1440x24".split(' '))
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn();
        let mut xvfb = Process(xvfb.expect("Xvfb is installed"));
        let number = BufReader::new(xvfb.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { name: format!(":{number}"), _xvfb: xvfb }
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env("DISPLAY", &self.name).env_remove("WAYLAND_DISPLAY");
        command
    }

    pub fn xdotool(&self, words: &str) -> String {
        let output = self.command("xdotool").args(words.split(' ')).output().expect("xdotool is installed");
        assert!(output.status.success(), "xdotool {words}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap().trim().to_owned()
    }
}

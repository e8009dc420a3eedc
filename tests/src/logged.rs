//! A child process whose output a test waits for.

use std::{
    fs,
    process::{Child, Command, ExitStatus, Stdio},
};

use tempfile::NamedTempFile;

use crate::{eventually, send_signal};

/// A child process that is killed when dropped. Its output is printed if the test fails.
pub struct Logged {
    child: Child,
    log: NamedTempFile,
}

impl Logged {
    pub fn spawn(command: &mut Command) -> Self {
        let log = NamedTempFile::new().expect("a file can be made");
        let output = || log.as_file().try_clone().expect("the file is open");
        let child = command.stdin(Stdio::null()).stdout(output()).stderr(output()).spawn();
        Self { child: child.unwrap_or_else(|cause| panic!("{command:?}: {cause}")), log }
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn output(&self) -> String {
        String::from_utf8_lossy(&fs::read(self.log.path()).expect("the file is ours")).into()
    }

    /// Waits for a line with these words, and gives it.
    pub async fn says(&self, words: &str) -> String {
        self.says_times(words, 1).await
    }

    pub async fn says_times(&self, words: &str, times: usize) -> String {
        let find = || {
            let output = self.output();
            let lines = output.split_inclusive('\n').filter(|line| line.ends_with('\n'));
            lines.filter(|line| line.contains(words)).nth(times - 1).map(|line| line.trim().to_owned())
        };
        eventually(&format!("it says {words:?}"), async || find().is_some()).await;
        find().expect("a log only grows")
    }

    /// Sends a signal such as `TERM`, and waits for the exit.
    pub fn stop_with(mut self, signal: &str) -> ExitStatus {
        send_signal(&self.child, signal);
        self.child.wait().expect("it is our child")
    }
}

impl Drop for Logged {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
        if std::thread::panicking() {
            eprintln!("{}", self.output());
        }
    }
}

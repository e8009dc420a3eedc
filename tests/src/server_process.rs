//! The real `flipshift-server`, as a child process.

use std::{
    env, fs,
    io::{BufRead, BufReader},
    net::SocketAddr,
    path::{Path, PathBuf},
    process::{Child, Command, ExitStatus, Stdio},
};

use tempfile::TempDir;

use crate::endpoint::Endpoint;

/// A binary that `cargo build` has put beside the tests' own folder.
pub fn built_binary(name: &str) -> PathBuf {
    let test = env::current_exe().expect("the test knows its own path");
    let profile = test.ancestors().nth(2).expect("tests run from a target folder");
    let binary = profile.join(name).with_extension(env::consts::EXE_EXTENSION);
    assert!(binary.exists(), "{} is missing; run `cargo build` first", binary.display());
    binary
}

/// The command for a server with its data in `data`. It takes a free port unless `--listen` is added.
pub fn server_command(data: &Path) -> Command {
    let mut command = Command::new(built_binary("flipshift-server"));
    command.env("FLIPSHIFT_LISTEN", "127.0.0.1:0").env("RUST_LOG", "error").arg("--data").arg(data);
    command
}

/// The system's clock as a server sees it, which faketime can move while it runs.
pub struct FakeClock(TempDir);

impl FakeClock {
    /// Has `command` run by a clock that is right at first.
    pub fn of(command: &mut Command) -> Self {
        let clock = Self(TempDir::new().expect("a folder can be made"));
        clock.set_ahead(0);
        // The program would run the server as its child, out of our reach, so only its library is used.
        let library = output_of(Command::new("faketime").args(["-m", "-f", "+0d", "printenv", "LD_PRELOAD"]));
        command.env("LD_PRELOAD", library).env("FAKETIME_TIMESTAMP_FILE", clock.0.path().join("now"));
        command.env("FAKETIME_NO_CACHE", "1").env("DONT_FAKE_MONOTONIC", "1");
        clock
    }

    pub fn set_ahead(&self, days: i64) {
        let [next, now] = ["next", "now"].map(|name| self.0.path().join(name));
        fs::write(&next, format!("{days:+}d"))
            .and_then(|()| fs::rename(&next, now))
            .expect("it can be written");
    }
}

/// Runs a command to its end. Gives its output if it succeeds, and its error output if it fails.
pub fn run_command(command: &mut Command) -> Result<String, String> {
    let output = command.output().unwrap_or_else(|cause| panic!("{command:?}: {cause}"));
    let [out, error] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    if output.status.success() { Ok(out) } else { Err(error) }
}

/// Runs a command that must succeed, and gives its trimmed output.
pub fn output_of(command: &mut Command) -> String {
    run_command(command).unwrap_or_else(|error| panic!("{command:?}: {error}")).trim().into()
}

/// Asserts that a command fails with one line, which gives `reason`.
#[track_caller]
pub fn assert_fails(command: &mut Command, reason: &str) {
    let error = run_command(command).unwrap_err();
    assert!(error.lines().count() == 1 && error.contains(reason), "{error}");
}

/// A server that is killed with SIGKILL when dropped.
pub struct ServerProcess {
    pub address: SocketAddr,
    /// What it printed on starting.
    pub banner: Vec<String>,
    child: Child,
}

impl ServerProcess {
    pub fn start(data: &Path, flags: &[&str]) -> Self {
        Self::spawn(server_command(data).args(flags))
    }

    /// Starts in a new data folder, which lasts as long as the returned handle.
    pub fn fresh(flags: &[&str]) -> (Self, TempDir) {
        let data = TempDir::new().expect("a folder can be made");
        (Self::start(data.path(), flags), data)
    }

    /// Runs `command`, and waits until it listens.
    pub fn spawn(command: &mut Command) -> Self {
        let mut child = command.stdout(Stdio::piped()).spawn().expect("the server can be run");
        let output = BufReader::new(child.stdout.take().expect("its output is piped"));
        let banner: Vec<String> = output.lines().map_while(Result::ok).take(3).collect();
        let address = banner.first().and_then(|line| line.strip_prefix("Listening on ")?.parse().ok());
        Self { address: address.expect("the server starts"), banner, child }
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// The most memory that it has used, in KiB. Only Linux tells this.
    pub fn peak_memory_kib(&self) -> u64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.id())).expect("it is running");
        let peak =
            status.split_once("VmHWM:").and_then(|(_, rest)| rest.split_whitespace().next()?.parse().ok());
        peak.expect("the status has the peak")
    }

    pub fn signal(&self, signal: &str) {
        send_signal(&self.child, signal);
    }

    /// Sends a signal such as `TERM`, and waits for the exit.
    pub fn stop_with(mut self, signal: &str) -> ExitStatus {
        self.signal(signal);
        self.child.wait().expect("the server is our child")
    }
}

impl Endpoint for ServerProcess {
    fn address(&self) -> SocketAddr {
        self.address
    }
}

/// Sends a signal such as `STOP`.
pub fn send_signal(child: &Child, signal: &str) {
    output_of(Command::new("sh").args(["-c", &format!("kill -s {signal} {}", child.id())]));
}

impl Drop for ServerProcess {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

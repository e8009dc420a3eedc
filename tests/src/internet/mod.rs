//! A made-up internet in network namespaces, with no way out to the real one.
//!
//! ```text
//! home 192.168.1.20 ── 192.168.1.1 router 11.0.0.3 ─┬─ 11.0.0.2 relay
//!      fd00::20        fd00::1     (NAT)            └─ 11.0.0.1 the test, as a friend elsewhere
//! ```
//!
//! The outside addresses are ordinary public ones, because a router opens no port on those kept for examples.

mod relays;
mod router;

use std::{env, ffi::OsStr, process::Command, thread};

pub use relays::{DOMAIN, RealRelay};
pub use router::{Router, Speaks};
use tempfile::TempDir;

const INSIDE: &str = "FLIPSHIFT_TEST_INSIDE";
const WORLD: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/internet/world.sh");

/// Proof that the code runs inside the namespaces.
#[derive(Clone, Copy)]
pub struct Internet(());

/// Each is a namespace, whose name is the same in lower case.
#[derive(Clone, Copy, Debug)]
pub enum Host {
    Home,
    Router,
    Relay,
}

impl Internet {
    /// Runs the calling test again in a process inside the namespaces, where this gives `Some`. Outside, it
    /// panics if that run fails or cannot start, and otherwise gives `None`, since the test has passed.
    pub fn enter() -> Option<Self> {
        if env::var_os(INSIDE).is_some() {
            return Some(Self(()));
        }
        let test = thread::current().name().expect("a test's thread has its name").to_owned();
        let root = TempDir::new().expect("a folder can be made");
        let mut inside = Command::new("unshare");
        inside.args(["--net", "--mount", "--pid", "--kill-child", WORLD]).arg(root.path());
        inside.arg(env::current_exe().expect("the test knows its own path"));
        inside.args([&test, "--exact", "--include-ignored", "--nocapture"]).env(INSIDE, "1");
        let output = inside.output().expect("unshare is installed");
        let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
        // The prefix keeps `scripts/test` from counting the inner run's result too.
        said.lines().for_each(|line| println!("| {line}"));
        assert!(output.status.success() && said.contains("ok. 1 passed"), "it failed inside, or needs root");
        None
    }

    pub fn command(self, host: Host, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new("ip");
        command.args(["netns", "exec", &format!("{host:?}").to_lowercase()]).arg(program);
        command
    }

    /// Runs a script that must succeed, and gives what it prints.
    pub fn shell(self, host: Host, script: &str) -> String {
        crate::output_of(self.command(host, "bash").args(["-ec", script]))
    }
}

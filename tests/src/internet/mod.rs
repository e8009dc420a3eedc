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

use std::{
    env,
    ffi::OsStr,
    io::{self, Write},
    process::Command,
    thread,
};

pub use relays::{DOMAIN, RealRelay};
pub use router::{Router, Speaks};
use tempfile::TempDir;

const INSIDE: &str = "FLIPSHIFT_TEST_INSIDE";
const WORLD: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/internet/world.sh");

/// Only code that runs inside has one.
#[derive(Clone, Copy)]
pub struct Internet(());

#[derive(Clone, Copy)]
pub enum Host {
    Home,
    Router,
    Relay,
}

impl Internet {
    /// Runs the calling test again inside, where this gives a value. Outside, the test is then over.
    pub fn enter() -> Option<Self> {
        if env::var_os(INSIDE).is_some() {
            return Some(Self(()));
        }
        let test = thread::current().name().expect("a test's thread has its name").to_owned();
        let unshare = || {
            let mut command = Command::new("unshare");
            command.args(["--net", "--mount", "--pid", "--kill-child"]);
            command
        };
        let probe =
            unshare().args(["sh", "-c", "ip link add type veth && nft add table inet probe"]).output();
        if !probe.is_ok_and(|probe| probe.status.success()) {
            // Not `eprintln`, which is hidden when a test passes.
            writeln!(io::stderr(), "Skipped {test}: network namespaces are not allowed here.").ok();
            return None;
        }
        let root = TempDir::new().expect("a folder can be made");
        let mut inside = unshare();
        inside.arg(WORLD).arg(root.path()).arg(env::current_exe().expect("the test knows its own path"));
        let output =
            inside.args([&test, "--exact", "--include-ignored", "--nocapture"]).env(INSIDE, "1").output();
        let output = output.expect("unshare has just run");
        let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
        println!("{said}");
        assert!(output.status.success() && said.contains("ok. 1 passed"), "it failed inside");
        None
    }

    pub fn command(self, host: Host, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new("ip");
        command.args(["netns", "exec", host.name()]).arg(program);
        command
    }

    /// Runs a script that must succeed, and gives what it prints.
    pub fn shell(self, host: Host, script: &str) -> String {
        let output = self.command(host, "bash").args(["-ec", script]).output().expect("there is a shell");
        assert!(output.status.success(), "{script}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8_lossy(&output.stdout).trim().into()
    }
}

impl Host {
    fn name(self) -> &'static str {
        match self {
            Self::Home => "home",
            Self::Router => "router",
            Self::Relay => "relay",
        }
    }
}

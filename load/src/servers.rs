//! The server processes under load, and what they use.

use std::{
    env,
    ffi::OsString,
    fs,
    io::{BufRead, BufReader},
    net::{Ipv4Addr, SocketAddr},
    path::PathBuf,
    process::{Child, Command, Stdio},
    time::{Duration, Instant},
};

use tempfile::TempDir;

use crate::{Fallible, flags::Flags};

/// Linux reports CPU time in hundredths of a second on every architecture that Rust supports.
const CLOCK_TICK: Duration = Duration::from_millis(10);

/// A running server, which is killed when dropped.
pub struct ServerProcess {
    pub address: SocketAddr,
    binary: PathBuf,
    flags: Vec<OsString>,
    data: TempDir,
    child: Option<Child>,
}

impl ServerProcess {
    pub fn start(flags: &Flags) -> Fallible<Self> {
        let beside =
            env::current_exe()?.with_file_name(format!("flipshift-server{}", env::consts::EXE_SUFFIX));
        let mut server = Self {
            address: (Ipv4Addr::LOCALHOST, 0).into(),
            binary: flags.server.clone().unwrap_or(beside),
            flags: flags.server_flags.clone(),
            data: TempDir::new()?,
            child: None,
        };
        server.restart()?;
        Ok(server)
    }

    /// Starts it on the port that it had, and says how long it took to listen.
    pub fn restart(&mut self) -> Fallible<Duration> {
        self.kill();
        let began = Instant::now();
        let mut command = Command::new(&self.binary);
        command.args(["--no-rate-limits", "--listen", &self.address.to_string(), "--data"]);
        let spawned = command.arg(self.data.path()).args(&self.flags).stdout(Stdio::piped()).spawn();
        let child = spawned.map_err(|cause| format!("cannot run {}: {cause}", self.binary.display()))?;
        let output = self.child.insert(child).stdout.take().expect("its output is piped");
        let banner = BufReader::new(output).lines().next().transpose()?.unwrap_or_default();
        self.address = banner.strip_prefix("Listening on ").ok_or("the server did not start")?.parse()?;
        Ok(began.elapsed())
    }

    pub fn kill(&mut self) {
        if let Some(mut child) = self.child.take() {
            child.kill().ok();
            child.wait().ok();
        }
    }

    fn proc_file(&self, name: &str) -> Option<String> {
        fs::read_to_string(format!("/proc/{}/{name}", self.child.as_ref()?.id())).ok()
    }

    pub fn cpu(&self) -> Option<Duration> {
        let stat = self.proc_file("stat")?;
        let user_and_system = stat.rsplit_once(") ")?.1.split(' ').skip(11).take(2);
        user_and_system.map(|ticks| Some(CLOCK_TICK * ticks.parse().ok()?)).sum()
    }

    pub fn resident_kib(&self) -> Option<u64> {
        self.proc_file("status")?.split_once("VmRSS:")?.1.split_whitespace().next()?.parse().ok()
    }
}

impl Drop for ServerProcess {
    fn drop(&mut self) {
        self.kill();
    }
}

/// What all the servers have used. It is known only on Linux.
#[derive(Clone, Copy)]
pub struct ResourceUsage {
    pub cpu: Duration,
    pub resident_kib: u64,
}

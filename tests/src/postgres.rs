//! A real PostgreSQL server that a test starts and stops.

use std::{
    fs,
    net::SocketAddr,
    path::{Path, PathBuf},
    process::{Child, Command},
    sync::{
        Arc, Mutex, Weak,
        atomic::{AtomicU32, Ordering},
    },
    thread::sleep,
    time::{Duration, Instant},
};

use tempfile::TempDir;

use crate::{PATIENCE, certify, output_of, own_address};

/// PostgreSQL refuses to run as root.
#[cfg(unix)]
const NOBODY: u32 = 65_534;

pub struct Postgres {
    pub address: SocketAddr,
    folder: TempDir,
    server: Mutex<Option<Child>>,
}

impl Postgres {
    pub fn start() -> Self {
        let folder = TempDir::new().expect("a folder can be made");
        let postgres = Self { address: own_address(), folder, server: Mutex::default() };
        postgres.give_to_nobody(postgres.folder.path());
        let flags = ["--no-sync", "--auth=trust", "--username=flipshift", "--encoding=UTF8"];
        output_of(postgres.command("initdb").args(flags));
        postgres.start_again();
        postgres
    }

    /// Creates an empty database on a server that tests share, because starting one takes a second. Gives
    /// that server, which stops once no test holds it, and the database's URL.
    pub fn shared_with_new_database() -> (Arc<Self>, String) {
        static SHARED: Mutex<Weak<Postgres>> = Mutex::new(Weak::new());
        static DATABASES: AtomicU32 = AtomicU32::new(0);

        let mut shared = SHARED.lock().expect("PostgreSQL started for an earlier test");
        let postgres = shared.upgrade().unwrap_or_else(|| Arc::new(Self::start()));
        *shared = Arc::downgrade(&postgres);
        drop(shared);
        let name = format!("test_{}", DATABASES.fetch_add(1, Ordering::Relaxed));
        postgres.sql(&format!("CREATE DATABASE {name} TEMPLATE template0"));
        let url = format!("postgres://flipshift@{}/{name}", postgres.address);
        (postgres, url)
    }

    pub fn url(&self) -> String {
        Self::url_at(self.address)
    }

    /// The URL that reaches the database through a proxy at `address`.
    pub fn url_at(address: SocketAddr) -> String {
        format!("postgres://flipshift@{address}/postgres")
    }

    /// Stops the server as a crash would. It recovers from its log when it starts again.
    pub fn stop(&self) {
        if let Some(mut server) = self.server.lock().unwrap().take() {
            self.command("pg_ctl").args(["kill", "QUIT", &server.id().to_string()]).status().ok();
            server.wait().ok();
        }
    }

    /// Runs the server as our own child, so that interrupting the tests ends it too.
    pub fn start_again(&self) {
        let (ip, port) = (self.address.ip().to_string(), self.address.port().to_string());
        let log = fs::File::create(self.folder.path().join("log")).expect("the folder is ours");
        // No test cuts the power, so nothing needs to reach the disk.
        let options = ["-h", &ip, "-p", &port, "-k", "", "-F", "-B", "16MB", "-N", "300"];
        let server = self.command("postgres").args(options).stderr(log).spawn();
        *self.server.lock().unwrap() = Some(server.expect("PostgreSQL is installed"));
        let began = Instant::now();
        let mut is_ready = self.command("pg_isready");
        is_ready.args(["-q", "-d", &self.url()]);
        while !is_ready.status().is_ok_and(|it| it.success()) {
            assert!(began.elapsed() < PATIENCE, "{:?}", fs::read_to_string(self.folder.path().join("log")));
            sleep(Duration::from_millis(20));
        }
    }

    /// Refuses plain connections from now on. Gives its self-signed certificate.
    pub fn require_tls(&self) -> PathBuf {
        let data = self.folder.path().join("data");
        let certificate = certify(&data, self.address.ip());
        self.give_to_nobody(&data.join("key.pem"));
        let settings = "ssl = on\nssl_cert_file = 'cert.pem'\nssl_key_file = 'key.pem'\n";
        fs::write(data.join("postgresql.auto.conf"), settings).expect("the folder is ours");
        fs::write(data.join("pg_hba.conf"), "hostssl all all 127.0.0.0/8 trust\n")
            .expect("the folder is ours");
        self.stop();
        self.start_again();
        certificate
    }

    /// Gives what `psql` prints.
    pub fn sql(&self, sql: &str) -> String {
        let flags = ["--no-psqlrc", "--tuples-only", "--no-align", "--command", sql, &self.url()];
        output_of(self.command("psql").args(flags))
    }

    fn command(&self, program: &str) -> Command {
        // Debian keeps the server's programs off the path.
        let versions = fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
        let debian =
            versions.map(|version| version.path().join("bin")).filter(|bin| bin.join("initdb").exists());
        let mut command = Command::new(debian.max().unwrap_or_default().join(program));
        command.current_dir(&self.folder).env("PGDATA", self.folder.path().join("data")).env("LC_ALL", "C");
        #[cfg(unix)]
        if is_root() {
            std::os::unix::process::CommandExt::uid(&mut command, NOBODY).env("HOME", self.folder.path());
        }
        command
    }

    #[cfg_attr(not(unix), expect(unused_variables))]
    fn give_to_nobody(&self, path: &Path) {
        #[cfg(unix)]
        if is_root() {
            std::os::unix::fs::chown(path, Some(NOBODY), Some(NOBODY)).expect("root can give a file away");
        }
    }
}

#[cfg(unix)]
fn is_root() -> bool {
    fs::metadata("/proc/self").is_ok_and(|process| std::os::unix::fs::MetadataExt::uid(&process) == 0)
}

impl Drop for Postgres {
    fn drop(&mut self) {
        self.stop();
    }
}

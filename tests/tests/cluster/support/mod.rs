//! What the cluster's tests share. A `store` is a database's URL, or else a data folder.

mod database_proxy;
mod nodes;

use std::path::PathBuf;

pub use flipshift_tests::{Postgres, prelude::*};
pub use nodes::Cluster;

/// The close code that tells a client to find its room again.
pub const MOVED: Option<u16> = Some(1012);

pub async fn assert_flips(player: &mut Client, cell: i64) {
    let is_answer = |it: &Value| it["type"] == "error" || it["events"][0]["cell"] == cell;
    let answer = player.ask_until(flip(cell), is_answer).await;
    assert_eq!(answer["events"][0]["event"], "flipped", "{answer}");
}

pub fn command(store: &str) -> Command {
    let is_url = store.contains("://");
    let mut command = server_command(Path::new(if is_url { "unused" } else { store }));
    command.args(["--database", store].iter().filter(|_| is_url));
    command
}

pub fn start_server(store: &str) -> ServerProcess {
    ServerProcess::spawn(&mut command(store))
}

/// Runs a command. If it fails, this gives the one line that it must print.
pub fn run(command: &mut Command) -> Result<(), String> {
    run_command(command).map(drop).inspect_err(|said| assert_eq!(said.lines().count(), 1, "{said}"))
}

/// Asserts that a server does not start, gives this reason, and does not print the password `hunter2`.
pub fn assert_refused(url: &str, reason: &str) {
    let said = run(&mut command(url)).unwrap_err();
    assert!(said.contains(reason) && !said.contains("hunter2"), "{said}");
}

pub fn export(store: &str) -> String {
    let folder = tempdir().unwrap();
    run(command(store).args(["export", "all"]).current_dir(&folder)).unwrap();
    fs::read_to_string(folder.path().join("all")).unwrap()
}

pub fn import(store: &str, export: &str) -> Result<(), String> {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("all"), export).unwrap();
    run(command(store).args(["import", "all"]).current_dir(&folder))
}

/// Imports an export, and exports the store again.
pub fn round_trip(store: &str, original: &str) -> String {
    import(store, original).unwrap();
    export(store)
}

pub fn as_store(data: &TempDir) -> &str {
    data.path().to_str().unwrap()
}

fn fixture_path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures").join(name)
}

pub fn fixture(name: &str) -> String {
    fs::read_to_string(fixture_path(name)).unwrap()
}

/// Gives a data folder with the fixture of this format.
pub fn sqlite_fixture(format: u32) -> TempDir {
    let data = tempdir().unwrap();
    fs::copy(fixture_path(&format!("format-{format}.db")), data.path().join("flipshift.db")).unwrap();
    data
}

pub fn postgres_fixture(format: u32) -> Postgres {
    let postgres = Postgres::start();
    run(psql(&postgres).arg("--file").arg(fixture_path(&format!("postgres-{format}.sql")))).unwrap();
    postgres
}

/// Unlike [`Postgres::sql`], this can run in the background, and may fail.
pub fn psql(postgres: &Postgres) -> Command {
    let mut psql = Command::new("psql");
    psql.args(["--no-psqlrc", "--set=ON_ERROR_STOP=1", "--set=VERBOSITY=terse", &postgres.url()]);
    psql
}

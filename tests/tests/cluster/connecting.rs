//! Connecting to PostgreSQL, and the formats that a node accepts there.

use flipshift_tests::{Client, Postgres, ServerProcess, certify, own_address, server_command};
use tempfile::tempdir;

pub fn refusal(url: &str) -> String {
    let output = server_command("unused".as_ref()).args(["--database", url]).output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(!output.status.success() && said.lines().count() == 1 && !said.contains("hunter2"), "{said}");
    said
}

pub async fn assert_serves(url: &str) -> ServerProcess {
    let server = ServerProcess::start("unused".as_ref(), &["--database", url]);
    Client::named(server.address, "Ada").await;
    server
}

#[tokio::test]
async fn a_database_that_cannot_be_used_gets_one_line_without_the_password() {
    let postgres = Postgres::start();
    let (address, nobody) = (postgres.address, own_address());
    for (url, reason) in [
        (format!("mysql://flipshift:hunter2@{address}/postgres"), "is not like postgres://"),
        (format!("postgres://flipshift:hunter2@{address}/postgres?ssl=maybe"), "unknown option `ssl`"),
        ("postgres://flipshift:hunter2@/postgres".into(), "names no host"),
        (format!("postgres://flipshift:hunter2@{nobody}/postgres"), "Connection refused"),
        (format!("postgres://flipshift:hunter2@{address}/games"), "\"games\" does not exist"),
        (format!("postgres://flipshift:hunter2@{address}/postgres?sslmode=require"), "does not support TLS"),
    ] {
        let said = refusal(&url);
        assert!(said.contains(reason), "{said}");
    }
    let server = assert_serves(&format!(" postgresql://flipshift:hunter2@{address}/postgres\n")).await;
    assert_eq!(server.banner[1], format!("Games are stored in postgres://{address}/postgres"));
}

#[tokio::test]
async fn tls_is_used_where_it_is_offered_and_verified_where_that_is_asked() {
    let (postgres, elsewhere) = (Postgres::start(), tempdir().unwrap());
    let (url, own) = (postgres.url(), postgres.require_tls());
    let other = certify(elsewhere.path(), postgres.address.ip());
    assert_serves(&url).await;
    assert_serves(&format!("{url}?sslmode=verify-full&sslrootcert={}", own.display())).await;
    assert!(refusal(&format!("{url}?sslmode=disable")).contains("no encryption"));
    assert!(refusal(&format!("{url}?sslmode=verify-full")).contains("certificate"));
    assert!(refusal(&format!("{url}?sslrootcert={}", other.display())).contains("certificate"));
    assert!(refusal(&format!("{url}?sslrootcert=/missing.pem")).contains("cannot read /missing.pem"));
}

#[tokio::test]
async fn a_later_format_is_refused() {
    let postgres = Postgres::start();
    assert_serves(&postgres.url()).await;
    postgres.sql("INSERT INTO flipshift_format VALUES (5, 5)");
    assert!(refusal(&postgres.url()).contains("a newer Flipshift wrote it"));
}

#[tokio::test]
async fn another_program_s_database_is_left_as_it_was() {
    let postgres = Postgres::start();
    postgres.sql("CREATE TABLE games (title text)");
    assert!(refusal(&postgres.url()).contains("\"games\" already exists"));
    assert_eq!(postgres.sql("SELECT tablename FROM pg_tables WHERE schemaname = 'public'"), "games");
}

//! The URLs, certificates and databases that a node accepts or refuses.

use flipshift_tests::certify;

use crate::support::*;

async fn assert_serves(url: &str) -> ServerProcess {
    let server = start_server(url);
    server.player("Ada").await;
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
        assert_refused(&url, reason);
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
    assert_refused(&format!("{url}?sslmode=disable"), "no encryption");
    assert_refused(&format!("{url}?sslmode=verify-full"), "certificate");
    assert_refused(&format!("{url}?sslrootcert={}", other.display()), "certificate");
    assert_refused(&format!("{url}?sslrootcert=/missing.pem"), "cannot read /missing.pem");
}

#[tokio::test]
async fn another_program_s_database_is_left_as_it_was() {
    let postgres = Postgres::start();
    postgres.sql("CREATE TABLE games (title text)");
    assert_refused(&postgres.url(), "\"games\" already exists");
    assert_eq!(postgres.sql("SELECT tablename FROM pg_tables WHERE schemaname = 'public'"), "games");
}

#[tokio::test]
async fn options_for_other_drivers_work_or_are_refused_with_the_way_out() {
    let postgres = Postgres::start();
    let url = postgres.url();
    assert_serves(&format!("{url}?sslmode=allow&schema=public&supa=base-pooler.x")).await;
    for (options, reason) in [
        ("sslmode=no-verify", "does not support TLS"),
        ("ssl=true", "does not support TLS"),
        ("schema=games", "unknown option `schema`; take it out"),
        ("sslcert=me.pem", "log in with a password"),
    ] {
        assert_refused(&format!("{url}?{options}"), reason);
    }
}

#[tokio::test]
async fn a_version_1_certificate_encrypts_and_is_refused_only_where_it_must_be_verified() {
    let postgres = Postgres::start();
    let (url, certificate) = (postgres.url(), postgres.require_tls());
    let openssl = |arguments: &str| {
        let mut command = Command::new("openssl");
        let output = command.args(arguments.split(' ')).current_dir(certificate.parent().unwrap()).output();
        String::from_utf8(output.unwrap().stdout).unwrap()
    };
    // The first makes version 1 up to OpenSSL 3.1, and the second exists only after that.
    openssl("x509 -new -subj /CN=old -key key.pem -out cert.pem");
    openssl("req -x509v1 -subj /CN=old -key key.pem -out cert.pem");
    assert!(openssl("x509 -text -in cert.pem").contains("Version: 1 "));
    for newest in ["TLSv1.3", "TLSv1.2"] {
        postgres.sql(&format!("ALTER SYSTEM SET ssl_max_protocol_version = '{newest}'"));
        postgres.stop();
        postgres.start_again();
        for options in ["", "sslmode=require", "sslmode=no-verify"] {
            assert_serves(&format!("{url}?{options}")).await;
        }
        let verified = format!("{url}?sslrootcert={}", certificate.display());
        assert_refused(&verified, "X.509 version 1");
        assert_refused(&verified, "sslmode=no-verify");
    }
}

//! The real server under faketime, which moves the system's clock.

use flipshift_tests::{prelude::*, sql};

use crate::DAY_MS;

#[tokio::test]
async fn a_clock_that_leaps_under_a_running_server_deletes_nothing_with_faketime() {
    let (data, clock) = (tempdir().unwrap(), tempfile::NamedTempFile::new().unwrap());
    fs::write(&clock, "+0d").unwrap();
    // The program would run the server as its child, out of our reach, so only its library is used.
    let library = output_of(Command::new("faketime").args(["-m", "-f", "+0d", "printenv", "LD_PRELOAD"]));
    let mut command = server_command(data.path());
    command.env("LD_PRELOAD", library).env("FAKETIME_TIMESTAMP_FILE", clock.path());
    let server = ServerProcess::spawn(command.env("FAKETIME_NO_CACHE", "1").env("DONT_FAKE_MONOTONIC", "1"));
    let mut ada = server.host(2).await;
    ada.close().await;

    let config = Config::new(data.path().into());
    let visited_at = || sql(&config, "SELECT min(visited_at) FROM rooms").parse::<i64>().unwrap();
    let began = visited_at();
    for days in [40, -400, 0] {
        let next = clock.path().with_extension("next");
        fs::write(&next, format!("{days:+}d")).and_then(|()| fs::rename(&next, &clock)).unwrap();
        server.player("Bo").await;
        assert!((visited_at() - began - days * DAY_MS).abs() < DAY_MS, "{days} days");
    }
    drop(server);
    ada.again(ServerProcess::start(data.path(), &[]).address).await;
}

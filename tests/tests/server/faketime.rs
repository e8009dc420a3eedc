//! The real server under faketime, which moves the system's clock.

use flipshift_tests::{prelude::*, sql};

use crate::DAY_MS;

#[tokio::test]
async fn a_clock_that_leaps_under_a_running_server_deletes_nothing_with_faketime() {
    let data = tempdir().unwrap();
    let mut command = server_command(data.path());
    let clock = FakeClock::of(&mut command);
    let server = ServerProcess::spawn(&mut command);
    let mut ada = server.host(2).await;
    ada.close().await;

    let config = Config::new(data.path().into());
    let visited_at = || sql(&config, "SELECT min(visited_at) FROM rooms").parse::<i64>().unwrap();
    let began = visited_at();
    for days in [40, -400, 0] {
        clock.set_ahead(days);
        server.player("Bo").await;
        assert!((visited_at() - began - days * DAY_MS).abs() < DAY_MS, "{days} days");
    }
    drop(server);
    ada.again(ServerProcess::start(data.path(), &[]).address).await;
}

//! The programs for Windows, under Wine. `scripts/soak systems` builds them and runs these tests.

use flipshift_tests::Logged;

use crate::prelude::*;

fn wine(program: &str) -> Command {
    let folder = PathBuf::from(env::var_os("FLIPSHIFT_TEST_WINDOWS_DIR").expect("scripts/soak names it"));
    let mut command = Command::new("wine");
    command.arg(folder.join(program).with_extension("exe")).env("WGPU_BACKEND", "vulkan");
    command
}

fn server(data: &TempDir) -> Command {
    let mut command = wine("flipshift-server");
    command.env("FLIPSHIFT_LISTEN", "127.0.0.1:0").env("FLIPSHIFT_DATA", data.path()).current_dir(data);
    command
}

fn succeeds(command: &mut Command) {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
}

#[tokio::test]
#[ignore = "scripts/soak systems"]
async fn the_server_keeps_a_game_through_a_kill_a_backup_and_an_export() {
    let [data, restored, imported] = [(); 3].map(|()| tempdir().unwrap());
    let first = ServerProcess::spawn(&mut server(&data));
    let [mut ada, bo] = Client::pair(first.address, two_pairs()).await;
    let board = fresh_snapshot(&mut ada).await["board"].take();
    Logged::spawn(&mut server(&data)).says("another Flipshift server is using").await;
    succeeds(server(&data).arg("backup").arg(restored.path().join("flipshift.db")));
    succeeds(server(&data).args(["export", "games.jsonl"]));
    succeeds(server(&imported).arg("import").arg(data.path().join("games.jsonl")));
    drop(first);

    for folder in [data, restored, imported] {
        let again = ServerProcess::spawn(&mut server(&folder));
        let (mut ada, mut bo) = (ada.again(again.address).await, bo.again(again.address).await);
        assert_eq!(fresh_snapshot(&mut ada).await["board"], board);
        tokio::join!(play_at_random(&mut ada), play_at_random(&mut bo));
        assert!(again.stop_with("INT").success());
    }
}

#[tokio::test]
#[ignore = "scripts/soak systems"]
async fn the_client_hosts_a_game_for_a_browser() {
    let (data, web) = (profile_with(two_pairs()), web_dir());
    let window =
        Window::open_by(|_| wine("flipshift"), &data, "Ada", &["--web-dir", web.to_str().unwrap()]).await;
    let phone = Chromium::phone().await;
    phone.visit(&host_room(&window).await).await;
    window.check("wine-waiting").await;
    phone.click("Join the game").await;
    let (ours, theirs) = tokio::join!(play_out(&window, Input::Pointer), play_out(&phone, Input::Pointer));
    assert_eq!(ours.find("Ada: score").unwrap().label, theirs.find("Ada: score").unwrap().label);
    window.check("wine-result").await;
}

#[tokio::test]
#[ignore = "scripts/soak systems"]
async fn the_client_prints_its_help_and_its_complaints() {
    Logged::spawn(wine("flipshift").arg("--help")).says("--web-dir").await;
    Logged::spawn(wine("flipshift").arg("--size=1")).says("expected a size").await;
}

//! The desktop client in a window, on a display of its own.

use std::{
    fs,
    io::Write,
    net::SocketAddr,
    path::Path,
    process::{Command, ExitStatus, Stdio},
    time::Duration,
};

use flipshift_tests::{built_binary, eventually, send_signal};
use serde_json::{Value, json};
use tempfile::TempDir;
use x11rb::{
    protocol::xproto::{ClientMessageEvent, ConnectionExt, EventMask},
    wrapper::ConnectionExt as _,
};

use super::{
    Process,
    display::Display,
    screen::{Driver, FILLER, Screen, forced_language},
};

pub struct Window {
    client: Process,
    id: String,
    display: Display,
    folder: TempDir,
}

/// A computer's data folder, whose player has seen every hint and last chose `game`.
pub fn profile_with(game: Value) -> TempDir {
    let data = TempDir::new().unwrap();
    let profile = data.path().join("profiles/1");
    fs::create_dir_all(&profile).unwrap();
    let prefs = json!({"game": game, "explained": ["Memory", "Shift Memory", "2048"]});
    fs::write(profile.join("profile.json"), prefs.to_string()).unwrap();
    data
}

/// A second computer with the same players and tokens.
pub fn copy_of(data: &TempDir) -> TempDir {
    let copy = TempDir::new().unwrap();
    let copied = Command::new("cp").arg("-r").arg(data.path().join("profiles")).arg(copy.path()).status();
    assert!(copied.unwrap().success());
    copy
}

impl Window {
    /// The window trusts the certificates in `trusted.pem` in `data`.
    pub async fn open(data: &TempDir, name: &str, arguments: &[&str]) -> Self {
        Self::open_with(&[], data, name, arguments).await
    }

    /// A window that makes its rooms on `server`.
    pub async fn on(server: SocketAddr, data: &TempDir, name: &str) -> Self {
        Self::open(data, name, &["--server", &server.to_string()]).await
    }

    /// Opens a window that also has these environment variables.
    pub async fn open_with(env: &[(&str, &str)], data: &TempDir, name: &str, arguments: &[&str]) -> Self {
        let run = |client: &Path| {
            let mut command = Command::new(client);
            command.envs(env.iter().copied());
            command
        };
        Self::open_by(run, data, name, arguments).await
    }

    /// `run` makes the command that starts the client.
    pub async fn open_by(
        run: impl Fn(&Path) -> Command,
        data: &TempDir,
        name: &str,
        arguments: &[&str],
    ) -> Self {
        let display = Display::start();
        // It runs in an empty folder, as an installed binary would.
        let folder = TempDir::new().unwrap();
        let mut command = run(&built_binary("flipshift"));
        command
            .current_dir(&folder)
            .env("DISPLAY", &display.name)
            .env_remove("WAYLAND_DISPLAY")
            .env("XDG_RUNTIME_DIR", folder.path());
        if command.get_envs().all(|(name, _)| name != "LANGUAGE") {
            command.env("LANGUAGE", forced_language().unwrap_or("en".into()));
        }
        command.env("SSL_CERT_FILE", data.path().join("trusted.pem"));
        command
            .env("WINIT_X11_SCALE_FACTOR", "1")
            .env("FLIPSHIFT_SIZE", "640x480")
            .env("FLIPSHIFT_LISTEN", "127.0.0.1:0")
            // No slip in a test may reach the default relay.
            .env("FLIPSHIFT_RELAY", "nobody@127.0.0.1:1");
        command.args(["--probe", "screen.json", "--name", name, "--data"]).arg(data.path()).args(arguments);
        let client = Process(
            command
                .env("RUST_LOG", "error,tungstenite=trace")
                .stderr(fs::File::create(folder.path().join("log")).unwrap())
                .spawn()
                .unwrap(),
        );

        let mut window = Self { client, id: String::new(), display, folder };
        window.move_on_to("").await;
        window
    }

    /// Waits for a window that says `words`, such as one that another process opens after a crash.
    pub async fn move_on_to(&mut self, words: &str) {
        self.id.clear();
        self.until("a new window", |screen| screen.still && screen.says(words)).await;
        self.id = self.xdotool("search --sync --onlyvisible --name Flipshift");
        assert_eq!(self.id.lines().count(), 1, "no other window is left behind");
        self.xdotool(&format!("windowmove {0} 0 0 windowfocus --sync {0}", self.id));
    }

    pub fn xdotool(&self, words: &str) -> String {
        self.display.xdotool(words)
    }

    /// Replaces what is in the field that has the focus.
    pub async fn fill_in(&self, text: &str) {
        let typed =
            |screen: &Screen| Some(screen.focused()?.value.as_str()?.to_owned()).filter(|_| screen.still);
        let mut old = typed(&self.until("a field", |screen| typed(screen).is_some()).await).unwrap();
        // Of keys that come this fast, one is sometimes lost.
        while !old.is_empty() {
            self.xdotool(&format!("key --delay 2 End{}", " BackSpace".repeat(old.chars().count())));
            old = typed(&self.until("less text", |screen| typed(screen).is_some_and(|now| now != old)).await)
                .unwrap();
        }
        assert!(self.display.command("xdotool").args(["type", text]).status().unwrap().success());
        self.until(text, |screen| screen.focused().is_some_and(|item| item.value == text)).await;
    }

    pub fn clipboard(&self) -> String {
        let output = self
            .display
            .command("xclip")
            .args(["-o", "-selection", "clipboard"])
            .output()
            .expect("xclip is installed");
        String::from_utf8(output.stdout).unwrap().replace(FILLER, "")
    }

    /// Holds `text` on the clipboard until the result is dropped.
    pub async fn copy(&self, text: &str) -> Process {
        let mut xclip = self.display.command("xclip");
        let mut xclip = Process(
            xclip
                .args(["-quiet", "-selection", "clipboard"])
                .stdin(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .unwrap(),
        );
        xclip.0.stdin.take().unwrap().write_all(text.as_bytes()).unwrap();
        eventually("the text is copied", async || self.clipboard() == text).await;
        xclip
    }

    /// What a window manager does on a click of the close button.
    pub fn ask_to_close(&self) {
        let (x, _) = x11rb::connect(Some(&self.display.name)).unwrap();
        let atom = |name: &str| x.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom;
        let id = self.id.parse().unwrap();
        let event =
            ClientMessageEvent::new(32, id, atom("WM_PROTOCOLS"), [atom("WM_DELETE_WINDOW"), 0, 0, 0, 0]);
        x.send_event(false, id, EventMask::NO_EVENT, event).unwrap();
        x.sync().unwrap();
    }

    /// The samples of each clip that has been played.
    pub fn played(&self) -> Vec<Vec<f32>> {
        let tracks = fs::read_to_string(self.folder.path().join("screen.tracks")).unwrap_or_default();
        // The last line may be only half written.
        tracks.lines().filter_map(|line| serde_json::from_str(line).ok()).collect()
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.folder.path().join("log")).unwrap_or_default()
    }

    /// The CPU time of all the client's threads so far.
    pub fn cpu(&self) -> Duration {
        let threads = fs::read_dir(format!("/proc/{}/task", self.client.0.id())).unwrap();
        let stats =
            threads.filter_map(|thread| fs::read_to_string(thread.ok()?.path().join("schedstat")).ok());
        stats.map(|stat| Duration::from_nanos(stat.split(' ').next().unwrap().parse().unwrap())).sum()
    }

    pub fn signal(&self, name: &str) {
        send_signal(&self.client.0, name);
    }

    pub fn unfocus(&self) {
        let root = self.xdotool("search --maxdepth 0 --name .*");
        self.xdotool(&format!("mousemove 2500 1400 windowfocus {root}"));
    }

    pub async fn exit_status(mut self) -> ExitStatus {
        eventually("the window closes", async || self.client.0.try_wait().unwrap().is_some()).await;
        self.client.0.wait().unwrap()
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("{}", self.log());
        }
    }
}

impl Driver for Window {
    async fn screen(&self) -> Screen {
        let Ok(json) = fs::read_to_string(self.folder.path().join("screen.json")) else {
            return Screen::default();
        };
        let [padded, plain] =
            [&json, &json.replace(FILLER, "")].map(|it| serde_json::from_str::<Screen>(it).unwrap());
        Screen { cut_words: padded.cut_words, ..plain }
    }

    async fn inspect(&self, name: &str) {
        if forced_language().is_some() {
            let size = self.screen().await.size;
            self.resize([360, 640]).await;
            let screen = self.still().await;
            self.picture(&format!("longer-{}", name.replace(|it: char| !it.is_alphanumeric(), "-"))).await;
            screen.assert_no_text_cut(name);
            self.resize(size).await;
        }
    }

    async fn send_click(&self, [x, y]: [i32; 2]) {
        self.xdotool(&format!("mousemove {x} {y} click --delay 0 1"));
    }

    async fn send_key(&self, key: &str) {
        self.xdotool(&format!("key {key}"));
    }

    async fn send_scroll(&self, x: i32, down: bool) {
        // A notch is no set number of events, so the right button, which does nothing, marks their end.
        let wheel = if down { 5 } else { 4 };
        self.xdotool(&format!("mousemove {x} 100 click --repeat 2 --delay 0 {wheel} click --delay 0 3"));
    }

    async fn resize(&self, [width, height]: [i32; 2]) {
        self.xdotool(&format!("windowsize {} {width} {height}", self.id));
        self.until("the new size", |screen| screen.size == [width, height]).await;
    }

    async fn save_picture(&self, path: &Path) {
        assert!(
            self.display
                .command("import")
                .args(["-window", if self.id.is_empty() { "root" } else { &self.id }])
                .arg(path)
                .status()
                .expect("ImageMagick is installed")
                .success()
        );
    }
}

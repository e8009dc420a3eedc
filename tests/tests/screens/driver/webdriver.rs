//! Firefox through WebDriver BiDi, and WebKit through classic WebDriver, each on a display of its own.

use std::{
    fs,
    net::SocketAddr,
    os::unix::process::CommandExt,
    panic::{AssertUnwindSafe, resume_unwind},
    path::Path,
    process::Command,
    sync::Arc,
};

use base64::prelude::*;
use flipshift_tests::{Logged, PATIENCE, eventually, own_address, request};
use futures_util::{FutureExt, SinkExt, StreamExt};
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::{net::TcpStream, sync::Mutex, time::timeout};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async, tungstenite::Message};

use super::{
    NARROW,
    display::Display,
    page::{Page, WATCHER},
    screen::{Driver, Screen},
};

/// Whatever Firefox wants from the internet goes to a closed port. Loopback is never proxied.
const FIREFOX_PREFS: &str = r#"
    user_pref("network.proxy.type", 1);
    user_pref("network.proxy.socks", "127.0.0.1");
    user_pref("network.proxy.socks_port", 1);
    user_pref("network.proxy.socks5_remote_dns", true);
    user_pref("network.proxy.failover_direct", false);
    user_pref("network.proxy.allow_bypass", false);
    user_pref("network.dns.native-is-localhost", true);
    user_pref("webgl.force-enabled", true);
"#;

/// What WebKit's driver answers once the process that runs the page has died.
const SESSION_LOST: &str = "invalid session id";

pub struct WebDriver {
    remote: Remote,
    program: Logged,
    display: Display,
    home: Arc<TempDir>,
}

enum Remote {
    Bidi { socket: Box<Mutex<WebSocketStream<MaybeTlsStream<TcpStream>>>>, tab: Value },
    Classic { driver: SocketAddr, session: String },
}

impl WebDriver {
    pub async fn firefox(size: [i32; 2]) -> Self {
        Self::firefox_with(size, "").await
    }

    /// `prefs` are lines for its `user.js`.
    pub async fn firefox_with(size: [i32; 2], prefs: &str) -> Self {
        let home = TempDir::new().unwrap();
        fs::write(home.path().join("user.js"), format!("{FIREFOX_PREFS}{prefs}")).unwrap();
        Self::firefox_in(home.into(), size).await
    }

    /// Quits a Firefox as a person would, and starts another with the same profile. WebKit's driver keeps no
    /// profile, so there a test can only leave the page and return.
    pub async fn restart(self, size: [i32; 2]) -> Self {
        self.remote.call("browser.close", json!({})).await;
        let status = format!("/proc/{}/status", self.program.id());
        eventually("Firefox quits", async || fs::read_to_string(&status).unwrap().contains("(zombie)")).await;
        self.kill_and_reopen(size).await
    }

    /// Kills a Firefox, with no chance to save anything, and starts another with the same profile.
    pub async fn kill_and_reopen(self, size: [i32; 2]) -> Self {
        let home = self.home.clone();
        drop(self);
        Self::firefox_in(home, size).await
    }

    async fn firefox_in(home: Arc<TempDir>, size: [i32; 2]) -> Self {
        let display = Display::start();
        let mut firefox = browser_command(&display, &home, "firefox-esr");
        let program =
            Logged::spawn(firefox.args(["--remote-debugging-port=0", "--profile"]).arg(home.path()));
        let address = program.says("WebDriver BiDi listening on").await;
        let (socket, _) =
            connect_async(format!("{}/session", address.rsplit(' ').next().unwrap())).await.unwrap();
        let mut remote = Remote::Bidi { socket: Box::new(Mutex::new(socket)), tab: Value::Null };
        let session = remote.call("session.new", json!({"capabilities": {}})).await;
        println!("Firefox {}", session["capabilities"]["browserVersion"]);
        let created = remote.call("browsingContext.create", json!({"type": "tab"})).await["context"].take();
        if let Remote::Bidi { tab, .. } = &mut remote {
            *tab = created;
        }
        let browser = Self { remote, program, display, home };
        browser.set_size(size).await;
        browser
    }

    /// Runs `test` in WebKit. With no GPU, WebKit's compositor and WebGL share Mesa's software driver, in which
    /// they now and then crash the browser or its graphics. Only after such a crash is the test begun again, twice at most.
    pub async fn in_webkit(test: impl AsyncFn(&Self)) {
        for crashes in 0.. {
            let browser = Self::webkit(NARROW).await;
            match AssertUnwindSafe(test(&browser)).catch_unwind().await {
                Ok(()) => return,
                Err(_) if crashes < 2 && browser.has_crashed().await => {
                    println!("WebKit itself has crashed.")
                }
                Err(failure) => resume_unwind(failure),
            }
        }
    }

    async fn has_crashed(&self) -> bool {
        let Remote::Classic { driver, session } = &self.remote else { return false };
        let reply = request(*driver, "GET", &format!("/session{session}/title"), &[], "").await;
        reply.json()["value"]["error"] == SESSION_LOST
            || self.eval("game.getContext('webgl2').isContextLost()").await == true
    }

    async fn webkit(size: [i32; 2]) -> Self {
        let (display, home) = (Display::start(), TempDir::new().unwrap());
        let driver = SocketAddr::from(([127, 0, 0, 1], own_address().port()));
        let mut webkit = browser_command(&display, &home, "WebKitWebDriver");
        // On x86-64, a signal can crash this version's newer interpreter: WebKit's bug 308691.
        webkit.env("JSC_useWasmIPInt", "0");
        // There, moving a running function to a faster tier can make it trap: WebKit's bug 289009.
        webkit.env("JSC_useWasmOSR", "0");
        // Each further thread that uses OpenGL makes the crash in `in_webkit` likelier.
        webkit.env("WEBKIT_SKIA_ENABLE_CPU_RENDERING", "1");
        let program = Logged::spawn(webkit.arg(format!("--port={}", driver.port())));
        eventually("WebKit's driver listens", async || TcpStream::connect(driver).await.is_ok()).await;
        let opened =
            Remote::Classic { driver, session: String::new() }.call("", json!({"capabilities": {}})).await;
        println!("WebKit {}", opened["capabilities"]["browserVersion"]);
        let remote =
            Remote::Classic { driver, session: format!("/{}", opened["sessionId"].as_str().unwrap()) };
        let browser = Self { remote, program, display, home: home.into() };
        browser.set_size(size).await;
        browser
    }

    async fn set_size(&self, [width, height]: [i32; 2]) {
        if let Remote::Bidi { tab, .. } = &self.remote {
            let viewport = json!({"context": tab, "viewport": {"width": width, "height": height}});
            self.remote.call("browsingContext.setViewport", viewport).await;
        } else {
            // With no window manager, the driver would wait for good.
            let bars = self.eval("outerHeight - innerHeight").await.as_i64().unwrap() as i32;
            let id = self.display.xdotool("search --sync --onlyvisible --class MiniBrowser");
            self.display.xdotool(&format!(
                "windowmove {id} 0 0 windowsize {id} {width} {} windowfocus {id}",
                height + bars
            ));
        }
    }

    async fn perform(&self, actions: Value) {
        match &self.remote {
            Remote::Bidi { tab, .. } => {
                self.remote.call("input.performActions", json!({"context": tab, "actions": [actions]})).await
            }
            Remote::Classic { .. } => self.remote.call("/actions", json!({"actions": [actions]})).await,
        };
    }

    async fn press_keys(&self, keys: &str) {
        let strokes =
            keys.chars().flat_map(|key| ["keyDown", "keyUp"].map(|kind| json!({"type": kind, "value": key})));
        self.perform(json!({"type": "key", "id": "keys", "actions": strokes.collect::<Vec<_>>()})).await;
    }
}

/// The browser gets a process group of its own, because a browser's children outlive it.
fn browser_command(display: &Display, home: &TempDir, program: &str) -> Command {
    let mut command = display.command(program);
    command
        .env("HOME", home.path())
        .env("XDG_RUNTIME_DIR", home.path())
        .env("NO_AT_BRIDGE", "1")
        .process_group(0);
    command.env_remove("XDG_CACHE_HOME").env("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    command
}

impl Drop for WebDriver {
    fn drop(&mut self) {
        Command::new("bash").args(["-c", &format!("kill -KILL -- -{}", self.program.id())]).status().ok();
    }
}

impl Remote {
    /// A page that is loading has nowhere to run a script yet, which gives null.
    async fn call(&self, command: &str, params: Value) -> Value {
        let (mut answer, part) = match self {
            Self::Bidi { socket, .. } => {
                let mut socket = socket.lock().await;
                let id = fastrand::u32(..);
                socket
                    .send(Message::text(json!({"id": id, "method": command, "params": params}).to_string()))
                    .await
                    .unwrap();
                loop {
                    let frame =
                        timeout(PATIENCE, socket.next()).await.expect("Firefox answers").unwrap().unwrap();
                    let answer: Value = serde_json::from_str(frame.to_text().unwrap()).unwrap();
                    if answer["id"] == id {
                        break (answer, "result");
                    }
                }
            }
            Self::Classic { driver, session } => {
                let reply = request(
                    *driver,
                    "POST",
                    &format!("/session{session}{command}"),
                    &[],
                    &params.to_string(),
                )
                .await;
                (serde_json::from_str(&reply.body).unwrap(), "value")
            }
        };
        let has_failed = !answer["error"].is_null() || !answer[part]["error"].is_null();
        assert!(answer[part]["error"] != SESSION_LOST, "the browser has crashed: {answer}");
        assert!(
            !has_failed || command.contains("evaluate") || command.contains("execute"),
            "{command}: {answer}"
        );
        answer[part].take()
    }
}

impl Page for WebDriver {
    async fn visit(&self, url: &str) {
        match &self.remote {
            Remote::Bidi { tab, .. } => {
                self.remote
                    .call("browsingContext.navigate", json!({"context": tab, "url": url, "wait": "complete"}))
                    .await
            }
            Remote::Classic { .. } => self.remote.call("/url", json!({"url": url})).await,
        };
    }

    async fn reload(&self) {
        match &self.remote {
            Remote::Bidi { tab, .. } => {
                self.remote.call("browsingContext.reload", json!({"context": tab, "wait": "complete"})).await
            }
            Remote::Classic { .. } => self.remote.call("/refresh", json!({})).await,
        };
    }

    async fn eval(&self, expression: &str) -> Value {
        let script = format!("Promise.resolve({expression}).then((value) => JSON.stringify(value))");
        let text = match &self.remote {
            Remote::Bidi { tab, .. } => {
                let params = json!({"expression": script, "target": {"context": tab}, "awaitPromise": true});
                self.remote.call("script.evaluate", params).await["result"]["value"].take()
            }
            Remote::Classic { .. } => {
                self.remote
                    .call("/execute/sync", json!({"script": format!("return {script}"), "args": []}))
                    .await
            }
        };
        text.as_str().map_or(Value::Null, |text| serde_json::from_str(text).unwrap())
    }

    async fn send_text(&self, text: &str) {
        self.press_keys(text).await;
    }
}

impl Driver for WebDriver {
    async fn screen(&self) -> Screen {
        let watched =
            format!("(() => {{ if (!window.watcher) {{ {WATCHER} }} return window.watcher.screen(); }})()");
        serde_json::from_value(self.eval(&watched).await).unwrap_or_default()
    }

    async fn send_click(&self, [x, y]: [i32; 2]) {
        // WebKit's driver has no touch on this system.
        let kind = if matches!(self.remote, Remote::Bidi { .. }) { "touch" } else { "mouse" };
        let steps = json!([{"type": "pointerMove", "x": x, "y": y}, {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}]);
        self.perform(
            json!({"type": "pointer", "id": kind, "parameters": {"pointerType": kind}, "actions": steps}),
        )
        .await;
    }

    async fn send_key(&self, key: &str) {
        assert_eq!(key, "Return", "the journey needs no other");
        self.press_keys("\u{e006}").await;
    }

    async fn send_scroll(&self, x: i32, down: bool) {
        let scroll =
            json!({"type": "scroll", "x": x, "y": 190, "deltaX": 0, "deltaY": if down { 120 } else { -120 }});
        self.perform(json!({"type": "wheel", "id": "wheel", "actions": [scroll]})).await;
        // A wheel is no counted input, so a tap on the margin marks its end.
        self.send_click([4, 190]).await;
    }

    async fn resize(&self, size: [i32; 2]) {
        let before = self.screen().await;
        if before.size != size {
            self.set_size(size).await;
            self.until("the new size", |screen| screen.size == size && screen.frame > before.frame).await;
        }
    }

    async fn save_picture(&self, path: &Path) {
        let shot = match &self.remote {
            Remote::Bidi { tab, .. } => {
                self.remote.call("browsingContext.captureScreenshot", json!({"context": tab})).await["data"]
                    .take()
            }
            Remote::Classic { driver, session } => {
                let reply = request(*driver, "GET", &format!("/session{session}/screenshot"), &[], "").await;
                serde_json::from_str::<Value>(&reply.body).unwrap()["value"].take()
            }
        };
        fs::write(path, BASE64_STANDARD.decode(shot.as_str().unwrap()).unwrap()).unwrap();
    }
}

//! The browser client in headless Chromium, driven through the DevTools protocol.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use base64::prelude::*;
use flipshift_tests::{PATIENCE, eventually};
use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::{net::TcpStream, sync::Mutex, time::timeout};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async, tungstenite::Message};

use super::{
    PHONE, Process,
    page::{Page, WATCHER},
    screen::{Driver, Screen},
};

/// Browsers treat loopback as secure, so plain HTTP is tested under a made-up name that leads there.
pub const HOST: &str = "flipshift.test";

/// Chromium's own window and toolbar are left out, because each would start another renderer. With no GPU,
/// Mesa draws for a quarter of the CPU time that Chromium's own SwiftShader takes.
const FLAGS: &str = "--headless --remote-debugging-port=0 --enable-gpu --use-angle=gl-egl --ignore-gpu-blocklist \
    --disable-quic --no-first-run --disable-background-networking --disable-component-update --disable-sync \
    --no-proxy-server --ignore-certificate-errors --autoplay-policy=user-gesture-required \
    --no-startup-window --disable-extensions \
    --disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIReloadButton,InitialWebUI,PreloadTopChromeWebUI,SpareRendererForSitePerProcess";

pub struct Chromium {
    session: Mutex<Session>,
    pixel_ratio: f64,
    flags: Vec<String>,
    chromium: Process,
    profile: TempDir,
}

struct Session {
    socket: WebSocketStream<MaybeTlsStream<TcpStream>>,
    last_id: u64,
    /// The tab that commands go to.
    tab: Value,
    errors: Vec<String>,
}

impl Chromium {
    pub async fn phone() -> Self {
        Self::launch(PHONE, 1.0, &[]).await
    }

    pub async fn launch(size: [i32; 2], pixel_ratio: f64, flags: &[&str]) -> Self {
        Self::launch_in(TempDir::new().unwrap(), size, pixel_ratio, flags).await
    }

    /// Quits it as a person would, and starts another with the same profile.
    pub async fn restart(mut self, size: [i32; 2]) -> Self {
        // It may be gone before it answers.
        let quit = json!({"id": 0, "method": "Browser.close"}).to_string();
        self.session.get_mut().socket.send(Message::text(quit)).await.unwrap();
        eventually("Chromium quits", async || self.chromium.0.try_wait().unwrap().is_some()).await;
        self.kill_and_reopen(size).await
    }

    /// Kills it, with no chance to save anything, and starts another with the same profile.
    pub async fn kill_and_reopen(self, size: [i32; 2]) -> Self {
        let Self { pixel_ratio, flags, chromium, profile, .. } = self;
        drop(chromium);
        fs::remove_file(profile.path().join("DevToolsActivePort")).ok();
        Self::launch_in(profile, size, pixel_ratio, &Vec::from_iter(flags.iter().map(String::as_str))).await
    }

    async fn launch_in(profile: TempDir, size: [i32; 2], pixel_ratio: f64, flags: &[&str]) -> Self {
        let is_root = Command::new("id").arg("-u").output().unwrap().stdout == b"0\n";
        let mut command = Command::new(env::var_os("CHROMIUM").unwrap_or("chromium".into()));
        command.args(FLAGS.split_whitespace()).args(is_root.then_some("--no-sandbox"));
        command.arg(format!("--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.*"));
        // These save CPU where there is no GPU, but they halve the moves a second in the page's benchmark.
        if env::var_os("FLIPSHIFT_TEST_GPU_COMPOSITING").is_none() {
            command.args(["--disable-gpu-compositing", "--disable-gpu-rasterization"]);
        }
        command.args(flags);
        command
            .arg(format!("--force-device-scale-factor={pixel_ratio}"))
            .arg(format!("--user-data-dir={}", profile.path().display()));
        let chromium = Process(
            command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().expect("Chromium is installed"),
        );

        let address = || fs::read_to_string(profile.path().join("DevToolsActivePort")).unwrap_or_default();
        eventually("Chromium listens", async || address().contains("/devtools/")).await;
        let (socket, _) =
            connect_async(format!("ws://127.0.0.1:{}", address().replace('\n', ""))).await.unwrap();
        let session = Mutex::new(Session { socket, last_id: 0, tab: Value::Null, errors: Vec::new() });
        let flags = flags.iter().map(|&flag| flag.into()).collect();
        let browser = Self { session, pixel_ratio, flags, chromium, profile };

        browser.open_tab(size).await;
        browser
    }

    /// Commands go to the new tab from now on. Gives the one that they went to before.
    pub async fn open_tab(&self, size: [i32; 2]) -> Value {
        let earlier = self.session.lock().await.tab.take();
        let target = self.call("Target.createTarget", json!({"url": "about:blank"})).await["targetId"].take();
        let tab = self.call("Target.attachToTarget", json!({"targetId": target, "flatten": true})).await["sessionId"].take();
        self.session.lock().await.tab = tab;
        for domain in ["Page", "Runtime", "Log", "Network"] {
            self.call(&format!("{domain}.enable"), json!({})).await;
        }
        self.before_each_page(WATCHER).await;
        self.call("Emulation.setTouchEmulationEnabled", json!({"enabled": true})).await;
        self.emulate(size).await;
        earlier
    }

    pub async fn return_to_tab(&self, tab: Value) {
        self.session.lock().await.tab = tab;
        self.call("Page.bringToFront", json!({})).await;
    }

    pub async fn call(&self, method: &str, params: Value) -> Value {
        let mut session = self.session.lock().await;
        session.last_id += 1;
        let mut command = json!({"id": session.last_id, "method": method, "params": params});
        if !session.tab.is_null() {
            command["sessionId"] = session.tab.clone();
        }
        session.socket.send(Message::text(command.to_string())).await.unwrap();
        loop {
            let frame =
                timeout(PATIENCE, session.socket.next()).await.expect("Chromium answers").unwrap().unwrap();
            let mut message: Value = serde_json::from_str(frame.to_text().unwrap()).unwrap();
            let about = &message["params"];
            if message["method"] == "Runtime.exceptionThrown"
                || about["type"] == "error"
                || about["entry"]["level"] == "error"
            {
                session.errors.push(about.to_string());
            } else if message["id"] == session.last_id {
                // A page that is loading has nowhere to evaluate anything yet.
                assert!(message["error"].is_null() || method == "Runtime.evaluate", "{method}: {message}");
                return message["result"].take();
            }
        }
    }

    pub async fn before_each_page(&self, script: &str) {
        self.call("Page.addScriptToEvaluateOnNewDocument", json!({"source": script})).await;
    }

    /// Makes this the browser of someone who has played before, and so is not asked for a name.
    pub async fn remember_name(&self, name: &str) {
        self.remember(json!({"name": name})).await;
    }

    pub async fn remember(&self, profile: Value) {
        let profile = profile.to_string();
        let source = format!("if (origin !== 'null') localStorage[`flipshift ${{origin}}`] ??= {profile:?}");
        self.before_each_page(&source).await;
    }

    pub async fn set_offline(&self, offline: bool) {
        let link =
            json!({"offline": offline, "latency": 0, "downloadThroughput": -1, "uploadThroughput": -1});
        self.call("Network.emulateNetworkConditions", link).await;
    }

    pub async fn limit_to_20_megabits(&self) {
        let bytes = 20_000_000 / 8;
        let link =
            json!({"offline": false, "latency": 20, "downloadThroughput": bytes, "uploadThroughput": bytes});
        self.call("Network.emulateNetworkConditions", link).await;
    }

    /// Hides the page, as when its player goes to another app.
    pub async fn hide(&self) {
        self.set_window("minimized").await;
        self.until_true("document.hidden").await;
    }

    pub async fn show(&self) {
        self.set_window("normal").await;
        self.until_true("!document.hidden").await;
    }

    async fn set_window(&self, state: &str) {
        let id = self.call("Browser.getWindowForTarget", json!({})).await["windowId"].take();
        self.call("Browser.setWindowBounds", json!({"windowId": id, "bounds": {"windowState": state}})).await;
    }

    pub async fn assert_no_errors(&self) {
        self.eval("0").await;
        assert_eq!(self.session.lock().await.errors, Vec::<String>::new());
    }

    /// Taps a button that opens the file chooser, and chooses these.
    pub async fn choose_files(&self, button: &str, files: &[PathBuf]) {
        self.call("Page.setInterceptFileChooserDialog", json!({"enabled": true})).await;
        self.eval("window.asked = false; chooser.onclick = () => { window.asked = navigator.userActivation.isActive }").await;
        self.click(button).await;
        self.until_true("window.asked").await;
        let chooser =
            self.call("Runtime.evaluate", json!({"expression": "chooser"})).await["result"]["objectId"]
                .take();
        self.call("DOM.setFileInputFiles", json!({"objectId": chooser, "files": files})).await;
    }

    pub async fn drop_files(&self, files: &[PathBuf]) {
        let data = json!({"items": [], "files": files, "dragOperationsMask": 1});
        for kind in ["dragEnter", "dragOver", "drop"] {
            self.call("Input.dispatchDragEvent", json!({"type": kind, "x": 100, "y": 400, "data": data}))
                .await;
        }
    }

    /// One touch along `points`.
    pub async fn touch(&self, points: &[[i32; 2]]) {
        for (index, [x, y]) in points.iter().enumerate() {
            let kind = if index == 0 { "touchStart" } else { "touchMove" };
            self.call("Input.dispatchTouchEvent", json!({"type": kind, "touchPoints": [{"x": x, "y": y}]}))
                .await;
        }
        self.call("Input.dispatchTouchEvent", json!({"type": "touchEnd", "touchPoints": []})).await;
    }

    async fn emulate(&self, [width, height]: [i32; 2]) {
        let metrics =
            json!({"width": width, "height": height, "deviceScaleFactor": self.pixel_ratio, "mobile": true});
        self.call("Emulation.setDeviceMetricsOverride", metrics).await;
    }
}

impl Page for Chromium {
    async fn visit(&self, url: &str) {
        self.call("Page.navigate", json!({"url": url})).await;
    }

    async fn reload(&self) {
        self.eval("window.watcher = undefined").await;
        self.call("Page.reload", json!({})).await;
    }

    async fn eval(&self, script: &str) -> Value {
        let params = json!({"expression": script, "returnByValue": true, "awaitPromise": true});
        self.call("Runtime.evaluate", params).await["result"]["value"].take()
    }

    async fn send_text(&self, text: &str) {
        self.call("Input.insertText", json!({"text": text})).await;
    }
}

impl Driver for Chromium {
    async fn screen(&self) -> Screen {
        serde_json::from_value(self.eval("window.watcher?.screen()").await).unwrap_or_default()
    }

    async fn send_click(&self, point: [i32; 2]) {
        self.touch(&[point]).await;
    }

    async fn send_key(&self, key: &str) {
        let (code, number) = match key {
            "Tab" => ("Tab", 9),
            "Return" => ("Enter", 13),
            "space" => ("Space", 32),
            "Left" | "a" => ("ArrowLeft", 37),
            "Up" | "w" => ("ArrowUp", 38),
            "Right" => ("ArrowRight", 39),
            "Down" => ("ArrowDown", 40),
            _ => panic!("no such key: {key}"),
        };
        for kind in ["rawKeyDown", "keyUp"] {
            self.call(
                "Input.dispatchKeyEvent",
                json!({"type": kind, "code": code, "key": code, "windowsVirtualKeyCode": number}),
            )
            .await;
        }
    }

    async fn send_scroll(&self, x: i32, down: bool) {
        // The finger keeps to the nearer margin, where no field or button of the page takes it.
        let width = self.screen().await.size[0];
        let x = if x > width / 2 { width - 10 } else { 6 };
        let (from, to) = if down { (250, 130) } else { (130, 250) };
        // It comes to rest, or the list would coast on.
        self.touch(&[[x, from], [x, 190], [x, to], [x + 1, to], [x + 2, to], [x + 3, to]]).await;
    }

    async fn resize(&self, size: [i32; 2]) {
        let before = self.screen().await;
        if before.size != size {
            self.emulate(size).await;
            self.until("the new size", |screen| screen.size == size && screen.frame > before.frame).await;
        }
    }

    async fn save_picture(&self, path: &Path) {
        let shot = self.call("Page.captureScreenshot", json!({})).await;
        fs::write(path, BASE64_STANDARD.decode(shot["data"].as_str().unwrap()).unwrap()).unwrap();
    }
}

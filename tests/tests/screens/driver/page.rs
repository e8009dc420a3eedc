//! What a test can do with the page in any browser.

use flipshift_tests::eventually;
use serde_json::Value;

use super::screen::{Driver, Screen};

/// Counts what is drawn and played, and reads the mirror as a [`Screen`].
pub const WATCHER: &str = include_str!("watcher.js");

pub trait Page: Driver {
    async fn visit(&self, url: &str);
    async fn reload(&self);
    async fn eval(&self, expression: &str) -> Value;
    async fn send_text(&self, text: &str);

    /// Types into the field that has the focus, which must be empty or all selected.
    async fn type_in(&self, text: &str) {
        let field = |screen: &Screen| screen.focused().map_or(Value::Null, |item| item.value.clone());
        self.until("a page input", |screen| field(screen).is_string()).await;
        self.send_text(text).await;
        self.until(text, |screen| field(screen) == text).await;
    }

    /// Waits until the page would start with no network. That needs loopback's own address, or HTTPS.
    async fn until_stored(&self) {
        let own_worker = "`${document.baseURI}service-worker.js`";
        self.until_true(&format!("navigator.serviceWorker.controller?.scriptURL === {own_worker}")).await;
    }

    async fn until_true(&self, expression: &str) {
        eventually(expression, async || self.eval(expression).await == true).await;
    }
}

//! The desktop serves the sheet to the default browser for a while, on loopback and under a random path.
//!
//! A file would leave the photos on the disk, and a browser in a Snap or a Flatpak could not read it.

use std::{future::ready, net::Ipv4Addr, time::Duration};

use axum::{Router, body::Bytes, http::header, response::Html, routing::get};
use tokio::{
    net::TcpListener,
    task::spawn_blocking,
    time::{sleep, timeout},
};

use crate::platform::{new_key, spawn};

const SCRIPT: &str = include_str!("../../../web/print.js");
const STYLE: &str = include_str!("../../../web/print.css");

const SERVED_FOR: Duration = Duration::from_secs(600);
/// A launcher that has not failed by then is taken to be waiting for its browser to end.
const LAUNCH_PATIENCE: Duration = Duration::from_secs(3);

/// Returns once a browser has been asked to open the sheet.
pub async fn show(job: String) -> Result<(), String> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await.map_err(|cause| cause.to_string())?;
    let path = format!("/{}", new_key());
    let url = format!("http://{}{path}", listener.local_addr().map_err(|cause| cause.to_string())?);
    let headers = [(header::CACHE_CONTROL, "no-store")];
    let answer = (headers, Html(Bytes::from(document(&job))));
    let routes = Router::new().route(&path, get(move || ready(answer.clone())));
    spawn(async move { _ = axum::serve(listener, routes).with_graceful_shutdown(sleep(SERVED_FOR)).await });
    match timeout(LAUNCH_PATIENCE, spawn_blocking(move || open::that(url))).await {
        Ok(Ok(Err(_))) => Err(t!("cause-no-browser")),
        _ => Ok(()),
    }
}

fn document(job: &str) -> String {
    // JSON has this character only inside strings, where it could end the script.
    let arguments = format!("{job}, {}", serde_json::Value::from(STYLE)).replace('<', "\\u003c");
    format!(
        "<!doctype html><meta charset=utf-8><link rel=icon href=data:,><style></style><body>\
        <script type=module>{SCRIPT}\nopenSheet({arguments});</script>"
    )
}

/// The browser's tab is the player's to close.
pub fn close() {}

/// The desktop has all its patterns from the start.
pub async fn fetch_hyphens(_tag: &str) {}

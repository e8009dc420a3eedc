//! Whether an address leads to this server: it fetches a random value from itself, as a friend's browser would.

use std::{error::Error, time::Duration};

use axum::body::Bytes;
use flipshift_protocol::ServerUrl;
use http_body_util::{BodyExt, Empty, Limited};
use hyper_rustls::{HttpsConnector, HttpsConnectorBuilder};
use hyper_util::{
    client::legacy::{Client, connect::HttpConnector},
    rt::TokioExecutor,
};
use tokio::time::{sleep, timeout};

use super::trouble::root_cause;
use crate::{
    net::{DOOR_PATH, Door},
    outbound,
};

/// A relay may print an address before it serves it, or still send some visitors down a tunnel that has died.
const TRIES: u32 = 5;
const FIRST_PAUSE: Duration = Duration::from_millis(200);
const TIME_FOR_A_TRY: Duration = Duration::from_secs(4);

pub struct Checker {
    client: Client<HttpsConnector<HttpConnector>, Empty<Bytes>>,
    door_name: String,
}

impl Checker {
    /// This blocks, to read the system's certificates.
    pub fn new(door: &Door) -> Self {
        let connector = HttpsConnectorBuilder::new()
            .with_tls_config(outbound::tls_config())
            .https_or_http()
            .enable_http1()
            .build();
        let client = Client::builder(TokioExecutor::new()).pool_max_idle_per_host(0).build(connector);
        Self { client, door_name: door.name.clone() }
    }

    /// The error finishes "It does not lead here: …".
    pub async fn check(&self, url: &ServerUrl) -> Result<(), String> {
        let mut outcome = self.try_once(url).await;
        for retry in 0..TRIES - 1 {
            if outcome.is_ok() {
                break;
            }
            sleep(FIRST_PAUSE * 2u32.pow(retry)).await;
            outcome = self.try_once(url).await;
        }
        outcome
    }

    async fn try_once(&self, url: &ServerUrl) -> Result<(), String> {
        let fetched =
            timeout(TIME_FOR_A_TRY, self.fetch(url)).await.map_err(|_| "it did not answer in time")?;
        fetched.map_err(|cause| root_cause(&*cause))
    }

    async fn fetch(&self, url: &ServerUrl) -> Result<(), Box<dyn Error + Send + Sync>> {
        let response = self.client.get(format!("{url}{DOOR_PATH}").parse()?).await?;
        if !response.status().is_success() {
            return Err(format!("it answers {}", response.status()).into());
        }
        match Limited::new(response.into_body(), self.door_name.len()).collect().await.map(|it| it.to_bytes())
        {
            Ok(name) if name == self.door_name => Ok(()),
            _ => Err("something else answers there".into()),
        }
    }
}

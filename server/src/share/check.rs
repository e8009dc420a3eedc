//! Checks that an address leads to this server, by fetching a random value from it as a friend's browser would.

use std::{error::Error, time::Duration};

use axum::body::Bytes;
use flipshift_protocol::{Problem, ServerUrl};
use http_body_util::{BodyExt, Empty, Limited};
use hyper_rustls::{HttpsConnector, HttpsConnectorBuilder};
use hyper_util::{
    client::legacy::{Client, connect::HttpConnector},
    rt::TokioExecutor,
};
use tokio::time::{sleep, timeout};

use super::detail::root_cause;
use crate::{outbound, transport::INGRESS_PATH};

/// A relay may print an address before it serves it, or still send some visitors down a tunnel that has died.
const TRIES: u32 = 5;
const FIRST_PAUSE: Duration = Duration::from_millis(200);
const TIME_FOR_A_TRY: Duration = Duration::from_secs(4);

pub struct Checker {
    client: Client<HttpsConnector<HttpConnector>, Empty<Bytes>>,
    /// The random value that only this server answers with.
    proof: String,
    pub relay: String,
}

impl Checker {
    /// This blocks, to read the system's certificates.
    pub fn new(proof: String, relay: String) -> Self {
        let trusting = HttpsConnectorBuilder::new().with_tls_config(outbound::tls_config());
        let connector = trusting.https_or_http().enable_http1().build();
        let client = Client::builder(TokioExecutor::new()).pool_max_idle_per_host(0).build(connector);
        Self { client, proof, relay }
    }

    /// Gives the address back if it leads here.
    pub async fn check(&self, url: ServerUrl) -> Result<ServerUrl, Problem> {
        let mut outcome = self.try_once(&url).await;
        for retry in 0..TRIES - 1 {
            if outcome.is_ok() {
                break;
            }
            sleep(FIRST_PAUSE * 2u32.pow(retry)).await;
            outcome = self.try_once(&url).await;
        }
        let Err(detail) = outcome else { return Ok(url) };
        Err(Problem::RelayLeadsElsewhere { relay: self.relay.clone(), url: url.into(), detail })
    }

    async fn try_once(&self, url: &ServerUrl) -> Result<(), String> {
        let fetched =
            timeout(TIME_FOR_A_TRY, self.fetch(url)).await.map_err(|_| "it did not answer in time")?;
        fetched.map_err(|cause| root_cause(&*cause))
    }

    async fn fetch(&self, url: &ServerUrl) -> Result<(), Box<dyn Error + Send + Sync>> {
        let response = self.client.get(format!("{url}{INGRESS_PATH}").parse()?).await?;
        if !response.status().is_success() {
            return Err(format!("it answers {}", response.status()).into());
        }
        match Limited::new(response.into_body(), self.proof.len()).collect().await.map(|it| it.to_bytes()) {
            Ok(name) if name == self.proof => Ok(()),
            _ => Err("something else answers there".into()),
        }
    }
}

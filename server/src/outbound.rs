//! How this program connects to other computers, for the server and the desktop client alike.

use std::{
    convert::Infallible,
    error::Error,
    future::{Ready, ready},
    io,
    net::SocketAddr,
    task::{Context, Poll},
    time::Duration,
    vec,
};

use hyper::Uri;
use hyper_util::client::legacy::connect::{HttpConnector, dns::Name};
use rustls::{ClientConfig, RootCertStore, crypto::ring};
use tokio::net::TcpStream;
use tower_service::Service;

/// The addresses of one family share this time.
const TIME_TO_CONNECT: Duration = Duration::from_secs(7);

/// The system's authorities and Mozilla's, because Windows fetches most of its own only when a browser needs
/// them. This blocks.
pub(crate) fn roots() -> RootCertStore {
    let mut roots = RootCertStore::from_iter(webpki_roots::TLS_SERVER_ROOTS.iter().cloned());
    roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
    roots
}

/// Trusts the system's authorities and the bundled ones. This blocks.
pub fn tls_config() -> ClientConfig {
    #[allow(deprecated, reason = "it lacks only post-quantum key exchange")]
    ClientConfig::builder_with_provider(ring::default_provider().into())
        .with_safe_default_protocol_versions()
        .expect("the default provider has the default versions")
        .with_root_certificates(roots())
        .with_no_client_auth()
}

/// Connects to whichever of a host's addresses answers. The other family gets its turn after 300 ms.
pub async fn connect(addresses: impl IntoIterator<Item = SocketAddr>) -> io::Result<TcpStream> {
    let mut connector = HttpConnector::new_with_resolver(Resolved(addresses.into_iter().collect()));
    connector.set_connect_timeout(Some(TIME_TO_CONNECT));
    connector.set_nodelay(true);
    // With no port in it, each address keeps its own.
    match connector.call(Uri::from_static("http://resolved")).await {
        Ok(stream) => Ok(stream.into_inner()),
        Err(failure) => Err(match failure.source().and_then(|cause| cause.downcast_ref::<io::Error>()) {
            Some(cause) => io::Error::new(cause.kind(), cause.to_string()),
            None => io::Error::other(failure),
        }),
    }
}

/// Answers every name with the addresses that have been looked up already.
#[derive(Clone)]
struct Resolved(Vec<SocketAddr>);

impl Service<Name> for Resolved {
    type Response = vec::IntoIter<SocketAddr>;
    type Error = Infallible;
    type Future = Ready<Result<Self::Response, Infallible>>;

    fn poll_ready(&mut self, _: &mut Context<'_>) -> Poll<Result<(), Infallible>> {
        Poll::Ready(Ok(()))
    }

    fn call(&mut self, _: Name) -> Self::Future {
        ready(Ok(self.0.clone().into_iter()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bundled_roots_are_trusted_beside_the_system_s() {
        let (trusted, mut native) = (roots().roots, RootCertStore::empty());
        native.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
        assert!(webpki_roots::TLS_SERVER_ROOTS.iter().chain(&native.roots).all(|it| trusted.contains(it)));
    }

    /// Linux ignores whoever dials a listener whose queue is full, as a dead route does.
    #[cfg(target_os = "linux")]
    #[tokio::test]
    async fn an_address_that_never_answers_leaves_time_for_the_next() {
        use socket2::{Domain, Socket, Type};
        use tokio::net::TcpListener;

        let alive = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let alive = alive.local_addr().unwrap();
        let has_ipv6 = TcpListener::bind("[::1]:0").await.is_ok();
        for dead in ["127.0.0.1:0"].into_iter().chain(has_ipv6.then_some("[::1]:0")) {
            let dead: SocketAddr = dead.parse().unwrap();
            let listener = Socket::new(Domain::for_address(dead), Type::STREAM, None).unwrap();
            listener.bind(&dead.into()).and_then(|()| listener.listen(0)).unwrap();
            let dead = listener.local_addr().unwrap().as_socket().unwrap();
            let _queued = TcpStream::connect(dead).await.unwrap();
            let connected = tokio::time::timeout(Duration::from_secs(8), connect([dead, alive])).await;
            assert_eq!(connected.unwrap().unwrap().peer_addr().unwrap(), alive);
        }
    }
}

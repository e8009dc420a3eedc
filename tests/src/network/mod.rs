//! Loopback addresses, connections and TLS for the servers that tests start.

mod nginx;
mod relay;

pub use nginx::Nginx;
pub use relay::TestRelay;
use std::{
    net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener},
    path::{Path, PathBuf},
    process::{self, Command},
    sync::{
        Arc,
        atomic::{AtomicU8, Ordering},
    },
};

use tokio::net::{TcpSocket, TcpStream};
use tokio_rustls::{
    TlsConnector,
    client::TlsStream,
    rustls::{
        ClientConfig, RootCertStore,
        crypto::ring,
        pki_types::{CertificateDer, ServerName, pem::PemObject},
    },
};

/// A port on a loopback address that nothing else uses, so that it stays free while its server is down.
pub fn own_address() -> SocketAddr {
    static GIVEN: AtomicU8 = AtomicU8::new(0);

    let [.., high, low] = process::id().to_be_bytes();
    let ip = Ipv4Addr::new(127, high | 128, low, GIVEN.fetch_add(1, Ordering::Relaxed) % 250 + 1);
    TcpListener::bind((ip, 0)).and_then(|probe| probe.local_addr()).expect("a port is free")
}

/// Connects from the loopback address `from`, so that a server takes it for another machine.
pub async fn connect_from(from: [u8; 4], server: SocketAddr) -> TcpStream {
    let socket = TcpSocket::new_v4().expect("a socket can be made");
    socket.bind((from, 0).into()).expect("every loopback address is ours");
    socket.connect(server).await.expect("the server takes a connection")
}

/// Writes `key.pem` and a self-signed `cert.pem` into `folder`, and gives the certificate's path.
pub fn certify(folder: &Path, ip: IpAddr) -> PathBuf {
    let request = format!(
        "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem -out cert.pem \
         -subj /CN=flipshift -addext subjectAltName=IP:{ip} -addext basicConstraints=CA:FALSE"
    );
    crate::output_of(Command::new("openssl").args(request.split(' ')).current_dir(folder));
    folder.join("cert.pem")
}

/// Starts TLS with `host`, and trusts nothing but `certificate`.
pub async fn secure(stream: TcpStream, host: &str, certificate: &Path) -> TlsStream<TcpStream> {
    let mut roots = RootCertStore::empty();
    roots.add(CertificateDer::from_pem_file(certificate).expect("it is there")).expect("it is a certificate");
    #[allow(deprecated, reason = "its successor is a long C build, and this only talks to our own servers")]
    let tls = ClientConfig::builder_with_provider(Arc::new(ring::default_provider()));
    let tls = tls.with_safe_default_protocol_versions().expect("ring has them");
    let tls = tls.with_root_certificates(roots).with_no_client_auth();
    let name = ServerName::try_from(host.to_owned()).expect("that is a name");
    TlsConnector::from(Arc::new(tls)).connect(name, stream).await.expect("the certificate fits")
}

//! Addresses and certificates for the servers that tests start.

use std::{
    net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener},
    path::{Path, PathBuf},
    process::{self, Command},
    sync::atomic::{AtomicU8, Ordering},
};

/// A port on a loopback address that nothing else uses, so that it stays free while its server is down.
pub fn own_address() -> SocketAddr {
    static GIVEN: AtomicU8 = AtomicU8::new(0);

    let [.., high, low] = process::id().to_be_bytes();
    let ip = Ipv4Addr::new(127, high | 128, low, GIVEN.fetch_add(1, Ordering::Relaxed) % 250 + 1);
    TcpListener::bind((ip, 0)).and_then(|probe| probe.local_addr()).expect("a port is free")
}

/// Writes `key.pem` and a self-signed `cert.pem` into `folder`, and gives the certificate's path.
pub fn certify(folder: &Path, ip: IpAddr) -> PathBuf {
    let request = format!(
        "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem -out cert.pem \
         -subj /CN=flipshift -addext subjectAltName=IP:{ip} -addext basicConstraints=CA:FALSE"
    );
    let openssl = Command::new("openssl").args(request.split(' ')).current_dir(folder).output();
    assert!(openssl.expect("openssl is installed").status.success());
    folder.join("cert.pem")
}

//! TLS to the database.

use std::{error::Error, sync::Arc};

use rustls::{
    ClientConfig, DigitallySignedStruct, RootCertStore, SignatureScheme,
    client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier},
    crypto::{self, WebPkiSupportedAlgorithms},
    pki_types::{CertificateDer, ServerName, UnixTime, pem::PemObject},
};
use tokio_postgres_rustls::MakeRustlsConnect;

use crate::config::Trust;

pub fn connector(trust: &Trust) -> Result<MakeRustlsConnect, Box<dyn Error>> {
    // It lacks only post-quantum key exchange, and is the provider that the client has too.
    #[allow(deprecated)]
    let provider = crypto::ring::default_provider();
    let anyone = Arc::new(Anyone(provider.signature_verification_algorithms));
    let builder =
        ClientConfig::builder_with_provider(provider.into()).with_safe_default_protocol_versions()?;
    let roots = |certificates: Vec<CertificateDer>| {
        let mut roots = RootCertStore::empty();
        roots.add_parsable_certificates(certificates);
        roots
    };
    let builder = match trust {
        Trust::Anyone => builder.dangerous().with_custom_certificate_verifier(anyone),
        Trust::SystemRoots => {
            builder.with_root_certificates(roots(rustls_native_certs::load_native_certs().certs))
        }
        Trust::Roots(file) => {
            let read = CertificateDer::pem_file_iter(file).and_then(Iterator::collect);
            let certificates = read.map_err(|cause| format!("cannot read {}: {cause}", file.display()))?;
            builder.with_root_certificates(roots(certificates))
        }
    };
    Ok(MakeRustlsConnect::new(builder.with_no_client_auth()))
}

/// Takes any certificate, from a server that has its key.
#[derive(Debug)]
struct Anyone(WebPkiSupportedAlgorithms);

impl ServerCertVerifier for Anyone {
    fn verify_server_cert(
        &self,
        _: &CertificateDer<'_>,
        _: &[CertificateDer<'_>],
        _: &ServerName<'_>,
        _: &[u8],
        _: UnixTime,
    ) -> Result<ServerCertVerified, rustls::Error> {
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        crypto::verify_tls12_signature(message, certificate, signature, &self.0)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        crypto::verify_tls13_signature(message, certificate, signature, &self.0)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.0.supported_schemes()
    }
}

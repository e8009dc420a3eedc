//! TLS to the database.

use std::{error::Error, io, sync::Arc};

use rustls::{
    CertificateError, ClientConfig, DigitallySignedStruct, RootCertStore, SignatureScheme,
    client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier},
    crypto::{self, WebPkiSupportedAlgorithms},
    pki_types::{CertificateDer, ServerName, SubjectPublicKeyInfoDer, UnixTime, pem::PemObject},
};
use tokio_postgres_rustls::MakeRustlsConnect;
use webpki::RawPublicKeyEntity;
use x509_cert::{
    Certificate,
    der::{Decode, Encode},
};

use crate::{config::Trust, outbound};

pub fn connector(trust: &Trust) -> Result<MakeRustlsConnect, Box<dyn Error>> {
    // This provider lacks only post-quantum key exchange, and is the one that the client has too.
    #[allow(deprecated)]
    let provider = crypto::ring::default_provider();
    let anyone = Arc::new(AnyCertificate(provider.signature_verification_algorithms));
    let builder =
        ClientConfig::builder_with_provider(provider.into()).with_safe_default_protocol_versions()?;
    let builder = match trust {
        Trust::Anyone => builder.dangerous().with_custom_certificate_verifier(anyone),
        Trust::SystemRoots => builder.with_root_certificates(outbound::roots()),
        Trust::Roots(file) => {
            let read = CertificateDer::pem_file_iter(file).and_then(Iterator::collect);
            let certificates: Vec<_> =
                read.map_err(|cause| format!("cannot read {}: {cause}", file.display()))?;
            let mut roots = RootCertStore::empty();
            roots.add_parsable_certificates(certificates);
            builder.with_root_certificates(roots)
        }
    };
    Ok(MakeRustlsConnect::new(builder.with_no_client_auth()))
}

/// Gives what to add to an error that is about the database's certificate.
pub fn advice(cause: &(dyn Error + 'static)) -> Option<String> {
    let rustls::Error::InvalidCertificate(flaw) =
        cause.downcast_ref::<io::Error>()?.get_ref()?.downcast_ref()?
    else {
        return None;
    };
    let detail = if let CertificateError::Other(other) = flaw { other.0.downcast_ref() } else { None };
    let fix = match detail {
        Some(webpki::Error::UnsupportedCertVersion) => {
            "an X.509 version 1 certificate cannot be verified, so give the database one of version 3"
        }
        Some(webpki::Error::CaUsedAsEndEntity) => "give the database a certificate with CA:FALSE",
        _ => "use a host name that the certificate has, with its authority's file as sslrootcert",
    };
    Some(format!("; {fix}, or encrypt without verifying by sslmode=no-verify"))
}

/// Reads the key without rustls, which refuses the version 1 certificates that many guides have people make.
fn key_of(certificate: &CertificateDer<'_>) -> Result<SubjectPublicKeyInfoDer<'static>, rustls::Error> {
    let key =
        Certificate::from_der(certificate).and_then(|it| it.tbs_certificate.subject_public_key_info.to_der());
    key.map(Into::into).map_err(|_| CertificateError::BadEncoding.into())
}

/// Takes any certificate, from a server that has its key.
#[derive(Debug)]
struct AnyCertificate(WebPkiSupportedAlgorithms);

impl ServerCertVerifier for AnyCertificate {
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
        let Ok(key) = key_of(certificate) else {
            return crypto::verify_tls12_signature(message, certificate, signature, &self.0);
        };
        let key = RawPublicKeyEntity::try_from(&key).map_err(|_| CertificateError::BadEncoding)?;
        let schemes = self.0.mapping.iter().filter(|(scheme, _)| *scheme == signature.scheme);
        let signed = schemes
            .flat_map(|(_, algorithms)| *algorithms)
            .any(|algorithm| key.verify_signature(*algorithm, message, signature.signature()).is_ok());
        signed.then(HandshakeSignatureValid::assertion).ok_or(CertificateError::BadSignature.into())
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        match key_of(certificate) {
            Ok(key) => crypto::verify_tls13_signature_with_raw_key(message, &key, signature, &self.0),
            Err(_) => crypto::verify_tls13_signature(message, certificate, signature, &self.0),
        }
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.0.supported_schemes()
    }
}

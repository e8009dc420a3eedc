//! A port that the router has opened, by PCP, NAT-PMP or UPnP.

use std::{
    net::{IpAddr, Ipv4Addr, SocketAddr},
    num::NonZeroU16,
    time::Duration,
};

use crab_nat::{
    GatewayAddress, InternetProtocol, MappingFailure, PortMapping, PortMappingOptions, PortMappingType,
    TimeoutConfig, natpmp, pcp,
};
use flipshift_protocol::{Problem, Reach, ServerUrl};
use igd_next::{
    AddPortError, GetExternalIpError,
    PortMappingProtocol::TCP,
    RequestError, SearchOptions,
    aio::{
        Gateway,
        tokio::{Tokio, search_gateway},
    },
};

use super::detail::root_cause;

/// After a crash, the router closes the port by itself within this time.
const LEASE_SECONDS: u32 = 10 * 60;

/// The router is one hop away, so three tries take under 2 s.
const ROUTER_TIMEOUT: TimeoutConfig =
    TimeoutConfig { initial_timeout: Duration::from_millis(250), max_retries: 2, max_retry_timeout: None };

const UPNP_SEARCH: Duration = Duration::from_secs(3);

/// How many ports to try when another computer has the wanted one.
const SPARE_PORTS: u16 = 20;

/// What the router's own page lists it as.
const DESCRIPTION: &str = "Flipshift";

pub struct Mapping {
    pub outside: SocketAddr,
    inside: SocketAddr,
    protocol: Protocol,
}

enum Protocol {
    PcpOrNatPmp(PortMapping),
    Upnp(Gateway<Tokio>),
}

impl Mapping {
    pub async fn open(router: Ipv4Addr, inside: SocketAddr) -> Result<Self, Problem> {
        match Self::by_pcp_or_nat_pmp(router, inside).await {
            Err(first @ (Problem::RouterSilent | Problem::RouterRefused { .. })) => {
                let second = Self::by_upnp(inside).await;
                second.map_err(|second| if second == Problem::RouterSilent { first } else { second })
            }
            settled => settled,
        }
    }

    /// How long the router will keep it unless it is renewed.
    pub fn lease(&self) -> Duration {
        Duration::from_secs(match &self.protocol {
            Protocol::PcpOrNatPmp(mapping) => mapping.lifetime().into(),
            Protocol::Upnp(_) => LEASE_SECONDS.into(),
        })
    }

    /// Gives the outside address, which may have changed.
    pub async fn renew(&mut self) -> Result<SocketAddr, Problem> {
        match &mut self.protocol {
            Protocol::PcpOrNatPmp(mapping) => {
                mapping.renew().await.map_err(failed)?;
                outside_of(mapping).await
            }
            Protocol::Upnp(gateway) => {
                let port = self.outside.port();
                add_port(gateway, port, self.inside).await.map_err(|cause| refused(&cause))?;
                Ok(SocketAddr::new(upnp_address(gateway).await?, port))
            }
        }
    }

    /// If the router does not hear this, the lease runs out.
    pub async fn remove(self) {
        match self.protocol {
            Protocol::PcpOrNatPmp(mapping) => drop(mapping.try_drop().await),
            Protocol::Upnp(gateway) => drop(gateway.remove_port(TCP, self.outside.port()).await),
        }
    }

    async fn by_pcp_or_nat_pmp(router: Ipv4Addr, inside: SocketAddr) -> Result<Self, Problem> {
        let port = NonZeroU16::new(inside.port()).expect("a listener has a port");
        let options = PortMappingOptions {
            external_port: Some(port),
            lifetime_seconds: Some(LEASE_SECONDS),
            timeout_config: Some(ROUTER_TIMEOUT),
        };
        let asked = PortMapping::new(router.into(), inside.ip(), InternetProtocol::Tcp, port, options).await;
        let mapping = match asked.map_err(failed) {
            // A router that has no public address may only say that it has no resources.
            Err(refusal @ Problem::RouterRefused { .. }) => {
                return Err(match nat_pmp_address(router.into()).await.and_then(public) {
                    Err(cause @ (Problem::RouterNotPublic | Problem::RouterPrivateAddress { .. })) => cause,
                    _ => refusal,
                });
            }
            asked => asked?,
        };
        match outside_of(&mapping).await {
            Ok(outside) => Ok(Self { outside, inside, protocol: Protocol::PcpOrNatPmp(mapping) }),
            Err(problem) => {
                mapping.try_drop().await.ok();
                Err(problem)
            }
        }
    }

    async fn by_upnp(inside: SocketAddr) -> Result<Self, Problem> {
        let mut options = SearchOptions::default();
        (options.bind_addr, options.timeout) = (SocketAddr::new(inside.ip(), 0), Some(UPNP_SEARCH));
        let gateway = search_gateway(options).await.map_err(|_| Problem::RouterSilent)?;
        let ip = upnp_address(&gateway).await?;
        // Counting up, unlike the router's own choice, gives the same link after a restart.
        for port in inside.port()..=inside.port().saturating_add(SPARE_PORTS) {
            let outside = (ip, port).into();
            match add_port(&gateway, port, inside).await {
                Ok(()) => return Ok(Self { outside, inside, protocol: Protocol::Upnp(gateway) }),
                Err(AddPortError::PortInUse) => {}
                Err(cause) => return Err(refused(&cause)),
            }
        }
        Err(refused(&AddPortError::PortInUse))
    }
}

async fn outside_of(mapping: &PortMapping) -> Result<SocketAddr, Problem> {
    let ip = match mapping.mapping_type() {
        PortMappingType::Pcp { external_ip, .. } => external_ip.to_canonical(),
        PortMappingType::NatPmp => nat_pmp_address(mapping.gateway()).await?,
    };
    Ok(SocketAddr::new(public(ip)?, mapping.external_port().get()))
}

async fn nat_pmp_address(router: GatewayAddress) -> Result<IpAddr, Problem> {
    let address = natpmp::external_address(router, Some(ROUTER_TIMEOUT)).await;
    address.map(IpAddr::from).map_err(|cause| failed(cause.into()))
}

async fn upnp_address(gateway: &Gateway<Tokio>) -> Result<IpAddr, Problem> {
    match gateway.get_external_ip().await {
        Ok(ip) => public(ip),
        // A router that has none, or knows that its own is private, gives an empty one.
        Err(GetExternalIpError::RequestError(RequestError::InvalidResponse(_))) => {
            Err(Problem::RouterNotPublic)
        }
        Err(cause) => Err(refused(&cause)),
    }
}

async fn add_port(gateway: &Gateway<Tokio>, port: u16, inside: SocketAddr) -> Result<(), AddPortError> {
    match gateway.add_port(TCP, port, inside, LEASE_SECONDS, DESCRIPTION).await {
        Err(AddPortError::OnlyPermanentLeasesSupported) => {
            gateway.add_port(TCP, port, inside, 0, DESCRIPTION).await
        }
        added => added,
    }
}

fn public(ip: IpAddr) -> Result<IpAddr, Problem> {
    match ServerUrl::from(SocketAddr::new(ip, 0)).reach() {
        Reach::Anyone => Ok(ip),
        _ if ip.is_unspecified() => Err(Problem::RouterNotPublic),
        _ => Err(Problem::RouterPrivateAddress { address: ip.to_string() }),
    }
}

fn refused(cause: &(dyn std::error::Error + 'static)) -> Problem {
    Problem::RouterRefused { detail: root_cause(cause) }
}

fn failed(failure: MappingFailure) -> Problem {
    use MappingFailure::{NatPmp, Pcp};
    match failure {
        Pcp(pcp::Failure::Socket(_) | pcp::Failure::Timeout)
        | NatPmp(natpmp::Failure::Socket(_) | natpmp::Failure::Timeout) => Problem::RouterSilent,
        // Both standards have this for a router that has no outside address.
        Pcp(pcp::Failure::NetworkFailure(_)) | NatPmp(natpmp::Failure::NetworkFailure) => {
            Problem::RouterNotPublic
        }
        other => refused(&other),
    }
}

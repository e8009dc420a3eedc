//! The router's daemon, miniupnpd.

use std::fs;

use super::{Host, Internet};
use crate::{Logged, eventually};

#[derive(Clone, Copy, PartialEq)]
pub enum Speaks {
    Pcp,
    NatPmp,
    Upnp,
}

/// A router whose PCP leases last 3 s.
pub struct Router {
    internet: Internet,
    pub daemon: Logged,
}

impl Router {
    pub async fn start(internet: Internet, speaks: Speaks) -> Self {
        let answer = |yes: bool| if yes { "yes" } else { "no" };
        let (upnp, natpmp) = (answer(speaks == Speaks::Upnp), answer(speaks != Speaks::Upnp));
        let conf = format!(
            "ext_ifname=wan\nlistening_ip=lan\nenable_upnp={upnp}\nenable_natpmp={natpmp}\nsecure_mode=yes\n\
             min_lifetime=1\nmax_lifetime=3\nuuid=00000000-0000-4000-8000-000000000001\n"
        );
        fs::write("/etc/miniupnpd.conf", conf).expect("this /etc is ours");
        let shell = |script| internet.shell(Host::Router, script);
        shell("nft flush chain inet filter prerouting_miniupnpd; nft flush chain inet filter miniupnpd");
        if speaks == Speaks::NatPmp {
            // miniupnpd has one switch for PCP and NAT-PMP. So these rules give PCP requests a version that it
            // does not know, and turn its refusal into NAT-PMP's, which differs only in the version.
            shell(
                "nft add chain inet filter input '{ type filter hook input priority 0; }'
                 nft add rule inet filter input udp dport 5351 @ih,0,8 2 @ih,0,8 set 9 udp checksum set 0
                 nft add chain inet filter output '{ type filter hook output priority 0; }'
                 nft add rule inet filter output udp sport 5351 @ih,0,8 2 @ih,0,8 set 0 udp checksum set 0",
            );
        }
        let mut daemon = internet.command(Host::Router, "miniupnpd");
        let daemon = Logged::spawn(daemon.args(["-d", "-f", "/etc/miniupnpd.conf"]));
        let listens = if speaks == Speaks::Upnp { "ss -Hlun sport 1900" } else { "ss -Hlun sport 5351" };
        eventually("the router listens", async || !shell(listens).is_empty()).await;
        Self { internet, daemon }
    }

    pub fn open_ports(&self) -> usize {
        let rules = self.internet.shell(Host::Router, "nft list chain inet filter prerouting_miniupnpd");
        rules.matches("dnat").count()
    }
}

//! The server behind a real Caddy, as `deploy/Caddyfile` sets it up.

use flipshift_tests::{connect_from, prelude::*};

const CADDYFILE: &str = include_str!("../../../deploy/Caddyfile");

#[tokio::test]
async fn players_behind_a_cdn_have_limits_of_their_own_and_nobody_else_can_claim_to_be_one() {
    for (ranges, cdn_is_believed) in [("192.0.2.0/24 127.0.76.1/32", true), ("", false)] {
        let server = TestServer::with(|config| {
            config.limits.new_players_per_hour = 1;
            config.trusted_proxies = vec!["127.0.0.1".parse().unwrap()];
        })
        .await;
        let (address, home) = (own_address(), tempdir().unwrap());
        let site = CADDYFILE.replace("server:7420", &server.address.to_string());
        let options = format!("{{\nadmin off\ndefault_bind {}\n}}\n", address.ip());
        fs::write(home.path().join("Caddyfile"), options + &site).unwrap();
        let mut command = Command::new("caddy");
        command.arg("run").current_dir(&home).env("HOME", home.path()).env("FLIPSHIFT_CDN_RANGES", ranges);
        let caddy = Logged::spawn(command.env("FLIPSHIFT_DOMAIN", format!("http://{address}")));
        caddy.says("serving initial configuration").await;

        let is_welcome = async |host: u8, claimed: &str| {
            let (stream, url) =
                (connect_from([127, 0, 76, host], address).await, format!("ws://{address}/ws"));
            let mut client = Client::with_header(stream, &url, ("cf-connecting-ip", claimed)).await.unwrap();
            client.hello("Pupil", None).await["type"] == "welcome"
        };
        assert!(is_welcome(1, "2001:db8:1::1").await);
        assert_eq!(is_welcome(1, "2001:db8:2::1").await, cdn_is_believed);
        assert!(!is_welcome(1, "2001:db8:1::2").await, "that is the first one's network");
        assert!(is_welcome(2, "198.51.100.1").await);
        assert!(!is_welcome(2, "198.51.100.2").await);
    }
}

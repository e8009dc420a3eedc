//! All that `flipshift-server` exported at its first release.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;

use flipshift_protocol::{Record, ServerUrl};
use flipshift_server::{
    AddressRange, BackupError, Config, DatabaseUrl, DatabaseUrlError, Limits, Server, StartError,
    TransferError, VerifyError, back_up, export, import, verify,
};

fn config() {
    implements!(Config: Send + Sync + Clone + Debug);
    has_fields!(Config { data_dir: PathBuf, database: Option<DatabaseUrl>, node_address: Option<String>, public_url: Option<ServerUrl>, web_dir: Option<PathBuf>, trusted_proxies: Vec<AddressRange>, lobby: bool, chat: bool, create_key: Option<String>, limits: Limits });
    let _: fn(PathBuf) -> Config = Config::new;
}

fn limits() {
    implements!(Limits: Send + Sync + Clone + Debug + Default);
    has_fields!(Limits {
        rate_limited: bool,
        messages_per_second: u32,
        connections_per_address: u32,
        new_players_per_hour: u32,
        new_rooms_per_hour: u32,
        wrong_codes_per_hour: u32,
        records_per_hour: u32,
        rooms: usize,
        connections: usize,
        handshake_timeout: Duration,
        send_queue_bytes: usize
    });
}

fn address_range() {
    implements!(AddressRange: Send + Sync + Copy + Debug + Eq + FromStr<Err = &'static str>);
}

fn verify_error() {
    implements!(VerifyError: Send + Sync + Error);
}

fn backup_error() {
    implements!(BackupError: Send + Sync + Error);
}

fn server() {
    implements!(Server: Send + Sync);
    async fn start(config: Config) -> Result<Server, StartError> {
        Server::start(config).await
    }
    async fn listen(it: &Server, address: SocketAddr) -> Result<SocketAddr, StartError> {
        Server::listen(it, address).await
    }
    async fn serve_metrics(it: &Server, address: SocketAddr) -> Result<SocketAddr, StartError> {
        Server::serve_metrics(it, address).await
    }
    let _: fn(&Server) -> Option<ServerUrl> = Server::public_url;
    let _: fn(&Server) -> bool = Server::serves_browser_client;
    async fn shutdown(it: &Server) {
        Server::shutdown(it).await
    }
}

fn start_error() {
    implements!(StartError: Send + Sync + Error);
    let _: fn(&StartError) -> bool = StartError::is_port_in_use;
}

fn database_url() {
    implements!(DatabaseUrl: Send + Sync + Clone + FromStr<Err = DatabaseUrlError> + Display + Debug);
}

fn database_url_error() {
    implements!(DatabaseUrlError: Send + Sync + Error);
}

fn transfer_error() {
    implements!(TransferError: Send + Sync + Error);
}

fn other_items() {
    let _: fn(&Record) -> Result<usize, VerifyError> = verify;
    let _: fn(&Path, &Path) -> Result<(), BackupError> = back_up;
    let _: fn(&Config, &Path) -> Result<u64, TransferError> = export;
    let _: fn(&Config, &Path) -> Result<u64, TransferError> = import;
}

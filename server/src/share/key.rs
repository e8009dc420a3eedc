//! The key with which a data folder logs in to relays. Some relays derive the address from it, so it is kept.

use std::{error::Error, fs, io::Write, path::Path};

use flipshift_engine::room::Entropy;
use flipshift_protocol::Problem;
use russh::keys::{
    PrivateKey,
    ssh_key::{LineEnding, private::Ed25519Keypair},
};

use super::detail::root_cause;
use crate::{runtime::OsEntropy, store::NewFile};

const FILE: &str = "relay-key";

/// This blocks. A file that cannot be read is left alone, because a new key may mean a new address.
pub fn read_or_make(folder: &Path) -> Result<PrivateKey, Problem> {
    let path = folder.join(FILE);
    let key = || -> Result<PrivateKey, Box<dyn Error>> {
        if !path.try_exists()? {
            fs::create_dir_all(folder)?;
            make(&path)?;
        }
        let damaged = "it is damaged. Delete it to get a new one, and perhaps a new address";
        Ok(PrivateKey::from_openssh(fs::read(&path)?).map_err(|_| damaged)?)
    };
    let file = path.display().to_string();
    key().map_err(|cause| Problem::RelayKeyFile { file, detail: root_cause(&*cause) })
}

fn make(path: &Path) -> Result<(), Box<dyn Error>> {
    let mut seed = [0; 32];
    OsEntropy.fill(&mut seed);
    let file = NewFile::begin(path)?;
    let key = PrivateKey::from(Ed25519Keypair::from_seed(&seed));
    file.file().write_all(key.to_openssh(LineEnding::LF)?.as_bytes())?;
    Ok(file.finish()?)
}

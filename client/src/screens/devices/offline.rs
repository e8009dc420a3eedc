//! What these screens say while their server is out of reach.

use crate::screens::prelude::*;

pub fn notice(reach: &net::Reach, place: &ServerRef) -> Option<El> {
    reach.is_offline(place).then(|| problem(t!("devices-offline")))
}

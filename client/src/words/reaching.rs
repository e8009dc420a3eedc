//! How far a link reaches, why a server could not be reached, and what to check.

use flipshift_link::Place;
use flipshift_protocol::Reach;

pub fn link_copied(reach: Reach) -> &'static str {
    match reach {
        Reach::ThisComputer => "Link copied. It works on this computer only.",
        Reach::ThisNetwork => "Link copied. It works on this network.",
        Reach::Anyone => "Link copied",
    }
}

pub fn unreachable(place: &Place, cause: &str) -> String {
    let Place::Remote(url) = place else {
        return format!("The game's own server could not be used: {}.", cause.trim_end_matches('.'));
    };
    let advice = match url.reach() {
        Reach::ThisComputer => {
            "That address only works on the host's own computer, while Flipshift is open there."
        }
        Reach::ThisNetwork => {
            "Check that the host has Flipshift open and that you are on the same network. Most often, the host's firewall has to allow Flipshift."
        }
        Reach::Anyone => {
            "Check your connection, and that the host has Flipshift open and is still sharing it."
        }
    };
    format!("{url} could not be reached: {cause}.\n\n{advice}")
}

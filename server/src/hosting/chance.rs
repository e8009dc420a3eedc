//! Where the server's random numbers come from.

use flipshift_engine::room::Chance;

pub struct OsChance;

impl Chance for OsChance {
    fn fill(&self, bytes: &mut [u8]) {
        getrandom::fill(bytes).expect("the operating system has a source of randomness");
    }
}

/// 256 random bits, in hexadecimal.
pub fn secret(chance: &dyn Chance) -> String {
    format!("{:032x}{:032x}", chance.number(), chance.number())
}

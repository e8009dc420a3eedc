//! Checks a game's record in a file.

use std::{fs, path::Path};

use flipshift_protocol::Record;

use crate::{Outcome, say};

pub fn verify(file: &Path) -> Outcome {
    let name = file.display();
    let json = fs::read(file).map_err(|cause| format!("cannot read {name}: {cause}"))?;
    let record: Record =
        serde_json::from_slice(&json).map_err(|cause| format!("{name} is not a game's record: {cause}"))?;
    let shown = flipshift_server::verify(&record).map_err(|flaw| format!("{name} does not hold. {flaw}"))?;
    say(&format!(
        "The record holds: {shown} cards or tiles, {} steps and the result follow from its seed.\n\
         Compare its commitment with the one shown before the first move: {}",
        record.steps.len(),
        record.commitment,
    ));
    Ok(())
}

//! Checks a game's record in a file.

use std::{fs::File, io::BufReader, path::Path};

use encoding_rs_io::DecodeReaderBytesBuilder;
use flipshift_protocol::Record;

use crate::CommandResult;

pub fn verify(file: &Path) -> CommandResult<String> {
    let name = file.display();
    let bytes = File::open(file).map_err(|cause| format!("cannot read {name}: {cause}"))?;
    let text = DecodeReaderBytesBuilder::new().strip_bom(true).utf8_passthru(true).build(bytes);
    let record: Record = serde_json::from_reader(BufReader::new(text)).map_err(|cause| {
        if cause.is_io() {
            format!("cannot read {name}: {cause}")
        } else {
            format!("{name} is not a game's record: {cause}")
        }
    })?;
    let shown = flipshift_server::verify(&record).map_err(|flaw| format!("{name} does not hold. {flaw}"))?;
    Ok(format!(
        "The record holds: {shown} cards or tiles, {} steps and the result follow from its seed.\n\
         Compare its commitment with the one shown before the first move: {}",
        record.steps.len(),
        record.commitment,
    ))
}

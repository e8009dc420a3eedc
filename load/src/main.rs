//! The `flipshift-load` command: it starts servers on loopback, plays games of Memory against them
//! with the client's own link, checks what it is told, and reports.

mod flags;
mod report;
mod room;
mod run;
mod servers;
mod stats;

use std::process::ExitCode;

use clap::Parser;
use tokio::{runtime, task::LocalSet};

use crate::{flags::Flags, report::LoadReport};

type Fallible<T> = Result<T, Box<dyn std::error::Error>>;

fn main() -> ExitCode {
    let flags = Flags::parse();
    let is_clean = measure(&flags).inspect_err(|cause| eprintln!("error: {cause}")).is_ok_and(|report| {
        let json = || serde_json::to_string(&report).expect("a report has only string keys");
        println!("{}", if flags.json { json() } else { report.to_string() });
        report.is_clean()
    });
    if is_clean { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn measure(flags: &Flags) -> Fallible<LoadReport> {
    let (needed, allowed) = (2 * u64::from(flags.rooms) + 64, rlimit::increase_nofile_limit(u64::MAX)?);
    if needed > allowed {
        return Err(format!("{} rooms need {needed} open files; the limit is {allowed}", flags.rooms).into());
    }
    // One thread, so that the other cores are the server's.
    let runtime = runtime::Builder::new_current_thread().enable_all().build()?;
    LocalSet::new().block_on(&runtime, run::run(flags))
}

//! `bind WASM FOLDER` writes a module's JavaScript glue, and `bind-script` does that for a worker, which can import
//! nothing. `brotli LEVEL` compresses its input.

use std::{env, error::Error, io};

use brotli::{BrotliCompress, enc::BrotliEncoderParams};
use wasm_bindgen_cli_support::Bindgen;

/// The largest that every browser takes.
const WINDOW_BITS: i32 = 24;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [command @ ("bind" | "bind-script"), module, folder] => Bindgen::new()
            .input_path(module)
            .web(command == "bind")?
            .no_modules(command == "bind-script")?
            .typescript(false)
            .omit_default_module_path(command == "bind-script")
            .remove_name_section(true)
            .remove_producers_section(true)
            .generate(folder)?,
        ["brotli", level] => {
            let settings =
                BrotliEncoderParams { quality: level.parse()?, lgwin: WINDOW_BITS, ..Default::default() };
            BrotliCompress(&mut io::stdin().lock(), &mut io::stdout().lock(), &settings)?;
        }
        _ => return Err("usage: flipshift-web-tool bind[-script] WASM FOLDER | brotli LEVEL".into()),
    }
    Ok(())
}

//! `bind WASM FOLDER` writes a module's JavaScript glue, and `brotli LEVEL` compresses its input.

use std::{env, error::Error, io};

use brotli::{BrotliCompress, enc::BrotliEncoderParams};
use wasm_bindgen_cli_support::Bindgen;

/// The largest that every browser takes.
const WINDOW_BITS: i32 = 24;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["bind", module, folder] => Bindgen::new()
            .input_path(module)
            .web(true)?
            .typescript(false)
            .omit_default_module_path(false)
            .remove_name_section(true)
            .remove_producers_section(true)
            .generate(folder)?,
        ["brotli", level] => {
            let settings =
                BrotliEncoderParams { quality: level.parse()?, lgwin: WINDOW_BITS, ..Default::default() };
            BrotliCompress(&mut io::stdin().lock(), &mut io::stdout().lock(), &settings)?;
        }
        _ => return Err("usage: flipshift-web-tool bind WASM FOLDER | brotli LEVEL".into()),
    }
    Ok(())
}

//! Rewrites a module so that it compresses better, and does just the same.
//!
//! Its functions are sorted by name. That puts the instances of a generic function side by side, where even gzip's
//! short window finds what they share. Its imports get short names, and its custom sections are dropped.

use std::{collections::HashMap, convert::Infallible};

use wasm_encoder::{
    CodeSection, FunctionSection, ImportSection, Module,
    reencode::{Error, Reencode},
};
use wasmparser::{
    CodeSectionReader, CustomSectionReader, FunctionSectionReader, ImportSectionReader, KnownCustom, Name,
    Parser, Payload, TypeRef,
};

use crate::Result;

/// `wasm-bindgen` ends each import that has this prefix in a hash, so the glue holds its name nowhere else.
const HASHED_PREFIX: &str = "__wbg_";

pub struct Compacted {
    pub module: Vec<u8>,
    pub glue: String,
}

pub fn rewrite(wasm: &[u8], glue: String) -> Result<Compacted> {
    let (imported, order) = order_by_name(wasm)?;
    let mut new_indices: Vec<u32> = (0..).take(imported + order.len()).collect();
    for (place, old) in order.iter().enumerate() {
        new_indices[imported + old] = u32::try_from(imported + place)?;
    }
    let (mut rewriter, mut module) = (Rewriter { order, new_indices, glue }, Module::new());
    rewriter.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(Compacted { module: module.finish(), glue: rewriter.glue })
}

/// Returns the number of imported functions, and the positions of the module's own functions in their new order.
fn order_by_name(wasm: &[u8]) -> Result<(usize, Vec<usize>)> {
    let (mut imported, mut bodies, mut names) = (0, Vec::new(), HashMap::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(section) => {
                for import in section.into_imports() {
                    imported += usize::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            Payload::CustomSection(section) if let KnownCustom::Name(kinds) = section.as_known() => {
                for kind in kinds {
                    let Name::Function(namings) = kind? else { continue };
                    for naming in namings {
                        let naming = naming?;
                        names.insert(naming.index as usize, generic_name(naming.name));
                    }
                }
            }
            _ => {}
        }
    }
    let mut order: Vec<usize> = (0..bodies.len()).collect();
    order.sort_by_key(|&old| (names.get(&(imported + old)), bodies[old].len(), bodies[old]));
    Ok((imported, order))
}

/// Drops the hash that tells the instances of a generic function apart.
fn generic_name(name: &str) -> String {
    let name = rustc_demangle::demangle(name).to_string();
    let is_hash = |text: &str| text.get(..16).is_some_and(|it| it.bytes().all(|it| it.is_ascii_hexdigit()));
    name.rsplit_once("::h").filter(|(_, hash)| is_hash(hash)).map_or(&*name, |(generic, _)| generic).into()
}

struct Rewriter {
    order: Vec<usize>,
    new_indices: Vec<u32>,
    glue: String,
}

type Rewritten<T = ()> = std::result::Result<T, Error>;

impl Reencode for Rewriter {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Rewritten<u32> {
        Ok(self.new_indices[old as usize])
    }

    fn parse_import_section(&mut self, out: &mut ImportSection, section: ImportSectionReader) -> Rewritten {
        for (number, import) in section.into_imports().enumerate() {
            let import = import?;
            let mut name = import.name.to_owned();
            if name.starts_with(HASHED_PREFIX) {
                name = format!("${number}");
                self.glue = self.glue.replace(import.name, &name);
            }
            out.import(import.module, &name, self.entity_type(import.ty)?);
        }
        Ok(())
    }

    fn parse_function_section(
        &mut self,
        out: &mut FunctionSection,
        section: FunctionSectionReader,
    ) -> Rewritten {
        let types = section.into_iter().collect::<wasmparser::Result<Vec<_>>>()?;
        self.order.iter().for_each(|&old| _ = out.function(types[old]));
        Ok(())
    }

    fn parse_code_section(&mut self, out: &mut CodeSection, section: CodeSectionReader) -> Rewritten {
        let bodies = section.into_iter().collect::<wasmparser::Result<Vec<_>>>()?;
        self.order.clone().into_iter().try_for_each(|old| self.parse_function_body(out, bodies[old].clone()))
    }

    fn parse_custom_section(&mut self, _: &mut Module, _: CustomSectionReader) -> Rewritten {
        Ok(())
    }
}

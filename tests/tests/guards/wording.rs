//! No words reach the screen without passing through Fluent, and the source asks only for what English has.

use std::{collections::BTreeSet, fs, path::Path};

use syn::{
    Attribute, Expr, ExprMethodCall, ItemMod, Lit, LitStr, Macro, Token,
    parse::ParseStream,
    punctuated::Punctuated,
    token::{Brace, Paren},
    visit::{self, Visit},
};

use crate::{languages::messages_of, sources, workspace};

/// The arguments of these calls and macros are never shown to a player.
const UNSEEN_CALLS: [&str; 3] = ["expect", "key", "strip_prefix"];
const UNSEEN_MACROS: [&str; 5] = ["error", "warn", "assert", "panic", "unreachable"];

/// The strings in these files are for the system, a browser or HTTP, or are key names, SVG or stored values.
const NOT_FOR_THE_SCREEN: [&str; 14] = [
    "client/src/language/",
    "client/src/net/api/",
    "client/src/platform/",
    "client/src/prefs/names.rs",
    "client/src/theme/card_back.rs",
    "client/src/theme/clip_face.rs",
    "client/src/theme/lookalikes.rs",
    "client/src/theme/photo.rs",
    "client/src/theme/pictures.rs",
    "client/src/theme/svg.rs",
    "client/src/theme/table/",
    "client/src/ui/bridge/",
    "client/src/ui/input.rs",
    "tests.rs",
];

/// The game's name, and how a server titles the deal of the day.
const UNTRANSLATED: [&str; 2] = ["Flipshift", "Deal of "];

#[derive(Default)]
struct Wording {
    /// Each `t!`, with the variables that it gives.
    asked: Vec<(String, BTreeSet<String>)>,
    literals: Vec<String>,
}

fn is_test(path: &Path) -> bool {
    path.to_string_lossy().ends_with("tests.rs")
}

fn literal(expression: &Expr) -> Option<String> {
    let Expr::Lit(syn::ExprLit { lit: Lit::Str(text), .. }) = expression else { return None };
    Some(text.value())
}

impl Wording {
    fn of(path: &Path) -> Self {
        let mut wording = Self::default();
        wording.visit_file(&syn::parse_file(&fs::read_to_string(path).unwrap()).unwrap());
        wording
    }

    /// Finds the strings in a macro whose arguments are not expressions.
    fn take_literals(&mut self, input: ParseStream) -> syn::Result<()> {
        while !input.is_empty() {
            if input.peek(LitStr) {
                self.visit_lit_str(&input.parse()?);
            } else if input.fork().parse::<Macro>().is_ok() {
                self.visit_macro(&input.parse()?);
            } else if input.peek(Paren) {
                let inside;
                syn::parenthesized!(inside in input);
                self.take_literals(&inside)?;
            } else if input.peek(Brace) {
                let inside;
                syn::braced!(inside in input);
                self.take_literals(&inside)?;
            } else {
                input.step(|cursor| Ok(((), cursor.token_tree().unwrap().1)))?;
            }
        }
        Ok(())
    }
}

impl Visit<'_> for Wording {
    fn visit_attribute(&mut self, _: &Attribute) {}

    fn visit_item_mod(&mut self, module: &ItemMod) {
        if module.ident != "tests" {
            visit::visit_item_mod(self, module);
        }
    }

    fn visit_lit_str(&mut self, text: &LitStr) {
        self.literals.push(text.value());
    }

    fn visit_expr_method_call(&mut self, call: &ExprMethodCall) {
        if UNSEEN_CALLS.iter().any(|name| call.method == name) {
            self.visit_expr(&call.receiver);
        } else {
            visit::visit_expr_method_call(self, call);
        }
    }

    fn visit_macro(&mut self, call: &Macro) {
        if UNSEEN_MACROS.iter().any(|name| call.path.is_ident(name)) {
            return;
        }
        let Ok(arguments) = call.parse_body_with(Punctuated::<Expr, Token![,]>::parse_terminated) else {
            return call.parse_body_with(|input: ParseStream| self.take_literals(input)).unwrap();
        };
        if call.path.is_ident("t") {
            let name = |argument: &Expr| {
                let Expr::Assign(given) = argument else { return None };
                let Expr::Path(name) = &*given.left else { return None };
                name.path.get_ident().map(ToString::to_string)
            };
            self.asked.push((literal(&arguments[0]).unwrap(), arguments.iter().filter_map(name).collect()));
        }
        arguments.iter().skip(usize::from(call.path.is_ident("t"))).for_each(|it| self.visit_expr(it));
    }
}

/// A capitalised word, or any word beside a space or a variable in braces.
fn reads_as_words(text: &str) -> bool {
    let outside_braces = text.split('{').map(|part| part.split_once('}').map_or(part, |(_, rest)| rest));
    let text: Vec<char> = outside_braces.collect::<Vec<_>>().join("").chars().collect();
    text.windows(3).any(|three| match *three {
        [first, second, ' '] | [' ', first, second] => first.is_alphabetic() && second.is_alphabetic(),
        [first, second, _] => first.is_uppercase() && second.is_lowercase(),
        _ => false,
    })
}

#[test]
fn no_words_reach_the_screen_without_passing_through_fluent() {
    assert!(["Back", "{count} pairs", "par {par}"].into_iter().all(reads_as_words));
    let mut raw = Vec::new();
    for path in sources(&workspace().join("client/src")) {
        if !NOT_FOR_THE_SCREEN.iter().any(|part| path.to_str().unwrap().contains(part)) {
            let words = Wording::of(&path).literals.into_iter();
            let words = words.filter(|it| reads_as_words(it) && !UNTRANSLATED.contains(&it.as_str()));
            raw.extend(words.map(|words| format!("{}: {words}", path.display())));
        }
    }
    assert!(raw.is_empty(), "{raw:#?}");
}

/// The protocol's own tests match the `reason-` messages with its `Problem`.
#[test]
fn english_has_every_message_that_the_source_uses_and_no_others() {
    let (english, mut used, mut flaws) = (messages_of("en"), BTreeSet::new(), Vec::new());
    let crates = ["client", "decks", "engine", "host", "link", "protocol", "server"];
    let paths = crates.iter().flat_map(|name| sources(&workspace().join(name).join("src")));
    for wording in paths.filter(|path| !is_test(path)).map(|path| Wording::of(&path)) {
        for (key, given) in wording.asked {
            if english.get(&key).is_none_or(|placeholders| placeholders.variables() != given) {
                flaws.push(format!("{key} with {given:?} is not in en.ftl"));
            }
            used.insert(key);
        }
        used.extend(wording.literals);
    }
    used.extend(english.values().flat_map(|placeholders| placeholders.messages.clone()));
    let is_read_elsewhere =
        |key: &str| ["page-", "reason-", "language-name"].iter().any(|it| key.starts_with(it));
    let unused = english.keys().filter(|key| !used.contains(*key) && !is_read_elsewhere(key));
    flaws.extend(unused.map(|key| format!("nothing uses {key}")));
    assert!(flaws.is_empty(), "{flaws:#?}");
}

/// English often has one word where other languages have two, so someone must have looked at each second use.
#[test]
fn a_message_that_two_files_use_has_been_checked_to_mean_the_same_in_both() {
    let checked: BTreeSet<&str> = include_str!("meanings.txt").lines().collect();
    let (mut seen, mut unchecked) = (BTreeSet::new(), BTreeSet::new());
    for path in sources(&workspace().join("client/src")).iter().filter(|path| !is_test(path)) {
        let keys: BTreeSet<String> = Wording::of(path).asked.into_iter().map(|(key, _)| key).collect();
        unchecked.extend(keys.into_iter().filter(|it| !seen.insert(it.clone()) && !checked.contains(&**it)));
    }
    assert!(unchecked.is_empty(), "split these by meaning, or add them to meanings.txt: {unchecked:#?}");
}

//! Every language has what English has.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
};

use flipshift_protocol::ENGLISH_REASONS;
use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey},
    parser::parse,
};

use crate::workspace;

const PLURAL_FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// The variables and variants that a message has, including those of the messages that it quotes.
#[derive(Debug, Default)]
pub struct Placeholders {
    shown: BTreeSet<String>,
    /// The variables that only choose between variants, which a language without plurals can do without.
    selectors: BTreeSet<String>,
    /// The variants that are not plural forms, such as `left` and `right`.
    variants: BTreeSet<String>,
    pub messages: BTreeSet<String>,
}

type Messages = BTreeMap<String, Pattern<String>>;

impl Placeholders {
    pub fn variables(&self) -> BTreeSet<String> {
        &self.shown | &self.selectors
    }

    fn add(&mut self, pattern: &Pattern<String>, all: &Messages) {
        for element in &pattern.elements {
            let PatternElement::Placeable { expression } = element else { continue };
            match expression {
                Expression::Inline(InlineExpression::VariableReference { id }) => {
                    self.shown.insert(id.name.clone());
                }
                Expression::Inline(InlineExpression::MessageReference { id, .. }) => {
                    self.messages.insert(id.name.clone());
                    self.add(all.get(&id.name).unwrap_or_else(|| panic!("there is no {}", id.name)), all);
                }
                Expression::Select { selector: InlineExpression::VariableReference { id }, variants } => {
                    self.selectors.insert(id.name.clone());
                    for variant in variants {
                        if let VariantKey::Identifier { name } = &variant.key
                            && !PLURAL_FORMS.contains(&name.as_str())
                        {
                            self.variants.insert(name.clone());
                        }
                        self.add(&variant.value, all);
                    }
                }
                Expression::Inline(InlineExpression::StringLiteral { .. }) => {}
                other => panic!("the game has no terms or functions: {other:?}"),
            }
        }
    }
}

/// A language's messages. The English of refusals is in `protocol/en.ftl`.
fn file(tag: &str) -> String {
    let own = fs::read_to_string(workspace().join(format!("client/languages/{tag}.ftl"))).unwrap();
    if tag == "en" { own + ENGLISH_REASONS } else { own }
}

fn tags() -> Vec<String> {
    let files = fs::read_dir(workspace().join("client/languages")).unwrap().map(|it| it.unwrap().path());
    files.map(|path| path.file_stem().unwrap().to_str().unwrap().to_owned()).collect()
}

pub fn messages_of(tag: &str) -> BTreeMap<String, Placeholders> {
    let mut all = Messages::new();
    for entry in parse(file(tag)).unwrap_or_else(|(_, flaws)| panic!("{tag}: {flaws:?}")).body {
        if let Entry::Message(message) = entry {
            let key = message.id.name;
            assert!(all.insert(key.clone(), message.value.unwrap()).is_none(), "{tag} has {key} twice");
        }
    }
    let placeholders = |pattern| {
        let mut placeholders = Placeholders::default();
        placeholders.add(pattern, &all);
        placeholders
    };
    all.iter().map(|(key, pattern)| (key.clone(), placeholders(pattern))).collect()
}

#[test]
fn no_language_lacks_a_key_a_variable_or_a_variant() {
    let (english, mut flaws) = (messages_of("en"), Vec::new());
    assert!(tags().len() >= 8);
    for tag in tags() {
        let mut other = messages_of(&tag);
        for (key, wanted) in &english {
            let fits = |it: &Placeholders| {
                it.shown.is_superset(&wanted.shown)
                    && it.variables().is_subset(&wanted.variables())
                    && it.variants == wanted.variants
            };
            let found = other.remove(key);
            if !found.as_ref().is_some_and(fits) {
                flaws.push(format!("{tag}: {key} is {found:?}, and should be like {wanted:?}"));
            }
        }
        flaws.extend(other.keys().map(|key| format!("{tag}: English has no {key}")));
    }
    assert!(flaws.is_empty(), "{flaws:#?}");
}

#[test]
fn the_loading_page_s_messages_are_plain_lines_and_translations_say_who_made_them() {
    for tag in tags() {
        let file = file(&tag);
        for (key, placeholders) in messages_of(&tag).iter().filter(|(key, _)| key.starts_with("page-")) {
            let line = file.lines().find(|line| line.starts_with(&format!("{key} = "))).unwrap();
            let is_plain = line.matches('{').count() == line.matches("{ $").count();
            assert!(is_plain && placeholders.selectors.is_empty(), "{tag}: {key}");
        }
        assert!(file.starts_with("### "), "{tag} has no heading");
    }
}

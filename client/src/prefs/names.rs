//! Names for players who have not chosen one.

/// Profiles without `suggested_name` may hold a generated name, made of one of these moods and one animal.
const MOODS: [&str; 12] = [
    "Brave", "Clever", "Swift", "Lucky", "Merry", "Sunny", "Witty", "Bold", "Calm", "Keen", "Jolly", "Nimble",
];
const ANIMALS: [&str; 12] =
    ["Otter", "Fox", "Owl", "Panda", "Koala", "Lynx", "Robin", "Seal", "Hare", "Gecko", "Wren", "Llama"];

pub fn suggest_name() -> String {
    let names = t!("suggested-names");
    fastrand::choice(names.split(',').collect::<Vec<_>>()).unwrap_or_default().trim().to_owned()
}

pub(super) fn is_first_suggestion(name: &str) -> bool {
    name.split_once(' ').is_some_and(|(mood, animal)| MOODS.contains(&mood) && ANIMALS.contains(&animal))
}

//! Names for players who have not chosen one.

const MOODS: [&str; 12] = [
    "Brave", "Clever", "Swift", "Lucky", "Merry", "Sunny", "Witty", "Bold", "Calm", "Keen", "Jolly", "Nimble",
];
const ANIMALS: [&str; 12] =
    ["Otter", "Fox", "Owl", "Panda", "Koala", "Lynx", "Robin", "Seal", "Hare", "Gecko", "Wren", "Llama"];

pub fn suggest_name() -> String {
    format!("{} {}", MOODS[fastrand::usize(..MOODS.len())], ANIMALS[fastrand::usize(..ANIMALS.len())])
}

pub(super) fn is_suggestion(name: &str) -> bool {
    name.split_once(' ').is_some_and(|(mood, animal)| MOODS.contains(&mood) && ANIMALS.contains(&animal))
}

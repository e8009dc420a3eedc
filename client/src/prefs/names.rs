//! Names and pictures for people who have not chosen any.

use flipshift_protocol::Avatar;

use crate::theme::avatars;

/// Profiles without `suggested_name` may hold a generated name, made of one of these moods and one animal.
const MOODS: [&str; 12] = [
    "Brave", "Clever", "Swift", "Lucky", "Merry", "Sunny", "Witty", "Bold", "Calm", "Keen", "Jolly", "Nimble",
];
const ANIMALS: [&str; 12] =
    ["Otter", "Fox", "Owl", "Panda", "Koala", "Lynx", "Robin", "Seal", "Hare", "Gecko", "Wren", "Llama"];

/// A name and its animal, which is none of those that are `taken` while there are others.
pub(super) fn suggest(taken: &[Avatar]) -> (String, Avatar) {
    let (all, animals) = (t!("suggested-names"), animal_names());
    let names: Vec<_> = all.split(',').map(str::trim).collect();
    let has_free_animal = |name: &&str| animal_in(name, &animals).is_some_and(|it| !taken.contains(&it));
    let fitting: Vec<_> = names.iter().copied().filter(has_free_animal).collect();
    let name = fastrand::choice(fitting).or_else(|| fastrand::choice(names)).unwrap_or_default();
    (name.to_owned(), picture_for(name, taken))
}

/// A suggested name that mentions this animal, or else what the animal is called.
pub fn name_for(picture: Avatar) -> String {
    let (all, animals) = (t!("suggested-names"), animal_names());
    let fitting: Vec<_> = all.split(',').filter(|name| animal_in(name, &animals) == Some(picture)).collect();
    fastrand::choice(fitting).map_or_else(|| avatars::name(picture), |name| name.trim().to_owned())
}

/// The animal that `name` mentions if that is free, or else the one that others see for that name, or any.
pub(super) fn picture_for(name: &str, taken: &[Avatar]) -> Avatar {
    let free: Vec<_> = avatars::all().filter(|it| !taken.contains(it)).collect();
    let named = animal_in(name, &animal_names()).filter(|it| free.contains(it));
    let usual = avatars::for_name(name);
    named.or(free.contains(&usual).then_some(usual)).or_else(|| fastrand::choice(free)).unwrap_or(usual)
}

fn animal_names() -> Vec<(Avatar, String)> {
    avatars::all().map(|avatar| (avatar, avatars::name(avatar))).collect()
}

/// One animal's name may be a part of another's, so the longest counts.
fn animal_in(name: &str, animals: &[(Avatar, String)]) -> Option<Avatar> {
    animals.iter().filter(|it| name.contains(&it.1)).max_by_key(|it| it.1.len()).map(|it| it.0)
}

pub(super) fn is_first_suggestion(name: &str) -> bool {
    name.split_once(' ').is_some_and(|(mood, animal)| MOODS.contains(&mood) && ANIMALS.contains(&animal))
}

//! Typing a pair, and fixing or removing one.

use bevy::prelude::*;
use flipshift_protocol::{Card, Deck, Pair, PictureFile, Side, tidy};

use super::{
    draft::{Draft, Editing, change},
    pairs::PAIRS_A_PAGE,
};
use crate::{
    platform::Wanted,
    screens::dialog::{self, Dialog, Open},
    theme::icons,
    ui::{Action, Announcement, Art, El, Page, Role, action, column, row, widgets::*},
};

const CARD: Vec2 = Vec2::new(80.0, 96.0);

fn blank() -> Card<PictureFile> {
    Card::new(None, String::new())
}

fn begin(draft: &mut Draft, index: Option<usize>) {
    let mut pair =
        index.and_then(|index| draft.deck.pairs.get(index).cloned()).unwrap_or(Pair::twins(blank()));
    if pair.a == pair.b {
        pair.b = blank();
    }
    draft.picture_problem = None;
    draft.editing = Some(Editing { serial: fastrand::u64(..), index, pair, choosing: Side::A });
}

/// With no `index`, for one new pair after another.
pub fn open(index: Option<usize>) -> Action {
    let begin = change(move |draft| begin(draft, index));
    action(move |world| {
        begin(world);
        dialog::show(world, Dialog::Pair);
    })
}

fn edit(change_it: impl Fn(&mut Editing) + Send + Sync + 'static) -> Action {
    change(move |draft| draft.editing.iter_mut().for_each(&change_it))
}

pub fn view(world: &World, draft: &Draft) -> Option<(String, El)> {
    let editing = draft.editing.as_ref()?;
    let is_ready = !editing.pair.a.is_blank() && !draft.is_busy();
    let (title, label) = if editing.index.is_some() {
        (t!("change-the-pair"), t!("done"))
    } else {
        (t!("type-a-pair"), t!("add-the-pair"))
    };
    let remove = editing.index.map(|index| {
        let remove = change(move |draft| {
            draft
                .deck
                .pairs
                .extract_if(index..(index + 1).min(draft.deck.pairs.len()), |_| true)
                .for_each(drop)
        });
        let remove = action(move |world| {
            remove(world);
            dialog::close(world);
        });
        button(Tone::Plain, None, t!("remove-the-pair"), remove).grow()
    });

    let form = column(10.0)
        .key(editing.serial)
        .children(Side::BOTH.map(|side| side_form(world, draft, editing, side)))
        .child(draft.sending.map(|share| progress(t!("adding-picture"), share)))
        .child(world.resource::<Open>().problem.as_ref().or(draft.picture_problem.as_ref()).map(problem))
        .child(
            row(8.0)
                .child(remove)
                .child(button(Tone::Primary, None, label, is_ready.then(|| action(submit))).grow()),
        );
    Some((title, column(0.0).child(form)))
}

fn side_form(world: &World, draft: &Draft, editing: &Editing, side: Side) -> El {
    let card = editing.pair.side(side);
    let shown = if card.is_blank() { &editing.pair.a } else { card };
    let art = match shown.is_blank() {
        true => Art { name: String::new(), image: None },
        false => draft.art(shown, editing.index.unwrap_or(draft.deck.pairs.len()) + 1),
    };
    let name = if side == Side::A { t!("first-card") } else { t!("second-card") };
    let placeholder = match (&card.picture, side) {
        (Some(_), _) => t!("describe-picture"),
        (None, Side::A) => t!("word-or-question"),
        (None, Side::B) => t!("its-match"),
    };
    let entry = field(&name, &card.text, placeholder, move |world, text| {
        let text: String = text.chars().take(Deck::MOST_CARD_CHARACTERS).collect();
        edit(move |editing| editing.pair.side_mut(side).text.clone_from(&text))(world);
    });
    let picture = match card.picture {
        Some(_) => button(
            Tone::Plain,
            Some(icons::CLOSE),
            t!("no-picture"),
            edit(move |it| it.pair.side_mut(side).picture = None),
        ),
        None => {
            button(Tone::Plain, Some(icons::PHOTO), t!("use-a-picture"), edit(move |it| it.choosing = side))
                .role(Role::Page(Page::Choose(Wanted::Photo)))
        }
    };
    let label = if card.picture.is_some() {
        t!("card-no-picture", card = name)
    } else {
        t!("card-use-picture", card = name)
    };
    // Only for a new pair, as a phone's keyboard would hide the rest from someone who came to remove one.
    let entry = entry.on(action(submit)).when(side == Side::A && editing.index.is_none(), El::preferred);
    row(10.0)
        .child(art.card(world.resource(), CARD))
        .child(column(8.0).grow().child(entry).child(picture.called(label)))
}

fn submit(world: &mut World) {
    let Some(draft) = world.get_resource_mut::<Draft>().filter(|draft| !draft.is_busy()).map(Mut::into_inner)
    else {
        return;
    };
    let Some(Editing { index, pair, .. }) = &draft.editing else { return };
    let [a, b] = [&pair.a, &pair.b].map(|card| Card::new(card.picture.clone(), tidy(&card.text)));
    if a.is_blank() {
        return;
    }
    let (index, pair) = (*index, if b.is_blank() { Pair::twins(a) } else { Pair { a, b } });
    let has_picture = |pair: &Pair<PictureFile>| pair.pictures().next().is_some();
    let others =
        || draft.deck.pairs.iter().enumerate().filter(|(at, _)| Some(*at) != index).map(|(_, it)| it);
    if others().count() >= Deck::MOST_PAIRS
        || has_picture(&pair) && others().filter(|it| has_picture(it)).count() >= Deck::MOST_PICTURE_PAIRS
    {
        let why = t!("deck-is-full");
        return world
            .get_resource_mut::<Open>()
            .into_iter()
            .for_each(|mut open| open.problem = Some(why.clone()));
    }
    if let Some(old) = index.and_then(|index| draft.deck.pairs.get_mut(index)) {
        *old = pair;
        return dialog::close(world);
    }
    draft.page = draft.deck.pairs.len() / PAIRS_A_PAGE;
    draft.deck.pairs.push(pair);
    let said = t!("pair-added", number = draft.deck.pairs.len());
    begin(draft, None);
    world.write_message(Announcement(said));
}

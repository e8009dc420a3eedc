//! Typing a pair, and fixing or removing one. What was typed stays when the form is closed.

use super::{Draft, content::PairForm, pair_grid::PAIRS_A_PAGE, progress};
use crate::{platform::FileKind, screens::prelude::*, ui::Focus};

const CARD: Vec2 = Vec2::new(80.0, 96.0);

fn begin(draft: &mut Draft, index: Option<usize>) {
    (draft.open_form, draft.form_problem) = (draft.content.form_for(index), None);
}

/// Opens the form for a pair. With no `index`, it takes one new pair after another.
pub fn open(index: Option<usize>) -> Action {
    both(Draft::edit(move |draft| begin(draft, index)), dialog::open(view))
}

pub fn current(draft: &Draft) -> Option<&PairForm> {
    draft.content.forms.iter().find(|form| form.serial == draft.open_form)
}

fn edit(change_it: impl Fn(&mut PairForm) + Send + Sync + 'static) -> Action {
    Draft::edit(move |draft| {
        draft.content.forms.iter_mut().filter(|it| it.serial == draft.open_form).for_each(&change_it)
    })
}

fn name_of(side: Side) -> String {
    if side == Side::A { t!("first-card") } else { t!("second-card") }
}

pub fn view(draft: Res<Draft>, viewport: Res<Viewport>) -> Option<(String, El)> {
    let (draft, form) = (&*draft, current(&draft)?);
    let is_awaited = draft.content.is_awaited(form);
    let is_ready = !form.pair.a.is_blank() && !is_awaited;
    let (title, label) = match form.index {
        Some(_) => (t!("change-the-pair"), t!("done")),
        None => (t!("type-a-pair"), t!("add-the-pair")),
    };
    let remove = form.index.map(|index| {
        let serial = form.serial;
        let remove = Draft::edit(move |draft| {
            // The second tap of a double tap must not remove the next pair.
            if current(draft).is_some_and(|form| form.serial == serial) {
                draft.content.remove_pair(index);
            }
        });
        plain_button(t!("remove-the-pair"), both(remove, dialog::close())).grow()
    });

    let why_not = draft.form_problem.as_ref().or(draft.problem.as_ref().filter(|_| draft.key.is_some()));
    let submit = button(Tone::Primary, None, label, is_ready.then(|| action(submit)));
    let content = column(10.0)
        .key(form.serial)
        .children(Side::BOTH.map(|side| side_form(&viewport, draft, form, side)))
        .child(progress::of_files(draft).filter(|_| is_awaited))
        .child(why_not.map(problem))
        .child(row(8.0).child(remove).child(submit.grow()));
    Some((title, column(0.0).child(content)))
}

fn side_form(viewport: &Viewport, draft: &Draft, form: &PairForm, side: Side) -> El {
    let (card, name) = (form.pair.side(side), name_of(side));
    let shown = if card.is_blank() { &form.pair.a } else { card };
    let art = match shown.is_blank() {
        true => CardArt { name: String::new(), image: None, language: None },
        false => draft.art(shown, form.index.unwrap_or(draft.content.pairs.len()) + 1),
    };
    let placeholder = match (&card.picture, side) {
        (Some(_), _) => t!("describe-picture"),
        (None, Side::A) => t!("word-or-question"),
        (None, Side::B) => t!("its-match"),
    };
    let write = move |text: &str| {
        let text: String = text.chars().take(Deck::MAX_CARD_CHARACTERS).collect();
        edit(move |form| form.pair.side_mut(side).text.clone_from(&text))
    };
    let entry = field(&name, &card.text, placeholder, move |world, text| write(&text)(world));
    let suggestion = draft.content.suggestion(card).map(|words| {
        button(Tone::Plain, Some(icons::PENCIL), t!("use-suggestion", words = words), write(words))
    });
    let (clear, choose) =
        (edit(move |it| it.pair.side_mut(side).picture = None), edit(move |it| it.choosing = side));
    let picture = match card.picture {
        Some(_) => button(Tone::Plain, Some(icons::CLOSE), t!("no-picture"), clear)
            .spoken_as(t!("card-no-picture", card = name)),
        None => button(Tone::Plain, Some(icons::PHOTO), t!("use-a-picture"), choose)
            .role(Role::System(SystemAction::Choose(FileKind::Photo)))
            .spoken_as(t!("card-use-picture", card = name)),
    };
    let on_enter = match side {
        Side::A => Focus::on_field(name_of(Side::B)),
        Side::B => action(submit),
    };
    // Only a new pair's field takes the focus, because a phone's keyboard would hide the Remove button.
    let entry = entry.on(on_enter).when(side == Side::A && form.index.is_none(), El::preferred);
    let controls = column(8.0).grow().child(entry).child(suggestion).child(picture);
    row(10.0).child(art.card(viewport, CARD)).child(controls)
}

fn submit(mut draft: ResMut<Draft>, mut commands: Commands) {
    let Some(form) = current(&draft).filter(|form| !draft.content.is_awaited(form)) else { return };
    let (serial, index, Some(pair)) = (form.serial, form.index, form.finished()) else {
        return commands.run(Focus::on_field(name_of(Side::A)));
    };
    draft.form_problem = draft.content.require_room(std::slice::from_ref(&pair), index).err();
    if draft.form_problem.is_some() {
        return;
    }
    draft.content.drop_form(serial);
    if let Some(old) = index.and_then(|index| draft.content.pairs.get_mut(index)) {
        *old = pair;
        return commands.run(dialog::close());
    }
    draft.page = draft.content.pairs.len() / PAIRS_A_PAGE;
    draft.content.pairs.push(pair);
    commands.write_message(Announcement(t!("pair-added", number = draft.content.pairs.len())));
    begin(&mut draft, None);
}

//! The ways to play a deck.

use super::{GAP, plain};
use crate::screens::{prelude::*, setup, share};

/// Whether the page offers Shift Memory. The person's usual game changes only once they play.
#[derive(Resource, Default)]
pub struct IsShift(pub bool);

pub fn offer_last_mode(prefs: Res<Prefs>, mut is_shift: ResMut<IsShift>) {
    is_shift.0 = matches!(prefs.me.game.rules, Rules::Shift(_));
}

fn rules(is_shift: bool, cards: CardRules) -> Rules {
    if is_shift { Rules::Shift(CardRules { pairs_stay: false, ..cards }) } else { Rules::Memory(cards) }
}

pub fn view(link: DeckLink, is_shift: bool, viewport: &Viewport) -> El {
    let modes = [false, true].map(|mode| {
        let choose = edit(move |is_shift: &mut IsShift| is_shift.0 = mode);
        short_choice(games::title(&rules(mode, default())), mode == is_shift, choose)
    });
    let choose = action(move |page: Res<DeckPage>, cache: Res<DeckCache>, mut prefs: ResMut<Prefs>| {
        let Some(deck) = cache.loaded(link) else { return };
        let last = Some(prefs.me.game.clone()).filter(|game| game.rules.cards().is_some());
        let mut game = last.unwrap_or(Settings::new(Rules::Memory(default())));
        let mut cards = game.rules.cards().cloned().unwrap_or_default();
        setup::cards::use_deck(&mut cards, deck.id, deck.most_pairs, deck.has_words());
        cards.split = deck.sides_differ();
        game.rules = rules(is_shift, cards);
        prefs.me.choose_game(game, &page.place);
    });
    let invite = both(choose.clone(), action(invite));
    let friend = button(Tone::Primary, Some(icons::FRIENDS), t!("play-a-friend"), invite);
    let challenge = both(choose.clone(), setup::cards::if_uploaded(ChallengeSetup::open()));
    let challenge = plain(Some(icons::FLAG), t!("challenge-with-deck"), challenge);
    let with_others = row(GAP).child(friend.pad(4.0, 0.0).grow().preferred()).child(challenge);
    let here = |symbol, label: String, company: PlayHere| {
        column(0.0)
            .centered()
            .grow()
            .pad(3.0, 0.0)
            .height(if viewport.size.y < 680.0 { 54.0 } else { 64.0 })
            .round(12.0)
            .embossed(palette::raised())
            .child(icon(symbol, 20.0, palette::text()))
            .child(frame::choice_label(&label, SMALL, 28.0))
            .means(Role::Button, label)
            .on(both(choose.clone(), route::to(company)))
    };
    let on_this_device = row(GAP)
        .child(here(icons::PERSON, t!("alone"), Alone).spoken_as(t!("play-alone")))
        .child(here(icons::BOT, t!("computer"), AgainstComputer).spoken_as(t!("play-the-computer")))
        .child(here(icons::PHONE, t!("play-here"), PlayHere::AsLastTime));
    column(GAP)
        .child(choices(modes))
        .child((!platform::is_static_site()).then_some(with_others))
        .child(on_this_device)
}

fn invite(page: Res<DeckPage>, prefs: Res<Prefs>, mut commands: Commands) {
    commands.run(connect(plans::for_friends(&prefs, page.place.clone(), plans::setup(&prefs.me.game, 2))));
    commands.insert_resource(share::CopyWhenReady);
}

//! Choosing a card's picture: from a file, or from the game's own, which can be searched by word.

use crate::{
    platform::FileKind,
    screens::{
        decks::draft::{Draft, StockPicture},
        prelude::*,
    },
};

const WIDTH: f32 = 720.0;
const TILE: Vec2 = Vec2::new(84.0, 96.0);

#[derive(Resource, Clone, Default)]
pub struct Search(String);

pub fn open() -> Action {
    Dialog::new(view).with(Search::default()).open()
}

fn view(
    draft: Res<Draft>,
    search: Res<Search>,
    in_sight: Res<InSight>,
    viewport: Res<Viewport>,
) -> Option<El> {
    let place @ (serial, side) = draft.aim?;
    let (card, language) = (draft.content.find(serial)?.1.pair.side(side), draft.content.languages.of(side));
    let width = frame::page_width(&viewport, WIDTH) - frame::PANEL_PADDING;
    let take =
        |it: StockPicture| both(Draft::edit(move |draft| draft.take_picture(place, it)), dialog::close());

    let file = row_button(Some(icons::PHOTO), t!("own-photo"), action(|| ()));
    let clear =
        Draft::edit(move |draft| draft.content.card_mut(place).into_iter().for_each(|it| it.picture = None));
    let clear =
        card.picture.map(|_| row_button(Some(icons::CLOSE), t!("no-picture"), both(clear, dialog::close())));
    let found = draft.stock.search(&search.0);
    let on_change = edit_with(|search: &mut Search, text: String| search.0 = text.chars().take(40).collect());
    // A phone's keyboard would hide the pictures.
    let entry = field(t!("search-pictures"), &search.0, t!("search-pictures"), on_change)
        .on(found.first().filter(|_| !search.0.is_empty()).map(|&it| take(it)))
        .when(!platform::has_camera() && viewport.is_wide(), El::preferred);

    let list = List::new(&in_sight, ("pictures", place), found.len(), TILE.with_x(width)).grid(TILE.x, 6.0);
    let tiles = list.view(&mut |index| {
        let (it, name) = (found[index], draft.stock.name(found[index], language));
        let caption = text(&name, 12.0).centered().fit_in(Vec2::new(list.cell.x - 6.0, 30.0));
        let tile = column(2.0).centered().round(12.0).fill(palette::slot()).key(it);
        tile.child(picture(it.picture(), Vec2::splat(52.0)))
            .child(caption)
            .means(Role::Button, name)
            .on(take(it))
    });
    // The dialog keeps its height, so that the field stays where it is while the pictures thin out.
    let content = column(10.0)
        .min_height((viewport.size.y - 100.0).min(560.0))
        .child(row(8.0).child(file.role(Role::System(SystemAction::Choose(FileKind::Photo)))).child(clear))
        .child(entry)
        .child(found.is_empty().then(|| note(t!("no-picture-found"))))
        .child(tiles);
    Some(frame::dialog_of_width(&viewport, WIDTH, t!("choose-picture"), dialog::close(), content, None))
}

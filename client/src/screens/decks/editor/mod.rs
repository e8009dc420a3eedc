//! The editor: ways to bring cards in, what is unfinished or was left out, and the pairs.

pub mod import;
mod languages;
mod notices;
pub mod pair_form;
mod picture_chooser;
mod side;
pub mod table;
mod tiles;

use super::{
    draft::{Draft, ListForm},
    lists, progress, saving,
};
use crate::{platform::FileKind, screens::prelude::*};

pub fn view(
    page: Res<DeckPage>,
    draft: Res<Draft>,
    in_sight: Res<InSight>,
    dialog: Option<Res<OpenDialog>>,
    viewport: Res<Viewport>,
) -> Option<El> {
    let draft = (page.part == DeckPart::Editor).then_some(&*draft)?;
    Some(match table::fits(&viewport) {
        true => with_table(draft, &in_sight, &viewport, dialog.is_some()),
        false => with_tiles(draft, &in_sight, &viewport),
    })
}

fn with_table(draft: &Draft, in_sight: &InSight, viewport: &Viewport, is_covered: bool) -> El {
    let (width, is_open) = (frame::page_width(viewport, table::WIDTH), !draft.content.is_saving);
    let list = table::list(draft, in_sight, width);
    let top = title_bar(draft).child(discard(draft)).child(save(draft).width(160.0));
    if !is_open {
        let tiles = tiles::view(draft, &tiles::list(draft, in_sight, width), viewport);
        let head = column(8.0).child(progress::of_draft(draft)).child(notices::all(draft, true));
        return Pane::new(tiles).head(head).page(viewport, width, route::back(), top);
    }
    let [photos, paste, file] = ways_to_add();
    let tools = row(8.0)
        .child(title_field(draft).style(|node| (node.flex_grow, node.flex_basis) = (1.8, px(0))))
        .children([
            photos.when(!draft.content.rows.is_empty() && draft.content.removed.is_empty(), El::preferred)
        ])
        .children([
            paste,
            file,
            row_button(Some(icons::PENCIL), t!("type-a-pair"), table::type_a_pair(&list)),
        ]);
    let count = match draft.summary.pairs {
        0 => rows::empty(icons::CARDS, pitch(), width),
        1 => note(t!("editor-one-pair")),
        count => note(t!("editor-table-pairs", pairs = count)),
    };
    let status = row(16.0)
        .child(count.grow())
        .child(notices::lookalikes(draft, &list).map(El::grow))
        .child(notices::undo(draft).map(El::grow));
    // What comes and goes stands under the rows, so that it moves no field while someone types.
    let foot = column(8.0).child(progress::of_draft(draft)).child(notices::all(draft, true)).child(status);
    let (head, foot) = (Some(table::heads(draft)), Some(foot));
    let ((head, foot), (above, below)) =
        if viewport.is_short() { ((None, None), (head, foot)) } else { ((head, foot), (None, None)) };
    let body = column(8.0)
        .child(above)
        .child(unfinished(draft, width))
        .child(table::rows(draft, &list, viewport, is_covered));
    // The title's field keeps its place, or it would lose the focus when a tablet's keyboard opens.
    let head = column(8.0).child(tools).child(head);
    Pane::new(body.child(below)).head(head).foot(foot).page(viewport, width, route::back(), top)
}

fn with_tiles(draft: &Draft, in_sight: &InSight, viewport: &Viewport) -> El {
    // The width alone decides, since a keyboard makes a window lower.
    let by_width = Viewport { size: viewport.size.with_y(0.0), ..*viewport };
    let panes = Panes::new(&by_width, 0.5);
    let (list, is_open) = (tiles::list(draft, in_sight, panes.second), !draft.content.is_saving);
    let top = column(8.0).child(title_bar(draft).child(save(draft))).child(progress::of_draft(draft));
    let [photos, paste, file] = ways_to_add();
    let camera = choose(icons::CAMERA, t!("take-one"), FileKind::Camera).spoken_as(t!("take-a-photo"));
    let photos = photos.when(draft.content.removed.is_empty(), El::preferred);
    let tools = panel()
        .gap(8.0)
        .child(row(8.0).child(photos).child(platform::has_camera().then_some(camera)))
        .child(row(8.0).child(paste).child(file))
        .child(button(
            Tone::Plain,
            Some(icons::PENCIL),
            t!("type-a-pair"),
            pair_form::open(draft.content.next.serial),
        ))
        .child(title_field(draft))
        .children(
            Side::BOTH.into_iter().filter(|_| draft.summary.has_text).map(|it| languages::choice(draft, it)),
        );
    let controls = column(8.0)
        .child(notices::all(draft, false))
        .child(unfinished(draft, panes.first).filter(|_| is_open))
        .child(is_open.then_some(tools));
    let count = match draft.summary.pairs {
        0 => pitch(),
        1 => t!("editor-one-pair"),
        count => t!("editor-pairs", pairs = count),
    };
    let pairs = column(8.0)
        .child(row(8.0).child(note(count).grow()).child(discard(draft)))
        .child(notices::lookalikes(draft, &list))
        .child(tiles::view(draft, &list, viewport));
    panes.page(
        viewport,
        route::back(),
        top,
        [Pane::new(controls), Pane::new(pairs).foot(notices::undo(draft))],
    )
}

fn pitch() -> String {
    let drop = (!platform::has_camera()).then(|| t!("editor-drop"));
    sentences([t!("editor-pitch")].into_iter().chain(drop).chain([t!("editor-joining")]))
}

fn title_bar(draft: &Draft) -> El {
    let title = if draft.content.save.link.is_some() { t!("edit-deck") } else { t!("new-deck") };
    frame::title_bar(title, t!("back"), route::back())
}

fn save(draft: &Draft) -> El {
    let can_save = draft.summary.pairs >= 2 && draft.may_send();
    button(Tone::Primary, None, t!("save"), can_save.then(|| action(saving::begin)))
}

fn discard(draft: &Draft) -> Option<El> {
    let is_offered = !draft.content.is_saving && draft.has_changes();
    is_offered.then(|| button(Tone::Quiet, None, t!("discard"), dialog::open(confirm_discard)))
}

fn title_field(draft: &Draft) -> El {
    let on_change = edit_with(|draft: &mut Draft, text: String| {
        draft.content.title = text.chars().take(Deck::MAX_TITLE_CHARACTERS).collect()
    });
    field(t!("title"), &draft.content.title, t!("title"), on_change)
}

fn choose(symbol: icons::Icon, label: String, kind: FileKind) -> El {
    row_button(Some(symbol), label, action(|| ())).role(Role::System(SystemAction::Choose(kind)))
}

fn ways_to_add() -> [El; 3] {
    [
        choose(icons::PHOTO, t!("add-photos"), FileKind::Photos),
        row_button(Some(icons::COPY), t!("paste-a-list"), action(lists::form::paste)),
        choose(icons::FILE, t!("add-a-file"), FileKind::Files),
    ]
}

/// A row for the pair and each list that was begun, to go on with it or discard it.
fn unfinished(draft: &Draft, width: f32) -> Option<El> {
    let line = |title: String, state: String, resume: Action, discard: Action| {
        let way_back = two_lines(&title, &state, width - CONTROL - 32.0).grow();
        let discard = icon_button(Tone::Plain, icons::CLOSE, t!("discard-this", what = &title), discard);
        row(8.0).child(way_back.means(Role::Button, labelled(state, title)).on(resume)).child(discard)
    };
    let pair = Some(&draft.content.next).filter(|it| !it.is_blank()).map(|next| {
        let serial = next.serial;
        let discard = Draft::edit(move |draft| draft.content.remove_row(serial));
        line(next.title(), t!("unfinished-pair"), pair_form::open(serial), discard).key(serial)
    });
    let list = |form: &ListForm| {
        let serial = form.serial;
        let state = if form.is_accepted { t!("list-is-waiting") } else { t!("unfinished-list") };
        let discard = Draft::edit(move |draft| draft.content.lists.retain(|list| list.serial != serial));
        line(form.title(), state, lists::form::open(serial), discard).key(serial)
    };
    let all: Vec<_> =
        pair.into_iter().chain(draft.content.lists.iter().filter(|it| !it.is_blank()).map(list)).collect();
    (!all.is_empty()).then(|| column(6.0).children(all))
}

fn confirm_discard() -> (String, El) {
    let discard = action(|draft: Res<Draft>, mut commands: Commands| draft.remove(&mut commands));
    (t!("discard-title"), confirm::stay_or(t!("discard-detail"), t!("discard"), both(discard, route::back())))
}

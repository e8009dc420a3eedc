//! What the page of devices knows of the person's account on its server, and the one change that is under way.

use std::time::Duration;

use flipshift_protocol::{ConnectionMessage, DeviceList, Problem};

use super::servers;
use crate::{net::Api, platform::MaybeSend, screens::prelude::*};

/// Another device may add or remove one at any time.
const REFRESH_EVERY: Duration = Duration::from_secs(5);

#[derive(Resource, Default)]
pub struct Account {
    pub list: Option<Result<DeviceList, Refusal>>,
    refresh: Option<Request<DeviceList>>,
    /// What is being waited for.
    pub waiting: Option<String>,
    pub problem: Option<String>,
    /// A request that ends this device's token got no answer. This finishes it if the token turns out to be gone.
    unanswered: Option<Action>,
}

impl Account {
    /// Why the list cannot be fetched just now.
    pub fn last_error(&self) -> Option<&String> {
        self.refresh.as_ref()?.last_error.as_ref()
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, refresh.in_set(FrameStep::React).run_if(resource_exists::<DevicesPage>))
        .screen::<DevicesPage>()
        .on_enter(|mut page: ResMut<DevicesPage>, prefs: Res<Prefs>, mut commands: Commands| {
            page.place = servers::known(&prefs, &page.place);
            commands.init_resource::<Account>();
        })
        .on_exit(|mut commands: Commands| commands.remove_resource::<Account>());
}

fn refresh(
    page: Res<DevicesPage>,
    If(mut account): If<ResMut<Account>>,
    prefs: Res<Prefs>,
    mut http: Http,
    mut commands: Commands,
) {
    let has_failed = matches!(account.list, Some(Err(_)));
    if has_failed || account.waiting.is_some() || prefs.token(&page.place).is_none() {
        return;
    }
    let ask = || Request::new(&page.place, |api| async move { api.devices().await });
    let Some(answer) = account.refresh.get_or_insert_with(ask).poll(&mut http) else { return };
    if answer.as_ref().is_err_and(|refusal| refusal.is(&Problem::SignedOut)) {
        // Otherwise someone else has removed this device, and a connection sees to what follows from that.
        let find_out = || ServerQuery::ask(page.place.clone(), ConnectionMessage::Ping);
        commands.run(account.unanswered.take().unwrap_or_else(find_out));
    }
    if let Ok(list) = &answer
        && net::is_embedded(&page.place)
    {
        let has_others = list.devices.len() > 1;
        commands.run(edit(move |prefs: &mut Prefs| prefs.me.hosts_own_devices = has_others));
    }
    (account.list, account.refresh) = (Some(answer), Some(ask().after(REFRESH_EVERY)));
    http.pacer.draw_again();
}

/// The action that sends a request once. `done` runs even if the page has been left. `on_silence` runs if the
/// request may or may not have arrived.
pub fn request<T: Send + 'static, F: Future<Output = Result<T, Refusal>> + MaybeSend + 'static>(
    waiting: String,
    call: impl Fn(Api) -> F + Clone + Send + Sync + 'static,
    done: impl Fn(T) -> Action + Clone + Send + Sync + 'static,
    on_silence: Option<Action>,
) -> Action {
    let send = action(move |page: Res<DevicesPage>, mut account: ResMut<Account>, http: Http| {
        if account.waiting.is_some() {
            return;
        }
        (account.waiting, account.problem, account.refresh) = (Some(waiting.clone()), None, None);
        let (done, on_silence, place) = (done.clone(), on_silence.clone(), page.place.clone());
        let receive = move |In(answer): In<Result<T, Refusal>>,
                            page: Option<Res<DevicesPage>>,
                            account: Option<ResMut<Account>>,
                            mut commands: Commands| {
            let mut account = account.filter(|_| page.is_some_and(|page| page.place == place));
            account.iter_mut().for_each(|account| (account.waiting, account.refresh) = (None, None));
            match (answer, account) {
                (Ok(value), _) => commands.run(done(value)),
                (Err(refusal), None) => commands.toast(refused(&refusal)),
                (Err(refusal), Some(mut account)) => {
                    account.problem = Some(refused(&refusal));
                    let on_silence = on_silence.clone().filter(|_| Api::is_transient(&refusal));
                    on_silence.into_iter().for_each(|act| commands.run(act));
                }
            }
        };
        http.tasks.run(call(http.api(&page.place)), receive);
    });
    both(dialog::close(), send)
}

/// A [`request`] that ends this device's token. The device then forgets the person on that server, and says so
/// with `farewell`. If no answer comes, it keeps the token until it knows, since only that can try again.
pub fn sign_out<F: Future<Output = Result<(), Refusal>> + MaybeSend + 'static>(
    prefs: &Prefs,
    place: &ServerRef,
    [waiting, farewell]: [String; 2],
    call: impl Fn(Api) -> F + Clone + Send + Sync + 'static,
) -> Action {
    let forget = both(forget(prefs.me.slot, place.clone()), Toast::new(farewell).important().show());
    let later = forget.clone();
    let on_silence = edit(move |account: &mut Account| {
        (account.unanswered, account.problem) = (Some(later.clone()), Some(t!("sign-out-unanswered")))
    });
    request(waiting, call, move |()| forget.clone(), Some(on_silence))
}

/// Whether a person has nothing left on this device once `place` has forgotten them.
pub fn is_last_server(prefs: &Prefs, slot: PlayerSlot, place: &ServerRef) -> bool {
    prefs.identities.places(slot).iter().all(|it| it == place)
}

fn forget(slot: PlayerSlot, place: ServerRef) -> Action {
    action(
        move |page: Option<Res<DevicesPage>>,
              mut prefs: ResMut<Prefs>,
              mut lists: ResMut<ServerLists>,
              mut cache: ResMut<DeckCache>,
              mut commands: Commands| {
            match is_last_server(&prefs, slot, &place) {
                true => prefs.remove_person(slot),
                false => prefs.forget_server(slot, &place),
            }
            if let Some(person) = prefs.person_mut(slot).filter(|_| net::is_embedded(&place)) {
                person.hosts_own_devices = false;
            }
            lists.forget_overview(&place);
            cache.forget_list(&place);
            if page.is_some() {
                commands.run(route::home());
            }
        },
    )
}

//! The stages of a run, and the schedule of its flips.

use std::{cell::RefCell, net::SocketAddr, rc::Rc, time::Duration};

use flipshift_protocol::Setup;
use futures_util::{StreamExt, TryStreamExt, future::try_join_all, stream};
use serde_json::json;
use tokio::{
    sync::mpsc::{UnboundedSender, unbounded_channel},
    task::{JoinHandle, spawn_local},
    time::{Instant, sleep, sleep_until, timeout},
};

use crate::{
    Fallible,
    flags::Flags,
    report::{LoadReport, Recovery, Second},
    room::{LoadRoom, Task, Tokens},
    servers::{ResourceUsage, ServerProcess},
    stats::Stats,
};

const SECOND: Duration = Duration::from_secs(1);

/// How long any one wait may last before the run gives up.
const MAX_WAIT: Duration = Duration::from_secs(120);

const ROOMS_OPENED_AT_ONCE: usize = 50;
const HISTORIES_ASKED: usize = 100;

struct Run<'a> {
    flags: &'a Flags,
    servers: Vec<ServerProcess>,
    rooms: Vec<(UnboundedSender<Task>, JoinHandle<Tokens>)>,
    next_room: usize,
    stats: Rc<RefCell<Stats>>,
}

pub async fn run(flags: &Flags) -> Fallible<LoadReport> {
    let servers = (0..flags.nodes).map(|_| ServerProcess::start(flags)).collect::<Fallible<_>>()?;
    let mut run = Run { flags, servers, rooms: Vec::new(), next_room: 0, stats: Rc::default() };
    let empty = run.usage();
    let players = run.churn().await?;
    eprintln!("Opening {} rooms", flags.rooms);
    run.open(players).await?;
    let join_ms = run.stats.borrow_mut().joins.take();

    let (began, before) = (Instant::now(), run.usage());
    let seconds = run.play().await?;
    let (took, after, flip_ms) = (began.elapsed(), run.usage(), run.stats.borrow_mut().flips.take());
    run.ask_for_histories().await?;
    let idle_cpu_percent = run.idle().await;
    let dropped_players = run.stats.borrow().drops;
    let recovery = if flags.kill { Some(run.kill().await?) } else { None };

    let mut stats = run.stats.borrow_mut();
    let grown_kib =
        empty.zip(after).map(|(empty, after)| after.resident_kib.saturating_sub(empty.resident_kib));
    Ok(LoadReport {
        rooms: flags.rooms,
        flips_per_second: flip_ms.count as f64 / took.as_secs_f64(),
        flip_ms,
        join_ms,
        history_ms: stats.histories.take(),
        cpu_us_per_flip: cpu_seconds(before, after).map(|cpu| 1e6 * cpu / flip_ms.count as f64),
        resident_mib: mebibytes(after),
        kib_per_room: grown_kib.map(|kib| kib as f64 / f64::from(flags.rooms)),
        idle_cpu_percent,
        recovery,
        refusals: stats.refusals,
        dropped_players,
        faults: stats.faults.clone(),
        seconds,
    })
}

impl Run<'_> {
    /// Plays short games in waves of rooms, and gives the players, who now have histories.
    async fn churn(&mut self) -> Fallible<Vec<Tokens>> {
        let Flags { rooms, churn, .. } = *self.flags;
        let mut players = vec![Tokens::default(); rooms as usize];
        for gone in (0..churn).step_by(rooms as usize) {
            eprintln!("{gone} of {churn} rooms have come and gone");
            let resting = players.split_off(rooms.min(churn - gone) as usize);
            self.open(players).await?;
            (0..2 * self.rooms.len()).for_each(|_| self.schedule_flip(Instant::now()));
            self.rooms.iter().for_each(|(tasks, _)| drop(tasks.send(Task::Resign)));
            let ended = try_join_all(self.rooms.drain(..).map(|(_, room)| room));
            players = timeout(MAX_WAIT, ended).await.map_err(|_| "some games did not end")??;
            players.extend(resting);
        }
        let mut stats = self.stats.borrow_mut();
        (stats.joins, stats.flips, stats.flips_this_second) = Default::default();
        Ok(players)
    }

    async fn open(&mut self, players: Vec<Tokens>) -> Fallible<()> {
        let game = json!({"game": {"mode": "memory", "pairs": self.flags.pairs, "reveal_ms": 0}});
        let setup: Setup = serde_json::from_value(game)?;
        let open = async |(number, tokens): (usize, Tokens)| -> Fallible<_> {
            let mut addresses: Vec<SocketAddr> = self.servers.iter().map(|server| server.address).collect();
            addresses.rotate_left(number % self.servers.len());
            let room = LoadRoom::open(setup.clone(), tokens, addresses, Rc::clone(&self.stats)).await?;
            let (tasks, queue) = unbounded_channel();
            Ok((tasks, spawn_local(room.play(queue))))
        };
        let opening = stream::iter(players).enumerate().map(open).buffer_unordered(ROOMS_OPENED_AT_ONCE);
        self.rooms = opening.try_collect().await?;
        Ok(())
    }

    async fn play(&mut self) -> Fallible<Vec<Second>> {
        let Flags { rate, surge, seconds, .. } = *self.flags;
        let (began, mut rows) = (Instant::now(), Vec::new());
        for second in 0..seconds {
            let offered = surge.filter(|_| 5 * second / seconds == 1).unwrap_or(rate);
            let before = self.usage();
            self.offer(offered, began + SECOND * second).await;
            let (after, mut stats) = (self.usage(), self.stats.borrow_mut());
            let delays = stats.flips_this_second.take();
            let row = Second {
                second: second + 1,
                offered,
                flips: delays.count,
                p99_ms: delays.p99,
                backlog: stats.backlog,
                cpu_percent: cpu_seconds(before, after).map(|cpu| 100.0 * cpu),
                resident_mib: mebibytes(after),
            };
            eprintln!("{row}");
            rows.push(row);
        }
        self.until("every flip was seen", |stats| stats.backlog == 0).await?;
        Ok(rows)
    }

    /// Schedules `flips`, evenly over the second from `start`, whether or not the server keeps up.
    async fn offer(&mut self, flips: u32, start: Instant) {
        for due in (0..flips).map(|number| start + SECOND * number / flips) {
            if due > Instant::now() {
                sleep_until(due).await;
            }
            self.schedule_flip(due);
        }
        sleep_until(start + SECOND).await;
    }

    fn schedule_flip(&mut self, due: Instant) {
        self.next_room = (self.next_room + 1) % self.rooms.len();
        self.stats.borrow_mut().backlog += 1;
        self.rooms[self.next_room].0.send(Task::Flip(due)).ok();
    }

    async fn ask_for_histories(&self) -> Fallible<()> {
        for (asked, (tasks, _)) in (1..).zip(self.rooms.iter().take(HISTORIES_ASKED)) {
            tasks.send(Task::History).ok();
            self.until("a history came", |stats| stats.histories.count() == asked).await?;
        }
        Ok(())
    }

    /// Gives the share of a core that the servers used meanwhile.
    async fn idle(&self) -> Option<f64> {
        let (seconds, before) = (self.flags.idle?, self.usage());
        eprintln!("Idling for {seconds} s");
        sleep(SECOND * seconds).await;
        Some(100.0 * cpu_seconds(before, self.usage())? / f64::from(seconds))
    }

    /// Kills the first server with flips on their way, and plays on until every room has moved again.
    async fn kill(&mut self) -> Fallible<Recovery> {
        eprintln!("Killing a server");
        self.offer(self.flags.rate, Instant::now()).await;
        let (killed, drops_before) = (Instant::now(), self.stats.borrow().drops);
        self.servers[0].kill();
        let start_up = (self.servers.len() == 1).then(|| self.servers[0].restart()).transpose()?;
        (0..self.rooms.len()).for_each(|_| self.schedule_flip(Instant::now()));
        self.until("everyone was back", |stats| stats.backlog == 0 && stats.away == 0).await?;
        let stats = self.stats.borrow();
        Ok(Recovery {
            start_up_ms: start_up.map(|took| 1000.0 * took.as_secs_f64()),
            dropped_players: stats.drops - drops_before,
            everyone_back_seconds: stats.last_return.map_or(0.0, |at| (at - killed).as_secs_f64()),
        })
    }

    async fn until(&self, what: &str, holds: impl Fn(&Stats) -> bool) -> Fallible<()> {
        let give_up_at = Instant::now() + MAX_WAIT;
        while !holds(&self.stats.borrow()) {
            if Instant::now() > give_up_at {
                let faults = &self.stats.borrow().faults;
                return Err(format!("waited in vain until {what}; faults: {faults:?}").into());
            }
            sleep(Duration::from_millis(1)).await;
        }
        Ok(())
    }

    fn usage(&self) -> Option<ResourceUsage> {
        Some(ResourceUsage {
            cpu: self.servers.iter().map(ServerProcess::cpu).sum::<Option<_>>()?,
            resident_kib: self.servers.iter().map(ServerProcess::resident_kib).sum::<Option<_>>()?,
        })
    }
}

fn cpu_seconds(before: Option<ResourceUsage>, after: Option<ResourceUsage>) -> Option<f64> {
    Some((after?.cpu - before?.cpu).as_secs_f64())
}

fn mebibytes(usage: Option<ResourceUsage>) -> Option<f64> {
    Some(usage?.resident_kib as f64 / 1024.0)
}

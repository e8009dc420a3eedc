//! Line icons, each an SVG path on a 24 × 24 grid.

use flipshift_protocol::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Icon(pub(super) &'static str);

pub const BACK: Icon = Icon("M15 5l-7 7 7 7");
pub const BOOK: Icon = Icon(
    "M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5c-3.5-.5-6.5 0-8.5 1.5zM12 6.5v13",
);
pub const BOT: Icon = Icon(
    "M7 8h10a2 2 0 012 2v7a2 2 0 01-2 2H7a2 2 0 01-2-2v-7a2 2 0 012-2zM12 8V4.5M9.5 13v1M14.5 13v1M2 12.5v2M22 12.5v2",
);
pub const CALENDAR: Icon =
    Icon("M6 6h12a2 2 0 012 2v10a2 2 0 01-2 2H6a2 2 0 01-2-2V8a2 2 0 012-2zM4 11h16M8.5 3.5V7M15.5 3.5V7");
pub const CAMERA: Icon = Icon(
    "M5 7.5h3l1.5-2.5h5L16 7.5h3a2 2 0 012 2V17a2 2 0 01-2 2H5a2 2 0 01-2-2V9.5a2 2 0 012-2zM12 10a3 3 0 100 6 3 3 0 000-6z",
);
pub const CARDS: Icon = Icon(
    "M5.5 7h8A1.5 1.5 0 0115 8.5v11a1.5 1.5 0 01-1.5 1.5h-8A1.5 1.5 0 014 19.5v-11A1.5 1.5 0 015.5 7zM9 3h9a2 2 0 012 2v12",
);
pub const CHAT: Icon = Icon("M6 5h12a2 2 0 012 2v7a2 2 0 01-2 2h-6l-4.5 4v-4H6a2 2 0 01-2-2V7a2 2 0 012-2z");
pub const CHAT_OFF: Icon = Icon(
    "M10 5h8a2 2 0 012 2v7a2 2 0 01-.8 1.6M14.5 16H12l-4.5 4v-4H6a2 2 0 01-2-2V7a2 2 0 011-1.7M3 3l17 17",
);
pub const CHECK: Icon = Icon("M5 12.5l5 5L19 7");
pub const CLOCK: Icon = Icon("M12 3.5a8.5 8.5 0 100 17 8.5 8.5 0 000-17zM12 7.5V12l3 2");
pub const CLOSE: Icon = Icon("M6 6l12 12M18 6L6 18");
pub const COPY: Icon =
    Icon("M10 8h9a1 1 0 011 1v11a1 1 0 01-1 1h-9a1 1 0 01-1-1V9a1 1 0 011-1zM5 16V5a1 1 0 011-1h9");
pub const EYE: Icon = Icon("M2.5 12c4.5-8 14.5-8 19 0-4.5 8-14.5 8-19 0zM12 10a2 2 0 100 4 2 2 0 000-4z");
pub const EXIT: Icon = Icon("M13 4H7a2 2 0 00-2 2v12a2 2 0 002 2h6M10.5 12H21M17 8l4 4-4 4");
pub const FILE: Icon = Icon("M7 3h7l5 5v11a2 2 0 01-2 2H7a2 2 0 01-2-2V5a2 2 0 012-2zM9 13h6M9 17h6");
pub const FLAG: Icon = Icon("M6 21V4M6 5h12l-3 4 3 4H6");
pub const FORWARD: Icon = Icon("M9 5l7 7-7 7");
pub const FRIENDS: Icon = Icon(
    "M9 4.5a3.5 3.5 0 100 7 3.5 3.5 0 000-7zM2.5 20a6.5 5.5 0 0113 0M16 5a3.3 3.3 0 010 6.2M18 15a5.5 5.5 0 013.5 5",
);
pub const GLOBE: Icon = Icon("M12 3a9 9 0 100 18 9 9 0 000-18zM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18");
pub const HELP: Icon = Icon("M8.5 9a3.5 3.5 0 115.5 2.9c-1.3.8-2 1.4-2 2.8M12 18.7v.1");
pub const LANGUAGE: Icon = Icon(
    "M2.5 5.5h11M8 3v2.5M11.5 5.5C10.5 10 7.5 13 3 15M5 8.5c1.3 3 3.3 5 6 6.2M12.5 21l4.5-11 4.5 11M14 17.5h6",
);
pub const LINK: Icon = Icon(
    "M10 14a4.5 4.5 0 006.4 0l3-3A4.5 4.5 0 0013 4.6l-1 1M14 10a4.5 4.5 0 00-6.4 0l-3 3A4.5 4.5 0 0011 19.4l1-1",
);
pub const MAGNIFIER: Icon = Icon("M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13zM15.5 15.5L21 21");
pub const MENU: Icon = Icon("M4 7h16M4 12h16M4 17h16");
pub const MICROPHONE: Icon =
    Icon("M12 3a3 3 0 013 3v5a3 3 0 01-6 0V6a3 3 0 013-3zM5.5 11a6.5 6.5 0 0013 0M12 17.5V21");
pub const MINUS: Icon = Icon("M6 12h12");
pub const MUTED: Icon = Icon("M3.5 9.5h3.5l5-4.5v14l-5-4.5H3.5zM16 9.5l5 5M21 9.5l-5 5");
pub const PAUSE: Icon = Icon("M8.5 5.5v13M15.5 5.5v13");
pub const PENCIL: Icon = Icon("M4 20l1-4.5L16 4.5a2.5 2.5 0 013.5 3.5L8.5 19zM14 6.5l3.5 3.5");
pub const PHONE: Icon = Icon("M8 2.5h8a2 2 0 012 2v15a2 2 0 01-2 2H8a2 2 0 01-2-2v-15a2 2 0 012-2zM11 18h2");
pub const PHOTO: Icon =
    Icon("M5 4.5h14a2 2 0 012 2v11a2 2 0 01-2 2H5a2 2 0 01-2-2v-11a2 2 0 012-2zM3.5 16.5L9 11l7 8M16 9v.1");
pub const PERSON: Icon = Icon("M12 4a4 4 0 100 8 4 4 0 000-8zM5 20.5a7 5.5 0 0114 0");
pub const PLAY: Icon = Icon("M8 5l11 7-11 7z");
pub const PLUS: Icon = Icon("M6 12h12M12 6v12");
pub const QR: Icon = Icon("M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2M20 14v.1M14 20h.1M18 20h2v-2");
pub const REPEAT: Icon = Icon("M19.5 13a7.6 7.6 0 11-2-6.3L20 9M20 4v5h-5");
pub const SCREEN: Icon =
    Icon("M5 4.5h14a2 2 0 012 2V14a2 2 0 01-2 2H5a2 2 0 01-2-2V6.5a2 2 0 012-2zM12 16v4M8 20h8");
pub const SETTINGS: Icon = Icon(
    "M4 7h8M17 7h3M4 17h3M12 17h8M14.5 4.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5zM9.5 14.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5z",
);
pub const SHARE: Icon = Icon("M12 15V3.5M8 7l4-4 4 4M7 11H5v9h14v-9h-2");
pub const SHIELD: Icon =
    Icon("M12 3l7.5 3v6c0 4.5-3.5 7.5-7.5 9-4-1.5-7.5-4.5-7.5-9V6zM8.8 12l2.3 2.3 4.2-4.6");
pub const SOUND: Icon = Icon("M3.5 9.5h3.5l5-4.5v14l-5-4.5H3.5zM15.5 9a4 4 0 010 6M18.3 6.2a8 8 0 010 11.6");
pub const STOP: Icon = Icon("M7 7h10v10H7zM9 9h6v6H9zM11 11h2v2h-2z");
pub const SWAP: Icon = Icon("M4 8h15M15.5 4l4 4-4 4M20 16H5M8.5 12l-4 4 4 4");
pub const TABLE: Icon = Icon(
    "M5.5 4.5h13a2 2 0 012 2v11a2 2 0 01-2 2h-13a2 2 0 01-2-2v-11a2 2 0 012-2zM3.5 9.5h17M3.5 14.5h17M9.5 4.5v15",
);
pub const TRASH: Icon = Icon("M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13M10.3 11v5M13.7 11v5");
pub const UNDO: Icon = Icon("M9 5L4 10l5 5M4 10h10.5a5 5 0 010 10H11");

pub fn arrow(dir: Direction) -> Icon {
    Icon(match dir {
        Direction::Left => "M19 12H5M11 6l-6 6 6 6",
        Direction::Right => "M5 12h14M13 6l6 6-6 6",
        Direction::Up => "M12 19V5M6 11l6-6 6 6",
        Direction::Down => "M12 5v14M6 13l6 6 6-6",
    })
}

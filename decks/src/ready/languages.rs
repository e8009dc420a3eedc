//! What differs between the languages of the ready decks.

pub struct Language {
    pub tag: &'static str,
    /// Its place among the names of a picture.
    pub column: usize,
    /// The titles of the groups, in their order.
    pub groups: [&'static str; 7],
    /// The labels of the levels of clocks, and of words.
    pub clocks: [&'static str; 4],
    pub sets: [&'static str; 3],
    pub colon: &'static str,
    /// Its capital letters, or hiragana, and how many of them the first level has.
    pub letters: &'static str,
    pub letters_first: usize,
    /// How far its schools take a times table.
    pub last_factor: usize,
    /// Writes an hour and a minute so that a voice reads them as a time.
    pub time: fn(u8, u8) -> String,
}

impl Language {
    /// Gives a place in [`LANGUAGES`]. A region or a script does not count.
    pub fn nearest(tag: &str) -> usize {
        let base = |tag: &str| tag.split(['-', '_']).next().map(str::to_ascii_lowercase);
        LANGUAGES.iter().position(|it| base(it.tag) == base(tag)).unwrap_or_default()
    }
}

const ENGLISH: Language = Language {
    tag: "en",
    column: 0,
    groups: [
        "Counting",
        "Sums",
        "Differences",
        "Times tables",
        "Capital and small letters",
        "Clock",
        "Picture and word",
    ],
    clocks: ["Hours", "Half hours", "Quarter hours", "Five minutes"],
    sets: ["Animals", "Food", "Things"],
    colon: ": ",
    letters: "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
    letters_first: 13,
    last_factor: 12,
    time: |hour, minute| format!("{hour}:{minute:02}"),
};

/// A language's place is part of its decks' ids, so a new one goes last.
pub static LANGUAGES: [Language; 8] = [
    ENGLISH,
    Language {
        tag: "de",
        column: 1,
        groups: [
            "Zählen",
            "Plusaufgaben",
            "Minusaufgaben",
            "Einmaleins",
            "Groß- und Kleinbuchstaben",
            "Uhr",
            "Bild und Wort",
        ],
        clocks: ["Volle Stunden", "Halbe Stunden", "Viertelstunden", "Fünf Minuten"],
        sets: ["Tiere", "Essen", "Dinge"],
        letters: "AÄBCDEFGHIJKLMNOÖPQRSTUÜVWXYZ",
        letters_first: 14,
        last_factor: 10,
        ..ENGLISH
    },
    Language {
        tag: "es",
        column: 2,
        groups: [
            "Contar",
            "Sumas",
            "Restas",
            "Tablas de multiplicar",
            "Mayúsculas y minúsculas",
            "Reloj",
            "Imagen y palabra",
        ],
        clocks: ["Horas", "Medias horas", "Cuartos de hora", "Cinco minutos"],
        sets: ["Animales", "Comida", "Cosas"],
        letters: "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ",
        last_factor: 10,
        ..ENGLISH
    },
    Language {
        tag: "fr",
        column: 3,
        groups: [
            "Compter",
            "Additions",
            "Soustractions",
            "Tables de multiplication",
            "Majuscules et minuscules",
            "Horloge",
            "Image et mot",
        ],
        clocks: ["Heures", "Demi-heures", "Quarts d’heure", "Cinq minutes"],
        sets: ["Animaux", "Aliments", "Objets"],
        colon: "\u{A0}: ",
        time: |hour, minute| if minute == 0 { format!("{hour} h") } else { format!("{hour} h {minute:02}") },
        last_factor: 10,
        ..ENGLISH
    },
    Language {
        tag: "ja",
        column: 4,
        groups: ["かず", "たしざん", "ひきざん", "かけざん", "ひらがなとカタカナ", "とけい", "えとことば"],
        clocks: ["ちょうど", "30分ごと", "15分ごと", "5分ごと"],
        sets: ["どうぶつ", "たべもの", "いろいろ"],
        colon: "：",
        letters: "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわをん",
        letters_first: 25,
        last_factor: 9,
        time: |hour, minute| if minute == 0 { format!("{hour}時") } else { format!("{hour}時{minute}分") },
    },
    Language {
        tag: "pt-BR",
        column: 5,
        groups: [
            "Contar",
            "Somas",
            "Subtrações",
            "Tabuada",
            "Maiúsculas e minúsculas",
            "Relógio",
            "Imagem e palavra",
        ],
        clocks: ["Horas", "Meias horas", "Quartos de hora", "Cinco minutos"],
        sets: ["Animais", "Comida", "Coisas"],
        last_factor: 10,
        ..ENGLISH
    },
    Language {
        tag: "ru",
        column: 6,
        groups: [
            "Счёт",
            "Сложение",
            "Вычитание",
            "Таблица умножения",
            "Заглавные и строчные буквы",
            "Часы",
            "Картинка и слово",
        ],
        clocks: ["Целые часы", "Полчаса", "Четверти часа", "Пять минут"],
        sets: ["Животные", "Еда", "Предметы"],
        letters: "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ",
        letters_first: 17,
        last_factor: 10,
        ..ENGLISH
    },
    Language {
        tag: "zh-Hans",
        column: 7,
        groups: ["数数", "加法", "减法", "乘法表", "大小写字母", "钟表", "看图识词"],
        clocks: ["整点", "半点", "一刻钟", "五分钟"],
        sets: ["动物", "食物", "物品"],
        colon: "：",
        last_factor: 9,
        ..ENGLISH
    },
];

//! The sets that a player may choose in place of the animals. `web-tool` reads this file too.

/// Passes each emoji and the key of its name to another macro.
macro_rules! food {
    ($take:ident) => {
        $take! {
            "🍎" "face-apple", "🍌" "face-banana", "🍇" "face-grapes",
            "🍕" "face-pizza", "🥕" "face-carrot",
            "🍩" "face-doughnut", "🥦" "face-broccoli", "🍦" "face-ice-cream",
            "🍉" "face-watermelon", "🥨" "face-pretzel",
            "🍍" "face-pineapple", "🍔" "face-burger", "🍒" "face-cherries",
            "🧀" "face-cheese", "🥑" "face-avocado",
            "🧁" "face-cupcake", "🌽" "face-corn", "🍣" "face-sushi",
            "🍓" "face-strawberry", "🥐" "face-croissant",
            "🍆" "face-aubergine", "🍿" "face-popcorn", "🥝" "face-kiwi",
            "🌮" "face-taco", "🍭" "face-lollipop",
            "🍄" "face-mushroom", "🍋" "face-lemon", "🍳" "face-fried-egg",
            "🌶" "face-chilli", "🎂" "face-cake",
            "🥥" "face-coconut", "🍟" "face-fries", "🍐" "face-pear",
            "🍫" "face-chocolate", "🥖" "face-baguette",
            "☕" "face-coffee", "🍤" "face-shrimp", "🥞" "face-pancakes",
            "🥜" "face-peanuts", "🍬" "face-sweet",
            "🍜" "face-noodles", "🌭" "face-hot-dog", "🍯" "face-honey",
            "🥒" "face-cucumber", "🍪" "face-cookie",
            "🧃" "face-juice", "🍗" "face-drumstick", "🧅" "face-onion",
            "🍙" "face-rice-ball", "🥓" "face-bacon",
        }
    };
}

/// Passes each emoji and the key of its name to another macro.
macro_rules! things {
    ($take:ident) => {
        $take! {
            "🚀" "face-rocket", "🎸" "face-guitar", "⚽" "face-football",
            "🌈" "face-rainbow", "🔑" "face-key",
            "⛵" "face-sailing-boat", "🎈" "face-balloon", "👑" "face-crown",
            "🚲" "face-bicycle", "🌵" "face-cactus",
            "⏰" "face-alarm-clock", "🎁" "face-present", "🚁" "face-helicopter",
            "💎" "face-diamond", "🌻" "face-sunflower",
            "🥁" "face-drum", "⚓" "face-anchor", "🏰" "face-castle",
            "💡" "face-light-bulb", "🚂" "face-train",
            "🎨" "face-palette", "☂" "face-umbrella", "🧸" "face-teddy-bear",
            "🔭" "face-telescope", "🚜" "face-tractor",
            "⭐" "face-star", "🎺" "face-trumpet", "🧲" "face-magnet",
            "⛺" "face-tent", "📷" "face-camera",
            "🪁" "face-kite", "🔔" "face-bell", "🚒" "face-fire-engine",
            "🌙" "face-moon", "🎲" "face-die",
            "✂" "face-scissors", "🌋" "face-volcano", "👓" "face-glasses",
            "🛸" "face-flying-saucer", "🍀" "face-clover",
            "🎩" "face-top-hat", "✏" "face-pencil", "🎡" "face-big-wheel",
            "🧩" "face-puzzle-piece", "🔥" "face-fire",
            "✈" "face-aeroplane", "⌛" "face-hourglass", "🌴" "face-palm-tree",
            "🔨" "face-hammer", "🤖" "face-robot",
        }
    };
}

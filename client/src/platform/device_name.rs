//! What this device calls itself in a person's list of devices.

/// The first name whose mark is in a browser's user agent. Most browsers also claim to be those after them.
const BROWSERS: [(&str, &str); 8] = [
    ("Edg", "Edge"),
    ("OPR/", "Opera"),
    ("SamsungBrowser/", "Samsung Internet"),
    ("Firefox/", "Firefox"),
    ("FxiOS/", "Firefox"),
    ("Chrome/", "Chrome"),
    ("CriOS/", "Chrome"),
    ("Safari/", "Safari"),
];
const SYSTEMS: [(&str, &str); 8] = [
    ("Android", "Android"),
    ("iPhone", "iPhone"),
    ("iPad", "iPad"),
    ("CrOS", "ChromeOS"),
    ("Windows", "Windows"),
    ("Mac", "Mac"),
    ("Linux", "Linux"),
    ("X11", "Unix"),
];

/// Such as "Firefox on Android", in the language in use.
pub fn device_name() -> String {
    cfg_select! {
        target_arch = "wasm32" => {
            let navigator = super::page::window().navigator();
            describe(&navigator.user_agent().unwrap_or_default(), navigator.max_touch_points() > 1)
        }
        target_os = "windows" => describe("Windows", false),
        target_os = "macos" => describe("Mac", false),
        _ => describe("Linux", false),
    }
}

fn describe(agent: &str, has_touch: bool) -> String {
    let find = |names: &[(&str, &'static str)]| names.iter().find(|it| agent.contains(it.0)).map(|it| it.1);
    let program = find(&BROWSERS).unwrap_or("Flipshift");
    match find(&SYSTEMS) {
        // An iPad's Safari says that it is a Mac's.
        Some(system) => t!(
            "device-name",
            program = program,
            system = if system == "Mac" && has_touch { "iPad" } else { system }
        ),
        None => program.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_browser_is_named_as_its_user_would_name_it() {
        let edge = "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 Chrome/130.0 Mobile Safari/537.36 EdgA/130.0";
        let safari = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/18.0 Safari/605.1.15";
        let named = [(edge, true), (safari, false), (safari, true), ("Linux", false), ("", false)];
        let expected =
            ["Edge on Android", "Safari on Mac", "Safari on iPad", "Flipshift on Linux", "Flipshift"];
        assert_eq!(named.map(|(agent, has_touch)| describe(agent, has_touch)), expected);
    }
}

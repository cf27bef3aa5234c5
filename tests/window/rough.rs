//! Random input and sudden deaths. CI makes a short run of each, and these make the long ones:
//!
//! `HIQ_MONKEY_EVENTS=20000 HIQ_KILLS=200 cargo test --test window rough:: -- --nocapture`

use std::{collections::BTreeSet, env, fs, path::Path, path::PathBuf, thread, time::Duration};

use hiq::catalogue;
use hiq::store::{Key, Store};
use rand::prelude::*;
use rand_chacha::ChaCha8Rng;

use crate::desktop::{Desktop, Point, Rect, wait_until};
use crate::player::Player;

/// Every key but those that quit or open the file chooser, which has criticals of its own.
/// The commonest are repeated.
const KEYS: &str = "Left Right Up Down Left Right Up Down space space space Return Escape Escape Tab \
    ctrl+z ctrl+y ctrl+r ctrl+h ctrl+h ctrl+b ctrl+shift+h ctrl+t ctrl+n ctrl+e ctrl+c ctrl+v F9 e \
    F2 Delete Menu F10 F1 ctrl+comma ctrl+f ctrl+Return alt+h alt+g alt+a alt+d alt+k alt+p alt+s Page_Down End shift+Tab";
/// Events between two looks at the window.
const BURST: usize = 10;

fn amount(variable: &str, in_ci: usize) -> usize {
    env::var(variable).map_or(in_ci, |amount| amount.parse().unwrap())
}

fn random_event(area: Rect, random: &mut ChaCha8Rng) -> String {
    let mut point = |top| {
        // The frame would start a resize.
        let (x, y) =
            (random.random_range(16..area.width - 16), random.random_range(top..area.height - 16));
        let Point(x, y) = area.corner + Point(x, y);
        format!("mousemove {x} {y}")
    };
    // A drag from the header would move the window.
    let (at, from, to) = (point(16), point(60), point(16));
    match random.random_range(0..20) {
        0..7 => format!("{at} mousedown 1 mouseup 1"),
        7..10 => format!("{from} mousedown 1 {to} mouseup 1"),
        10 => format!("{from} mousedown 5 mouseup 5"),
        _ => format!("key --delay 2 {}", KEYS.split_whitespace().choose(random).unwrap()),
    }
}

#[test]
fn a_monkey_breaks_nothing() {
    let (desktop, random) = (Desktop::start(), &mut ChaCha8Rng::seed_from_u64(1));
    fs::write(desktop.audio_devices(), "pcm.default { type null }").unwrap();
    // With no close button, the app has no reason to end.
    desktop.set("gtk-decoration-layout=:");
    desktop.set("gtk-titlebar-double-click=none");
    // These have the allocator give back what is freed, so that only what is kept counts.
    let player = Player::open_through(
        &desktop,
        &["MALLOC_ARENA_MAX=1", "MALLOC_MMAP_THRESHOLD_=65536"],
        &[],
    );
    let window = player.app.active_window().unwrap();
    let mut area = Rect { corner: Point(20, 20), ..player.app.window_area() };
    desktop.xdotool(&format!("windowmove {window} 20 20"));
    let (bursts, mut memory) = (amount("HIQ_MONKEY_EVENTS", 600) / BURST, Vec::new());
    for burst in 0..bursts {
        let events: Vec<_> = (0..BURST).map(|_| random_event(area, random)).collect();
        desktop.xdotool(&events.join(" "));
        // An answer from the accessibility tree means that the app has caught up.
        wait_until("the dialogs to close", || {
            let alone = player.app.windows().len() == 1;
            // A hasty click in the header can drag the window away from under the next ones.
            desktop.xdotool(&format!("windowactivate {window} windowmove {window} 20 20"));
            if !alone {
                desktop.keys("Escape");
            }
            alone
        });
        if burst % 8 == 7 {
            (area.width, area.height) =
                (random.random_range(390..900), random.random_range(410..800));
            desktop.xdotool(&format!("windowsize {window} {} {}", area.width, area.height));
        }
        memory.push(player.app.status("RssAnon:"));
    }

    // Loading replays every jump, and sets aside a file with an impossible one.
    let store = Store::at(desktop.data_home().join("hiq"));
    for file in fs::read_dir(desktop.data_home().join("hiq/games")).unwrap() {
        let name = file.unwrap().file_name().into_string().unwrap();
        assert!(!name.contains("damaged"), "{name}");
        if let Some(key) = name.strip_suffix(".json") {
            store.game(&Key::try_from(key.to_owned()).unwrap()).unwrap();
        }
    }
    // Searches come and go, so it is the least memory of each stretch that must not climb.
    let floors: Vec<_> =
        memory.chunks(bursts / 4).take(4).filter_map(|stretch| stretch.iter().min()).collect();
    println!("least KiB of heap in each quarter: {floors:?}");
    desktop.keys("Escape Escape Escape");
    wait_until("the heap to be no bigger than once caches were full", || {
        player.app.status("RssAnon:") < floors[1] + (12 << 10)
    });
}

#[test]
fn a_kill_at_any_moment_loses_at_most_the_jump_in_flight() {
    let (desktop, random) = (Desktop::start(), &mut ChaCha8Rng::seed_from_u64(2));
    let (store, english) = (Store::at(desktop.data_home().join("hiq")), catalogue::first());
    let (line, mut played) = (english.par_solution(), 0);
    let stored = || {
        let game = store.game(&Key::of_entry(english)).unwrap();
        game.map_or_default(|game| game.present.line[..game.played].to_vec())
    };
    for _ in 0..amount("HIQ_KILLS", 6) {
        let player = Player::open(&desktop, &[]);
        player.expect_score(&format!("{} pegs", 32 - played));
        if played > 27 {
            desktop.keys("ctrl+r");
            player.expect_score("32 pegs");
            played = 0;
        }
        // One jump has landed, and the next is under way. A busy disk may take its time over the first.
        let [seen, flying] = [line[played], line[played + 1]];
        player.play_by_click(&seen.to_string());
        wait_until("the jump to be saved", || stored() == line[..=played]);
        player.click(&flying.from.to_string());
        let landing = player.centre(&flying.to.to_string());
        let delay = Duration::from_micros(random.random_range(0..12_000));
        thread::scope(|scope| {
            scope.spawn(|| desktop.click(landing));
            thread::sleep(delay);
            player.app.kill();
        });

        let saved = &stored()[..];
        assert!([&line[..played + 1], &line[..played + 2]].contains(&saved), "{saved:?}");
        played = saved.len();
    }
}

/// From the game, keys that lead to each of the other pages and write its files.
const ERRANDS: [&str; 7] = [
    "ctrl+n alt+d ctrl+shift+h ctrl+y ctrl+y ctrl+t ctrl+z ctrl+r",
    "ctrl+n alt+p ctrl+h Escape ctrl+n alt+p ctrl+h",
    "ctrl+e Up space Left space Left space ctrl+Return",
    "ctrl+n alt+r ctrl+Return ctrl+shift+h ctrl+y ctrl+t",
    "ctrl+n alt+m Delete ctrl+z Delete",
    "F10 l ctrl+r Left Left space Right Right space Right Right space ctrl+z",
    "F10 n F10 n ctrl+n alt+s Up space Up space ctrl+Return",
];

fn stored_files(folder: &Path) -> BTreeSet<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    let within = |path: PathBuf| if path.is_dir() { stored_files(&path) } else { [path].into() };
    entries.flat_map(within).collect()
}

#[test]
fn a_kill_on_any_page_leaves_every_file_whole() {
    let (desktop, random) = (Desktop::start(), &mut ChaCha8Rng::seed_from_u64(3));
    fs::write(desktop.audio_devices(), "pcm.default { type null }").unwrap();
    let homes = [desktop.data_home(), desktop.config_home()].map(|home| home.join("hiq"));
    let mut kept = BTreeSet::new();
    for errand in ERRANDS.iter().cycle().take(amount("HIQ_KILLS", ERRANDS.len())) {
        let player = Player::open(&desktop, &[]);
        // Each key has time to act, but for the last, during which the kill comes.
        let keys: Vec<_> = errand.split(' ').collect();
        let (before, rest) = keys.split_at(random.random_range(keys.len() / 2..keys.len()));
        desktop.keys(&format!("--delay 90 {}", before.join(" ")));
        let press = desktop.ready_keys(rest[0]);
        let delay = Duration::from_micros(random.random_range(0..12_000));
        thread::scope(|scope| {
            scope.spawn(press);
            thread::sleep(delay);
            player.app.kill();
        });

        let files: BTreeSet<_> = homes.iter().flat_map(|home| stored_files(home)).collect();
        for file in &files {
            // A launch sets aside what it cannot read.
            assert!(!file.to_string_lossy().contains("damaged"), "{file:?}");
            if file.extension().is_some_and(|it| it == "json") {
                let value = serde_json::from_slice::<serde_json::Value>(&fs::read(file).unwrap());
                assert!(value.is_ok_and(|it| it["version"].is_u64()), "{file:?} after {errand}");
                // Only one of My Puzzles may go, by being deleted.
                kept.extend(
                    Some(file.clone()).filter(|it| !it.starts_with(homes[0].join("puzzles"))),
                );
            }
        }
        assert!(kept.is_subset(&files), "after {errand}");
    }
    for name in ["days.json", "practice.json", "draft.json", "lessons.json"] {
        assert!(kept.contains(&homes[0].join(name)), "no errand wrote {name}");
    }
}

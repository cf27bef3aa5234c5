//! Reads the arguments, then runs a subcommand or opens the window.

use std::process::ExitCode;

use hiq::{cli::Arguments, store::Source};

const LOCALE_DIR: &str = match option_env!("HIQ_LOCALEDIR") {
    Some(folder) => folder,
    None => "/usr/share/locale",
};

fn main() -> ExitCode {
    // Without its translations the game still runs, in English.
    _ = translate();
    let Arguments { puzzle, command } = hiq::cli::arguments();
    match command {
        Some(command) => hiq::cli::run(&command),
        None => window(puzzle.as_deref().map(Source::named)),
    }
}

#[allow(unsafe_code, reason = "the C library's locale is not safe to change beside other threads")]
fn translate() -> std::io::Result<()> {
    // SAFETY: this is the first thing that `main` does, so there is no other thread.
    unsafe { gettextrs::setlocale(gettextrs::LocaleCategory::LcAll, "") };
    let folder = std::env::var_os("TEXTDOMAINDIR").unwrap_or(LOCALE_DIR.into());
    gettextrs::bindtextdomain("hiq", folder)?;
    gettextrs::bind_textdomain_codeset("hiq", "UTF-8")?;
    gettextrs::textdomain("hiq").map(drop)
}

#[cfg(feature = "gui")]
use hiq::ui::run as window;

#[cfg(not(feature = "gui"))]
fn window(_: Option<Source>) -> ExitCode {
    eprintln!("hiq: {}", tr::tr!("this build has no window; see hiq --help"));
    ExitCode::from(2)
}

//! Starts GTK, and hands the request to the window of the one running instance.

use std::{process::ExitCode, time::Duration};

use adw::prelude::*;
use gtk::{gio, glib, glib::clone};

use super::{APP_ID, compat, transfer, window::Window};
use crate::catalogue;
use crate::notation;
use crate::play::{Command, Incoming};
use crate::store::{Source, Unreadable};

/// By this time the board has been seen, and the player has yet to reach for it.
const SETTLED: Duration = Duration::from_millis(500);

/// The parameter of the `receive` action: a file's name, its bytes, and why there are none.
/// The bus has no optional values, so an empty string stands for none.
type Parcel = (String, Vec<u8>, String);

/// Shows the window, on that puzzle or else on the last game.
pub fn run(source: Option<Source>) -> ExitCode {
    let mut status = ExitCode::SUCCESS;
    let request = match &source {
        None => None,
        Some(Source::Entry(entry)) => Some(("play", entry.id.to_variant())),
        Some(source) => {
            // It is read in this process, since the window's may have another folder and input.
            let bytes = source.bytes();
            if let Some(error) = fault(&bytes) {
                eprintln!("hiq: {source}: {error}");
                status = ExitCode::FAILURE;
            }
            // That is a slip at the command line, where it has been answered.
            if matches!(bytes, Err(Unreadable::Missing)) {
                return status;
            }
            Some(("receive", pack(source, bytes).to_variant()))
        }
    };
    match start(request) {
        Ok(ended) if status == ExitCode::SUCCESS => ended,
        Ok(_) => status,
        Err(error) => {
            eprintln!("hiq: {error}");
            ExitCode::FAILURE
        }
    }
}

/// What to tell the terminal. Several readings are no fault, since the window asks about them.
fn fault(bytes: &Result<Vec<u8>, Unreadable>) -> Option<String> {
    let read = |bytes| notation::readings(&notation::decode(bytes)?, None)?.plausible();
    match bytes {
        Ok(bytes) => read(bytes).err().map(|error| error.to_string()),
        Err(error) => Some(error.to_string()),
    }
}

fn pack(source: &Source, bytes: Result<Vec<u8>, Unreadable>) -> Parcel {
    let file = match source {
        Source::File(path) => transfer::file_name(&gio::File::for_path(path)),
        _ => String::new(),
    };
    match bytes {
        Ok(bytes) => (file, bytes, String::new()),
        Err(error) => (file, Vec::new(), error.to_string()),
    }
}

fn unpack((file, bytes, error): Parcel) -> Incoming {
    let bytes = if error.is_empty() { Ok(bytes) } else { Err(error) };
    Incoming { file: Some(file).filter(|file| !file.is_empty()), bytes }
}

fn start(request: Option<(&str, glib::Variant)>) -> Result<ExitCode, Box<dyn std::error::Error>> {
    gio::resources_register_include!("hiq.gresource")?;
    glib::set_prgname(Some(APP_ID));
    glib::set_application_name("Hi-Q");

    let app = adw::Application::builder().application_id(APP_ID).build();
    compat::start::overlap_icon_reading(&app);
    app.connect_startup(|_| compat::follow_locale_direction());
    app.connect_activate(|app| _ = present(app));
    let play = gio::ActionEntry::builder("play")
        .parameter_type(Some(glib::VariantTy::STRING))
        .activate(|app, _, id| {
            if let Some(entry) = id.and_then(|id| catalogue::find(id.str()?)) {
                window(app).send(Command::Open(entry));
            }
        });
    let receive = gio::ActionEntry::builder("receive")
        .parameter_type(Some(&Parcel::static_variant_type()))
        .activate(|app, _, parcel| {
            if let Some(parcel) = parcel.and_then(glib::Variant::get) {
                present(app).send(Command::Receive(unpack(parcel)));
            }
        });
    let quit = gio::ActionEntry::builder("quit")
        .activate(|app: &adw::Application, _, _| app.windows().iter().for_each(gtk::Window::close));
    app.add_action_entries([play.build(), receive.build(), quit.build()]);

    // An action reaches the running instance if there is one, and GTK never sees the arguments.
    app.register(gio::Cancellable::NONE)?;
    if let Some((action, parameter)) = request {
        app.activate_action(action, Some(&parameter));
    }
    Ok(app.run_with_args(&["hiq"]).into())
}

fn present(app: &adw::Application) -> Window {
    let window = window(app);
    window.send(Command::Resume);
    window.present();
    // A dialog that waits for an answer keeps the keyboard.
    app.windows().iter().filter(|dialog| dialog.is_modal()).for_each(gtk::Window::present);
    window
}

fn window(app: &adw::Application) -> Window {
    let open = app.windows().into_iter().find_map(|window| window.downcast().ok());
    open.unwrap_or_else(|| {
        let window = Window::new(app);
        let driver = window.driver().clone();
        app.connect_shutdown(move |_| driver.finish());
        quit_on_signals(app);
        glib::timeout_add_local_once(
            SETTLED,
            clone!(
                #[weak]
                window,
                move || {
                    // On X11 the icon is drawn at many sizes.
                    gtk::Window::set_default_icon_name(APP_ID);
                    window.send(Command::Prepare);
                }
            ),
        );
        window
    })
}

/// A request to end is obeyed as Quit is, so that the last write is finished.
fn quit_on_signals(app: &adw::Application) {
    const HANG_UP: i32 = 1;
    const INTERRUPT: i32 = 2;
    const TERMINATE: i32 = 15;
    // One that is ignored, as under `nohup`, stays ignored.
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let ignored = ignored.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok()).unwrap_or(0);
    for signal in [HANG_UP, INTERRUPT, TERMINATE] {
        if ignored >> (signal - 1) & 1 == 0 {
            let app = app.clone();
            glib::unix_signal_add_local(signal, move || {
                app.activate_action("quit", None);
                app.quit();
                glib::ControlFlow::Continue
            });
        }
    }
}

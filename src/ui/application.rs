//! Starts GTK, and hands the request to the window of the one running instance.

use std::process::ExitCode;

use adw::prelude::*;
use gtk::{gio, glib};

use super::{APP_ID, window::Window};
use crate::catalogue;

/// Shows the window, on the built-in puzzle with that id or else on the last game.
pub fn run(id: Option<&str>) -> ExitCode {
    start(id).unwrap_or_else(|error| {
        eprintln!("hiq: {error}");
        ExitCode::FAILURE
    })
}

fn start(id: Option<&str>) -> Result<ExitCode, Box<dyn std::error::Error>> {
    gio::resources_register_include!("hiq.gresource")?;
    glib::set_prgname(Some(APP_ID));
    glib::set_application_name("Hi-Q");

    let app = adw::Application::builder().application_id(APP_ID).build();
    app.connect_startup(|_| gtk::Window::set_default_icon_name(APP_ID));
    app.connect_activate(|app| {
        let window = window(app);
        window.session().resume();
        window.present();
    });
    let play = gio::ActionEntry::builder("play")
        .parameter_type(Some(glib::VariantTy::STRING))
        .activate(|app, _, id| {
            if let Some(entry) = id.and_then(|id| catalogue::find(id.str()?)) {
                window(app).play(entry);
            }
        });
    let quit = gio::ActionEntry::builder("quit")
        .activate(|app: &adw::Application, _, _| app.windows().iter().for_each(gtk::Window::close));
    app.add_action_entries([play.build(), quit.build()]);

    // An action reaches the running instance if there is one, and GTK never sees the arguments.
    app.register(gio::Cancellable::NONE)?;
    if let Some(id) = id {
        app.activate_action("play", Some(&id.to_variant()));
    }
    Ok(app.run_with_args(&["hiq"]).into())
}

fn window(app: &adw::Application) -> Window {
    let open = app.windows().into_iter().find_map(|window| window.downcast().ok());
    open.unwrap_or_else(|| Window::new(app))
}

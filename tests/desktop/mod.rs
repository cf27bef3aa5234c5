//! A private desktop for driving a real window from outside, as a player would.
//!
//! A [`Desktop`] is a virtual display, a message bus, a window manager and a home folder, all gone
//! when it is dropped. An [`App`] on it gets real pointer and key events, and is read through the
//! accessibility tree and the [`Screen`].
//!
//! `HIQ_TEST_LIBS=DIR/lib` runs the app, and nothing else, on another build of GTK.

#![allow(dead_code, unused_imports, reason = "each test or benchmark uses its own part")]

mod accessible;
mod app;
mod input;
mod process;
mod screen;
mod speech;
mod touch;
mod wait;

use std::ffi::OsStr;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use tempfile::TempDir;

pub use self::{accessible::*, app::*, screen::*, speech::*, touch::*, wait::*};
use process::Process;

/// A display and a session that nothing else uses.
pub struct Desktop {
    /// The window manager, the bus and the display, in the order in which they must end.
    services: Vec<Process>,
    display: String,
    folder: TempDir,
}

impl Desktop {
    /// Starts a desktop with a home folder in which nothing has been played.
    pub fn start() -> Self {
        let mut desktop = Self {
            services: Vec::new(),
            display: String::new(),
            folder: TempDir::with_prefix("hiq-desktop-").expect("a temporary folder"),
        };
        fs::create_dir_all(desktop.config_home().join("gtk-4.0")).expect("a home folder");
        // GNOME's font, so that text takes the room that it takes for most players.
        desktop.set("gtk-font-name=Cantarell 11");
        fs::write(desktop.audio_devices(), "").expect("a temporary folder");
        desktop.start_display();
        desktop.start_bus();
        desktop.start_window_manager();
        // The pointer starts in the middle, where it would hover over whatever opens.
        desktop.xdotool("mousemove 0 0");
        desktop
    }

    /// What the app sees as `$XDG_DATA_HOME`.
    pub fn data_home(&self) -> PathBuf {
        self.path("home/data")
    }

    /// What the app sees as `$XDG_CONFIG_HOME`.
    pub fn config_home(&self) -> PathBuf {
        self.path("home/config")
    }

    /// All of ALSA's configuration here. It starts empty, so no test reaches a real device.
    pub fn audio_devices(&self) -> PathBuf {
        self.path("alsa.conf")
    }

    /// Adds a line to GTK's settings, for the next app that starts.
    pub fn set(&self, setting: &str) {
        let path = self.config_home().join("gtk-4.0/settings.ini");
        let settings = fs::read_to_string(&path).unwrap_or_else(|_| "[Settings]\n".to_owned());
        fs::write(path, format!("{settings}{setting}\n")).expect("GTK's settings are written");
    }

    /// Turns on GNOME's "Large Text", for the next app that starts.
    pub fn enlarge_text(&self) {
        fs::write(self.path("home/.Xdefaults"), "Xft.dpi: 120\n").expect("a home folder");
    }

    /// The pixels of the display.
    pub fn screen(&self) -> Screen {
        Screen::open(&self.path("Xvfb_screen0"))
    }

    /// A command that runs a GTK program here, to be given to [`App::spawn`] or [`App::open`].
    pub fn app_command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = self.command(program);
        command.current_dir(self.path("home"));
        command.env("GDK_BACKEND", "x11");
        command.env("GSETTINGS_BACKEND", "memory");
        command.env("RUST_BACKTRACE", "1");
        if let Some(libraries) = env::var_os("HIQ_TEST_LIBS") {
            command.env("LD_LIBRARY_PATH", libraries);
        }
        command
    }

    /// A command that knows of this desktop and of no other.
    fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Process::command(program);
        command
            .env_clear()
            .envs(env::var_os("PATH").map(|path| ("PATH", path)))
            .env("LANG", "C.UTF-8")
            .env("HOME", self.path("home"))
            .env("XDG_DATA_HOME", self.data_home())
            .env("XDG_CONFIG_HOME", self.config_home())
            .env("XDG_RUNTIME_DIR", self.folder.path())
            .env("ALSA_CONFIG_PATH", self.audio_devices())
            .env("DISPLAY", &self.display)
            .env("DBUS_SESSION_BUS_ADDRESS", self.bus_address())
            .env("AT_SPI_BUS_ADDRESS", self.bus_address());
        command
    }

    /// Offers text on the clipboard until another program does, or the desktop ends.
    pub fn copy(&self, text: impl AsRef<[u8]>) {
        let (text, path) = (text.as_ref(), self.path("copied"));
        fs::write(&path, text).expect("the text is written");
        let mut xclip = self.command("xclip");
        xclip
            .args(["-selection", "clipboard"])
            .arg(path)
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        assert!(xclip.status().expect("xclip runs").success());
        wait_until("the clipboard to take the text", || self.clipboard() == text);
    }

    /// What a paste in another program would get.
    pub fn clipboard(&self) -> Vec<u8> {
        let mut xclip = self.command("xclip");
        xclip.args(["-selection", "clipboard", "-out"]).output().expect("xclip runs").stdout
    }

    /// Runs a chain of xdotool commands, and returns what they print.
    pub fn xdotool(&self, script: &str) -> String {
        let mut command = self.command("xdotool");
        let output = command.args(script.split_whitespace()).output();
        let output = output.expect("xdotool runs");
        assert!(output.status.success(), "xdotool {script}: {output:?}");
        String::from_utf8_lossy_owned(output.stdout)
    }

    fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.folder.path().join(name)
    }

    fn bus_address(&self) -> String {
        format!("unix:path={}", self.path("bus").display())
    }

    fn start_display(&mut self) {
        let mut xvfb = self.command("Xvfb");
        xvfb.args(["-displayfd", "1", "-screen", "0", "1280x1024x24"])
            .args(["-nolisten", "tcp", "-nocursor", "-noreset", "-fbdir"])
            .arg(self.folder.path());
        self.display = format!(":{}", self.start_service(xvfb));
    }

    fn start_bus(&mut self) {
        let config = self.path("bus.conf");
        fs::write(&config, include_str!("bus.conf")).expect("the bus configuration is written");
        let mut bus = self.command("dbus-daemon");
        bus.args(["--nofork", "--print-address", "--config-file"])
            .arg(config)
            .arg(format!("--address={}", self.bus_address()));
        self.start_service(bus);
    }

    fn start_window_manager(&mut self) {
        let mut openbox = self.command("openbox");
        openbox.args(["--sm-disable", "--startup", "echo ready"]);
        self.start_service(openbox);
    }

    /// Starts a service that prints a line when it is ready, and returns that line.
    fn start_service(&mut self, mut command: Command) -> String {
        let log = self.path(format!("service-{}.log", self.services.len()));
        let mut service = Process::spawn(command.stdout(Stdio::piped()), log);
        let mut line = String::new();
        let read = BufReader::new(service.stdout()).read_line(&mut line);
        assert!(
            read.is_ok_and(|bytes| bytes > 0),
            "{command:?} did not start (scripts/test installs what is needed):\n{}",
            service.log()
        );
        self.services.insert(0, service);
        line.trim().to_owned()
    }
}

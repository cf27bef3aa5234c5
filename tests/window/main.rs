//! The real window, played with real pointer and key events on a private desktop.

#![cfg(feature = "gui")]

#[path = "../desktop/mod.rs"]
mod desktop;
mod games;
mod look;
mod player;

mod accessibility;
mod catalogue;
mod clicking;
mod coach;
mod dialogs;
mod dragging;
mod dropping;
mod editor;
mod endings;
mod everywhere;
mod exchange;
mod history;
mod home;
mod keyboard;
mod language;
mod launch;
mod lessons;
mod own;
mod preferences;
mod readings;
mod records;
mod review;
mod rough;
mod runs;
mod saving;
mod sound;
mod touch;

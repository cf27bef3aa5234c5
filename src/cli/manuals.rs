//! `hiq manuals`: the man pages and shell completions, which meson installs.

use std::{io, path::Path};

use clap::CommandFactory;
use clap_complete::Shell;

use super::Arguments;

pub fn run(folder: &Path) -> io::Result<()> {
    let mut command = Arguments::command().disable_help_subcommand(true);
    for shell in [Shell::Bash, Shell::Zsh, Shell::Fish] {
        clap_complete::generate_to(shell, &mut command, "hiq", folder)?;
    }
    clap_mangen::generate_to(command, folder)
}

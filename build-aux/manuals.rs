//! Writes the man pages and shell completions into a folder, for meson to install.

use std::{env, fs, io, path::PathBuf};

use clap::{Arg, Command, CommandFactory};
use clap_complete::Shell;
use hiq::{catalogue, cli::Arguments};

/// Stands for a puzzle in a completion script. The generator can offer a list of words or files, but
/// not both.
const PUZZLE: &str = "HIQ_PUZZLE";

fn main() -> io::Result<()> {
    let folder = PathBuf::from(env::args_os().nth(1).ok_or(io::Error::other("name a folder"))?);
    let mut command = Arguments::command().disable_help_subcommand(true);
    let ids = Vec::from_iter(catalogue::entries().iter().map(|entry| entry.id)).join(" ");

    let bash = script(Shell::Bash, &command).replace(PUZZLE, &ids);
    fs::write(folder.join("hiq.bash"), bash)?;
    let fish = script(Shell::Fish, &command) + &format!("complete -c hiq -a '{ids}'\n");
    fs::write(folder.join("hiq.fish"), fish)?;
    let function =
        format!("_hiq_puzzle() {{\n    _alternative 'ids:puzzle:({ids})' files:file:_files\n}}\n");
    let zsh = script(Shell::Zsh, &command)
        .replace(&format!("({PUZZLE})"), "_hiq_puzzle")
        .replace("'hiq commands' commands \"$@\"", "'hiq commands' commands \"$@\"; _hiq_puzzle")
        .replacen("\n_hiq() {", &format!("\n{function}\n_hiq() {{"), 1);
    fs::write(folder.join("_hiq"), zsh)?;

    command.build();
    for page in command.get_subcommands().chain([&command]) {
        // Section 6 is for games. The generator refers to a subcommand's page by the same number.
        clap_mangen::Man::new(page.clone()).section("6").generate_to(&folder)?;
    }
    Ok(())
}

fn script(shell: Shell, whole: &Command) -> String {
    let mark = |arg: Arg| if arg.is_positional() { arg.value_parser([PUZZLE]) } else { arg };
    // With a puzzle before it, zsh would look for the subcommand in the second word.
    let first = whole.get_arguments().filter(|arg| shell != Shell::Zsh || !arg.is_positional());
    let mut command = Command::new("hiq")
        .version(env!("CARGO_PKG_VERSION"))
        .disable_help_subcommand(true)
        .args(first.cloned().map(mark))
        .subcommands(whole.get_subcommands().map(|it| it.clone().mut_args(mark)));
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "hiq", &mut script);
    String::from_utf8_lossy_owned(script)
}

//! Reads the arguments, with `--help` in the player's language and a guess at a mistyped subcommand.

use clap::error::ContextKind;
use clap::{Arg, ArgAction, CommandFactory, FromArgMatches, Subcommand};
use tr::tr;

use super::{Arguments, Command};
use crate::store::Source;

/// The arguments of this process. It ends here if they are wrong, or ask for help.
pub fn arguments() -> Arguments {
    let matches = command().try_get_matches();
    let arguments = matches.and_then(|matches| Arguments::from_arg_matches(&matches));
    arguments.unwrap_or_else(|error| mistyped_subcommand().unwrap_or(error).exit())
}

/// The error for a first argument that is no puzzle, and is much like a subcommand.
fn mistyped_subcommand() -> Option<clap::Error> {
    let first = std::env::args_os().nth(1)?;
    if !matches!(Source::named(&first), Source::File(path) if !path.exists()) {
        return None;
    }
    let subcommands = Command::augment_subcommands(clap::Command::new("hiq"));
    let error = subcommands.try_get_matches_from(["hiq".into(), first]).err()?;
    error.get(ContextKind::SuggestedSubcommand).is_some().then_some(error)
}

/// The grammar, with the words that clap would add in English.
fn command() -> clap::Command {
    let flag = |name, short, action, help| {
        Arg::new(name).long(name).short(short).action(action).help(help)
    };
    let mut command = Arguments::command()
        .disable_help_flag(true)
        .disable_version_flag(true)
        .arg(
            flag("help", 'h', ArgAction::Help, tr!("Print help"))
                .global(true)
                .display_order(usize::MAX),
        )
        .arg(flag("version", 'V', ArgAction::Version, tr!("Print version")))
        .subcommand_help_heading(tr!("Commands"));
    command = translated(command).mut_subcommands(translated);
    command.build();
    command.mut_subcommand("help", |help| help.about(tr!("Print the help of a command")))
}

fn translated(command: clap::Command) -> clap::Command {
    let template = format!("{{about}}\n\n{} {{usage}}\n\n{{all-args}}", tr!("Usage:"));
    command.help_template(template).mut_args(|arg| {
        let heading = if arg.is_positional() { tr!("Arguments") } else { tr!("Options") };
        let help = arg.get_help().map_or_default(ToString::to_string);
        let help = match arg.get_default_values() {
            [value] => tr!("{help} [default: {value}]", help, value = value.display()),
            _ => help,
        };
        let takes_value = arg.get_action().takes_values();
        arg.help_heading(heading).help(help).hide_default_value(takes_value)
    })
}

//! The completions, as the shells would use them.

use std::{fs, process::Command};

fn written() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    assert!(
        Command::new(env!("CARGO_BIN_EXE_hiq-manuals"))
            .arg(folder.path())
            .status()
            .unwrap()
            .success()
    );
    folder
}

/// What an interactive zsh makes of a line when Tab is pressed at its end.
fn completed_by_zsh(folder: &std::path::Path, line: &str) -> String {
    let script = r#"
        zmodload zsh/zpty
        zpty shell zsh -f -i
        zpty -w shell "fpath=($1 \$fpath); autoload compinit; compinit -u -D; hiq() { print -r \"<\$*>\"DONE }"
        zpty -w shell "$2"$'\t'
        zpty -r shell output '*>DONE*'
        print -r -- "$output"
    "#;
    let mut zsh = Command::new("timeout");
    zsh.args(["20", "zsh", "-f", "-c", script, "zsh"]).arg(folder).arg(line).env("TERM", "dumb");
    String::from_utf8_lossy_owned(zsh.output().unwrap().stdout)
}

#[test]
fn zsh_completes_options_and_puzzles_after_a_subcommand() {
    let folder = written();
    for (typed, meant) in [
        ("hiq solve --shor", "<solve --shortest>"),
        ("hiq count --json firep", "<count --json fireplace>"),
        ("hiq firep", "<fireplace>"),
        ("hiq genera", "<generate>"),
    ] {
        let shown = completed_by_zsh(folder.path(), typed);
        assert!(shown.contains(meant), "{shown}");
    }
}

#[test]
fn every_shell_knows_the_puzzles_and_no_placeholder_is_left() {
    let folder = written();
    for name in ["hiq.bash", "hiq.fish", "_hiq"] {
        let script = fs::read_to_string(folder.path().join(name)).unwrap();
        assert!(script.contains(" wiegleb ") && !script.contains("HIQ_PUZZLE"), "{name}");
    }
}

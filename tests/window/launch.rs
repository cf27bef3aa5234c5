//! A launch that cannot open a window.

use crate::desktop::Desktop;

#[test]
fn with_no_display_the_program_says_so() {
    let desktop = Desktop::start();
    let mut hiq = desktop.app_command(env!("CARGO_BIN_EXE_hiq"));
    let output = hiq.env_remove("DISPLAY").output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("there is no display"), "{output:?}");
}

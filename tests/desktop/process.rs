//! Child processes that cannot outlive their test.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, ChildStdout, Command, ExitStatus, Stdio};

use rustix::process::{Pid, Signal, kill_process_group};

use super::wait::poll;

/// A process, and whatever it starts, that ends when this is dropped.
pub struct Process {
    child: Child,
    log: PathBuf,
}

impl Process {
    /// A command that also ends if the test is killed, when no destructor runs.
    pub fn command(program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new("setpriv");
        command.args(["--pdeathsig", "TERM"]).arg(program);
        command
    }

    /// Starts `command` with its standard error going to `log`.
    pub fn spawn(command: &mut Command, log: PathBuf) -> Self {
        let child = command
            .process_group(0)
            .stdin(Stdio::null())
            .stderr(File::create(&log).expect("a log file"))
            .spawn()
            .unwrap_or_else(|error| panic!("{command:?}: {error}"));
        Self { child, log }
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn stdout(&mut self) -> &mut ChildStdout {
        self.child.stdout.as_mut().expect("piped output")
    }

    /// Its standard error so far.
    pub fn log(&self) -> String {
        String::from_utf8_lossy_owned(fs::read(&self.log).unwrap_or_default())
    }

    pub fn exit_status(&mut self) -> Option<ExitStatus> {
        self.child.try_wait().ok().flatten()
    }

    /// Sends `signal` and tells whether that ended the process.
    pub fn end(&mut self, signal: Signal) -> bool {
        // Once a child is reaped, its id may be someone else's.
        if self.exit_status().is_none() {
            let _ = kill_process_group(Pid::from_child(&self.child), signal);
        }
        poll(|| self.exit_status()).is_some()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Asked politely, Xvfb removes its socket.
        if !self.end(Signal::TERM) {
            self.end(Signal::KILL);
        }
    }
}

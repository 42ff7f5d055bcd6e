//! The bot's process, its folder and its output.

use std::fs;
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tempfile::TempDir;

use super::setup::Setup;

pub struct Process {
    folder: TempDir,
    child: Mutex<Option<Child>>,
}

impl Process {
    pub fn new() -> Self {
        Self { folder: TempDir::new().expect("a temporary folder"), child: Mutex::default() }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn database(&self) -> PathBuf {
        self.path("holy-roller.db")
    }

    pub fn launch(&self, setup: &Setup, host: &str) {
        // Files rather than pipes: nothing has to drain them, and a long run costs no memory.
        let output = |name| fs::File::options().create(true).append(true).open(self.path(name)).expect("a log file");
        let mut command = self.command(setup, host);
        command.arg("serve").stdout(output("stdout")).stderr(output("stderr"));
        *self.child() = Some(command.spawn().expect("the bot starts"));
    }

    pub fn command(&self, setup: &Setup, host: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_holy-roller"));
        command.current_dir(self.folder.path()).stdin(Stdio::null());
        // Nothing is inherited: not a proxy, a real token or the developer's own configuration.
        command.env_clear().env("HOME", self.folder.path()).env("HOLY_ROLLER_DB", self.database());
        command.envs(setup.token.iter().map(|token| ("DISCORD_TOKEN", token))).envs(setup.env.iter().cloned());
        command.env("DISCORD_API_URL", format!("http://{host}"));
        if let Some(config) = &setup.config {
            fs::write(self.path("config.toml"), config).expect("the configuration is written");
            command.arg("--config").arg(self.path("config.toml"));
        }
        command
    }

    /// `None` unless it is running. An id is never given out after it may have passed to another process.
    pub fn pid(&self) -> Option<u32> {
        let mut child = self.child();
        let child = child.as_mut()?;
        matches!(child.try_wait(), Ok(None)).then(|| child.id())
    }

    pub fn exit_status(&self) -> Option<ExitStatus> {
        self.child().as_mut()?.try_wait().ok()?
    }

    pub fn terminate(&self) {
        let Some(pid) = self.pid() else { return };
        // The shell's own `kill`, since slim systems lack the program.
        let sent = Command::new("sh").arg("-c").arg(format!("kill -TERM {pid}")).status();
        assert!(sent.is_ok_and(|status| status.success()), "could not signal process {pid}");
    }

    pub fn kill(&self) {
        if let Some(child) = self.child().as_mut() {
            let _ = child.kill();
            let _ = child.wait();
        }
    }

    /// A line of `/proc/PID/status`, in bytes.
    pub fn memory(&self, field: &str) -> Option<u64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.pid()?)).ok()?;
        let kilobytes = status.lines().find_map(|line| line.strip_prefix(field))?.split_whitespace().next()?;
        Some(kilobytes.parse::<u64>().ok()? * 1024)
    }

    /// User and system time from `/proc/PID/stat`, which counts in hundredths of a second.
    pub fn processor_time(&self) -> Option<Duration> {
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.pid()?)).ok()?;
        let ticks = stat.rsplit_once(')')?.1.split_whitespace().skip(11).take(2).map(|ticks| ticks.parse::<u64>().ok());
        Some(Duration::from_millis(ticks.sum::<Option<u64>>()? * 10))
    }

    pub fn output(&self, name: &str) -> String {
        String::from_utf8_lossy(&fs::read(self.path(name)).unwrap_or_default()).into_owned()
    }

    pub fn log(&self) -> String {
        self.output("stdout") + &self.output("stderr")
    }

    fn child(&self) -> MutexGuard<'_, Option<Child>> {
        self.child.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

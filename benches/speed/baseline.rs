//! The Python script that speeds are compared with. It is not part of the project.

use std::process::Command;

use crate::clock::median;

const RUNS: usize = 3;

/// The seconds that the script in `TANK_BASELINE` prints last, which leave out Python's own start.
pub fn time() -> Option<f64> {
    let script = std::env::var_os("TANK_BASELINE").filter(|path| !path.is_empty())?;
    let run = |_| {
        let output = Command::new("python3").arg(&script).output().expect("TANK_BASELINE needs python3");
        assert!(output.status.success(), "TANK_BASELINE failed: {}", String::from_utf8_lossy(&output.stderr));
        let printed = String::from_utf8_lossy(&output.stdout);
        let seconds = printed.split_whitespace().last().and_then(|last| last.parse().ok());
        seconds.expect("TANK_BASELINE should print its seconds last")
    };
    Some(median((0..RUNS).map(run)))
}

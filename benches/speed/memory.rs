//! Peak memory, on Linux. It is taken in a new process, since memory that earlier work freed would hide any growth.

use std::process::Command;

/// In bytes.
pub fn peak_in_child(flag: &str, value: &str) -> u64 {
    let output = Command::new(std::env::current_exe().unwrap()).args([flag, value]).output().unwrap();
    1024 * String::from_utf8(output.stdout).unwrap().trim().parse::<u64>().unwrap()
}

/// The child's last step.
pub fn print_own_peak() {
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    println!("{}", peak.trim_end_matches("kB"));
}

//! The files and pastes that members bring, and the spreadsheet that they take away.

pub mod boss_file;
pub mod encoding;
pub mod export;
pub mod spreadsheet;

#[cfg(test)]
mod tests;

use crate::text::{Result, refuse};

/// A roster of the most tanks allowed, in UTF-16 with a column for every burst, is under half of this.
pub const LARGEST_FILE: u64 = 512 * 1024;

pub fn check_size(bytes: u64) -> Result<()> {
    if bytes > LARGEST_FILE {
        refuse!("file-too-large", most = (LARGEST_FILE / 1024) as usize);
    }
    Ok(())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Spreadsheet,
    /// One character, from an addon or Seventy Upgrades.
    Export,
    Bosses,
}

impl Format {
    /// By what the file holds, since people rename files.
    pub fn of(file_name: &str, text: &str) -> Self {
        let has_bosses = text.lines().any(|line| line.trim_start().starts_with("[["));
        if export::starts(text.trim_start()) {
            Self::Export
        } else if has_bosses || file_name.to_lowercase().ends_with(".toml") {
            Self::Bosses
        } else {
            Self::Spreadsheet
        }
    }
}

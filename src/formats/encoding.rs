//! From a file's bytes to its text, whichever program saved it.

use encoding_rs::{BIG5, Encoding, GBK, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::text::{Result, refuse};

pub struct Decoded {
    /// With every line ending as `\n`.
    pub text: String,
    /// The encoding's name, where the file does not declare it and it had to be inferred.
    pub guessed: Option<&'static str>,
}

pub fn decode(bytes: &[u8]) -> Result<Decoded> {
    // A zip (.xlsx, .ods), and Excel's old binary format.
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        refuse!("file-is-workbook");
    }
    let strictly = |encoding: &'static Encoding, bytes| {
        encoding.decode_without_bom_handling_and_without_replacement(bytes).map(String::from)
    };
    let declared = Encoding::for_bom(bytes).or_else(|| Some((utf_16_without_mark(bytes)?, 0)));
    let (encoding, mark) = declared.unwrap_or((UTF_8, 0));
    let decoded = strictly(encoding, &bytes[mark..]).map(|text| (text, None)).or_else(|| {
        let candidates = if declared.is_some() { &[][..] } else { &[WINDOWS_1252, GBK, BIG5] };
        candidates.iter().find_map(|&encoding| {
            let is_plausible = if encoding == WINDOWS_1252 { is_western } else { is_chinese };
            strictly(encoding, bytes).filter(|text| is_plausible(text)).map(|text| (text, Some(encoding.name())))
        })
    });
    match decoded {
        Some((text, guessed)) if !text.contains('\0') => {
            // Old Windows programs end a file with Ctrl-Z.
            let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
            Ok(Decoded { text: unfenced(text.replace("\r\n", "\n").replace('\r', "\n")), guessed })
        }
        _ => refuse!("file-not-text"),
    }
}

/// Discord turns a long paste into a file, code fence and all. Lines keep their numbers.
fn unfenced(text: String) -> String {
    let inside = text.strip_prefix("```").and_then(|rest| rest.trim_end().strip_suffix("```")?.split_once('\n'));
    inside.map(|(_, inside)| format!("\n{inside}")).unwrap_or(text)
}

/// Digits and separators leave a zero in every other byte.
fn utf_16_without_mark(bytes: &[u8]) -> Option<&'static Encoding> {
    let zeros = |first: usize| bytes.iter().skip(first).step_by(2).filter(|byte| **byte == 0).count();
    [(1, UTF_16LE), (0, UTF_16BE)].into_iter().find(|(first, _)| zeros(*first) > bytes.len() / 5).map(|(_, it)| it)
}

/// Accents come one or two at a time among plain letters. Chinese read this way comes in runs of symbols.
fn is_western(text: &str) -> bool {
    let is_word = |word: &str| {
        let accents = word.chars().filter(|c| !c.is_ascii()).count();
        let is_letters = word.chars().all(|c| c.is_ascii() || c.is_alphabetic() && c >= 'À');
        let longest_run = word.split(|c: char| c.is_ascii()).map(|run| run.chars().count()).max().unwrap_or(0);
        accents == 0 || is_letters && longest_run <= 2 && 2 * accents <= word.chars().count()
    };
    text.split(|c: char| c.is_whitespace() || c.is_ascii_punctuation() || "–—’‘“”…€".contains(c)).all(is_word)
}

/// The wrong one of GBK and Big5 gives kana, Greek and private-use characters.
fn is_chinese(text: &str) -> bool {
    text.chars().all(|c| {
        matches!(c, '\0'..='\u{17f}' | '\u{2010}'..='\u{2026}' | '\u{3000}'..='\u{301f}' | '一'..='鿿' | '！'..='～')
    })
}

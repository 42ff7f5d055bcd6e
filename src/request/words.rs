//! Cuts a line into words and numbers, however it was spaced and punctuated.

use std::collections::VecDeque;

use unicode_normalization::UnicodeNormalization;

use super::{number, vocabulary};
use crate::name;
use crate::text::Result;

/// The longest name, in words: "Greater Inscription of the Knight", with room to spare.
const LONGEST_NAME: usize = 8;
/// Letters that belong to the number before them. Any others start a word, as in `15stam`.
const UNITS: [&str; 15] = ["k", "w", "x", "e", "h", "m", "min", "mins", "s", "sec", "secs", "分", "分钟", "分鐘", "秒"];

#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    Word(String),
    /// As typed, with its sign and unit.
    Number(String),
    Member(u64),
    /// `=` or `:`.
    Equals(char),
    /// A `+` or `-` before a word.
    Sign(char),
}

impl Token {
    pub fn typed(&self) -> String {
        match self {
            Self::Word(typed) | Self::Number(typed) => typed.clone(),
            Self::Member(id) => format!("<@{id}>"),
            Self::Equals(mark) | Self::Sign(mark) => mark.to_string(),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Words(pub VecDeque<Token>);

/// Full-width characters and Chinese punctuation as their plain twins, with nothing invisible.
pub fn plain(line: &str) -> String {
    let plain = |c: char| match c {
        '。' => Some('.'),
        '、' => Some(','),
        '−' | '–' | '—' => Some('-'),
        '’' | '‘' => Some('\''),
        '×' | '*' => Some('x'),
        '`' => Some(' '),
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => None,
        c => Some(c),
    };
    line.nfkc().filter_map(plain).collect()
}

impl Words {
    pub fn new(line: &str) -> Result<Self> {
        let chars: Vec<char> = plain(line).chars().collect();
        let mut tokens = VecDeque::new();
        let mut rest = &chars[..];
        while let [first, ..] = *rest {
            let mut length = 1;
            if let Some((id, mention_length)) = mention(rest) {
                length = mention_length;
                tokens.push_back(Token::Member(id));
            } else if let Some(number_length) = number_length(rest) {
                length = number_length;
                let run: String = rest[..length].iter().collect();
                tokens.extend(number::split(&run)?.into_iter().map(Token::Number));
            } else if first.is_alphabetic() {
                length = word_length(rest);
                tokens.push_back(Token::Word(rest[..length].iter().collect()));
            } else if "=:".contains(first) {
                tokens.push_back(Token::Equals(first));
            } else if "+-".contains(first) {
                tokens.push_back(Token::Sign(first));
            } else if !first.is_whitespace() && !",;.|/()[]\"'“”@%?!".contains(first) {
                length = rest.iter().take_while(|c| !c.is_whitespace()).count();
                tokens.push_back(Token::Word(rest[..length].iter().collect()));
            }
            rest = &rest[length..];
        }
        Ok(Self(tokens))
    }

    /// Takes the longest run of words whose key `meaning` knows. Also returns them as typed.
    pub fn take_name<T>(&mut self, meaning: impl Fn(&str) -> Option<T>) -> Option<(T, String)> {
        let Some(Token::Word(_)) = self.0.front() else { return None };
        let parts = self.0.iter().take(LONGEST_NAME).map_while(|token| match token {
            Token::Word(part) | Token::Number(part) => Some(part.as_str()).filter(|part| !name::key(part).is_empty()),
            _ => None,
        });
        let parts: Vec<&str> = parts.collect();
        let (length, found) = (1..=parts.len()).rev().find_map(|length| {
            let key = name::key(&parts[..length].concat());
            // In `archimonde fire=150`, the second word is not part of the boss.
            let has_value = matches!(self.0.get(length), Some(Token::Equals(_)));
            let ends_in_key = has_value && vocabulary::key(parts[length - 1]).is_some();
            (!ends_in_key || vocabulary::key(&key).is_some()).then(|| meaning(&key))?.map(|found| (length, found))
        })?;
        let typed = parts[..length].join(" ");
        self.0.drain(..length);
        Some((found, typed))
    }

    pub fn skip_equals(&mut self) {
        self.0.pop_front_if(|token| matches!(token, Token::Equals(_)));
    }

    pub fn take_number(&mut self) -> Option<String> {
        self.0.pop_front_if(|token| matches!(token, Token::Number(_))).map(|token| token.typed())
    }
}

fn mention(chars: &[char]) -> Option<(u64, usize)> {
    let inside = chars.strip_prefix(&['<', '@'])?;
    let length = inside.iter().position(|c| *c == '>')?;
    let id: String = inside[..length].iter().collect();
    Some((id.trim_start_matches('!').parse().ok()?, length + 3))
}

fn number_length(chars: &[char]) -> Option<usize> {
    let is_digit = |at: usize| chars.get(at).is_some_and(char::is_ascii_digit);
    let mut end = usize::from("+-".contains(chars[0]));
    if !(is_digit(end) || chars.get(end) == Some(&'.') && is_digit(end + 1)) {
        return None;
    }
    while let Some(&c) = chars.get(end) {
        if c.is_ascii_digit() || "%万萬千".contains(c) || ".,:/".contains(c) && is_digit(end + 1) {
            end += 1;
            continue;
        }
        let letters = chars[end..].iter().take_while(|next| next.is_alphabetic() && next.is_ascii() == c.is_ascii());
        let unit: String = letters.map(char::to_ascii_lowercase).collect();
        if !UNITS.contains(&unit.as_str()) {
            break;
        }
        end += unit.chars().count();
    }
    Some(end)
}

/// A word ends where a number is glued to it, as in `hp19000` or `护甲30000`, but `t6` is one word.
fn word_length(chars: &[char]) -> usize {
    let next_is = |at: usize, kind: fn(&char) -> bool| chars.get(at + 1).is_some_and(kind);
    let goes_on = |&(at, c): &(usize, &char)| match c {
        '0'..='9' => chars[at - 1].is_ascii() && !next_is(at, char::is_ascii_digit),
        '-' | '\'' | '_' | '·' => next_is(at, |next| next.is_alphabetic()),
        c => c.is_alphabetic(),
    };
    1 + chars.iter().enumerate().skip(1).take_while(goes_on).count()
}

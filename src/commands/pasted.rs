//! A line that may have an export in place of its numbers.

use crate::formats::character;
use crate::line::draft::Draft;
use crate::line::scope::Scope;
use crate::line::tokens::Tokens;
use crate::line::{LONGEST_LINE, check_length};
use crate::text::Result;

pub fn draft<'a>(line: &str, scope: &Scope<'a>) -> Result<Draft<'a>> {
    let (words, exported) = character::split(line)?;
    let words = words.join(" ");
    check_length(words.trim(), LONGEST_LINE)?;
    let mut draft = Draft::read(Tokens::new(&words)?, scope)?;
    if let Some(exported) = exported {
        draft.numbers = exported.changed(&draft.numbers)?;
    }
    Ok(draft)
}

//! A link to one item: the game's own, Wowhead's, or `item=ID`.

use crate::gear::loadout::Piece;

/// No link is longer, with its name and colour.
const LONGEST: usize = 400;

/// The item that the text starts with a link to, and the link's length in bytes.
pub fn item(text: &str) -> Option<(Piece, usize)> {
    let text = &text[..text.floor_char_boundary(LONGEST)];
    if text.starts_with('|') || text.starts_with("item:") { in_game(text) } else { on_wowhead(text) }
}

fn digits_end(text: &str, also: &str) -> usize {
    text.find(|c: char| !c.is_ascii_digit() && !also.contains(c)).unwrap_or(text.len())
}

/// `|cffa335ee|Hitem:ID:ENCHANT:GEM:…|h[Name]|h|r`, or just its middle. A chat box doubles the bars.
fn in_game(text: &str) -> Option<(Piece, usize)> {
    let start = text.find("item:").filter(|at| *at < 18 && !text[..*at].contains(' '))? + "item:".len();
    let mut end = start + digits_end(&text[start..], ":-");
    let piece = Piece::from_link(&text[start..end])?;
    if text[end..].trim_start_matches('|').starts_with("h[") {
        end += text[end..].find(']')? + 1;
        for mark in ['h', 'r'] {
            let rest = text[end..].strip_prefix('|').and_then(|rest| rest.trim_start_matches('|').strip_prefix(mark));
            end = rest.map_or(end, |rest| text.len() - rest.len());
        }
    } else if text.starts_with('|') {
        // Its name is cut off, and so some of its gems may be.
        return None;
    }
    Some((piece, end))
}

/// `wowhead.com/tbc/item=ID/name?ench=E&gems=A:B&rand=S`.
fn on_wowhead(text: &str) -> Option<(Piece, usize)> {
    if !["item=", "http", "www.", "wowhead."].iter().any(|start| text.starts_with(start)) {
        return None;
    }
    let link = text.split(|c: char| c.is_whitespace() || ">,".contains(c)).next()?;
    let (site, rest) = link.split_once("item=")?;
    let id = &rest[..digits_end(rest, "")];
    if site.is_empty() {
        return Some((Piece::from_link(id)?, "item=".len() + id.len()));
    }
    let value = |name: &str| rest.split(['?', '&']).find_map(|pair| pair.strip_prefix(name)).unwrap_or_default();
    let gems = value("gems=").split(':').map(|gem| gem.parse().unwrap_or(0));
    let piece =
        Piece::new(id.parse().ok()?, value("ench=").parse().unwrap_or(0), gems, value("rand=").parse().unwrap_or(0));
    site.contains("wowhead.com/").then_some((piece, link.len()))
}

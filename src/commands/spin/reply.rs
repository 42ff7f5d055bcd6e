//! The reply to `/spin`: the reels, then the whole reading.

use super::run::Spun;
use crate::locale::{Language, grouped_whole, say};
use crate::render::{cabinet, reels};
use crate::reply::{Reply, Shows, Style, Tone};
use crate::slots::board::{Board, LINES, Symbol};
use crate::slots::paytable::PAYTABLE;
use crate::slots::reading::{Reading, WinningLine};
use crate::text::{quoted, text};

pub fn face(symbol: Symbol, language: Language) -> String {
    let face = PAYTABLE.face(symbol);
    format!("{} {}", face.emoji, language.name(&face.name))
}

pub fn emoji_rows(board: Board) -> Vec<String> {
    board.0.chunks(3).map(|row| row.iter().map(|symbol| PAYTABLE.face(*symbol).emoji.as_str()).collect()).collect()
}

pub fn reply(spun: &Spun, style: Style) -> Reply {
    let (language, reading) = (style.language, &spun.reading);
    let (stake, prize) = (reading.bet.total(), reading.prize());
    let result = match reading.full_house {
        Some(_) => text!("spin-full-house"),
        None => text!("spin-lines", count = reading.lines.len()),
    };
    let title = match spun.balance {
        Some(_) => text!("spin-title", result = result, prize = prize),
        None => text!("spin-title-unpaid", result = result, prize = prize),
    };
    let mut reply = Reply::titled(language.say(&title), if prize > stake { Tone::Gold } else { Tone::Plain });
    reply.line = Some((super::SPEC.name, spun.line.write()));
    reply.lead.push(match spun.balance {
        Some(balance) => {
            let net = format!("{}{}", if prize < stake { "" } else { "+" }, grouped_whole(prize - stake));
            say!(
                language,
                "spin-paid",
                player = quoted(&spun.player),
                stake = stake,
                net = net,
                balance = grouped_whole(balance)
            )
        }
        None if spun.is_steered() => say!(language, "spin-steered", stake = stake),
        None => say!(language, "spin-no-wallet", stake = stake),
    });
    reply.lead.extend(emoji_rows(reading.board));
    add_reading(&mut reply, reading, language);
    let again = match spun.balance {
        Some(_) => text!("button-spin-again-for", stake = stake),
        None => text!("button-spin-again"),
    };
    reply.button(language.say(&again), "", Shows::Anew);
    add_pictures(&mut reply, spun, style);
    reply
}

fn add_reading(reply: &mut Reply, reading: &Reading, language: Language) {
    let line = |won: &WinningLine| {
        let cells = LINES[won.line].map(|cell| (cell + 1).to_string()).join("-");
        let (line, symbol) = (won.line, face(won.symbol, language));
        match (won.stake, reading.full_house) {
            (0, _) => say!(language, "spin-line-unstaked", line = line, cells = cells, symbol = symbol),
            (stake, Some(_)) => {
                say!(language, "spin-line-in-house", line = line, cells = cells, symbol = symbol, stake = stake)
            }
            (stake, None) => {
                say!(
                    language,
                    "spin-line",
                    line = line,
                    cells = cells,
                    symbol = symbol,
                    stake = stake,
                    prize = won.prize
                )
            }
        }
    };
    let house = reading.full_house.map(|prize| say!(language, "spin-house-prize", prize = prize));
    let heading =
        say!(language, "spin-lines-heading", won = reading.lines.len(), staked = reading.staked_lines().count());
    reply.section(heading, house.into_iter().chain(reading.lines.iter().map(line)));

    let lucky = reading.lucky;
    let lucky =
        say!(language, "spin-lucky", symbol = face(lucky.symbol, language), count = lucky.count, prize = lucky.prize);
    reply.section(say!(language, "spin-lucky-heading"), [lucky]);

    let counts = reading.board.counts();
    let count = |symbol: &Symbol| format!("{} ×{}", face(*symbol, language), counts[usize::from(*symbol)]);
    let heading =
        say!(language, "spin-counts-heading", count = reading.in_play.len(), board = reading.board.to_string());
    reply.section(heading, [language.list(reading.in_play.iter().map(count))]);
}

fn add_pictures(reply: &mut Reply, spun: &Spun, style: Style) {
    let (language, reading) = (style.language, &spun.reading);
    let lines = reading.staked_lines().count();
    let labels = cabinet::Labels {
        script: style.script(),
        stake: say!(language, "cabinet-stake"),
        stake_chips: grouped_whole(reading.bet.total()),
        prize: if spun.balance.is_some() {
            say!(language, "cabinet-prize")
        } else {
            say!(language, "cabinet-would-pay")
        },
        prize_chips: grouped_whole(reading.prize()),
        lucky: say!(language, "cabinet-lucky", count = reading.lucky.count),
        banner: match reading.full_house {
            Some(_) => Some(say!(language, "cabinet-full-house")),
            None => (lines > 0).then(|| say!(language, "cabinet-lines", count = lines)),
        },
        steered: spun.is_steered().then(|| say!(language, "cabinet-steered")),
    };
    let row =
        |row: &[Symbol]| language.list(row.iter().map(|symbol| language.name(&PAYTABLE.face(*symbol).name).into()));
    let rows = reading.board.0.chunks(3).map(row).collect::<Vec<_>>().join(" / ");
    let alt = say!(language, "spin-alt", rows = rows, headline = reply.title.as_str());
    reply.attach("spin.png", cabinet::still(reading, &labels), alt);

    if style.animates {
        // Nothing here may give the result away, not even the colour.
        let mut spinning = Reply::titled(say!(language, "spin-spinning"), Tone::Plain);
        spinning.lead.push(say!(language, "spin-spinning-for", player = quoted(&spun.player)));
        let animation = reels::animation(reading, &labels);
        let plays_for = animation.as_ref().map(|animation| animation.plays_for).ok();
        spinning.attach("spin.gif", animation.map(|animation| animation.gif), say!(language, "spin-spinning-alt"));
        reply.prelude = plays_for.map(|plays_for| (Box::new(spinning), plays_for));
    }
}

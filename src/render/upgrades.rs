//! A ranking of items, each with a bar for what it gains.

use super::Script;
use super::canvas::{Area, Colour};
use super::character::{self, ICON};
use super::page::{CURVE, Heading, MARGIN, MUTED, PLOT};
use super::pen::Pen;
use crate::gear::items::Quality;
use crate::gear::slot::Slot;
use crate::text::Result;

const WIDTH: f32 = 720.0;
const ROW_HEIGHT: f32 = 84.0;
const LABEL_WIDTH: f32 = 84.0;

pub struct Ranking {
    pub script: Script,
    pub title: String,
    pub subtitle: String,
    pub bars: Vec<Bar>,
}

pub struct Bar {
    pub slot: Slot,
    pub name: String,
    pub quality: Quality,
    pub note: String,
    pub share: f64,
    pub label: String,
}

pub fn draw(Ranking { script, title, subtitle, bars }: &Ranking) -> Result<Vec<u8>> {
    let heading = Heading { script: *script, title, subtitle, legend: Vec::new() };
    let (mut canvas, body) = heading.page(WIDTH, bars.len() as f32 * ROW_HEIGHT)?;
    let greatest = bars.iter().map(|bar| bar.share).fold(f64::MIN_POSITIVE, f64::max);
    let left = MARGIN + ICON + 12.0;
    let room = WIDTH - MARGIN - LABEL_WIDTH - left;
    for (place, bar) in bars.iter().enumerate() {
        let top = body.top + place as f32 * ROW_HEIGHT;
        character::draw_icon(&mut canvas, bar.slot, Some(bar.quality), (MARGIN + ICON / 2.0, top + 38.0));
        let name_pen = Pen::new(*script, 25, character::quality_colour(bar.quality));
        name_pen.within(room, 18).write(&mut canvas, &bar.name, (left, top + 18.0));
        Pen::new(*script, 20, MUTED).within(room, 16).write(&mut canvas, &bar.note, (left, top + 44.0));
        canvas.rounded(Area::new((left, top + 62.0), room, 10.0), 5.0, PLOT);
        let length = (room * (bar.share / greatest) as f32).max(10.0);
        canvas.rounded(Area::new((left, top + 62.0), length, 10.0), 5.0, CURVE);
        Pen::new(*script, 30, Colour::WHITE).ending().write(&mut canvas, &bar.label, (WIDTH - MARGIN, top + 38.0));
    }
    canvas.png()
}

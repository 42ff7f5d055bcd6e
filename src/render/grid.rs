//! A raid's bursts against a roster's tanks.

use super::Script;
use super::canvas::{Area, Canvas, Colour};
use super::marker::{Marker, Shape};
use super::page::{Heading, Key, MARGIN, MUTED, RULE};
use super::pen::Pen;
use crate::text::Result;

const ROW_HEIGHT: f32 = 48.0;
const GAP: f32 = 4.0;
/// The part of a cell that its marker takes.
const MARKER_WIDTH: f32 = 28.0;
const LEAST_WIDTH: f32 = 560.0;
const WIDEST_ROW_NAME: f32 = 330.0;
/// A cell widens this far for a tank's name. Past that, all the names slant.
const WIDEST_UPRIGHT_NAME: f32 = 150.0;
const LONGEST_SLANTED_NAME: f32 = 290.0;
const SLANT: f32 = 28.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Grid {
    pub script: Script,
    pub title: String,
    pub subtitle: String,
    /// The tanks' names.
    pub columns: Vec<String>,
    pub rows: Vec<Row>,
    /// In the order of [`Shade`].
    pub legend: [String; 4],
}

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub name: String,
    pub mark: String,
    pub cells: Vec<Cell>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Cell {
    pub text: String,
    pub shade: Shade,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shade {
    Passes,
    Close,
    Short,
    Far,
}

impl Shade {
    pub(super) const ALL: [Self; 4] = [Self::Passes, Self::Close, Self::Short, Self::Far];

    /// Light to dark, so the order shows without colour vision. Most tanks miss most marks, so none is red.
    pub(super) fn colour(self) -> Colour {
        Colour(match self {
            Self::Passes => 0x9af0bf,
            Self::Close => 0x5aa7e0,
            Self::Short => 0x45508f,
            Self::Far => 0x262945,
        })
    }

    fn marker(self) -> Marker {
        match self {
            Self::Passes => Marker::new(Shape::Tick, 0x07281a),
            Self::Close => Marker::new(Shape::Ring, 0x06142b),
            Self::Short => Marker::new(Shape::Down, 0xffffff),
            Self::Far => Marker::new(Shape::Cross, 0xe6b8a8),
        }
    }

    /// A cell without its text.
    fn tile(self, width: f32) -> Result<Canvas> {
        let mut tile = Canvas::new(width, ROW_HEIGHT - GAP, self.colour())?;
        self.marker().draw(&mut tile, (MARKER_WIDTH / 2.0 + 2.0, (ROW_HEIGHT - GAP) / 2.0), 7.5);
        Ok(tile)
    }
}

/// A PNG that is only as wide as its text needs.
pub fn draw(grid: &Grid) -> Result<Vec<u8>> {
    let layout = Layout::new(grid);
    let key = |(shade, words)| Key { behind: Shade::colour(shade), ..Key::new(Shade::marker(shade), words) };
    let legend = Shade::ALL.into_iter().zip(grid.legend.iter().map(String::as_str)).map(key).collect();
    let heading = Heading { script: grid.script, title: &grid.title, subtitle: &grid.subtitle, legend };
    let width = 2.0 * MARGIN + layout.side + layout.column * grid.columns.len() as f32;
    let (mut canvas, body) = heading.page(width, layout.head + ROW_HEIGHT * grid.rows.len() as f32)?;

    let cells = Area { left: body.left + layout.side, top: body.top + layout.head, ..body };
    let middle_of = |column: usize| cells.left + (column as f32 + 0.5) * layout.column;
    for (column, name) in grid.columns.iter().enumerate() {
        let (x, y) = (middle_of(column), cells.top - 22.0);
        if layout.slanted {
            layout.tank_pen.ending().write_slanted(&mut canvas, name, (x + 16.0, y), SLANT);
        } else {
            layout.tank_pen.centred().write(&mut canvas, name, (x, y));
        }
    }
    let tiles: Vec<Canvas> = Shade::ALL.iter().map(|shade| shade.tile(layout.column - GAP)).collect::<Result<_>>()?;
    for (index, row) in grid.rows.iter().enumerate() {
        let y = cells.top + (index as f32 + 0.5) * ROW_HEIGHT;
        canvas.rectangle(Area::new((body.left, y - ROW_HEIGHT / 2.0), layout.side - GAP, 1.0), RULE);
        layout.name_pen.write(&mut canvas, &row.name, (body.left, y));
        layout.mark_pen.write(&mut canvas, &row.mark, (cells.left - 10.0, y));
        for (column, cell) in row.cells.iter().take(grid.columns.len()).enumerate() {
            canvas.stamp(&tiles[cell.shade as usize].0, (middle_of(column), y));
            let end = middle_of(column) + layout.column / 2.0 - 10.0;
            cell_pen(grid.script, cell.shade).write(&mut canvas, &cell.text, (end, y));
        }
    }
    canvas.png()
}

fn cell_pen(script: Script, shade: Shade) -> Pen {
    Pen::new(script, 24, shade.marker().colour).ending().within(108.0, 18)
}

struct Layout {
    /// The width of the rows' names and marks together.
    side: f32,
    column: f32,
    /// The height of the tanks' names.
    head: f32,
    slanted: bool,
    tank_pen: Pen,
    name_pen: Pen,
    mark_pen: Pen,
}

impl Layout {
    fn new(grid: &Grid) -> Self {
        let pen = Pen::new(grid.script, 24, Colour::WHITE);
        let name_pen = pen.within(WIDEST_ROW_NAME, 19);
        let mark_pen = Pen::new(grid.script, 21, MUTED).ending().within(120.0, 16);
        let names = widest(name_pen, grid.rows.iter().map(|row| &row.name));
        let side = names + widest(mark_pen, grid.rows.iter().map(|row| &row.mark)) + 24.0;

        let texts = grid.rows.iter().flat_map(|row| &row.cells).map(|cell| &cell.text);
        let for_cells = widest(cell_pen(grid.script, Shade::Passes), texts) + MARKER_WIDTH + 14.0;
        let for_page = (LEAST_WIDTH - side) / grid.columns.len().max(1) as f32;
        let column = for_cells.max(for_page.min(WIDEST_UPRIGHT_NAME)).ceil();

        let upright = pen.within(column.max(WIDEST_UPRIGHT_NAME) - 10.0, 20);
        let slanted = !grid.columns.iter().all(|name| upright.fits(name));
        let side = side.max(LEAST_WIDTH - column * grid.columns.len() as f32);
        let layout = Self { side, column, head: 44.0, slanted, tank_pen: upright, name_pen, mark_pen };
        if !slanted {
            return Self { column: column.max(widest(upright, grid.columns.iter()) + 10.0), ..layout };
        }
        // The first name leans back over the rows' names, and must not leave the page.
        let tank_pen = pen.within(LONGEST_SLANTED_NAME.min(side + column / 2.0 + MARGIN), 21);
        let rise = widest(tank_pen, grid.columns.iter()) * SLANT.to_radians().sin();
        Self { head: (layout.head + rise).ceil(), tank_pen, ..layout }
    }
}

fn widest<'a>(pen: Pen, texts: impl Iterator<Item = &'a String>) -> f32 {
    texts.map(|text| pen.width(text)).fold(0.0, f32::max).ceil()
}

//! An `.xlsx` or `.ods` file, as CSV for each of its sheets.
//!
//! A small file can ask for gigabytes, by how it is packed or by where and how often a cell stands. So both are
//! measured before calamine is given them.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read};

use calamine::{Data, Ods, Reader, Xlsx};
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::LARGEST_FILE;
use super::spreadsheet::MOST_ROWS;
use crate::text::{Error, Result, text};

const LARGEST_UNPACKED: u64 = 8 * 1024 * 1024;
const MOST_COLUMNS: usize = 200;
/// For all the cells of an `.ods` file, with each counted as often as it repeats.
const LARGEST_EXPANDED: usize = 32 * 1024 * 1024;
const CELL: usize = size_of::<Data>();

pub struct Sheet {
    pub name: String,
    pub csv: String,
}

/// By row, then column.
type Cells = BTreeMap<usize, BTreeMap<usize, String>>;

pub fn is_one(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

fn broken<E>(_: E) -> Error {
    Error::Refusal(text!("workbook-broken"))
}

fn too_large() -> Error {
    let megabytes = (LARGEST_UNPACKED >> 20) as usize;
    Error::Refusal(text!("workbook-too-large", size = megabytes, rows = MOST_ROWS, columns = MOST_COLUMNS))
}

pub fn read(bytes: &[u8]) -> Result<Vec<Sheet>> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(broken)?;
    // The sizes that a zip declares can lie.
    let mut room = LARGEST_UNPACKED;
    for place in 0..archive.len() {
        let size = io::copy(&mut archive.by_index(place).map_err(broken)?.take(room + 1), &mut io::sink());
        room = room.checked_sub(size.map_err(broken)?).ok_or_else(too_large)?;
    }
    let Ok(content) = archive.by_name("content.xml") else { return xlsx(bytes) };
    check_repeats(&io::read_to_string(content).map_err(broken)?)?;
    ods(bytes)
}

fn xlsx(bytes: &[u8]) -> Result<Vec<Sheet>> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(broken)?;
    let (mut sheets, mut room) = (Vec::new(), LARGEST_FILE as usize);
    // Any number of sheets can name the same cells.
    for name in workbook.sheet_names().into_iter().take(20) {
        // A chart has no cells.
        let Ok(mut reader) = workbook.worksheet_cells_reader(&name) else { continue };
        let mut cells = Cells::new();
        while let Some(cell) = reader.next_cell().map_err(broken)? {
            let (row, column) = cell.get_position();
            put(&mut cells, [row as usize, column as usize], &cell.get_value().clone().into(), &mut room)?;
        }
        sheets.push(Sheet { csv: csv(&cells)?, name });
    }
    Ok(sheets)
}

fn ods(bytes: &[u8]) -> Result<Vec<Sheet>> {
    let (mut sheets, mut room) = (Vec::new(), LARGEST_FILE as usize);
    for (name, range) in Ods::new(Cursor::new(bytes)).map_err(broken)?.worksheets() {
        let (top, left) = range.start().unwrap_or_default();
        let mut cells = Cells::new();
        for (row, column, value) in range.used_cells() {
            put(&mut cells, [top as usize + row, left as usize + column], value, &mut room)?;
        }
        sheets.push(Sheet { csv: csv(&cells)?, name });
    }
    Ok(sheets)
}

fn put(cells: &mut Cells, [row, column]: [usize; 2], value: &Data, room: &mut usize) -> Result<()> {
    let text = match value {
        // With three decimals, it would read as thousands.
        Data::Float(number) if number.fract() != 0.0 => format!("{number:.6}"),
        value => value.to_string(),
    };
    if text.is_empty() {
        return Ok(());
    }
    let fits = row < MOST_ROWS && column < MOST_COLUMNS;
    *room = room.checked_sub(text.len()).filter(|_| fits).ok_or_else(too_large)?;
    // On one line, so that rows keep their numbers.
    cells.entry(row).or_default().insert(column, text.replace(['\n', '\r'], " "));
    Ok(())
}

fn csv(cells: &Cells) -> Result<String> {
    let mut writer = csv::WriterBuilder::new().flexible(true).from_writer(Vec::new());
    let width = cells.values().filter_map(|row| row.keys().next_back()).max().map_or(0, |last| last + 1);
    for row in 0..cells.keys().next_back().map_or(0, |last| last + 1) {
        let cell = |column| cells.get(&row).and_then(|row| row.get(&column)).map_or("", String::as_str);
        writer.write_record((0..width).map(cell)).map_err(Error::internal)?;
    }
    String::from_utf8(writer.into_inner().map_err(Error::internal)?).map_err(Error::internal)
}

/// An `.ods` file writes a run of like rows, cells or spaces once, with a count. Empty ones at the end cost nothing.
fn check_repeats(content: &str) -> Result<()> {
    let count = |tag: &BytesStart, name: &str| -> Result<usize> {
        let Some(count) = tag.try_get_attribute(name).map_err(broken)? else { return Ok(1) };
        count.value.trim().parse::<u32>().map(|count| count as usize).map_err(broken)
    };
    let mut reader = quick_xml::Reader::from_str(content);
    reader.config_mut().expand_empty_elements = true;
    let (mut room, mut rows, mut columns) = (LARGEST_EXPANDED, 0, 0);
    let (mut row_repeats, mut repeats) = (1, 1);
    let mut filled = [0, 0];
    loop {
        let size = match reader.read_event().map_err(broken)? {
            Event::Eof => return Ok(()),
            Event::Start(tag) => match tag.name().as_ref() {
                "table:table" => {
                    (rows, filled) = (0, [0, 0]);
                    0
                }
                "table:table-row" => {
                    row_repeats = count(&tag, "table:number-rows-repeated")?;
                    (rows, columns) = (rows + row_repeats, 0);
                    0
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    repeats = count(&tag, "table:number-columns-repeated")?;
                    columns += repeats;
                    let has_value = tag.contains("office:") || tag.contains("table:formula");
                    if has_value { tag.len() } else { 0 }
                }
                "text:s" => count(&tag, "text:c")?,
                _ => 0,
            },
            Event::Text(text) => text.trim().len(),
            _ => 0,
        };
        if size == 0 {
            continue;
        }
        if rows > MOST_ROWS || columns > MOST_COLUMNS {
            return Err(too_large());
        }
        let area = filled[0] * filled[1];
        filled = [rows.max(filled[0]), columns.max(filled[1])];
        let cost = size.saturating_mul(row_repeats).saturating_mul(repeats);
        let growth = (filled[0] * filled[1] - area) * CELL;
        room = room.checked_sub(cost.saturating_add(growth)).ok_or_else(too_large)?;
    }
}

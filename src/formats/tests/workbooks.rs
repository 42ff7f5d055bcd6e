use std::io::{Cursor, Write};

use zip::write::{SimpleFileOptions, ZipWriter};

use crate::commands::tests::assert_refused;
use crate::formats::spreadsheet::{self, Source};
use crate::formats::workbook;
use crate::line::sheet;
use crate::text::Result;

const HEADER: [&str; 6] = ["name", "class", "health", "armor", "bv", "avoidance"];

fn zipped(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn xlsx(more: &str) -> Vec<u8> {
    let cell = |text: &str| match text.parse::<f64>() {
        Ok(_) => format!("<c><v>{text}</v></c>"),
        Err(_) => format!("<c t=\"inlineStr\"><is><t>{text}</t></is></c>"),
    };
    let rows = [HEADER, ["铁壁", "paladin", "18617", "19702", "304.125", "0.521"]];
    let rows = rows.map(|row| format!("<row>{}</row>", row.map(cell).concat())).concat();
    let relation = |kind: &str, target: &str| {
        let kind = format!("http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}");
        format!("<Relationships><Relationship Id=\"one\" Type=\"{kind}\" Target=\"{target}\"/></Relationships>")
    };
    zipped(&[
        ("_rels/.rels", &relation("officeDocument", "xl/workbook.xml")),
        ("xl/workbook.xml", "<workbook><sheets><sheet name=\"Tanks\" r:id=\"one\"/></sheets></workbook>"),
        ("xl/_rels/workbook.xml.rels", &relation("worksheet", "worksheets/sheet1.xml")),
        ("xl/worksheets/sheet1.xml", &format!("<worksheet><sheetData>{rows}{more}</sheetData></worksheet>")),
    ])
}

fn ods(more: &str) -> Vec<u8> {
    let cell = |text: &str| match text.parse::<f64>() {
        Ok(_) => format!("<table:table-cell office:value-type=\"float\" office:value=\"{text}\"/>"),
        Err(_) => format!("<table:table-cell office:value-type=\"string\"><text:p>{text}</text:p></table:table-cell>"),
    };
    let rows = [HEADER, ["铁壁", "paladin", "18617", "19702", "304.125", "0.521"]];
    let rows = rows.map(|row| format!("<table:table-row>{}</table:table-row>", row.map(cell).concat())).concat();
    zipped(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        ("content.xml", &format!("<table:table table:name=\"Tanks\">{rows}{more}</table:table>")),
    ])
}

fn repeated(rows: u32, columns: u32, cell: &str) -> String {
    let cell = format!("<table:table-cell table:number-columns-repeated=\"{columns}\" {cell}</table:table-cell>");
    format!("<table:table-row table:number-rows-repeated=\"{rows}\">{cell}</table:table-row>")
}

fn read(file: &[u8]) -> Result<Vec<String>> {
    let rows = spreadsheet::read(&workbook::read(file)?[0].csv, Source::Workbook)?.rows;
    Ok(rows.iter().map(|row| format!("{} {}", row.name, sheet::write(&row.gear))).collect())
}

#[test]
fn a_workbook_is_read_with_its_percentages_as_it_shows_them() {
    // LibreOffice pads a formatted sheet to its full size with empty cells.
    for file in [xlsx(""), ods(""), ods(&repeated(1_048_574, 16_384, ">"))] {
        assert_eq!(read(&file), Ok(vec!["铁壁 18617 19702 304.13 52.1 paladin".into()]));
    }
}

#[test]
fn a_small_file_that_asks_for_gigabytes_is_refused() {
    let text = |inside: &str| format!("office:value-type=\"string\"><text:p>{inside}</text:p>");
    for (what, file) in [
        ("packing", xlsx(&" ".repeat(9 << 20))),
        ("a far cell", xlsx("<row r=\"1048576\"><c r=\"XFD1048576\"><v>1</v></c></row>")),
        ("repeats", ods(&repeated(1_000_000, 90, &text("x")))),
        ("a long cell repeated", ods(&repeated(4000, 200, &text(&"x".repeat(5000))))),
        ("spaces", ods(&repeated(1, 1, &text("<text:s text:c=\"2000000000\"/>")))),
    ] {
        assert!(file.len() < 100_000);
        assert_refused(read(&file), what, "too large");
    }
}

#[test]
fn another_archive_or_a_cut_workbook_is_named() {
    assert_refused(read(&zipped(&[("notes.txt", "hello")])), "a zip", "not a workbook");
    assert_refused(read(&xlsx("")[..400]), "cut short", "not a workbook");
}

//! `import` and the roster's download, through the binary. Survival figures are from `tests/fixtures/*.jsonl`.

use std::fs;

use serde_json::{Value, json};

use crate::program::Terminal;

const ROSTER: &str = include_str!("../fixtures/roster.csv");
const SEVENTY_UPGRADES: &str = include_str!("../fixtures/seventy-upgrades.json");
const ADDON: &str = include_str!("../fixtures/tankadin-gear-sim.txt");
const OWN_BOSS: &str = include_str!("../fixtures/own-boss.toml");

/// Saves the file, and returns the line that imports it.
fn upload(terminal: &Terminal, bytes: impl AsRef<[u8]>) -> &'static str {
    fs::write(terminal.path("upload"), bytes).unwrap();
    "import upload"
}

fn after_importing(bytes: impl AsRef<[u8]>) -> Terminal {
    let terminal = Terminal::new();
    terminal.answer(upload(&terminal, bytes));
    terminal
}

fn standings(terminal: &Terminal) -> Vec<(String, f64)> {
    let roster = terminal.json("roster illidan");
    let standing = |tank: &Value| (tank["name"].as_str().unwrap().into(), tank["survival_percent"].as_f64().unwrap());
    roster["tanks"].as_array().unwrap().iter().map(standing).collect()
}

#[track_caller]
fn assert_survives(terminal: &Terminal, line: &str, expected: f64) {
    let survival = terminal.json(&format!("tank {line}"))["survival_percent"].as_f64().unwrap();
    assert!((survival - expected).abs() < 0.01, "{line}: {survival}");
}

#[test]
fn an_imported_roster_is_ranked_worst_first() {
    let standings = standings(&after_importing(ROSTER));
    let expected = [("圣光铁壁", 77.81324), ("Mossback", 100.0), ("Aldwyn", 92.23519), ("Brannoc", 95.01435)];
    for ((name, survival), expected) in standings.iter().zip(expected) {
        assert!(name == expected.0 && (survival - expected.1).abs() < 0.01, "{standings:?}");
    }
    assert_eq!(standings.len(), 4);
}

#[test]
fn a_file_as_people_save_it_gives_the_same_roster_as_a_clean_one() {
    let european = ROSTER.replace(',', ";").replace('.', ",").replace("18617", "18.617");
    let formatted = ROSTER.replace("18617", "\"18,617\"").replace("52.1", "52.1%").replace("name,class", "Name,CLASS");
    let tabbed = format!("\u{feff}{}", ROSTER.replace(',', "\t").replace('\n', "\r\n"));
    let clean = standings(&after_importing(ROSTER));
    for bytes in [
        format!("\u{feff}Tanks;;;;;\n;;;;;\n{european}\n").into_bytes(),
        encoding_rs::GBK.encode(&formatted).0.into(),
        tabbed.encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ] {
        assert_eq!(standings(&after_importing(bytes)), clean);
    }
}

#[test]
fn a_refused_file_changes_nothing() {
    let terminal = after_importing(ROSTER);
    let before = standings(&terminal);
    let changed = ROSTER.replace("18617", "25000");
    // These fit one file, but not beside the four tanks that are already there.
    let crowd = String::from_iter((0..297).map(|number| format!("Tank {number},bear,19114,34100,0,69\n")));
    for (bytes, cause) in [
        (changed.replace("69.23", "0.6923"), "Row 5: `0.6923` in `avoidance` could be a fraction"),
        (changed.replace("Mossback", "aldwyn"), "Row 5: `aldwyn` is given twice"),
        (
            changed
                .replace("Brannoc,warrior,20534,19678,266,41.07\n", &crowd)
                .replace("Mossback,bear,19114,34100,0,69.23\n", ""),
            "300 tanks",
        ),
        (format!("{changed}{}", " ".repeat(512 * 1024)), "The limit is 512 KB"),
        ("PK\u{3}\u{4}".into(), "not a workbook"),
    ] {
        let refusal = terminal.refusal(upload(&terminal, bytes));
        assert!(refusal.contains(cause), "{refusal}");
        assert_eq!(standings(&terminal), before, "{cause}");
    }
    assert!(terminal.refusal("import absent.csv").contains("Cannot read `absent.csv`"));
}

#[test]
fn the_download_reads_back_unchanged_and_holds_no_formula() {
    let terminal = after_importing(ROSTER.replace("Aldwyn", "=1+1").replace("Brannoc", "@everyone"));
    terminal.answer(upload(&terminal, SEVENTY_UPGRADES));
    terminal.answer("roster illidan --out downloads");
    let download = fs::read_to_string(terminal.path("downloads/roster.csv")).unwrap();
    assert!(download.contains("\n'=1+1,paladin,18617,") && download.contains("\n'@everyone,"), "{download}");

    let again = terminal.json(upload(&terminal, &download));
    assert_eq!((&again["added"], &again["updated"]), (&json!([]), &json!([])));
    assert_eq!(standings(&after_importing(&download)), standings(&terminal));
}

#[test]
fn a_changed_row_becomes_the_main_set_and_the_old_one_is_kept() {
    let terminal = Terminal::new();
    terminal.answer("gear save threat 17057 17056 264 49.87 for=Aldwyn");
    assert_eq!(terminal.json(upload(&terminal, ROSTER))["updated"], json!(["Aldwyn"]));
    assert_survives(&terminal, "aldwyn illidan", 92.23519);
    assert_survives(&terminal, "aldwyn threat illidan", 77.81324);
}

#[test]
fn one_characters_export_becomes_a_set() {
    let terminal = after_importing(SEVENTY_UPGRADES);
    assert_survives(&terminal, "illidan", 91.63534);
    terminal.answer(&format!("{} addon resilience=0", upload(&terminal, ADDON)));
    assert_survives(&terminal, "addon archimonde", 84.89379);
    terminal.answer("gear save pasted HR 70 WARRIOR 17454 17628 431 21.22 13.64 21.12 441 69");
    assert_survives(&terminal, "pasted illidan", 76.49661);
}

#[test]
fn an_export_with_holy_shield_up_is_saved_with_a_warning() {
    let terminal = Terminal::new();
    let answer = terminal.answer(upload(&terminal, ADDON.replace("24.3600", "54.3600")));
    assert!(answer.contains("54.36% block seems to include Holy Shield"), "{answer}");
}

#[test]
fn a_tank_can_have_twelve_sets() {
    let terminal = Terminal::new();
    let import = upload(&terminal, SEVENTY_UPGRADES);
    for number in 1..=12 {
        terminal.answer(&format!("{import} set{number}"));
    }
    assert!(terminal.refusal(&format!("{import} set13")).contains("already has 12 sets"));
    terminal.answer(&format!("{import} set12"));
}

#[test]
fn a_guilds_own_boss_can_be_asked_about_until_it_is_removed() {
    let (terminal, line) = (after_importing(OWN_BOSS), "18617 19702 304 52.1 warlord-flurry");
    assert_survives(&terminal, line, 86.28708);
    terminal.refusal(upload(&terminal, OWN_BOSS.replace("20304, 28709", "28709, 20304")));
    assert_survives(&terminal, line, 86.28708);
    terminal.answer("bosses remove warlord --out downloads");
    assert!(terminal.refusal(&format!("tank {line}")).contains("`warlord-flurry`"));
}

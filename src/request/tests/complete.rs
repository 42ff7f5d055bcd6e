use rand::RngExt;

use super::{FOUR, Guild, SHEET, random};
use crate::command::Command;
use crate::dice;
use crate::request::complete::suggestions;

fn suggested(command: Command, typed: &str) -> Vec<String> {
    suggestions(command, typed, &Guild::with_tanks().scope())
}

#[test]
fn the_boss_being_typed_is_completed_in_its_line() {
    for (typed, boss) in [("archim", "archimonde"), ("ilidan", "illidan"), ("Bruta", "brutallus"), ("伊利", "illidan")]
    {
        assert_eq!(suggested(Command::Tank, &format!("{FOUR} {typed}"))[0], format!("{FOUR} {boss}"));
    }
    assert_eq!(suggested(Command::Tank, &format!("{FOUR} "))[0], format!("{FOUR} illidan"));
    assert_eq!(suggested(Command::Roster, "black")[0], "black-temple");
}

#[test]
fn a_line_that_already_works_leads() {
    let line = format!("{FOUR} archimonde");
    assert_eq!(suggested(Command::Tank, &line)[..2], [line.clone(), format!("{line}-fire")]);
}

#[test]
fn a_newcomer_is_shown_whole_examples() {
    assert_eq!(suggestions(Command::Tank, "", &Guild::default().scope())[0], format!("{FOUR} illidan"));
}

#[test]
fn a_member_is_offered_their_own_sets_and_no_others() {
    assert_eq!(suggested(Command::Tank, "illidan sur")[0], "illidan survival");
    assert_eq!(suggested(Command::Compare, "illidan: threat vs sur")[0], "illidan: threat vs survival");
    assert_eq!(suggested(Command::Gear, "delete "), ["delete threat", "delete survival"]);
    assert_eq!(suggested(Command::Gear, "show thr"), ["show threat"]);
}

#[test]
fn no_bundled_boss_is_offered_for_removal() {
    assert_eq!(suggested(Command::Bosses, "remove "), [""; 0]);
}

#[test]
fn a_line_too_long_for_a_suggestion_gets_none_rather_than_a_cut_one() {
    assert_eq!(suggested(Command::Tank, &format!("paladin {SHEET} illid")), [""; 0]);
}

#[test]
fn whatever_is_typed_the_suggestions_can_be_read_and_fit_discord() {
    let (guild, mut dice, mut count) = (Guild::with_tanks(), dice::for_batch(1, 0), 0);
    for (command, line) in random::LINES.into_iter().filter(|(command, _)| command.is_about_tanks()) {
        for _ in 0..12 {
            let line = if dice.random_bool(0.3) { random::mangled(line, &mut dice) } else { line.into() };
            let typed: String = line.chars().take(dice.random_range(0..=line.chars().count())).collect();
            let suggestions = suggestions(command, &typed, &guild.scope());
            assert!(suggestions.len() <= 25, "{typed}");
            for (place, suggestion) in suggestions.iter().enumerate() {
                assert!((1..=100).contains(&suggestion.chars().count()), "{suggestion}");
                assert!(!suggestions[..place].contains(suggestion), "{suggestion}");
                guild.read(command, suggestion);
            }
            count += suggestions.len();
        }
    }
    assert!(count > 300, "{count}");
}

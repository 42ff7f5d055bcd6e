//! A panic costs one reply. Only a debug build can be made to panic on request.
#![cfg(debug_assertions)]

use super::*;

const APOLOGY: &str = "Sorry, that went wrong on the bot's side. Please try again.";

fn rehearsing() -> StandIn {
    StandIn::start_with(Setup { env: vec![("HOLY_ROLLER_REHEARSE_PANICS".into(), "1".into())], ..Setup::default() })
}

#[test]
fn a_panic_in_a_command_chat_or_button_costs_one_apology_and_shows_nothing_of_itself() {
    let discord = rehearsing();
    let asked = discord.slash(&ann(), TANK).reply();
    for place in ["handler", "work"] {
        let unlucky = Member::new(13, &format!("panic in {place}"));
        // More than a member may have in flight, so a place that was never given back would show.
        for line in [TANK, FIGHT, "/spin 4 3", "/help"].repeat(3) {
            assert_eq!(discord.slash(&unlucky, line).text(), APOLOGY, "{place}: {line}");
        }
        assert_eq!(discord.mention(&unlucky, TANK).text(), APOLOGY);
        assert_eq!(discord.press(&unlucky, &asked, "Details").text(), APOLOGY);
    }
    assert_survival(&discord.slash(&ann(), TANK).reply(), SURVIVES_ILLIDAN);
    assert!(discord.log().contains(r#""message":"panic","at":"src"#), "{}", discord.log());
    assert_log_keeps_secrets(&discord, &["rehearsed", "illidan"]);
}

#[test]
fn a_panic_behind_the_menu_leaves_the_earlier_answer_standing() {
    let discord = rehearsing();
    let asked = discord.slash(&ann(), TANK).reply();
    let apology = discord.choose(&Member::new(ann().id, "panic in work"), &asked, "Archimonde").follow_up();
    assert!(apology.private && apology.text() == APOLOGY);
    assert_eq!(discord.current(&asked).unwrap().embeds, asked.embeds);
}

#[test]
fn a_panic_in_autocomplete_suggests_nothing() {
    let discord = rehearsing();
    assert_eq!(discord.autocomplete(&Member::new(13, "panic in work"), "/tank ").choices(), []);
    assert!(!discord.autocomplete(&ann(), "/tank ").choices().is_empty());
}

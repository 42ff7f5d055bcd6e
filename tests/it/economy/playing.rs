use super::*;
use crate::stand_in::Message;

fn balance(message: &Message) -> i64 {
    number_after(&message.text(), "Balance: ")
}

fn labels(message: &Message) -> Vec<String> {
    message.buttons().into_iter().map(|button| button.label).collect()
}

#[test]
fn each_button_costs_what_it_shows_and_the_full_reading_is_free() {
    let (discord, ann) = (casino(), Member::new(11, "Ann"));
    // With one symbol, a spin gives back from half its stake to one and a half times it.
    let first = discord.slash(&ann, "/spin 1 bet=20").reply();
    assert_eq!(labels(&first), ["Spin again: 160 chips", "Halve: 80", "Double: 320", "Full reading"]);
    assert!(!first.text().contains("Board"));
    let [doubled, halved] = ["Double", "Halve"].map(|label| discord.press(&ann, &first, label).reply());
    assert_eq!([&doubled, &halved].map(|it| number_after(&it.text(), " staked ")), [320, 80]);
    assert_eq!(labels(&halved), ["Spin again: 80 chips", "Double: 160", "Full reading"]);

    let reading = discord.press(&Member::new(12, "Bob"), &doubled, "Full reading").reply();
    let spins = Ledger::audited(&discord.database()).spins();
    assert!(reading.private && reading.text().contains(&format!("Board {}", spins[1].1.board)));
    assert!(reading.text().contains("on a stake of 320") && spins.len() == 3);
    let steered = discord.slash(&ann, "/spin 123456789").reply();
    assert!(discord.press(&ann, &steered, "Full reading").text().contains("Board 123456789"));
}

#[test]
fn all_and_half_stake_the_balance_and_a_member_short_of_chips_is_offered_less() {
    let (discord, ann) = (casino(), Member::new(11, "Ann"));
    let half = discord.slash(&ann, "/spin 1 bet=half").reply();
    assert_eq!(number_after(&half.text(), " staked "), 5000);
    let all = discord.slash(&ann, "/spin 1 bet=all");
    assert_eq!(number_after(&all.text(), " staked "), balance(&half));
    assert!(discord.slash(&ann, "/spin 4 3 bet=all").text().contains("for a fair spin"));

    let offer = discord.slash(&ann, "/spin bet=100000").reply();
    assert!(offer.private && offer.text().contains("That stakes 800,000 chips"));
    let cost = number_after(&labels(&offer)[0], "Spin: ");
    let played = discord.press(&ann, &offer, "Spin: ").reply();
    assert!(!played.private && cost <= balance(&all.reply()) / 10);
    assert_eq!(number_after(&played.text(), " staked "), cost);
}

#[test]
fn with_less_than_the_usual_stake_the_offered_line_can_be_played() {
    let terminal = Terminal::new();
    terminal.answer("daily");
    for (balance, cost) in [(150, 80), (35, 30)] {
        Connection::open(&terminal.database).unwrap().execute("UPDATE wallets SET balance = ?1", [balance]).unwrap();
        let refusal = terminal.refusal("spin");
        assert_eq!(terminal.json(refusal.split('`').nth(1).unwrap())["stake"], cost, "{refusal}");
    }
    Connection::open(&terminal.database).unwrap().execute("UPDATE wallets SET balance = 9", []).unwrap();
    assert!(terminal.refusal("spin bet=all").contains("the least stake is 10"));
}

#[test]
fn the_jackpots_and_the_pot_add_up_to_two_percent_of_the_stakes() {
    let terminal = Terminal::new();
    terminal.answer("settings daily 1000000");
    terminal.answer("daily");
    let spins = Vec::from_iter((0..25).map(|seed| terminal.json(&format!("spin 1 bet=9,999 --seed {seed}"))));
    let won: i64 = spins.iter().map(|spin| spin["jackpot_prize"].as_i64().unwrap()).sum();
    let odds = terminal.json("odds");
    assert!(won > 0 && odds["jackpot_percent"] == 2);
    assert_eq!(won + odds["jackpot"].as_i64().unwrap(), 25 * 8 * 9999 * 2 / 100);
    let last = spins.iter().rfind(|spin| spin["jackpot_prize"] != 0).unwrap();
    assert_eq!(terminal.json("leaderboard")["jackpots"][0]["prize"], last["jackpot_prize"]);
    Ledger::audited(&terminal.database);
}

#[test]
fn the_symbols_become_emojis_once_and_stay_text_if_any_is_refused() {
    let ann = Member::new(11, "🐴");
    let start = |room_for_emojis| {
        StandIn::start_with(Setup { config: Some("animations = false".into()), room_for_emojis, ..Setup::default() })
    };
    let crowded = start(7);
    crowded.wait_for_log("stay text");
    assert!(crowded.slash(&ann, "/spin 555?").text().contains("🐴 Horseshoe"));

    let discord = start(2000);
    discord.wait_for_log("are emojis");
    let horseshoe = discord.emojis().remove(5);
    let markup = format!("<:slot_horseshoe:{}> Horseshoe", horseshoe["id"].as_str().unwrap());
    assert!(discord.slash(&ann, "/spin 555?").text().contains(&markup));
    assert!(discord.slash(&ann, "/spin").text().contains("`🐴`"));
    discord.kill();
    discord.restart();
    discord.wait_for("the emojis", || discord.slash(&ann, "/spin 555?").text().contains(&markup).then_some(()));
    assert_eq!(discord.emojis().len(), 10);
}

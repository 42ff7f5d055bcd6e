use super::*;
use crate::stand_in::{CHANNEL, Fault, OWNER};

const OFFICERS_ONLY: &str = "Only officers can do that";
const MANAGERS_ONLY: &str = "Only members who can manage the server";
const WARLORD: &str = "[[boss]]\nid = 'warlord'\nname = 'The Warlord'\nmelee = [14000, 19800]\nswing = 2.0";

#[test]
fn a_member_without_rights_is_refused_by_slash_and_in_chat_and_changes_nothing() {
    let raid = Raid::on_reset_day();
    let Raid { discord, officer, recruit, .. } = &raid;
    says(&discord.mention_with_file(officer, "import", Upload::new("boss.toml", WARLORD)), "are saved");
    let before = raid.roster("warlord").text();

    for (line, refusal) in [
        ("roster illidan share", OFFICERS_ONLY),
        ("gear delete threat <@12>", OFFICERS_ONLY),
        ("gear save loan for=Sam 19000 20000 500 55", OFFICERS_ONLY),
        ("bosses remove warlord", OFFICERS_ONLY),
        ("settings marks 1 1 1", MANAGERS_ONLY),
    ] {
        assert!(says(&discord.slash(recruit, &format!("/{line}")), refusal).private);
        says(&discord.mention(recruit, line), refusal);
    }
    for file in [format!("{HEADER}Pala,paladin,9000,9000,9,9"), WARLORD.replace("2.0", "1.0")] {
        let upload = Upload::new("upload.txt", file);
        assert!(says(&discord.slash_with_file(recruit, "/import", upload.clone()), OFFICERS_ONLY).private);
        says(&discord.mention_with_file(recruit, "import", upload), OFFICERS_ONLY);
    }
    assert_eq!(raid.roster("warlord").text(), before);
}

#[test]
fn settings_are_for_managers_and_the_owner_and_in_chat_only_once_discord_has_said_so() {
    let Raid { discord, manager, officer, .. } = &Raid::on_reset_day();
    let owner = Member::new(OWNER, "Owner");
    for (member, answer) in [(manager, "Setting saved"), (&owner, "Setting saved"), (officer, MANAGERS_ONLY)] {
        says(&discord.slash(member, "/settings daily 500"), answer);
        says(&discord.mention(member, "settings daily 500"), answer);
    }
    discord.fail(Request::GuildLookup, 100, Fault::ServerError);
    says(&discord.mention(manager, "settings daily 900"), "went wrong");
    discord.clear_faults();
    discord.join_guild(Guild::new(GUILD).role(MANAGERS, 0));
    says(&discord.mention(manager, "settings daily 900"), MANAGERS_ONLY);
    says(&discord.slash(&owner, "/settings"), "**Daily:** 500 chips");
}

#[test]
fn what_is_private_stays_out_of_chat_unless_it_is_shared() {
    let Raid { discord, officer, paladin, .. } = &Raid::on_reset_day();
    for (member, line) in [(officer, "roster illidan"), (paladin, "forgetme export")] {
        assert!(says(&discord.mention(member, line), "A reply in chat is public").files.is_empty());
    }
    says(&discord.mention(officer, "roster illidan share"), "3 not ready");
    assert!(says(&discord.chat(&paladin.clone().in_dm(), "forgetme export"), "Your data").file(".json").is_some());
}

#[test]
fn a_button_has_the_rights_and_rules_of_the_moment_that_it_is_pressed() {
    let raid = Raid::on_reset_day();
    let Raid { discord, manager, officer, paladin, recruit, .. } = &raid;
    let (roster, demoted) = (raid.roster("illidan"), Member::new(officer.id, &officer.name));
    assert!(says(&discord.press(&demoted, &roster, "Share"), OFFICERS_ONLY).private);

    let spin = discord.slash(paladin, "/spin bet=1000").wait_until(|message| message.button("Spin again").is_some());
    for (setting, refusal) in
        [("stakes 10 50", "from 10 to 50"), (&format!("channels <#{}>", CHANNEL + 1), "is played in")]
    {
        says(&discord.slash(manager, &format!("/settings {setting}")), "Setting saved");
        assert!(says(&discord.press(paladin, &spin, "Spin again"), refusal).private);
    }
    says(&discord.slash(recruit, "/wallet"), "10,000 chips");
}

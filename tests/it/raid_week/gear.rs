use super::*;

pub const EXPORT: &str = include_str!("../../fixtures/exports/addon.json");

#[test]
fn one_paste_leads_to_the_audit_the_best_gems_and_the_loot_council() {
    let Raid { discord, officer, paladin, recruit, .. } = &Raid::on_reset_day();
    says(&discord.slash(paladin, "/optimize morogrim"), "One paste unlocks it");
    says(&discord.slash(recruit, &format!("/gear save raid {EXPORT}")), "No enchant: Wrists");
    let shown = says(&discord.slash(recruit, "/gear show"), "1 empty socket");
    assert!(image::load_from_memory(&shown.file(".png").unwrap().bytes).is_ok());
    says(&discord.slash(officer, "/roster prince"), "no enchant: Wrists");
    let offered = discord.autocomplete(recruit, "/gear equip sun e").choices();
    assert_eq!(offered[0].value, "equip The Sun Eater");

    let advice = says(&discord.slash(recruit, "/optimize morogrim cheap keep hands"), "fewer deaths");
    says(&discord.press(paladin, &advice, "Save as a set"), "has no set");
    assert!(says(&discord.press(recruit, &advice, "Save as a set"), "Saved `best-morogrim`").private);
    says(&discord.slash(recruit, "/optimize best-morogrim morogrim cheap keep hands"), "Nothing to change");
    says(&discord.slash(paladin, "/optimize Rex morogrim save"), "Only officers");

    let list = says(&discord.slash(recruit, "/upgrade morogrim ssc"), "Serpentshrine Cavern");
    assert!(image::load_from_memory(&list.file(".png").unwrap().bytes).is_ok());
    says(&discord.slash(recruit, "/upgrade Bulwark of Azzinoth illidan"), "Only officers");
    let offered = discord.autocomplete(officer, "/upgrade bulwark of azz").choices();
    assert_eq!(offered[0].value, "Bulwark of Azzinoth illidan");
    let council = says(&discord.slash(officer, "/upgrade Bulwark of Azzinoth illidan"), "helps `Rex` most");
    assert!(council.private && council.text().contains("`Pala`"));
    assert!(!says(&discord.press(officer, &council, "Share"), "helps `Rex` most").private);
}

//! The commands, as every front end names them.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Tank,
    Compare,
    Fight,
    Bosses,
    Gear,
    Roster,
    Import,
    Spin,
    Odds,
    Daily,
    Wallet,
    Leaderboard,
    Settings,
    Forgetme,
    Help,
}

impl Command {
    pub const ALL: [Self; 15] = [
        Self::Tank,
        Self::Compare,
        Self::Fight,
        Self::Bosses,
        Self::Gear,
        Self::Roster,
        Self::Import,
        Self::Spin,
        Self::Odds,
        Self::Daily,
        Self::Wallet,
        Self::Leaderboard,
        Self::Settings,
        Self::Forgetme,
        Self::Help,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Tank => "tank",
            Self::Compare => "compare",
            Self::Fight => "fight",
            Self::Bosses => "bosses",
            Self::Gear => "gear",
            Self::Roster => "roster",
            Self::Import => "import",
            Self::Spin => "spin",
            Self::Odds => "odds",
            Self::Daily => "daily",
            Self::Wallet => "wallet",
            Self::Leaderboard => "leaderboard",
            Self::Settings => "settings",
            Self::Forgetme => "forgetme",
            Self::Help => "help",
        }
    }

    /// With or without its slash, in any case.
    pub fn named(name: &str) -> Option<Self> {
        let name = name.strip_prefix('/').unwrap_or(name);
        Self::ALL.into_iter().find(|command| command.name().eq_ignore_ascii_case(name))
    }

    pub fn takes_line(self) -> bool {
        !matches!(self, Self::Daily | Self::Wallet | Self::Leaderboard)
    }

    pub fn needs_line(self) -> bool {
        matches!(self, Self::Tank | Self::Compare | Self::Fight)
    }

    /// Whether its line can name a boss or a saved set.
    pub fn is_about_tanks(self) -> bool {
        self.needs_line() || self.has_officer_uses()
    }

    pub fn has_officer_uses(self) -> bool {
        matches!(self, Self::Bosses | Self::Gear | Self::Roster | Self::Import)
    }
}

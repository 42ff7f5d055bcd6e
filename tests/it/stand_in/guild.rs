//! Guilds, their roles and the permissions that follow from them.

use super::member::Member;

/// The guild and channel that members are in unless a test moves them.
pub const GUILD: u64 = 700_000_000_000_000_001;
pub const CHANNEL: u64 = 710_000_000_000_000_001;
/// The default owner of a guild.
pub const OWNER: u64 = 720_000_000_000_000_001;
/// A role with Manage Server, which every guild starts with.
pub const MANAGERS: u64 = 730_000_000_000_000_001;

pub mod permission {
    pub const ADMINISTRATOR: u64 = 1 << 3;
    pub const MANAGE_GUILD: u64 = 1 << 5;
    pub const VIEW_CHANNEL: u64 = 1 << 10;
    pub const SEND_MESSAGES: u64 = 1 << 11;
    pub const EMBED_LINKS: u64 = 1 << 14;
    pub const ATTACH_FILES: u64 = 1 << 15;
    pub const READ_MESSAGE_HISTORY: u64 = 1 << 16;
    pub const USE_APPLICATION_COMMANDS: u64 = 1 << 31;
    pub const EVERYDAY: u64 =
        VIEW_CHANNEL | SEND_MESSAGES | EMBED_LINKS | ATTACH_FILES | READ_MESSAGE_HISTORY | USE_APPLICATION_COMMANDS;
    pub const ALL: u64 = (1 << 47) - 1;
}

#[derive(Clone, Debug)]
pub struct Guild {
    pub id: u64,
    pub owner: u64,
    /// Each role's id and permissions. `@everyone` has the guild's id.
    pub roles: Vec<(u64, u64)>,
    /// False during an outage: READY lists the guild, but no GUILD_CREATE follows.
    pub available: bool,
}

impl Guild {
    pub fn new(id: u64) -> Self {
        let roles = vec![(id, permission::EVERYDAY), (MANAGERS, permission::MANAGE_GUILD)];
        Self { id, owner: OWNER, roles, available: true }
    }

    pub fn owner(self, owner: u64) -> Self {
        Self { owner, ..self }
    }

    /// Adds the role, or changes its permissions.
    pub fn role(mut self, id: u64, permissions: u64) -> Self {
        self.roles.retain(|role| role.0 != id);
        self.roles.push((id, permissions));
        self
    }

    pub(super) fn permissions_of(&self, member: &Member) -> u64 {
        let held = self.roles.iter().filter(|(id, _)| *id == self.id || member.roles.contains(id));
        let bits = held.fold(member.permissions, |bits, role| bits | role.1);
        if member.id == self.owner || bits & permission::ADMINISTRATOR != 0 { permission::ALL } else { bits }
    }
}

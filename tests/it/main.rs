//! End-to-end tests: the built binary against a stand-in for Discord.

mod stand_in;

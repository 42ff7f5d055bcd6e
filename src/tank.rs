//! The survival model. `attack_table` and `strike` state the rules once; `exact`,
//! `worst_case`, `simulation` and `fight` are four ways of playing them out.

pub mod attack;
pub mod attack_table;
pub mod boss;
pub mod burst;
pub mod caps;
pub mod catalog;
pub mod compare;
pub mod curves;
pub mod exact;
pub mod fight;
pub mod items;
pub mod question;
pub mod report;
pub mod rules;
pub mod search;
pub mod sheet;
pub mod simulation;
pub mod stats;
pub mod strike;
pub mod weights;
pub mod worst_case;

#[cfg(test)]
pub mod tests;

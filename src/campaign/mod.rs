//! Everything around one game: lobby, seats, chats, deadlines and posts. Pure; time is an argument.

mod computer_papers;
mod deadlines;
mod draft;
mod flow;
mod heard;
mod host;
mod ids;
mod lobby;
mod member;
mod name_list;
mod news;
mod pace;
mod papers;
mod person;
mod rebuff;
mod rooms;
mod seating;
mod state;
mod table;
#[cfg(test)]
mod tests;
pub(crate) mod text;
mod time;
mod timers;
mod trust;

pub(crate) use computer_papers::ComputerPapers;
pub(crate) use deadlines::Alarm;
pub(crate) use draft::{Draft, Setting, Stage};
pub(crate) use heard::Heard;
pub(crate) use host::HostAct;
pub(crate) use ids::{CampaignId, Chat, Code, User};
pub(crate) use lobby::Persona;
pub(crate) use member::{Member, Place};
pub(crate) use name_list::{NAME_LIMIT, NameList, Surname};
pub(crate) use news::{Closed, Ending, News, Notice, Turned};
pub(crate) use pace::{Lengths, Pace, Quiet};
pub(crate) use papers::{Lore, Papers, PostKind};
pub(crate) use person::{Person, Screen};
pub(crate) use rebuff::Rebuff;
pub(crate) use rooms::{Group, GroupKind, Obstacle, Rights, Room};
pub(crate) use state::{Campaign, Century, Language, Phase, War};
pub(crate) use table::{Cases, Gender, Player, Role, Table};
pub(crate) use time::{DAY, HOUR, MINUTE, Outage, Seconds, Time};
pub(crate) use timers::PauseCause;
pub(crate) use trust::{Doubt, Survey};

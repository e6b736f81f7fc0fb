//! Everything around one game: lobby, seats, chats, deadlines and posts. Pure; time is an argument.

mod ids;
mod time;

pub(crate) use ids::{CampaignId, Chat, Code, User};
pub(crate) use time::{Outage, Time};

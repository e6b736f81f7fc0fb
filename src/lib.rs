//! Chasha, a Telegram referee for the narrative war game «Чаша сия».

mod campaign;
mod view;

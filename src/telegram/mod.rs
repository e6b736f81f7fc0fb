//! The Bot API: calls, incoming updates, polling, the webhook and delivery. It reaches the game only through [`Game`].

mod api;
mod background;
mod connections;
mod context;
mod delivery;
mod download;
mod game;
mod incoming;
mod intake;
mod leader;
mod polling;
mod proxy;
mod rate;
pub(crate) mod requests;
mod server;
mod token;
mod webhook;

#[cfg(test)]
pub(crate) use self::polling::handle_batch;
pub(crate) use self::{
    api::{Api, ApiError},
    background::Background,
    context::Context,
    download::{DownloadError, download},
    game::{Game, GameFuture, Members, Purpose, Work},
    intake::Intake,
    leader::lead,
    proxy::Proxy,
    server::Server,
    token::BotToken,
    webhook::{Webhook, WebhookRoute, WebhookStatus},
};

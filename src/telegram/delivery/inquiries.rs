//! Asking Telegram who is in a group, and with what rights.

use futures::{StreamExt, stream};
use serde_json::value::RawValue;
use teloxide::{
    payloads::GetChatMember,
    types::{ChatId, ChatMember, UserId},
};

use super::attempt::{Attempt, DeliveryError};
use crate::{
    campaign::User,
    engine::Replacement,
    telegram::{api::ApiError, game::Members, incoming},
};

const AT_ONCE: usize = 8;
/// What an admin is told of someone who has never been in the group.
const STRANGER: [&str; 3] = ["user not found", "member not found", "participant_id_invalid"];

impl Attempt<'_> {
    pub(super) async fn survey(&self, round: u32, users: &[User]) -> Result<(), DeliveryError> {
        let bot = match self.member(self.context.me).await {
            Err(failure @ ApiError::Refused { code: 400, .. }) if !failure.says("chat not found") => None,
            answer => answer?,
        };
        let admin = bot.as_ref().is_some_and(|bot| bot.is_privileged());
        let mut survey = Members { bot, complete: admin, presence: Vec::new() };
        let asked = stream::iter(users.to_vec()).map(|user| async move { (user, self.member(user).await) });
        for (user, answer) in asked.buffered(AT_ONCE).collect::<Vec<_>>().await {
            match answer {
                Ok(Some(member)) => survey.presence.push((user, member.is_present())),
                Err(failure) if admin && STRANGER.iter().any(|words| failure.says(words)) => {
                    survey.presence.push((user, false))
                }
                Ok(None) | Err(ApiError::Refused { .. }) => survey.complete = false,
                Err(failure) => return Err(failure.into()),
            }
        }
        let work = |tx| self.context.game.surveyed(tx, self.outgoing, round, &survey);
        Ok(self.worker.conclude(self.job.id, &[], work).await?)
    }

    pub(super) async fn vet_admin(&self, wish: &Replacement) -> Result<(), DeliveryError> {
        let admin = match self.member(wish.user).await {
            Err(ApiError::Refused { .. }) => false,
            answer => answer?.is_some_and(|member| member.is_privileged()),
        };
        let work = |tx| self.context.game.admin_vetted(tx, self.outgoing, wish, admin);
        Ok(self.worker.conclude(self.job.id, &[], work).await?)
    }

    async fn member(&self, user: User) -> Result<Option<ChatMember>, ApiError> {
        let request = GetChatMember::new(ChatId(self.outgoing.chat.0), UserId(user.0));
        Ok(incoming::chat_member(&self.context.api.ask::<Box<RawValue>, _>(&request).await?))
    }
}

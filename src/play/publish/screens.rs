//! Draws the screens that are no prompts: the aside and the host's panel.

use super::{placed, remarks};
use crate::{
    campaign::{Screen, Turned, User},
    card::Card,
    engine::{Content, Slot, Urgency},
    play::{State, Transacted, open::OpenCampaign, screens::Screens},
    rules::Viewer,
    view::{
        kin, panel,
        prompt::{hosting, writing},
        review, revision, say, settings, status,
        tap::HostPage,
    },
};

impl OpenCampaign {
    pub(super) async fn send_screens(&self) -> Transacted {
        let news = &self.campaign.news;
        let repeated = news.repeated.iter().map(|&screen| Turned { screen, tapped: None });
        for Turned { screen, tapped } in news.turned.into_iter().chain(repeated) {
            let slot = match screen {
                Screen::Aside => Slot::Aside,
                Screen::Panel => Slot::Panel,
                Screen::Prompt(_) | Screen::Talk(_) => continue,
            };
            let Some(user) = self.actor else { continue };
            if let Some(card) = self.draw(user, self.state(user, screen).await?).await? {
                let content = match news.in_place {
                    true => Content::Amend { slot, card, last: false },
                    false => placed(tapped, slot, card, say!(self.words(), "aside-superseded")),
                };
                self.write(user, Urgency::Reply, content);
            }
        }
        // The panel's first page names the step and its deadline.
        if let Some(host) =
            self.campaign.chair.host.filter(|_| news.turned.is_none_or(|turned| turned.screen != Screen::Panel))
            && status::timing(&self.before, Viewer::Public) != status::timing(&self.campaign, Viewer::Public)
            && let State::Panel(HostPage::Main, _) = self.state(host, Screen::Panel).await?
        {
            self.amend(host, Slot::Panel, panel::card(&self.campaign, HostPage::Main, self.now()), false);
        }
        Ok(())
    }

    async fn state(&self, user: User, screen: Screen) -> Transacted<State> {
        Ok(Screens::load(&self.tx, self.campaign.id, user).await?.state(&self.campaign, user, screen))
    }

    pub(in crate::play) async fn draw(&self, user: User, state: State) -> Transacted<Option<Card>> {
        let campaign = &self.campaign;
        Ok(Some(match (state, self.scene().ok().zip(campaign.seat(user))) {
            (state @ (State::Favour(..) | State::Remark(_)), Some((scene, seat))) => {
                return Ok(remarks::card(scene, seat, None, &state, &self.remarks().await?));
            }
            (State::Writing(kind), _) if kind.is_hosts() => hosting::editor(campaign, &self.lore().await?, user, kind),
            (State::Writing(kind), Some((scene, seat))) => {
                writing::editor(scene, seat, &self.papers(seat).await?.texts.seen_by(user), kind)
            }
            (State::Revising(page), Some((scene, seat))) => {
                revision::card(scene, seat, user, &self.papers(seat).await?, page)
            }
            (State::Kin(page), Some((_, seat))) => return self.draw_kin(seat, page).await,
            (State::Asking(to, text), Some((scene, seat))) => return Ok(kin::screens::preview(scene, seat, to, &text)),
            (State::Returning(seat, _), _) => return Ok(self.scene().ok().map(|scene| review::question(scene, seat))),
            (State::Settings(page), _) => settings::card(campaign, &self.lore().await?, page, self.now()),
            (State::Setting(setting), _) => settings::question(campaign, &self.lore().await?, setting),
            (State::Panel(page, _), _) if campaign.is_host(user) => panel::card(campaign, page, self.now()),
            (State::Panel(..), _) => panel::for_guest(campaign, user, self.now()),
            _ => return Ok(None),
        }))
    }
}

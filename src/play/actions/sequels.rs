//! A game that is opened from an ended one: a rematch, or the next generation.

use super::{groups, opening::blank};
use crate::{
    campaign::{CampaignId, Chat, Club, ClubId, GroupKind, Lore, PastWar, Phase, Rebuff, Room, Setting, User},
    card::Card,
    engine::{Content, Outgoing, Slot, Urgency},
    play::{Acted, Sender, Session, Transacted, clubs, records},
    rules::Side,
    store::Key,
    view::{self, heirs, lobby, names},
};

impl Session {
    /// A new lobby with an ended campaign's settings and common chat. Its people are invited, not seated.
    pub(crate) async fn rematch(&mut self) -> Acted {
        let mut host = self.sequel().await?;
        // Heirs whose game was called off are still heirs.
        host.open.campaign.lineage =
            self.campaign.lineage.clone().filter(|_| self.campaign.phase() == Phase::Cancelled);
        let card = lobby::rematch(&host.campaign, &self.bot.username);
        self.campaign.readers().for_each(|member| self.tell(member.user, card.clone()));
        self.pass_on_to(host).await
    }

    /// The same, twenty years on. A game that ended before there were clubs enters one here.
    pub(crate) async fn next_generation(&mut self) -> Acted {
        self.campaign.require(Phase::Finished)?;
        let mut host = self.sequel().await?;
        let late = !clubs::load(&self.tx, self.campaign.club).await?.is_some_and(|club| club.holds(self.campaign.id));
        let club = self.open.enter_club().await?;
        self.keep_memory().await?;
        let past = clubs::war(&self.tx, club, self.campaign.id).await?.ok_or(Rebuff::Stale)?;
        host.descend_from(&past);
        for member in self.campaign.readers() {
            let card = heirs::invitation(&host.campaign, &self.bot.username, member.user, late.then_some(club));
            self.tell(member.user, card);
        }
        self.pass_on_to(host).await
    }

    async fn sequel(&self) -> Acted<Self> {
        self.require_host()?;
        Rebuff::Begun.unless(!self.campaign.phase().is_live())?;
        let mut host = blank(&self.sender.untapped()).await?;
        host.open.campaign.take_after(&self.campaign);
        host.open.campaign.offer_team_chats(&self.campaign);
        if let Ok(scene) = self.scene() {
            host.open.campaign.heard = view::narration::heard(scene, &self.history().await?);
        }
        Ok(host)
    }

    fn descend_from(&mut self, past: &PastWar) {
        let (campaign, lineage) = (&mut self.open.campaign, past.lineage());
        campaign.war.title = names::sequel(&past.war.title, lineage.generation);
        campaign.lineage = Some(Box::new(lineage));
    }

    async fn pass_on_to(&mut self, host: Self) -> Acted {
        let (mut lore, club) = (self.lore().await?.without_tales(), clubs::load(&self.tx, self.campaign.club).await?);
        // A text stays signed only where its author's `/forget` will find it.
        lore.disown(|author| author != self.user() && !club.as_ref().is_some_and(|club| club.knows(author)));
        // The new campaign has another flavour to guess by.
        lore.war = Some(names::origin(&self.campaign, &lore));
        self.hand_down_pictures(&lore, host.campaign.id).await?;
        let room = self.campaign.rooms.get(GroupKind::Common).map(|room| Room::new(room.chat, room.topic));
        self.open.campaign.set_room(GroupKind::Common, None);
        self.open.campaign.chair.acts += 1;
        self.next = Some((host.campaign.id, host.campaign.language));
        host.gather(lore, club, room).await
    }

    async fn hand_down_pictures(&self, lore: &Lore, sequel: CampaignId) -> Transacted {
        let mut gallery = self.gallery().await?;
        gallery.entries.retain(|entry| entry.stored && lore.pictures().any(|it| it.number == entry.number));
        for entry in &mut gallery.entries {
            entry.showing = None;
            if let Some(jpeg) = self.tx.load_bytes(Key::Picture(self.campaign.id, entry.number)).await? {
                self.tx.save_bytes(Key::Picture(sequel, entry.number), jpeg);
            }
        }
        self.tx.save(Key::Gallery(sequel), &gallery);
        Ok(())
    }

    /// Stores the new lobby, and shows it to its host and its common chat.
    async fn gather(mut self, mut lore: Lore, club: Option<Club>, mut room: Option<Room>) -> Acted {
        self.take_chair().await?;
        names::furnish(&self.campaign, &mut lore);
        self.tx.save(Key::Lore(self.campaign.id), &lore);
        if let Some(mut club) = club {
            if room.is_none()
                && let Some(&chat) = club.chats.last()
                && self.takes_over(chat).await?
            {
                room = Some(Room::new(chat, None));
            }
            self.open.campaign.club = Some(club.id);
            club.sequels.push(self.campaign.id);
            clubs::prolong(&self.tx, &mut club);
        }
        if let Some(room) = room {
            groups::occupy(&mut self.open, GroupKind::Common, room).await?;
            let card = lobby::invitation(&self.campaign, &self.bot.username, true);
            self.post(GroupKind::Common, Content::Send { card, slot: Some(Slot::Invitation) });
        }
        self.show_lobby().await?;
        Ok(self.close().await?)
    }

    /// Frees a club's chat, unless another game is gathering or running there.
    async fn takes_over(&self, chat: Chat) -> Acted<bool> {
        let tenant = records::readable(&self.tx, records::group(&self.tx, chat).await?.campaign.as_slice()).await?;
        let free = tenant.iter().all(|campaign| !campaign.phase().is_live());
        if free {
            groups::vacate(&self.tx, &self.bot, chat).await?;
        }
        Ok(free)
    }

    /// To someone who is no member yet.
    fn invite(&self, user: User, card: Card) {
        let (chat, content) = (user.chat(), Content::Send { card, slot: None });
        let (campaign, silent) = (Some(self.campaign.id), self.campaign.pace.is_quiet(self.now()));
        self.tx.post(Outgoing { chat, topic: None, campaign, urgency: Urgency::News, silent, content });
    }
}

/// The next generation of a club's last war, for its host, once the game itself is gone. The settings are the defaults.
pub(crate) async fn next_generation(sender: &Sender, club: ClubId, sequels: u16) -> Acted {
    let tx = &sender.tx;
    let club = clubs::load(tx, Some(club)).await?.filter(|club| club.sequels.len() == usize::from(sequels));
    let (last, club) = club.and_then(|club| Some((club.wars.last()?.clone(), club))).ok_or(Rebuff::Stale)?;
    let past = clubs::war(tx, club.id, last.war).await?.filter(|past| past.host == Some(sender.user));
    let (past, mut host) = (past.ok_or(Rebuff::NotYours)?, blank(&sender.untapped()).await?);
    let campaign = &mut host.open.campaign;
    (campaign.war, campaign.language, campaign.century) = (past.war.clone(), past.language, past.century);
    host.descend_from(&past);
    let mut lore = Lore::default();
    lore.war = Some(past.origin);
    for setting in [Setting::Title, Setting::SideName(Side::A), Setting::SideName(Side::B)] {
        past.named_by.iter().for_each(|&author| lore.cosign(setting, author));
    }
    for user in last.people {
        if records::person(tx, user).await?.reachable {
            host.invite(user, heirs::invitation(&host.campaign, &sender.bot.username, user, None));
        }
    }
    host.gather(lore, Some(club), None).await
}

//! Where news goes: public news to the common chat, a side's to its team chat, and either to whoever is not there.

use super::{
    desk::{Desk, Refresh},
    records,
};
use crate::{
    campaign::{GroupKind, Lore, Member, Notice, PauseCause, Phase, PostKind, User},
    engine::{Attachment, Content, Outgoing, Slot, TransactionError, Urgency},
    rules::{Event, Fact, Question, Seats, Side, Step, Viewer},
    view::{
        Html, Scene,
        digest::{self, Digest, Stretch},
        lobby, notice,
        prompt::writing,
        say, status,
    },
};

impl Desk {
    /// The notice of a deserted table goes `last`, so that its button is the first thing seen on return.
    pub(super) fn send_notices(&self, last: bool) {
        let campaign = &self.campaign;
        for &told in campaign.news.notices.iter().filter(|&&told| (told == Notice::Paused(PauseCause::Absence)) == last)
        {
            let card = notice::card(campaign, told, self.tx.now());
            let (personally, everyone) = match told {
                Notice::Removed(user) | Notice::Moved { user, .. } | Notice::NewHost(user) => (Some(user), false),
                Notice::SeatToComputer { from, .. } => (Some(from), false),
                Notice::SeatTaken { from, .. } => (from, false),
                Notice::Paused(PauseCause::Absence) | Notice::Candidate(_) | Notice::Cancelled => (None, true),
                _ => (None, false),
            };
            self.announce(GroupKind::Common, card.clone());
            let readers = campaign.readers().filter(|member| everyone || !campaign.hears(member, GroupKind::Common));
            let readers = readers.map(|member| member.user).filter(|&user| Some(user) != personally);
            readers.chain(personally).for_each(|user| self.tell(user, card.clone()));
        }
    }

    /// Publishes the drafts of closed Posts decisions, and last words that have waited for the battle.
    pub(super) async fn send_posts(&mut self) -> Result<(), TransactionError> {
        let Some(table) = &mut self.campaign.table else { return Ok(()) };
        let hushed = if table.game.is_veiled() { Seats::NONE } else { std::mem::take(&mut table.hushed) };
        let asked = |id| self.before.prompts.iter().any(|(decision, _)| decision.id == id);
        let finished = self.campaign.news.closed.iter().filter(|closed| {
            closed.decision.question == Question::Post
                && asked(closed.decision.id)
                && self.campaign.phase() != Phase::Cancelled
        });
        let post_kinds = finished.map(|closed| (closed.decision.seat, PostKind::Post(closed.step.part())));
        for (seat, leaf) in post_kinds.chain(hushed.iter().map(|seat| (seat, PostKind::LastWords))).collect::<Vec<_>>()
        {
            let mut papers = self.papers(seat).await?;
            let text = papers.publish(leaf);
            if !text.is_empty() {
                self.save_papers(seat, &papers);
                self.campaign.news.posts.push((seat, leaf, text));
            }
        }
        let Some(scene) = Scene::of(&self.campaign) else { return Ok(()) };
        for (seat, leaf, text) in &self.campaign.news.posts {
            for message in writing::published(scene, *seat, *leaf, text) {
                self.announce(GroupKind::Common, message.clone());
                for reader in self.outside(GroupKind::Common).filter(|&user| scene.table[*seat].user() != Some(user)) {
                    let content = Content::Send { card: message.clone().into(), slot: None };
                    self.tx.post(Outgoing { silent: true, ..self.letter(reader.chat(), Urgency::News, content) });
                }
            }
        }
        Ok(())
    }

    /// Within a step only those whom an event names hear of it; the rest read it in the step's digest.
    /// Returns the game's history if it had to be replayed.
    pub(super) async fn send_story(&mut self) -> Result<Option<Vec<Event>>, TransactionError> {
        let events = &self.campaign.news.events;
        let Some(scene) = Scene::of(&self.campaign).filter(|_| !events.is_empty()) else { return Ok(None) };
        let since = self.before.step;
        if since == Some(scene.game.step()) {
            let stretch = Stretch { history: events, untold: 0, fresh: 0, since, lore: &Lore::default(), papers: &[] };
            self.send_digests(scene, &stretch, false);
            self.send_consequences(scene);
            return Ok(None);
        }
        let (history, lore) = tokio::try_join!(self.history(), self.lore())?;
        let introduces = since <= Some(Step::Creation) && scene.game.step() > Step::Creation;
        let papers = if introduces { records::all_papers(&self.tx, &self.campaign).await? } else { Vec::new() };
        let (untold, fresh) = (scene.table.told, history.len().saturating_sub(events.len()));
        self.send_digests(
            scene,
            &Stretch { history: &history, untold, fresh, since, lore: &lore, papers: &papers },
            true,
        );
        self.send_consequences(scene);
        if scene.game.step() == Step::Over {
            self.send_ending(scene, &history);
        }
        if let Some(table) = &mut self.campaign.table {
            table.told = history.len();
        }
        Ok(Some(history))
    }

    fn send_digests(&self, scene: Scene, stretch: &Stretch, to_all: bool) {
        let campaign = &self.campaign;
        for (viewer, kind) in GroupKind::ALL.map(|kind| (kind.viewer(), kind)) {
            let readers: Vec<_> = campaign.readers().filter(|member| campaign.viewer(member.user) == viewer).collect();
            let in_group = to_all && campaign.confides(kind);
            if !in_group && (readers.is_empty() || (!to_all && viewer == Viewer::Public)) {
                continue;
            }
            let (digest, common) = (Digest::of(scene, stretch, viewer), kind == GroupKind::Common);
            if in_group {
                digest
                    .messages(common, |item| item.public == common)
                    .into_iter()
                    .for_each(|text| self.announce(kind, text));
            }
            for member in readers {
                let [public, team] = [GroupKind::Common, kind].map(|kind| to_all && !campaign.hears(member, kind));
                let messages = digest.messages(public, |item| match member.seat() {
                    Some(seat) if item.seats.contains(seat) => item.fresh,
                    _ if item.public => public,
                    _ => team,
                });
                messages.into_iter().for_each(|text| self.tell(member.user, text));
            }
        }
    }

    /// What some events call for besides being told.
    fn send_consequences(&self, scene: Scene) {
        for event in &self.campaign.news.events {
            match event.fact {
                Fact::Turned { prisoner, to } => {
                    let (name, gender) = (scene.name(prisoner), scene.gender(prisoner));
                    self.announce(
                        GroupKind::Team(to.enemy()),
                        say!(scene.words, "team-turncoat", name = name, gender = gender),
                    );
                }
                Fact::Left { seat, .. } if scene.game.step() != Step::Over => {
                    if let Some((user, card)) = scene.table[seat].user().zip(writing::farewell(scene, seat)) {
                        self.tell(user, card);
                    }
                }
                Fact::Opened { step: Step::Creation } => {
                    Side::BOTH.into_iter().for_each(|side| self.send_invites(side))
                }
                _ => {}
            }
        }
    }

    /// Gives the team chat's link to those of the side who are not in it.
    pub(super) fn send_invites(&self, side: Side) {
        for user in self
            .team(side)
            .filter(|&user| self.campaign.member(user).is_some_and(|it| !it.is_in(GroupKind::Team(side))))
        {
            if let Some(card) = lobby::team_invitation(&self.campaign, side) {
                self.tell(user, card);
            }
        }
    }

    fn send_ending(&self, scene: Scene, history: &[Event]) {
        if self.campaign.rooms.get(GroupKind::Common).is_some() {
            digest::epilogue(scene, history, scene.game.seats())
                .into_iter()
                .for_each(|text| self.announce(GroupKind::Common, text));
            keepsakes(scene).into_iter().for_each(|file| self.post(GroupKind::Common, file));
        }
        self.campaign.readers().for_each(|member| self.send_own_ending(scene, history, member));
    }

    fn send_own_ending(&self, scene: Scene, history: &[Event], member: &Member) {
        if !member.plays() && self.campaign.hears(member, GroupKind::Common) {
            return;
        }
        let dossier = member.seat().map(|seat| file(Attachment::Dossier { seat: seat.number() }, Html::default()));
        let texts = digest::epilogue(scene, history, member.seat().into_iter().collect());
        let texts = texts.into_iter().map(|text| Content::Send { card: text.into(), slot: None });
        for content in dossier.into_iter().chain(texts).chain(keepsakes(scene)) {
            self.write(member.user, Urgency::News, content);
        }
    }

    /// For someone whom the bot could not reach until now: where the campaign stands, or how it ended.
    pub(super) async fn send_catch_up(&mut self, user: User) -> Result<(), TransactionError> {
        let campaign = &self.campaign;
        let Some(member) = campaign.readers().find(|member| member.user == user) else { return Ok(()) };
        match (campaign.phase(), Scene::of(campaign)) {
            (Phase::Running, Some(scene)) => {
                self.tell(user, say!(scene.words, "welcome-back"));
                self.tell(user, status::card(scene, user, &self.identity.username));
            }
            (Phase::Finished, Some(scene)) => self.send_own_ending(scene, &self.history().await?, member),
            (Phase::Lobby, _) => self.lobby = Refresh::Everyone,
            _ => self.tell(user, status::board(campaign, GroupKind::Common, self.tx.now())),
        }
        Ok(())
    }

    /// Keeps the lobby's cards true, and tells a team chat of those who leave its side.
    pub(super) async fn send_lobby(&self) -> Result<(), TransactionError> {
        let campaign = &self.campaign;
        let amend =
            |user: User, card, last| self.write(user, Urgency::News, Content::Amend { slot: Slot::Lobby, card, last });
        if self.before.phase != Phase::Lobby {
            return Ok(());
        }
        if campaign.phase() != Phase::Lobby {
            campaign.members.iter().for_each(|member| amend(member.user, lobby::closed(campaign), true));
            return Ok(());
        }
        for (_, name, side) in self.before.sides.iter().filter(|(user, _, side)| campaign.side(*user) != Some(*side)) {
            self.announce(GroupKind::Team(*side), say!(self.words(), "team-leaver", name = name));
        }
        for &told in &campaign.news.notices {
            if let Notice::Removed(user) = told {
                amend(user, say!(self.words(), "left", title = campaign.war.title, hosts = false).into(), true);
            }
        }
        if self.lobby != Refresh::Nobody {
            let lore = self.lore().await?;
            for member in
                campaign.readers().filter(|member| self.lobby == Refresh::Everyone || campaign.is_host(member.user))
            {
                amend(
                    member.user,
                    lobby::card(campaign, &lore, member.user, &self.identity.username, self.tx.now()),
                    false,
                );
            }
        }
        Ok(())
    }
}

fn file(attachment: Attachment, caption: Html) -> Content {
    Content::File { attachment, caption: caption.into() }
}

fn keepsakes(scene: Scene) -> [Content; 2] {
    [
        file(Attachment::Chronicle, say!(scene.words, "caption-chronicle")),
        file(Attachment::Record, say!(scene.words, "caption-record")),
    ]
}

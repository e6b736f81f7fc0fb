//! Where news goes: public news to the common chat, a side's to its team chat, and either to whoever is not there.

use crate::{
    campaign::{Closed, GroupKind, Lore, Member, Phase, PostKind},
    engine::{Attachment, Content, Outgoing, Urgency},
    play::{Transacted, open::OpenCampaign, records},
    rules::{Event, Fact, Question, Seats, Side, Step, Viewer},
    view::{
        Html, Scene,
        digest::{self, Digest, Stretch},
        lobby,
        prompt::writing,
        say,
    },
};

impl OpenCampaign {
    /// Publishes the drafts of closed Posts decisions, and last words that have waited for the battle.
    pub(super) async fn send_posts(&mut self) -> Transacted {
        let Some(table) = &mut self.campaign.table else { return Ok(()) };
        let hushed = if table.game.is_veiled() { Seats::NONE } else { std::mem::take(&mut table.hushed) };
        let holder = |seat| self.campaign.table.as_ref()?[seat].user();
        let mut posts = Vec::new();
        for Closed { decision, step, .. } in
            self.campaign.news.closed.iter().filter(|closed| closed.decision.question == Question::Post)
        {
            // A draft goes out only while its author holds the seat.
            let author = holder(decision.seat).filter(|&user| self.before.prompt(user, decision.id).is_some());
            if let Some(author) = author.filter(|_| self.campaign.phase() != Phase::Cancelled) {
                let kind = PostKind::Post(step.part());
                posts.push((
                    decision.seat,
                    kind,
                    self.revise_papers(decision.seat, |papers| papers.publish(kind, author)).await?,
                ));
            }
        }
        for seat in hushed {
            posts.push((
                seat,
                PostKind::LastWords,
                self.revise_papers(seat, |papers| papers.release(holder(seat))).await?,
            ));
        }
        self.campaign.news.posts.extend(posts.into_iter().filter(|(.., text)| !text.is_empty()));
        let Some(scene) = Scene::of(&self.campaign) else { return Ok(()) };
        for (seat, leaf, text) in &self.campaign.news.posts {
            for message in writing::published(scene, *seat, *leaf, text) {
                self.announce(GroupKind::Common, message.clone());
                for reader in self.outside(GroupKind::Common).filter(|&user| scene.table[*seat].user() != Some(user)) {
                    let content = Content::Send { card: message.clone().into(), slot: None };
                    self.tx.post(Outgoing { silent: true, ..self.outgoing(reader.chat(), Urgency::News, content) });
                }
            }
        }
        Ok(())
    }

    /// Within a step only those whom an event names hear of it; the rest read it in the step's digest.
    /// Returns the game's history if it had to be replayed.
    pub(super) async fn send_story(&mut self) -> Transacted<Option<Vec<Event>>> {
        let events = &self.campaign.news.events;
        let Some(scene) = Scene::of(&self.campaign).filter(|_| !events.is_empty()) else { return Ok(None) };
        let since = self.before.step();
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
    pub(in crate::play) fn send_invites(&self, side: Side) {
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

    pub(super) fn send_own_ending(&self, scene: Scene, history: &[Event], member: &Member) {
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

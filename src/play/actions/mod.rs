//! What a person can ask of a campaign. Who may do what is decided here, once.

mod creation;
pub(crate) mod forgetting;
mod former_chats;
pub(crate) mod groups;
mod heirs;
mod kin;
mod letters;
pub(crate) mod memorial;
pub(crate) mod opening;
pub(crate) mod pictures;
pub(crate) mod portraits;
mod remarks;
mod removal;
mod replies;
mod review;
mod revision;
pub(crate) mod sequels;
mod settings;
mod talk;
pub(crate) mod team_chats;
mod telling;
pub(crate) mod writing;

use rand::RngExt;

pub(crate) use self::settings::Change;
use super::{Acted, Session, clubs, records};
use crate::{
    campaign::{Code, GroupKind, HostAct, Notice, Phase, Rebuff, User},
    engine::{Attachment, Content, Slot},
    rules::{Answer, Bond, Command, DecisionId, Question, Seat, Seats, Seed, Side},
    store::Key,
    view::{
        Html,
        link::{Door, Link},
        lobby,
        naming::Namer,
        narration::computers::Author,
    },
};

#[derive(Clone, Debug)]
pub(crate) enum Action {
    Follow(Link),
    Join,
    PickSide(Option<Side>),
    /// None for a stranger.
    PickFamily(Option<Seat>),
    /// Someone takes the host's role that nobody holds.
    Claim,
    /// To the decision on screen.
    Answer(Answer),
    Give(Seat, i32),
    Propose(Seat, Bond),
    Break(Seat),
    /// Of a call for help, by the comrade's decision.
    Withdraw(DecisionId),
    Leave,
    TakeSeat(Seat),
    Vote(User),
    Fill(Option<usize>),
    Begin,
    Host(HostAct),
    Change(Change),
}

impl Session {
    pub(crate) async fn act(&mut self, action: Action) -> Acted {
        if matches!(action, Action::Fill(_) | Action::Begin | Action::Host(_) | Action::Change(_)) {
            self.require_host()?;
        }
        let (user, now, seat, name) = (self.user(), self.now(), self.seat(), self.sender.name.clone());
        let campaign = &mut self.open.campaign;
        match action {
            Action::Follow(link) => self.follow(link).await?,
            Action::Join => campaign.join(user, &name)?,
            Action::PickSide(side) => campaign.pick_side(user, side)?,
            Action::PickFamily(family) => campaign.claim_family(user, family)?,
            Action::Claim => self.claim().await?,
            Action::Answer(answer) => self.answer(answer)?,
            Action::Give(to, amount) => campaign.play(Command::Give { from: seat?, to, amount }, now)?,
            Action::Propose(to, bond) => campaign.play(Command::Propose { from: seat?, to, bond }, now)?,
            Action::Break(with) => campaign.play(Command::Break { from: seat?, with }, now)?,
            Action::Withdraw(decision) => campaign.play(Command::Withdraw { seat: seat?, decision }, now)?,
            Action::Leave => self.leave().await?,
            Action::TakeSeat(seat) => campaign.take_seat(user, seat, now)?,
            Action::Vote(candidate) => campaign.vote(user, candidate, now)?,
            Action::Fill(muster) => campaign.fill(muster)?,
            Action::Begin => self.begin().await?,
            Action::Host(act) => campaign.act(act, now)?,
            Action::Change(change) => self.change(change).await?,
        }
        Ok(())
    }

    fn answer(&mut self, answer: Answer) -> Result<(), Rebuff> {
        let (decision, now) = (self.decision()?, self.now());
        self.open.campaign.answer(decision, answer, now)?;
        if decision.question == Question::Creation {
            self.show_names(self.campaign.under_review());
            self.sender.send_file(
                self.campaign.id,
                Attachment::Dossier { seat: decision.seat.number() },
                Html::default(),
            );
        }
        Ok(())
    }

    async fn follow(&mut self, Link { door, code, .. }: Link) -> Acted {
        let (user, now, name) = (self.user(), self.now(), self.sender.name.clone());
        Rebuff::OnlyInPrivate.unless(self.sender.is_private())?;
        if self.campaign.member(user).is_none() {
            self.campaign.require_live()?;
            records::require_room(&self.tx, user).await?;
        }
        let campaign = &mut self.open.campaign;
        match (door, campaign.phase()) {
            (Door::Seat, _) => campaign.inherit_seat(user, &name, code, now)?,
            (Door::Host, _) => {}
            (_, Phase::Lobby) => campaign.join(user, &name)?,
            _ => campaign.admit(user, &name)?,
        }
        if door == Door::JoinFromGroup {
            campaign.set_inside(user, GroupKind::Common, true);
        }
        Ok(())
    }

    async fn claim(&mut self) -> Acted {
        let user = self.user();
        self.campaign.require(Phase::Lobby)?;
        Rebuff::HostIsHere.unless(self.campaign.chair.host.is_none())?;
        self.bot.require_licence(Some(user))?;
        records::require_room(&self.tx, user).await?;
        self.open.campaign.news.notices.push(Notice::NewHost(user));
        self.take_chair().await
    }

    async fn take_chair(&mut self) -> Acted {
        let (user, now, name) = (self.user(), self.now(), self.sender.name.clone());
        if self.campaign.member(user).is_none() {
            self.open.campaign.admit(user, &name)?;
            let reachable = records::person(&self.tx, user).await?.reachable;
            self.open.campaign.set_reachable(user, reachable, now);
        }
        self.open.campaign.appoint(user, now);
        self.show_up();
        Ok(())
    }

    async fn begin(&mut self) -> Acted {
        let (lore, now) = (self.lore().await?, self.now());
        let mut namer = Namer::new(&self.campaign, &lore);
        let seed = Seed(self.bot.chance().random());
        self.open.campaign.begin(seed, |side| namer.persona(side), now)?;
        for (seat, family) in self.campaign.deal_families() {
            self.inherit(seat, family).await?;
        }
        let scene = self.scene()?;
        let mut author = Author::new(scene);
        for seat in scene.table.computers() {
            let mut papers = author.papers(seat);
            if scene.table[seat].heir.is_some() {
                papers.sayings = self.papers(seat).await?.sayings;
            }
            self.tx.save(Key::Papers(self.campaign.id, seat.number()), &papers);
        }
        let spoken = author.spoken();
        self.open.campaign.table.iter_mut().for_each(|table| table.spoken.clone_from(&spoken));
        Ok(())
    }

    async fn leave(&mut self) -> Acted {
        let (user, now) = (self.user(), self.now());
        self.open.campaign.leave(user, now)?;
        if self.campaign.member(user).is_none() {
            let (mut lore, club) = (self.lore().await?, clubs::load(&self.tx, self.campaign.club).await?);
            lore.disown(|author| author == user && !club.as_ref().is_some_and(|club| club.knows(user)));
            self.tx.save(Key::Lore(self.campaign.id), &lore);
            let card = lobby::left(&self.campaign, false).into();
            self.reply(Content::Amend { slot: Slot::Lobby, card, last: true });
        }
        Ok(())
    }

    /// The sender is about to read these characters' names.
    pub(crate) fn show_names(&mut self, seats: Seats) {
        self.open.campaign.show_names(seats);
    }

    /// Gives the link that hands a seat to whoever first follows it.
    pub(crate) fn offer_seat(&mut self, seat: Seat) -> Result<Link, Rebuff> {
        self.require_host()?;
        self.show_names(Seats::NONE.with(seat));
        let fresh = Code::random(&mut self.bot.chance());
        Ok(Link { code: self.open.campaign.offer_seat(seat, fresh)?, ..Link::to(&self.campaign, Door::Seat) })
    }
}

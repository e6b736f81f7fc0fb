//! A finished game enters its club's memory, which then follows every change to it for as long as the game is kept.

use crate::{
    campaign::{
        Club, ClubId, Forebear, Group, GroupKind, Listing, Lore, Miniature, Papers, PastWar, Phase, PostKind, Prose,
        Remembered, Setting, Stage, Survivor, User, sayings,
    },
    chronicle::portrait,
    play::{Transacted, open::OpenCampaign, records},
    rules::{Fact, Part, Seat},
    store::Key,
    view::{Scene, names, narration},
};

impl OpenCampaign {
    /// Its own, or else its common chat's.
    async fn known_club(&self) -> Transacted<Option<ClubId>> {
        Ok(match (self.campaign.club, self.campaign.rooms.bound(GroupKind::Common)) {
            (None, Some(room)) => records::group(&self.tx, room.chat).await?.club,
            (own, _) => own,
        })
    }

    /// Comes before the closing messages, which name the club.
    pub(in crate::play) async fn join_club(&mut self) -> Transacted {
        match (self.before.phase(), self.campaign.phase()) {
            (Phase::Lobby, Phase::Running) => {
                if let Some(mut club) = super::load(&self.tx, self.known_club().await?).await? {
                    super::prolong(&self.tx, &mut club);
                }
            }
            (Phase::Running, Phase::Finished) => _ = self.enter_club().await?,
            _ => {}
        }
        Ok(())
    }

    /// Lists a finished game in its club, which is founded if there is none.
    pub(in crate::play) async fn enter_club(&mut self) -> Transacted<ClubId> {
        let (tx, known) = (self.tx.clone(), self.known_club().await?);
        let id = known.unwrap_or_else(|| ClubId::random(&mut self.bot.chance()));
        let mut club = super::load(&tx, Some(id)).await?.unwrap_or_else(|| Club::found(id, tx.now()));
        self.campaign.club = Some(id);
        if let Some(room) = self.campaign.rooms.bound(GroupKind::Common) {
            let group = records::group(&tx, room.chat).await?;
            records::save_group(&tx, room.chat, &Group { club: group.club.or(Some(id)), ..group });
            club.chats.retain(|&chat| chat != room.chat);
            club.chats.push(room.chat);
        }
        let listing = self.listing(&self.lore().await?);
        tx.prefetch(&listing.people.iter().copied().map(Key::Person).collect::<Vec<_>>()).await?;
        for &user in &listing.people {
            let enrol = |clubs: &mut Vec<ClubId>| clubs.extend((!clubs.contains(&id)).then_some(id));
            records::revise_person(&tx, user, |person| enrol(&mut person.clubs)).await?;
        }
        if let Some(oldest) = club.list(listing) {
            super::drop_war(&tx, &club, oldest).await?;
        }
        super::prolong(&tx, &mut club);
        Ok(id)
    }

    fn listing(&self, lore: &Lore) -> Listing {
        let (campaign, hosts) = (&self.campaign, lore.authors(|_| true));
        let took_part =
            |&user: &User| !campaign.held_seats(user).is_empty() || campaign.is_host(user) || hosts.contains(&user);
        Listing {
            war: campaign.id,
            follows: campaign.lineage.as_ref().map(|lineage| lineage.war),
            ended: campaign.ended.unwrap_or(self.now()),
            people: campaign.members.iter().map(|member| member.user).filter(took_part).collect(),
        }
    }

    /// Brings the club's memory of this game into line with it, and the heirs' with the club's.
    pub(in crate::play) async fn keep_memory(&self) -> Transacted {
        let (tx, id) = (&self.tx, self.campaign.id);
        let finished = self.campaign.club.filter(|_| self.campaign.phase() == Phase::Finished);
        let club = super::load(tx, finished).await?.filter(|club| club.holds(id));
        let Some((club, scene)) = club.zip(self.scene().ok()) else { return Ok(()) };
        let old = super::war(tx, club.id, id).await?;
        let new = self.as_past(scene, old.as_ref()).await?;
        for (seat, character) in new.cast() {
            let had = old.as_ref().and_then(|old| old.characters.get(seat.index())?.face);
            if character.face != had {
                self.copy_face(club.id, seat).await?;
            }
        }
        match old {
            Some(old) => super::revise_war(tx, &self.bot, &club, &old, &new).await?,
            None => tx.save(Key::PastWar(club.id, id), &new),
        }
        Ok(())
    }

    async fn copy_face(&self, club: ClubId, seat: Seat) -> Transacted {
        let key = Key::Miniature(club, self.campaign.id, seat.number());
        let portrait = self.tx.load_bytes(Key::Portrait(self.campaign.id, seat.number())).await?;
        match tokio::task::spawn_blocking(|| portrait::miniature(&portrait?)).await.ok().flatten() {
            Some(face) => self.tx.save_bytes(key, face),
            None => self.tx.delete(key),
        }
        Ok(())
    }

    async fn as_past(&self, scene: Scene<'_>, old: Option<&PastWar>) -> Transacted<PastWar> {
        let (campaign, lore, history) = (&self.campaign, self.lore().await?, self.history().await?);
        let papers = records::all_papers(&self.tx, campaign).await?;
        let character = |seat: Seat| {
            remembered(scene, seat, &papers[seat.index()], old.and_then(|old| old.characters.get(seat.index())))
        };
        let Listing { follows, ended, .. } = self.listing(&lore);
        Ok(PastWar {
            id: campaign.id,
            war: campaign.war.clone(),
            named_by: lore.authors(|setting| matches!(setting, Setting::Title | Setting::SideName(_))),
            origin: names::origin(campaign, &lore),
            host: campaign.chair.host,
            language: campaign.language,
            century: campaign.century,
            generation: campaign.generation(),
            follows,
            ended,
            winner: history.iter().find_map(|event| match event.fact {
                Fact::WarEnded { winner, .. } => winner,
                _ => None,
            }),
            characters: scene.game.seats().iter().map(character).collect(),
            deeds: narration::deeds(scene.game, &history),
        })
    }
}

fn remembered(scene: Scene, seat: Seat, papers: &Papers, old: Option<&Remembered>) -> Remembered {
    let (role, character) = (&scene.table[seat], &scene.game[seat]);
    let survivor = role.known_kin().map(|kin| Survivor {
        name: kin.name.clone(),
        gender: kin.gender,
        relation: kin.relation.clone(),
        authors: kin.authors.clone(),
    });
    let forebear = Forebear {
        name: role.name.clone(),
        gender: role.gender,
        cases: role.cases.clone(),
        side: character.side(),
        exit: character.exit,
        left_in: role.left_in,
        player: scene.campaign.player_of(seat).map(|member| member.user),
        withheld: old.is_some_and(|old| old.forebear.withheld),
        survivor,
    };
    Remembered {
        forebear,
        named_by: papers.author(Stage::Name),
        face: (role.portraits > 0).then(|| Miniature { number: role.portraits, sent_by: papers.author(Stage::Photo) }),
        lines: sayings::pick(&own_texts(scene, seat, papers), old.map_or(&[], |old| &old.lines)),
        heir: role.heir.as_deref().cloned(),
    }
}

/// What was published in the character's own voice, the latest first; then the story, for one who wrote nothing else.
fn own_texts(scene: Scene, seat: Seat, papers: &Papers) -> Vec<(Prose, Option<User>)> {
    let mut texts = Vec::new();
    let authors = scene.campaign.members.iter().map(|member| member.user);
    for author in authors.filter(|&user| scene.campaign.held_seats(user).contains(seat)) {
        let own = papers.texts.all_published(Some(author)).into_iter().rev().filter(|text| match text.kind {
            PostKind::Post(_) => scene.table[seat].kin_at(text.edition).is_none(),
            kind => kind == PostKind::LastWords,
        });
        texts.extend(own.map(|text| (text.prose, Some(author))));
    }
    // Of a computer's posts, only the sentences that name nobody.
    for part in Part::ALL.into_iter().rev() {
        let (post, computer) = (papers.computer.post(PostKind::Post(part)), &papers.computer);
        let plain = [&computer.detail[part as usize], &computer.living[part as usize]];
        let written = plain.into_iter().filter(|&line| !line.is_empty() && post.contains(line));
        texts.extend(written.map(|line| (line.as_str().into(), None)));
    }
    if texts.is_empty() {
        texts.push((papers.story.clone(), papers.author(Stage::Story)));
    }
    texts
}

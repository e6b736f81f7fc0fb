//! A club's wall in the chat: its short form, one's own characters, and the word of it at a game's end.

use super::{
    Html, Keypad, Scene, Words, narration, notice, plain, say,
    tap::{Chore, Tap, WallTap},
};
use crate::{
    campaign::{CampaignId, Club, ClubId, Forebear, Member, PastWar, Phase, Remembered, User, text::fold},
    card::Card,
    rules::Seat,
};

/// Wars on one page of a person's own.
pub(crate) const OWN_PAGE: usize = 8;
/// The latest wars that the short form names, if they fit one message.
const SHORT_FORM: usize = 3;

fn tap(tap: WallTap) -> Tap {
    Tap::Chore(Chore::Wall(tap))
}

/// Closes the epilogue, for a member or for the common chat. Empty for a game that is in no club.
pub(crate) fn closing_note(scene: Scene, member: Option<&Member>) -> Html {
    let (words, campaign) = (scene.words, scene.campaign);
    let hosts = member.is_some_and(|member| campaign.is_host(member.user));
    let played = member.is_some_and(|member| !campaign.held_seats(member.user).is_empty());
    match member {
        _ if campaign.club.is_none() => Html::default(),
        Some(_) if played || hosts => say!(words, "wall-note", played = played, hosts = hosts),
        Some(_) => Html::default(),
        None => say!(words, "wall-note-common"),
    }
}

/// For `/status` after the end.
pub(super) fn pointer(scene: Scene, user: User) -> Html {
    let Scene { words, campaign, .. } = scene;
    let finished = campaign.phase() == Phase::Finished;
    let wall = (finished && campaign.club.is_some()).then(|| say!(words, "wall-note-common"));
    let sequels = (finished && campaign.is_host(user)).then(|| say!(words, "wall-sequels"));
    Html::join(wall.into_iter().chain(sequels), " ")
}

pub(crate) fn for_leaver(scene: Scene, club: ClubId) -> Card {
    let (words, campaign) = (scene.words, scene.campaign);
    let text = notice::titled(campaign, say!(words, "wall-late"));
    Keypad::default().grid(1, [withhold_key(words, club, campaign.id)]).card(text)
}

pub(crate) fn withhold_key(words: Words, club: ClubId, war: CampaignId) -> (String, Tap) {
    (plain!(words, "key-wall-withhold"), tap(WallTap::Withhold { club, war, withheld: true, page: None }))
}

/// Both sides together, by name.
pub(crate) fn in_order(war: &PastWar) -> Vec<(Seat, &Remembered)> {
    let mut shown: Vec<_> = war.shown().collect();
    shown.sort_by_cached_key(|(_, character)| fold(&character.forebear.name));
    shown
}

/// How many wars and names a wall holds.
pub(crate) fn extent(words: Words, wars: &[PastWar]) -> String {
    let names: usize = wars.iter().map(|war| war.shown().count()).sum();
    plain!(words, "wall-extent", wars = wars.len(), names = names)
}

fn line(words: Words, forebear: &Forebear) -> Html {
    say!(
        words,
        "wall-line",
        name = forebear.name,
        fate = narration::past_fate(words, forebear),
        off = forebear.withheld
    )
}

/// `reopens` offers the next generation of the last war.
pub(crate) fn summary(words: Words, club: &Club, wars: &[PastWar], reopens: bool) -> Card {
    let mut text = say!(words, "wall-heading", extent = extent(words, wars));
    for war in wars.iter().rev().take(SHORT_FORM) {
        let lines = in_order(war).into_iter().map(|(_, character)| line(words, &character.forebear));
        let block = Html::lines([say!(words, "heading", text = war.war.title)].into_iter().chain(lines));
        let Some(longer) = Some(Html::paragraphs([text.clone(), block])).filter(Html::fits) else { break };
        text = longer;
    }
    let sequels = u16::try_from(club.sequels.len()).unwrap_or(u16::MAX);
    let key = (plain!(words, "key-next-generation"), tap(WallTap::NextGeneration { club: club.id, sequels }));
    Keypad::default().grid(1, reopens.then_some(key)).card(text)
}

/// One page of the wars that a person has played or hosted.
pub(crate) struct Own<'a> {
    pub(crate) user: User,
    pub(crate) wars: &'a [(ClubId, PastWar)],
    pub(crate) page: u8,
    pub(crate) more: bool,
    pub(crate) several_clubs: bool,
}

impl Own<'_> {
    pub(crate) fn card(&self, words: Words) -> Card {
        let (keypad, page) = (&mut Keypad::default(), self.page);
        let (mut text, mut walls) = (vec![say!(words, "wall-own")], Vec::new());
        for &(club, ref war) in self.wars {
            let own: Vec<&Forebear> = war.played_by(self.user).collect();
            let lines = own.iter().map(|forebear| line(words, forebear));
            let heading = say!(words, "wall-own-war", title = war.war.title, played = !own.is_empty());
            text.push(Html::lines([heading].into_iter().chain(lines)));
            if let Some(first) = own.first() {
                let label = plain!(words, "key-wall-own", name = first.name, off = first.withheld);
                let toggle = WallTap::Withhold { club, war: war.id, withheld: !first.withheld, page: Some(page) };
                keypad.naming([&first.name]).key(label, tap(toggle));
            }
            if self.several_clubs && walls.iter().all(|&(other, _)| other != club) {
                walls.push((club, &war.war.title));
            }
        }
        for (club, title) in walls {
            keypad.naming([title]).key(plain!(words, "key-wall", title = title), tap(WallTap::Show(club)));
        }
        let later = page.checked_sub(1).map(|page| (plain!(words, "key-wall-later"), tap(WallTap::Own(page))));
        let earlier = page.checked_add(1).filter(|_| self.more);
        let earlier = earlier.map(|page| (plain!(words, "key-wall-earlier"), tap(WallTap::Own(page))));
        keypad.grid(2, later.into_iter().chain(earlier)).card(Html::paragraphs(text))
    }
}

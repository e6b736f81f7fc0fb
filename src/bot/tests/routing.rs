//! People in two campaigns at once tap, type and reply at random. The test keeps each chat as its person sees it.

use std::collections::{BTreeMap, BTreeSet};

use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use super::rig::{Rig, buttons};
use crate::{
    campaign::{CampaignId, HostAct, Phase, User},
    card::Card,
    engine::{Content, Effects, Slot},
    rules::{Answer, Command, Seat},
    store::Key,
    view::tap::{Favour, HostPage, HostTap, Move, Press, Routing, Tap},
};

const PEOPLE: [User; 4] = [User(1), User(2), User(3), User(4)];
const COMMANDS: [&str; 8] = ["/status", "/me", "/give", "/post", "/host", "/host", "/cancel", "/games"];
const REFUSALS: &str = include_str!("../../../locales/ru/rebuffs.ftl");

#[derive(Clone, Debug)]
struct Shown {
    campaign: Option<CampaignId>,
    slot: Option<Slot>,
    card: Card,
    /// When it came, or was last tapped or answered.
    attended: usize,
}

/// What a text can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Effect {
    Bid,
    Gift,
    Character,
    Post,
    Setting,
    Talk(User),
}

struct Table {
    rig: Rig,
    whims: ChaCha8Rng,
    games: Vec<CampaignId>,
    chats: BTreeMap<User, Vec<Shown>>,
    clock: usize,
}

impl Shown {
    fn taps(&self) -> Vec<Tap> {
        buttons(&self.card).filter_map(|data| Press::decode(data)).map(|press| press.tap).collect()
    }

    fn is_question(&self) -> bool {
        matches!(self.slot, Some(Slot::Decision(_) | Slot::Aside))
            || self.taps().iter().any(|tap| matches!(tap, Tap::Talk(_)))
    }

    /// Judged by its words and buttons alone.
    fn invites(&self, effect: Effect, seat_of: impl Fn(User) -> Option<Seat>) -> bool {
        let (says, taps) = (|words: &[&str]| words.iter().any(|it| self.card.text.contains(it)), self.taps());
        match effect {
            Effect::Gift => says(&["Сколько подарить"]),
            Effect::Bid => {
                says(&["Выборы командира"])
                    && !taps.iter().any(|tap| matches!(tap, Tap::Favour(_, Favour::Amounts(_) | Favour::Give { .. })))
            }
            Effect::Character => says(&["Персонажи"]) || taps.iter().any(|tap| matches!(tap, Tap::Revise(_))),
            Effect::Post => {
                says(&["Прочтут все", "Записано знаков", "Напиши завязку", "Напиши вступление"])
                    || taps.iter().any(|tap| matches!(tap, Tap::Write(..)))
            }
            Effect::Setting => self.slot == Some(Slot::Aside) && taps.len() <= 2 && matches!(taps[0], Tap::Settings(_)),
            Effect::Talk(listener) => seat_of(listener).is_some_and(|seat| taps.contains(&Tap::Talk(seat))),
        }
    }
}

impl Table {
    fn deliver(&mut self, effects: &Effects) {
        for outgoing in &effects.outgoing {
            self.clock += 1;
            let (chat, campaign) = (self.chats.entry(outgoing.chat.user().unwrap()).or_default(), outgoing.campaign);
            let holder = |chat: &[Shown], slot: Option<Slot>| {
                chat.iter().position(|it| slot.is_some() && (it.campaign, it.slot) == (campaign, slot))
            };
            match outgoing.content.clone() {
                Content::Send { card, slot } => {
                    holder(chat, slot).inspect(|&old| chat[old].slot = None);
                    chat.push(Shown { campaign, slot, card, attended: self.clock });
                }
                Content::Edit { message, card, slot } => {
                    if let Some(old) = holder(chat, slot) {
                        (chat[old].slot, chat[old].card.keyboard) = (None, Vec::new());
                    }
                    let shown = &mut chat[message as usize];
                    *shown = Shown { campaign, slot, card, attended: shown.attended };
                }
                Content::Amend { slot, card, last } => {
                    if let Some(place) = holder(chat, Some(slot)) {
                        (chat[place].slot, chat[place].card) = ((!last).then_some(slot), card);
                    }
                }
                Content::Replace { slot, card, superseded } => {
                    holder(chat, Some(slot)).inspect(|&old| (chat[old].slot, chat[old].card) = (None, superseded));
                    chat.push(Shown { campaign, slot: Some(slot), card, attended: self.clock });
                }
                Content::Grow { slot, card } => match holder(chat, Some(slot)) {
                    Some(place) => chat[place].card = card,
                    None => chat.push(Shown { campaign, slot: Some(slot), card, attended: self.clock }),
                },
                Content::Reply { .. } | Content::Revise { .. } | Content::AmendPhoto { .. } => {}
                Content::Board | Content::File { .. } | Content::Errand(_) => {}
            }
        }
    }

    /// For each game: the campaign, the lore, each seat's papers and each person's screens. Then the people.
    async fn store(&self) -> Vec<Vec<String>> {
        let mut all = Vec::new();
        for &id in &self.games {
            let keys = [Key::Campaign(id), Key::Lore(id)].into_iter().chain((0..4).map(|seat| Key::Papers(id, seat)));
            all.push(
                self.rig.stored(&keys.chain(PEOPLE.map(|user| Key::Dialogue(id, user))).collect::<Vec<_>>()).await,
            );
        }
        all.push(self.rig.stored(&PEOPLE.map(Key::Person)).await);
        all
    }

    async fn logs(&self) -> [Vec<Command>; 2] {
        [self.rig.tx().log(self.games[0]).await.unwrap(), self.rig.tx().log(self.games[1]).await.unwrap()]
    }

    async fn assert_refusal_is_idle(&self, user: User, effects: &Effects, before: &[Vec<String>]) -> bool {
        let first = effects
            .outgoing
            .first()
            .and_then(|it| if let Content::Send { card, .. } = &it.content { Some(&card.text) } else { None });
        let answer = effects.toast.as_ref().filter(|_| effects.outgoing.is_empty()).map(|toast| &toast.text).or(first);
        let opening =
            answer.map(|text| text.chars().take(16).collect::<String>()).filter(|opening| !opening.is_empty());
        let refused = opening.is_some_and(|it| {
            REFUSALS.lines().any(|line| line.starts_with("rebuff-") && line.contains(&format!("= {it}")))
        });
        if refused {
            assert_eq!(self.store().await, before, "{answer:?}");
            assert!(effects.outgoing.iter().all(|outgoing| outgoing.chat == user.chat()));
        }
        refused
    }

    async fn tap(&mut self, user: User) {
        let chat = &self.chats[&user];
        let stays = |tap: Tap| {
            !matches!(
                tap,
                Tap::Host(
                    HostTap::Show(HostPage::Heirs | HostPage::Seats | HostPage::Confirm(HostAct::Cancel))
                        | HostTap::Rematch { .. }
                )
            )
        };
        let live = (0..chat.len()).rev().filter(|&place| buttons(&chat[place].card).next().is_some());
        let (questions, others): (Vec<usize>, Vec<usize>) =
            live.partition(|&place| matches!(chat[place].slot, Some(Slot::Decision(_))));
        let pool = if self.whims.random_bool(0.7) { &questions[..] } else { &others[..others.len().min(3)] };
        let Some(&place) = pool.choose(&mut self.whims) else { return };
        let presses: Vec<Press> =
            buttons(&chat[place].card).filter_map(|data| Press::decode(data)).filter(|it| stays(it.tap)).collect();
        let pull = |press: &Press| match press.tap {
            Tap::Move(_, Move::Submit | Move::Answer(_))
            | Tap::Favour(..)
            | Tap::Talk(_)
            | Tap::Route(_, Routing::Nowhere) => 3,
            _ => 1,
        };
        let Ok(&press) = presses.choose_weighted(&mut self.whims, pull) else { return };
        let (before, attended) = (self.store().await, self.clock + 1);
        let effects = self.rig.press(user, place as i32, &press.encode()).await;
        let refused = self.assert_refusal_is_idle(user, &effects, &before).await;
        self.clock += 1;
        match press.tap {
            _ if refused => {}
            Tap::Route(_, Routing::To(crate::campaign::Screen::Talk(with), _)) => self.attend_talk(user, press, with),
            tap if tap.screen().is_some() => self.chats.get_mut(&user).unwrap()[place].attended = attended,
            _ => {}
        }
        self.deliver(&effects);
    }

    /// The person has said where their words go.
    fn attend_talk(&mut self, user: User, press: Press, with: Seat) {
        let data = Press { tap: Tap::Talk(with), ..press }.encode();
        let card = Card {
            keyboard: vec![vec![crate::card::Button::Tap { label: String::new(), data, danger: false }]],
            ..Card::default()
        };
        let shown = Shown { campaign: press.campaign.map(|(id, _)| id), slot: None, card, attended: self.clock };
        self.chats.get_mut(&user).unwrap().push(shown);
    }

    async fn write(&mut self, user: User) -> Option<Effect> {
        self.clock += 1;
        let (chat, number) = (&self.chats[&user], self.whims.random_bool(0.4));
        let text = if number { "1".to_owned() } else { format!("слово{}я", self.clock) };
        let replied =
            self.whims.random_bool(0.3).then(|| chat.len() - 1 - self.whims.random_range(..chat.len().min(6)));
        let (before, logged) = (self.store().await, self.logs().await);
        let effects = self.rig.say(user, self.clock as i32, &text, replied.map(|place| &chat[place].card)).await;
        self.assert_refusal_is_idle(user, &effects, &before).await;

        let (after, logs, campaigns) = (self.store().await, self.logs().await, self.rig.campaigns(user).await);
        let mut found = Vec::new();
        for (game, &id) in self.games.iter().enumerate() {
            let changed = |record: usize| before[game][record] != after[game][record];
            let wrote = |kind: &str| {
                (1..6).any(|it| {
                    changed(it) && before[game][it].matches(kind).count() < after[game][it].matches(kind).count()
                })
            };
            let heard = effects
                .outgoing
                .iter()
                .find(|it| it.campaign == Some(id) && format!("{:?}", it.content).contains("— тебе"));
            let effect = match logs[game].get(logged[game].len()) {
                Some(Command::Give { .. }) => Some(Effect::Gift),
                Some(Command::Answer { answer: Answer::Bid(_), .. }) => Some(Effect::Bid),
                Some(other) => panic!("a text has led to {other:?}"),
                None if wrote("\"leaf\"") => Some(Effect::Post),
                None if (2..6).any(changed) => Some(Effect::Character),
                None if changed(1) => Some(Effect::Setting),
                None => heard.map(|it| Effect::Talk(it.chat.user().unwrap())),
            };
            found.extend(effect.map(|effect| (id, effect)));
        }
        assert!(found.len() <= 1, "{found:?}");
        if let Some(&(id, effect)) = found.first() {
            let campaign = campaigns.iter().find(|campaign| campaign.id == id).unwrap();
            let hearing = campaign.table.as_ref().unwrap().interlocutors(campaign.seat(user).unwrap());
            let is_open = |it: &Shown| {
                it.slot.is_some_and(|slot| !matches!(slot, Slot::News(_)))
                    || it
                        .taps()
                        .iter()
                        .any(|tap| matches!(*tap, Tap::Talk(with) if it.campaign == Some(id) && hearing.contains(with)))
            };
            let newest = (0..chat.len())
                .filter(|&place| chat[place].is_question() && is_open(&chat[place]))
                .max_by_key(|&place| chat[place].attended);
            let place = replied.or(newest).expect("a question is on screen");
            let named = buttons(&chat[place].card).find_map(|data| Press::decode(data)?.campaign).map(|(id, _)| id);
            let invited = named == Some(id) && chat[place].invites(effect, |other| campaign.seat(other));
            assert!(invited, "{effect:?} in {id}, under {:?}", chat[place]);
            self.chats.get_mut(&user).unwrap()[place].attended = self.clock;
        }
        self.deliver(&effects);
        found.first().map(|&(_, effect)| effect)
    }
}

async fn play(seed: u64) -> BTreeSet<Effect> {
    let mut table = Table {
        rig: Rig::new(seed),
        whims: ChaCha8Rng::seed_from_u64(seed),
        games: Vec::new(),
        chats: BTreeMap::new(),
        clock: 1,
    };
    for host in [PEOPLE[0], PEOPLE[1]] {
        table.rig.gather(host, &PEOPLE).await;
        table.games.push(table.rig.campaigns(host).await[0].id);
        let effects = table.rig.say(host, 1, "/begin", None).await;
        table.deliver(&effects);
    }
    let mut seen = BTreeSet::new();
    for _ in 0..2500 {
        if table.rig.campaigns(PEOPLE[0]).await.iter().all(|campaign| campaign.phase() == Phase::Finished) {
            break;
        }
        let user = *PEOPLE.choose(&mut table.whims).unwrap();
        match table.whims.random_range(0..10) {
            0 => {
                let (before, command) = (table.store().await, COMMANDS.choose(&mut table.whims).unwrap());
                let effects = table.rig.say(user, 1, command, None).await;
                table.assert_refusal_is_idle(user, &effects, &before).await;
                table.deliver(&effects);
            }
            1..4 => seen.extend(table.write(user).await),
            _ => table.tap(user).await,
        }
    }
    seen
}

/// `CHASHA_ROUTED_GAMES` plays more.
#[tokio::test]
async fn text_takes_effect_only_on_the_screen_that_is_seen_and_a_refusal_changes_nothing() {
    let mut seen = BTreeSet::new();
    for seed in 0..std::env::var("CHASHA_ROUTED_GAMES").map_or(2, |games| games.parse().unwrap()) {
        println!("seed {seed}");
        seen.extend(play(seed).await);
    }
    println!("{seen:?}");
    assert!(seen.is_superset(&[Effect::Bid, Effect::Gift, Effect::Character, Effect::Post].into()), "{seen:?}");
}

//! Well-formed presses with arbitrary fields, sent through the real routes at every moment of random games.

use std::{ops::ControlFlow, sync::Arc};

use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};
use teloxide::types::Update;

use super::{BotIdentity, records, schema};
use crate::{
    campaign::{Campaign, Conversation, Phase, Time, User, text},
    engine::{Content, Effects, Rehearsal},
    rules::{Answer, Command, Question, Temperament},
    store::Key,
    view::{
        link::{Door, Link},
        tap::{Chore, HostTap, LobbyTap, Move, Press, Seating, SettingsTap, Tap, tests::released},
    },
};

const HOST: User = User(1);
const PLAYERS: [User; 4] = [User(2), User(3), User(4), User(5)];
const STRANGER: User = User(6);
/// Between two honest moves.
const FORGERIES: usize = 25;

struct Forge {
    rehearsal: Rehearsal,
    identity: Arc<BotIdentity>,
    now: Time,
    whims: ChaCha8Rng,
    samples: Vec<Tap>,
}

impl Forge {
    async fn send(&mut self, update: Value) -> Effects {
        self.now = self.now + 3;
        let tx = self.rehearsal.tx(self.now);
        let parsed: Update = serde_json::from_str(&update.to_string()).unwrap();
        let outcome = schema().dispatch(dptree::deps![parsed, tx.clone(), Arc::clone(&self.identity)]).await;
        assert!(matches!(outcome, ControlFlow::Break(Ok(()))), "{update}");
        self.rehearsal.commit(&tx).await
    }

    async fn say(&mut self, user: User, text: &str) {
        self.send(json!({ "update_id": 1, "message": message(user, text) })).await;
    }

    async fn press(&mut self, user: User, campaign: &Campaign, tap: Tap) -> Effects {
        let (message, data) = (message(user, "?"), Press { campaign: Some((campaign.id, campaign.era)), tap }.encode());
        let query =
            json!({ "id": "1", "chat_instance": "1", "from": message["from"], "message": message, "data": data });
        self.send(json!({ "update_id": 1, "callback_query": query })).await
    }

    async fn campaign(&self) -> Campaign {
        let tx = self.rehearsal.tx(self.now);
        let id = records::person(&tx, HOST).await.unwrap().campaigns[0];
        tx.load(Key::Campaign(id)).await.unwrap().unwrap()
    }

    /// A released button with some bytes changed, mostly aimed at a decision that is open.
    fn forge(&mut self, campaign: &Campaign) -> Tap {
        let whims = &mut self.whims;
        let mut tap = *self.samples.choose(whims).unwrap();
        for _ in 0..whims.random_range(0..4) {
            let small = [whims.random_range(0..8)];
            let bytes: [&[u8]; 6] =
                [&small, &small, &small, &[39], &[0xfe, 0xff, 0xff, 0xff, 15], &[0xff, 0xff, 0xff, 0xff, 15]];
            tap = tap.mutated(whims.random_range(1..64), bytes.choose(whims).unwrap()).unwrap_or(tap);
        }
        let open = campaign.table.as_ref().and_then(|table| table.game.decisions().choose(whims));
        match (tap, open) {
            (Tap::Move(_, step), Some(open)) => Tap::Move(open.id, step),
            (Tap::Favour(Some(_), favour), Some(open)) => Tap::Favour(Some(open.id), favour),
            _ => tap,
        }
    }

    /// All that is the host's or another player's, and that no act of the game changes.
    async fn others_things(&self, forger: User) -> Value {
        let (campaign, tx) = (self.campaign().await, self.rehearsal.tx(self.now));
        let mut things = vec![json!(campaign.chair.host)];
        if forger != HOST {
            things.push(json!([campaign.war, campaign.pace, campaign.muster, campaign.language, campaign.pause()]));
            things.push(json!(records::lore(&tx, campaign.id).await.unwrap()));
        }
        for user in PLAYERS.into_iter().filter(|&user| user != forger) {
            let role = campaign.seat(user).zip(campaign.table.as_ref()).map(|(seat, table)| &table[seat]);
            let dialogue = tx.load::<Conversation>(Key::Dialogue(campaign.id, user)).await.unwrap();
            things.push(json!([campaign.place(user), role, dialogue, records::person(&tx, user).await.unwrap()]));
        }
        things.into()
    }

    async fn try_forgery(&mut self) {
        let campaign = self.campaign().await;
        let tap = self.forge(&campaign);
        let owner = match tap {
            Tap::Move(id, _) => campaign.table.as_ref().and_then(|table| table[table.game.decision(id)?.seat].user()),
            _ => None,
        };
        let anyone = *[&PLAYERS[..], &[HOST, STRANGER]].concat().choose(&mut self.whims).unwrap();
        let forger = owner.filter(|_| self.whims.random_bool(0.7)).unwrap_or(anyone);
        if ends_the_experiment(forger, tap) {
            return;
        }
        let log = async |forge: &Self| forge.rehearsal.tx(forge.now).log::<Command>(campaign.id).await.unwrap();
        let (before, logged) = (self.others_things(forger).await, log(self).await.len());
        let effects = self.press(forger, &campaign, tap).await;

        assert_eq!(self.others_things(forger).await, before, "{forger:?} {tap:?}");
        for command in &log(self).await[logged..] {
            let actor = match *command {
                Command::Answer { seat, .. } => seat,
                Command::Give { from, .. } | Command::Propose { from, .. } | Command::Break { from, .. } => from,
                _ => panic!("{forger:?} {tap:?} led to {command:?}"),
            };
            assert_eq!(Some(actor), campaign.seat(forger), "{tap:?}");
        }
        let replies = effects.letters.iter().any(|letter| letter.chat == forger.chat());
        assert!(replies || effects.toast.is_some(), "no answer to {forger:?} {tap:?}");
        assert!(effects.toast.is_none_or(|toast| text::length(&toast.text) <= 200));
        let edits = effects.letters.iter().filter(|letter| matches!(letter.content, Content::Edit { .. }));
        assert!(edits.into_iter().all(|letter| letter.chat == forger.chat()), "{tap:?}");
    }

    /// Somebody gives a random legal answer, through the same routes.
    async fn move_on(&mut self) {
        let campaign = self.campaign().await;
        let Some((table, decision)) = campaign.table.as_ref().and_then(|it| Some((it, it.game.first_awaited()?)))
        else {
            return;
        };
        let temperament = [Temperament::Hawk, Temperament::Dove, Temperament::Schemer].choose(&mut self.whims).unwrap();
        let answer = match (decision.question, temperament.answer(&table.game, decision)) {
            (Question::Rescue { .. }, Answer::Silence) => Answer::No,
            (_, answer) => answer,
        };
        let tap = Tap::Move(decision.id, Move::Answer(answer));
        self.press(table[decision.seat].user().unwrap(), &campaign, tap).await;
    }
}

fn message(user: User, text: &str) -> Value {
    let from = json!({ "id": user.0, "is_bot": false, "first_name": "Анна" });
    json!({ "message_id": 1, "date": 1, "chat": { "id": user.0, "type": "private" }, "from": from, "text": text })
}

/// What a person has every right to do, and after which there would be no table to watch.
fn ends_the_experiment(forger: User, tap: Tap) -> bool {
    match tap {
        Tap::Chore(Chore::Forget) | Tap::Seating(Seating::Leave) => forger != STRANGER,
        Tap::Host(HostTap::Act { .. } | HostTap::OfferSeat(_) | HostTap::Rematch { .. })
        | Tap::Lobby(LobbyTap::Begin | LobbyTap::Fill(_) | LobbyTap::Join)
        | Tap::Settings(SettingsTap::Muster(_) | SettingsTap::Language(_)) => forger == HOST,
        _ => false,
    }
}

async fn fuzz(seed: u64) {
    let mut forge = Forge {
        rehearsal: Rehearsal::new(),
        identity: Arc::new(BotIdentity::new(User(99), "bot", None, Some(seed))),
        now: Time(1_800_000_000),
        whims: ChaCha8Rng::seed_from_u64(seed),
        samples: released().map(|press| press.tap).collect(),
    };
    forge.say(HOST, "/new").await;
    let link = Link::to(&forge.campaign().await, Door::Join).url("bot");
    for user in PLAYERS {
        forge.say(user, &format!("/start {}", link.split_once('=').unwrap().1)).await;
    }
    for _ in 0..4 * FORGERIES {
        forge.try_forgery().await;
    }
    for user in PLAYERS {
        let campaign = forge.campaign().await;
        forge.press(user, &campaign, Tap::Lobby(LobbyTap::Side(None))).await;
    }
    forge.say(HOST, "/begin").await;
    assert_eq!(forge.campaign().await.phase(), Phase::Running);
    while forge.campaign().await.phase() == Phase::Running {
        forge.move_on().await;
        for _ in 0..FORGERIES {
            forge.try_forgery().await;
        }
    }
}

/// `CHASHA_FORGED_GAMES` plays more than one.
#[tokio::test]
async fn a_forged_press_never_panics_touches_nothing_of_anothers_and_is_answered() {
    for seed in 0..std::env::var("CHASHA_FORGED_GAMES").map_or(1, |games| games.parse().unwrap()) {
        fuzz(seed).await;
    }
}

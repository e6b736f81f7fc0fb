//! Well-formed presses with arbitrary fields, sent through the real routes at every moment of random games.

use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use super::rig::Rig;
use crate::{
    campaign::{Campaign, Phase, User, text},
    engine::{Content, Effects},
    play,
    rules::{Answer, Command, Question, Temperament},
    store::Key,
    view::tap::{Chore, HostTap, LobbyTap, Move, Press, Seating, SettingsTap, Tap, tests::released},
};

const HOST: User = User(1);
const PLAYERS: [User; 4] = [User(2), User(3), User(4), User(5)];
const STRANGER: User = User(6);
/// Between two honest moves.
const FORGERIES: usize = 25;

struct Forge {
    rig: Rig,
    whims: ChaCha8Rng,
    samples: Vec<Tap>,
}

impl Forge {
    async fn press(&mut self, user: User, campaign: &Campaign, tap: Tap) -> Effects {
        self.rig.now = self.rig.now + 3;
        self.rig.press(user, 1, &Press { campaign: Some((campaign.id, campaign.era)), tap }.encode()).await
    }

    async fn campaign(&self) -> Campaign {
        self.rig.campaigns(HOST).await.remove(0)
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
        let (campaign, tx) = (self.campaign().await, self.rig.tx());
        let mut things = vec![json!(campaign.chair.host)];
        if forger != HOST {
            things.push(json!([campaign.war, campaign.pace, campaign.muster, campaign.language, campaign.pause()]));
            things.push(json!(self.rig.stored(&[Key::Lore(campaign.id)]).await));
        }
        for user in PLAYERS.into_iter().filter(|&user| user != forger) {
            let mut role = campaign.seat(user).zip(campaign.table.as_ref()).map(|(seat, table)| table[seat].clone());
            // A lawful answer can open the battle in which another falls.
            role.iter_mut().for_each(|role| role.left_in = None);
            let dialogue = self.rig.stored(&[Key::Dialogue(campaign.id, user)]).await;
            things.push(json!([
                campaign.place(user),
                role,
                dialogue,
                play::person(&tx, user).await.unwrap().campaigns
            ]));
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
        let log = async |forge: &Self| forge.rig.tx().log::<Command>(campaign.id).await.unwrap();
        let (before, logged) = (self.others_things(forger).await, log(self).await.len());
        let effects = self.press(forger, &campaign, tap).await;

        assert_eq!(self.others_things(forger).await, before, "{forger:?} {tap:?}");
        for command in &log(self).await[logged..] {
            let actor = match *command {
                Command::Answer { seat, .. } | Command::Withdraw { seat, .. } => seat,
                Command::Give { from, .. } | Command::Propose { from, .. } | Command::Break { from, .. } => from,
                _ => panic!("{forger:?} {tap:?} led to {command:?}"),
            };
            assert_eq!(Some(actor), campaign.seat(forger), "{tap:?}");
        }
        let replies = effects.outgoing.iter().any(|letter| letter.chat == forger.chat());
        assert!(replies || effects.toast.is_some(), "no answer to {forger:?} {tap:?}");
        assert!(effects.toast.is_none_or(|toast| text::length(&toast.text) <= 200));
        let edits = effects.outgoing.iter().filter(|letter| matches!(letter.content, Content::Edit { .. }));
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

/// What a person has every right to do, and after which there would be no table to watch.
fn ends_the_experiment(forger: User, tap: Tap) -> bool {
    match tap {
        Tap::Chore(Chore::Forget) | Tap::Seating(Seating::Leave) => forger != STRANGER,
        Tap::Host(
            HostTap::Act { .. } | HostTap::OfferSeat(_) | HostTap::Rematch { .. } | HostTap::NextGeneration { .. },
        )
        | Tap::Lobby(LobbyTap::Begin | LobbyTap::Fill(_) | LobbyTap::Join)
        | Tap::Settings(SettingsTap::Muster(_) | SettingsTap::Language(_)) => forger == HOST,
        _ => false,
    }
}

async fn fuzz(seed: u64) {
    let mut forge = Forge {
        rig: Rig::new(seed),
        whims: ChaCha8Rng::seed_from_u64(seed),
        samples: released().map(|press| press.tap).collect(),
    };
    forge.rig.gather(HOST, &PLAYERS).await;
    for _ in 0..4 * FORGERIES {
        forge.try_forgery().await;
    }
    for user in PLAYERS {
        let campaign = forge.campaign().await;
        forge.press(user, &campaign, Tap::Lobby(LobbyTap::Side(None))).await;
    }
    forge.rig.say(HOST, 1, "/begin", None).await;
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

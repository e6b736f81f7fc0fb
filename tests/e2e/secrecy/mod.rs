//! Who sees what, in seeded random games: all that reaches an outsider is watched, tap by tap. The war's secrets are
//! held here, and what people write in `readers`.

mod readers;
mod writing;

use std::collections::BTreeSet;

use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use self::readers::{Kind, Text};
use crate::kit::{
    Gathering, Player, Table, assert_clean, assert_omits, assert_says, screen, seed,
    telegram::{Button, ChatId, Message},
};

const PEACE: &str = "#война · Итог";
const BATTLE: &str = "#война · Бой";
const OUT: &str = "выходит из игры";
/// These name no decision, so whoever sends their data only asks for a screen of their own.
const ANYONES: [&str; 3] = ["⚑", "Поговорить", "Письмо «если"];

/// What a run must have come across, to have shown anything.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Sight {
    Tribunal,
    /// By someone who may.
    Read(Kind),
    FoundLetter,
    ThiefsOwnScreen,
    SecretKin,
    SecretSecondSeat,
    SecretlyDeadComputer,
    SecondSeat,
}

#[rustfmt::skip]
const SIGHTS: [Sight; 16] = {
    use {Kind::*, Sight::*};
    [
        Read(Letter), Read(TracelessLetter), Read(LastLetter), Read(TracelessLastLetter), Read(Scene),
        Read(WordsToAnOrder), Read(OwnWords), Read(Kin), Read(Question),
        Tribunal, FoundLetter, ThiefsOwnScreen, SecretKin, SecretSecondSeat, SecretlyDeadComputer, SecondSeat,
    ]
};

/// A person, and a chat in which they look.
type Post = (Player, ChatId);

struct Front {
    table: Table,
    game: Gathering,
    sides: [Vec<Player>; 2],
    names: [String; 2],
    /// Each side's private chats, and its team chat if it has one.
    camps: [Vec<Post>; 2],
    /// The host who does not play, a watcher, and the common chat if there is one.
    public: Vec<Post>,
    whims: ChaCha8Rng,
    /// The outside view as the sides began to prepare.
    veiled: Vec<Vec<String>>,
    texts: Vec<Text>,
    /// The mark up to which every chat has been searched for them.
    watched: u64,
    /// The names that people have come by since Creation.
    aliases: Vec<(String, Player)>,
    /// Those who are out, and whose own side knows it.
    gone: Vec<String>,
    sights: BTreeSet<Sight>,
}

impl Front {
    /// Three people and two computers a side, as the first person is asked to plan or to fight.
    async fn open(seed: u64, groups: bool) -> Self {
        let table = Table::rigged(seed).await;
        let game = if groups { Gathering::in_groups(&table, 7).await } else { Gathering::in_private(&table, 7).await };
        let (host, watcher) = (game.players[0].clone(), table.player("Зритель"));
        host.say("/leave").await;
        let card = game.players[1].sees("набор игроков").await;
        let names = [0, 1].map(|side| card.keyboard[0][side].label.replace("✓ ", ""));
        host.say("/fill 5").await;
        game.introduce().await;
        watcher.follow(&game.link).await;
        game.skip_until("выбирает командира").await;
        game.close_step().await;

        let sides =
            [0, 1].map(|side| game.team(side).into_iter().filter(|it| it.id != host.id).cloned().collect::<Vec<_>>());
        let camps = [0, 1].map(|side| {
            let team = game.teams.get(side).map(|&team| (sides[side][0].clone(), team));
            sides[side].iter().map(|player| (player.clone(), player.id)).chain(team).collect()
        });
        let mut public = vec![(watcher.clone(), watcher.id), (host.clone(), host.id)];
        public.extend(groups.then_some((host, game.common)));
        let (whims, sights) = (ChaCha8Rng::seed_from_u64(seed), BTreeSet::new());
        let (veiled, texts, aliases, gone) = Default::default();
        Self { table, game, sides, names, camps, public, whims, veiled, texts, watched: 0, aliases, gone, sights }
    }

    fn posts(&self) -> Vec<Post> {
        [self.public.clone(), self.camps.concat()].concat()
    }

    /// A random button of one of the side's prompts.
    fn whim(&mut self, side: usize) -> Option<(Player, Message, Button)> {
        let prompts = self.sides[side].iter().filter_map(|player| {
            let unsettled = |it: &Message| {
                ["Ответь до", "Кому подарить", "Сколько подарить", "Своими словами"]
                    .iter()
                    .any(|words| it.text.contains(words))
            };
            let open =
                self.table.changed(0, player.id).into_iter().rfind(|it| unsettled(it) && !it.keyboard.is_empty());
            Some((player.clone(), open?))
        });
        let (player, prompt) = prompts.collect::<Vec<_>>().choose(&mut self.whims)?.clone();
        let is_last = |text: &Text| matches!(text.kind, Kind::LastLetter | Kind::TracelessLastLetter);
        let sealed = self.texts.iter().any(|text| is_last(text) && text.author.id == player.id);
        let weight = |button: &&Button| match button.label.as_str() {
            label if label.starts_with("Письмо «если") && !sealed => 20,
            "Своими словами" | "Поговорить" => 4,
            label if label.starts_with("Расстрелять") => 12,
            label if ["Готово", "Подтверждаю", "Всех в бой", "Бежать"].iter().any(|it| label.starts_with(it)) => {
                4
            }
            _ => 1,
        };
        let button = (*prompt.buttons().collect::<Vec<_>>().choose_weighted(&mut self.whims, weight).unwrap()).clone();
        Some((player, prompt, button))
    }

    /// Presses the button, and writes if that is what it is for.
    async fn act(&mut self, (player, prompt, button): &(Player, Message, Button)) {
        self.watch();
        self.texts.iter_mut().filter(|text| text.author.id == player.id).for_each(|text| text.draft = false);
        let mark = self.table.mark();
        player.press(player.id, prompt.id, button.data().unwrap()).await;
        self.watch();
        self.fill_in(player, prompt, mark).await;
        self.watch();
    }

    /// Sends the data of another's button. Gives the toast, and the screen that it opens.
    async fn steal(&mut self, thief: &Player, message: i32, button: &Button) -> (String, String) {
        let mark = self.table.mark();
        let toast = thief.press(thief.id, message, button.data().unwrap()).await.text;
        for (_, chat) in self.posts().into_iter().filter(|post| post.1 != thief.id) {
            assert_eq!(self.table.since(mark, chat), "");
        }
        let opened = self.answer(mark, thief.id);
        if !opened.is_empty() {
            assert!(ANYONES.iter().any(|it| button.label.starts_with(it)), "{} opened {opened}", button.label);
            self.sights.insert(Sight::ThiefsOwnScreen);
        }
        (toast, opened)
    }

    fn is_awaited(&self, side: usize) -> bool {
        self.sides[side].iter().any(|player| player.open_prompt().is_some())
    }

    fn has_read(&self, words: &str) -> bool {
        self.public[0].0.has_read(words)
    }

    /// The answer to a command or a tap, down to its buttons' data and its file.
    fn answer(&self, mark: u64, chat: ChatId) -> String {
        let whole = |message: &Message| format!("{} {:?} {:?}", message.text, message.keyboard, message.media);
        let mut answers = self.table.changed(mark, chat);
        // An earlier answer gives way to this one, whatever either says.
        answers.retain(|message| !["Продолжение ниже", "сводка устарела"].iter().any(|it| message.text.contains(it)));
        answers.iter().map(whole).collect::<Vec<_>>().join("\n")
    }

    /// All that can be asked for in a chat.
    async fn enquire(&self, (person, chat): &Post) -> String {
        let mark = self.table.mark();
        for command in ["/status", "/sheets", "/chronicle", "/host"] {
            person.command_in(*chat, command).await;
        }
        self.answer(mark, *chat)
    }

    /// A side's sheets, and one of its dossiers, as an outsider is shown them.
    async fn spy_on(&self, side: usize, (person, chat): &Post) -> Vec<String> {
        let mut seen = Vec::new();
        for player in &self.sides[side] {
            person.command_in(*chat, "/sheets").await;
            let roster = person.last_in(*chat);
            seen.extend(roster.text.lines().filter(|line| line.starts_with(&player.character())).map(str::to_owned));
            person.tap_on(&roster, &player.character()).await;
            seen.push(screen(&person.last()));
        }
        let mark = self.table.mark();
        person.tap("Личное дело").await;
        seen.push(self.answer(mark, person.id));
        seen
    }

    /// What must not change for as long as the sides prepare.
    async fn outside_view(&self) -> Vec<Vec<String>> {
        let mut seen = Vec::new();
        for side in 0..2 {
            seen.push(self.spy_on(side, self.camps[1 - side].last().unwrap()).await);
            seen.push(self.spy_on(side, self.public.last().unwrap()).await);
            self.sides[side][0].say("/letter").await;
            seen.push(vec![self.sides[side][0].last().text]);
        }
        for post in &self.public {
            seen.push(vec![self.enquire(post).await]);
        }
        seen
    }

    /// One side answers all that it is asked, while the other waits. False once the battle is rolled.
    async fn prepare(&mut self, side: usize) -> bool {
        let (enemy, spy) = (1 - side, self.camps[1 - side].last().unwrap().clone());
        // While the enemy is awaited the step cannot close, so nothing at all may change for them.
        let held = self.is_awaited(enemy);
        let before = self.enquire(&spy).await;
        while let Some(whim) = self.whim(side) {
            if self.whims.random_ratio(1, 12) {
                self.write_letter(&whim.0, None).await;
            }
            let thief = self.sides[enemy][0].clone();
            let (stolen, mark) = (self.steal(&thief, 1, &whim.2).await, self.table.mark());
            self.act(&whim).await;
            if self.has_read(BATTLE) {
                return false;
            }
            for (_, chat) in self.public.iter().chain(self.camps[enemy].iter().filter(|_| held)) {
                assert_eq!(self.table.since(mark, *chat), "");
            }
            for (_, chat) in &self.camps[enemy] {
                let news = self.table.since(mark, *chat);
                self.sides[side].iter().for_each(|hidden| assert_omits(&news, &hidden.character()));
            }
            if held {
                assert_eq!(self.steal(&thief, 2, &whim.2).await, stolen);
            }
            for side in 0..2 {
                if self.table.transcript(self.camps[side].last().unwrap().1).contains("#война · Трибунал")
                {
                    self.mourn(side).await;
                }
            }
            if !held && self.is_awaited(enemy) {
                return true;
            }
        }
        if held {
            assert_eq!(self.enquire(&spy).await, before);
        }
        true
    }

    async fn assert_victory_is_kept(&self) {
        for (side, name) in self.names.iter().enumerate() {
            for (_, chat) in self.public.iter().chain(&self.camps[1 - side]) {
                // What war bonds bring is no secret.
                let told = self.table.transcript(*chat);
                assert_omits(told.split_once("#война").unwrap_or_default().1, &format!("{name}: Победа"));
            }
        }
    }

    async fn assert_victory_is_not_told_on_asking(&self) {
        for (side, name) in self.names.iter().enumerate() {
            for (person, chat) in self.public.iter().chain(&self.camps[1 - side]) {
                assert_says(&person.send_in(*chat, "/status").await, &format!("{name} — тайна"));
            }
            let (person, chat) = &self.camps[side][0];
            assert_omits(&person.send_in(*chat, "/status").await, &format!("{name} — тайна"));
        }
    }
}

async fn keep_secrets(seed: u64, groups: bool) -> BTreeSet<Sight> {
    let mut front = Front::open(seed, groups).await;
    if !front.has_read(BATTLE) {
        front.count_the_fallen().await;
        front.veiled = front.outside_view().await;
        let mut side = front.whims.random_range(0..2);
        while front.prepare(side).await {
            side = 1 - side;
            if front.is_awaited(side) && !front.is_awaited(1 - side) {
                assert_eq!(front.outside_view().await, front.veiled);
            }
        }
    }
    if !front.has_read(PEACE) {
        front.assert_victory_is_not_told_on_asking().await;
    }
    while !front.has_read(PEACE) {
        front.assert_victory_is_kept().await;
        let whim = front.whim(0).or_else(|| front.whim(1)).expect("somebody is awaited");
        front.act(&whim).await;
    }
    let told = front.public[0].0.transcript();
    let score = told.split_once(PEACE).unwrap().1.lines().find(|line| line.starts_with("Победа: ")).unwrap();
    front.names.iter().for_each(|name| assert_says(score, name));

    front.live_on().await;
    front.game.skip_until("#послевойны · Посты").await;
    let willing = front.meet_and_agree().await;
    front.pry().await;
    front.game.skip_to_the_end().await;
    front.assert_book_is_right(&willing).await;
    assert_clean(&front.table.telegram).await;

    let found = front.sides.concat().iter().any(|player| player.has_read("Первым его прочёл враг"));
    front.sights.extend(found.then_some(Sight::FoundLetter));
    front.sights.extend(told.contains("#война · Трибунал").then_some(Sight::Tribunal));
    front.sights.extend(front.texts.iter().filter(|text| !text.readers.is_empty()).map(|text| Sight::Read(text.kind)));
    front.sights
}

/// Plays, in private and in groups by turns, until every sight has been seen. `CHASHA_SECRECY_GAMES` plays at least so
/// many.
#[tokio::test]
async fn no_secret_reaches_an_outsider() {
    let games = std::env::var("CHASHA_SECRECY_GAMES").map_or(2, |games| games.parse().unwrap());
    let mut unseen = BTreeSet::from(SIGHTS);
    for (played, seed) in (1..=games.max(30)).zip(seed()..) {
        println!("seed {seed}");
        unseen = &unseen - &keep_secrets(seed, seed % 2 == 1).await;
        if unseen.is_empty() && played >= games {
            return;
        }
    }
    panic!("these games never came to {unseen:?}");
}

#[tokio::test]
async fn a_gift_while_the_sides_prepare_is_offered_to_no_enemy_and_shows_no_outsider_anything() {
    let front = Front::open(1, true).await;
    let (giver, receiver, enemy) = (&front.sides[0][0], &front.sides[0][1], &front.sides[1][0]);
    let before = front.spy_on(0, &front.camps[1][0]).await;
    assert_omits(&giver.send("/give").await, &enemy.character());
    giver.tap(&receiver.character()).await;
    let mark = front.table.mark();
    giver.say("1").await;

    assert_says(&giver.transcript(), "Подарок передан");
    assert_eq!(front.table.since(mark, enemy.id), "");
    front.public.iter().for_each(|(_, chat)| assert_eq!(front.table.since(mark, *chat), ""));
    assert_eq!(front.spy_on(0, &front.camps[1][0]).await, before);
}

#[tokio::test]
async fn a_computers_plea_at_a_secret_trial_makes_no_new_book_for_an_outsider() {
    for seed in 6..30 {
        let front = Front::open(seed, false).await;
        front.game.mobilise().await;
        front.game.close_step().await;
        let Some(judge) = front.game.facing("Приговор за тобой") else { continue };
        let before = front.enquire(&front.public[0]).await;
        judge.tap("Поговорить").await;
        assert_says(&judge.send("Зачем?").await, "⚙ — тебе: ");
        return assert_eq!(front.enquire(&front.public[0]).await, before);
    }
    panic!("no computer was ever tried");
}

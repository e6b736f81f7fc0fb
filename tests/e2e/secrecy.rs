//! Who sees what in the war, in seeded random games: all that reaches an outsider is watched, tap by tap.

use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use crate::kit::{
    Gathering, Player, Table, assert_clean, assert_omits, assert_says, screen,
    telegram::{ChatId, Message},
};

const PEACE: &str = "#война · Итог";
const LETTER: &str = "Ключ лежит под крыльцом";

/// A person, and a chat in which they look.
type Post = (Player, ChatId);

struct Front {
    table: Table,
    sides: [Vec<Player>; 2],
    names: [String; 2],
    /// Each side's private chats, and its team chat if it has one.
    camps: [Vec<Post>; 2],
    /// The host who does not play, a watcher, and the common chat if there is one.
    public: Vec<Post>,
    whims: ChaCha8Rng,
}

impl Front {
    /// Three a side, as the commanders begin to plan.
    async fn open(seed: u64, groups: bool) -> Self {
        let table = Table::rigged(seed).await;
        let game = if groups { Gathering::in_groups(&table, 7).await } else { Gathering::in_private(&table, 7).await };
        let (host, watcher) = (game.players[0].clone(), table.player("Зритель"));
        host.say("/leave").await;
        let card = game.players[1].sees("набор игроков").await;
        let names = [0, 1].map(|side| card.keyboard[0][side].label.replace("✓ ", ""));
        game.introduce().await;
        watcher.follow(&game.link).await;
        game.skip_until("Ты командуешь").await;

        let sides =
            [0, 1].map(|side| game.team(side).into_iter().filter(|it| it.id != host.id).cloned().collect::<Vec<_>>());
        let camps = [0, 1].map(|side| {
            let team = game.teams.get(side).map(|&team| (sides[side][0].clone(), team));
            sides[side].iter().map(|player| (player.clone(), player.id)).chain(team).collect()
        });
        let mut public = vec![(watcher.clone(), watcher.id), (host.clone(), host.id)];
        public.extend(groups.then_some((host, game.common)));
        Self { table, sides, names, camps, public, whims: ChaCha8Rng::seed_from_u64(seed) }
    }

    /// A random button of one of the side's prompts. No gift crosses the front: the receiver would rightly know.
    fn whim(&mut self, side: usize) -> Option<(Player, Message, String)> {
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
        // These name no decision, so a thief would only open a screen of their own.
        let anyones = |label: &str| ["⚑", "Поговорить", "Письмо «если"].iter().any(|it| label.starts_with(it));
        let buttons: Vec<_> = prompt.buttons().filter(|it| !anyones(&it.label)).collect();
        let eager =
            |label: &str| ["Готово", "Подтверждаю", "Всех в бой", "Бежать"].iter().any(|it| label.starts_with(it));
        let button = buttons.choose_weighted(&mut self.whims, |it| if eager(&it.label) { 4 } else { 1 }).unwrap();
        let data = button.data().unwrap().to_owned();
        Some((player, prompt, data))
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

    /// A letter across the front, as the sides begin to prepare. Gives its writer and its reader.
    async fn post_letter(&mut self) -> [ChatId; 2] {
        let side = self.whims.random_range(0..2);
        let [from, to] = [side, 1 - side].map(|side| self.sides[side].choose(&mut self.whims).unwrap());
        from.menu("/letter", &[&to.character()]).await;
        from.say(LETTER).await;
        from.tap("Отправить").await;
        to.sees(LETTER).await;
        [from.id, to.id]
    }

    async fn assert_letter_is_kept(&self, readers: [ChatId; 2]) {
        for post in self.public.iter().chain(self.camps.iter().flatten()).filter(|it| !readers.contains(&it.1)) {
            self.enquire(post).await;
            assert_omits(&self.table.transcript(post.1), LETTER);
            if post.0.id == post.1 {
                assert_omits(&String::from_utf8(post.0.document(".html").await).unwrap(), LETTER);
            }
        }
    }

    /// What must not change for as long as the sides prepare.
    async fn outside_view(&self) -> Vec<Vec<String>> {
        let mut seen = Vec::new();
        for side in 0..2 {
            seen.push(self.spy_on(side, self.camps[1 - side].last().unwrap()).await);
            seen.push(self.spy_on(side, self.public.last().unwrap()).await);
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
        while let Some((player, prompt, data)) = self.whim(side) {
            let (thief, mark) = (&self.sides[enemy][0], self.table.mark());
            let toast = thief.press(thief.id, 1, &data).await.text;
            player.press(player.id, prompt.id, &data).await;
            if self.has_read("#война · Бой") {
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
                assert_eq!(thief.press(thief.id, 2, &data).await.text, toast);
            } else if self.is_awaited(enemy) {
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
                assert_omits(&self.table.transcript(*chat), &format!("{name}: Победа"));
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

/// Gives how many were put on trial.
async fn keep_secrets(seed: u64, groups: bool) -> usize {
    let mut front = Front::open(seed, groups).await;
    let readers = front.post_letter().await;
    let (veiled, mut side) = (front.outside_view().await, front.whims.random_range(0..2));
    while front.prepare(side).await {
        side = 1 - side;
        if front.is_awaited(side) && !front.is_awaited(1 - side) {
            assert_eq!(front.outside_view().await, veiled);
        }
    }
    if !front.has_read(PEACE) {
        front.assert_victory_is_not_told_on_asking().await;
    }
    while !front.has_read(PEACE) {
        front.assert_victory_is_kept().await;
        let (player, prompt, data) = front.whim(0).or_else(|| front.whim(1)).expect("somebody is awaited");
        player.press(player.id, prompt.id, &data).await;
    }
    front.assert_letter_is_kept(readers).await;
    let told = front.public[0].0.transcript();
    let score = told.split_once(PEACE).unwrap().1.lines().find(|line| line.starts_with("Победа: ")).unwrap();
    front.names.iter().for_each(|name| assert_says(score, name));
    assert_clean(&front.table.telegram).await;
    told.matches("#война · Трибунал").count()
}

/// `CHASHA_SECRECY_GAMES` plays more than two.
async fn play(groups: bool) {
    let games = std::env::var("CHASHA_SECRECY_GAMES").map_or(2, |games| games.parse().unwrap());
    let mut trials = 0;
    for game in 0..games {
        trials += keep_secrets(2 * game + u64::from(groups), groups).await;
    }
    assert!(trials > 0, "these seeds reach no tribunal");
}

#[tokio::test]
async fn no_secret_of_the_war_reaches_an_outsider_in_private() {
    play(false).await;
}

#[tokio::test]
async fn no_secret_of_the_war_reaches_an_outsider_in_groups() {
    play(true).await;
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

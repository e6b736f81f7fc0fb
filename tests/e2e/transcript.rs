//! One whole game in Russian, word for word. Read the difference before accepting a new snapshot.

use std::{collections::HashMap, fmt::Write};

use crate::kit::{
    Gathering, Player, Table, assert_clean, screen,
    telegram::{ChatId, Message},
};

/// A morning in Moscow, far enough ahead for the clock to jump to.
const MORNING: i64 = 4_103_334_000;

/// What each player taps, most wanted first.
const WISHES: [&[&str]; 4] = [
    &[
        "Профессиональный солдат!",
        "Честно работаю!",
        "Тяжёлый труд",
        "Всех в бой",
        "Героически",
        "Идти на помощь",
        "Отпустить",
    ],
    &["Помогаю людям!", "Осторожно", "Идти на помощь", "Сотрудничество или лагерь", "Лагерь"],
    &["Иду по головам!", "Бежать в тыл", "Отказать", "Сотрудничать"],
    &["Пью, чтобы забыть", "Перейти к врагу", "Казнить", "Отказаться"],
];

const POSTS: [(&str, &str); 3] = [
    ("#довойны", "Мы ещё не знали, что это <последнее> тихое утро."),
    ("#война", "В сумке нашли классный журнал."),
    ("#послевойны", "Осенью школа открылась снова."),
];

/// Every state of every message in one chat, in the order in which they were seen.
#[derive(Default)]
struct Reader {
    seen: HashMap<i32, String>,
    text: String,
}

impl Reader {
    fn read(&mut self, table: &Table, chat: ChatId) {
        let messages: Vec<Message> = table.telegram.read(|world| world.messages(chat).cloned().collect());
        for message in messages.iter().filter(|message| message.service.is_none()) {
            match self.seen.insert(message.id, screen(message)) {
                None => writeln!(self.text, "{}\n\n———\n", screen(message)).unwrap(),
                Some(old) if old != screen(message) => {
                    writeln!(self.text, "(edit) {}\n\n———\n", screen(message)).unwrap()
                }
                Some(_) => {}
            }
        }
    }
}

/// The next thing that the player does about their oldest open prompt, if they have one.
async fn act(player: &Player, wishes: &[&str], tapped: &mut Vec<(i32, String)>) -> bool {
    let open = |message: &&Message| message.text.contains("Ответь до") && !message.keyboard.is_empty();
    let Some(prompt) = player.table.telegram.read(|world| world.messages(player.id).find(open).cloned()) else {
        return false;
    };
    let post = POSTS.iter().find(|(hashtag, _)| prompt.text.starts_with(hashtag));
    if let Some((_, post)) = post.filter(|_| prompt.text.contains("Напиши от лица персонажа") && wishes == WISHES[0])
    {
        player.say(*post).await;
        return true;
    }
    let labels: Vec<&str> = prompt.buttons().map(|button| button.label.as_str()).collect();
    let fresh = |label: &&&str| !label.starts_with('✓') && !tapped.contains(&(prompt.id, label.to_string()));
    let wish = wishes.iter().find_map(|wish| labels.iter().filter(fresh).find(|label| label.contains(wish)));
    let onward = || labels.iter().find(|label| ["Готово", "Пропустить"].iter().any(|word| label.starts_with(word)));
    let label = wish.or_else(onward).unwrap_or(&labels[0]);
    tapped.push((prompt.id, label.to_string()));
    assert_eq!(player.tap_on(&prompt, label).await.text, "", "{label} in {}", screen(&prompt));
    true
}

#[tokio::test]
async fn a_whole_game_reads_as_it_did() {
    let table = Table::rigged(1).await;
    table.pass(MORNING - table.now().await).await;
    let gathering = Gathering::in_groups(&table, 4).await;
    let (players, host) = (&gathering.players, &gathering.players[0]);
    host.say("/fill 3").await;
    let mut private = Reader::default();
    private.read(&table, host.id);
    gathering.begin().await;
    for step in
        ["За женщину", "> Анна Ким", "Пропустить", "> Учила детей в школе у моря.", "> Упрямая, не повышает голоса."]
    {
        private.read(&table, host.id);
        match step.strip_prefix("> ") {
            Some(text) => host.say(text).await,
            None => drop(host.tap(step).await),
        }
    }
    let mut tapped = vec![Vec::new(); players.len()];
    while !host.has_epilogue() {
        let mut moved = false;
        for (index, player) in players.iter().enumerate() {
            private.read(&table, host.id);
            moved |= act(player, WISHES[index], &mut tapped[index]).await;
        }
        assert!(moved, "nobody has a prompt:\n{}", host.tail(host.id));
    }
    private.read(&table, host.id);
    assert_clean(&table.telegram).await;

    let [common, team] = [gathering.common, gathering.teams[0]].map(|chat| {
        let mut reader = Reader::default();
        reader.read(&table, chat);
        reader.text
    });
    let whole = format!("===== Анна\n\n{}===== Общий чат\n\n{common}===== Чат стороны\n\n{team}", private.text);
    insta::assert_snapshot!(without_minutes(&whole));
}

/// The clock runs on while the test does, so `14:00` becomes `14:xx`.
fn without_minutes(text: &str) -> String {
    let mut pieces: Vec<String> = text.split(" МСК,").map(str::to_owned).collect();
    for piece in pieces.iter_mut().rev().skip(1) {
        piece.replace_range(piece.len() - 2.., "xx");
    }
    pieces.join(" МСК,")
}

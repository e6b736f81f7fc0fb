//! How messages and buttons read on a phone.

use std::collections::HashSet;

use crate::kit::{
    Autoplayer, DAY, Gathering, Player, Table, assert_clean, assert_says, screen, seed,
    telegram::{Action, Author, Button, Entity, Message, Rights, Standing, Style},
};

/// The letters that a phone shows in a row of buttons.
const ROW: usize = 36;
/// Everything in it would be a link.
const TRAP: &str = "@trapper /trap #trap trap.com";

/// The labels that a test needs in order to get about.
struct Labels {
    language: Option<&'static str>,
    settings: &'static str,
    war: &'static str,
    woman: &'static str,
    close: &'static str,
    confirm: &'static str,
    /// Pages of the host's panel, each reached from its first: in the lobby, and in the game.
    pages: [&'static [&'static [&'static str]]; 2],
}

const RUSSIAN: Labels = Labels {
    language: None,
    settings: "Настройки",
    war: "Война и стороны",
    woman: "За женщину",
    close: "Закрыть шаг",
    confirm: "Подтверждаю",
    pages: [
        &[
            &["Игроки", "trap"],
            &["Настройки", "Завязка"],
            &["Настройки", "Имена", "trap"],
            &["Настройки", "Компьютер"],
            &["Настройки", "Темп", "Тихие часы"],
            &["Настройки", "Темп", "Часовой пояс"],
        ],
        &[&["Места", "trap"], &["Передать роль", "trap"], &["Отменить игру"]],
    ],
};

const ENGLISH: Labels = Labels {
    language: Some("Play in English"),
    settings: "Settings",
    war: "War and sides",
    woman: "A woman",
    close: "Close the step",
    confirm: "Confirm",
    pages: [
        &[
            &["Players", "trap"],
            &["Settings", "Premise"],
            &["Settings", "Names", "trap"],
            &["Settings", "Computers"],
            &["Settings", "Pace", "Quiet hours"],
            &["Settings", "Pace", "Time zone"],
        ],
        &[&["Seats", "trap"], &["Pass on the role", "trap"], &["Cancel the game"]],
    ],
};

/// As long as allowed, and like all the others up to its last two signs.
fn long_name(length: usize, number: usize) -> String {
    format!("{TRAP:я<0$}{number:02}", length - 2)
}

fn covered(message: &Message, entity: &Entity) -> String {
    String::from_utf16(&message.text.encode_utf16().skip(entity.offset).take(entity.length).collect::<Vec<_>>())
        .unwrap()
}

/// The words under each mark of a kind.
fn marked(message: &Message, kind: impl Fn(&Style) -> bool) -> Vec<String> {
    message.entities.iter().filter(|entity| kind(&entity.style)).map(|entity| covered(message, entity)).collect()
}

fn is_automatic(style: &Style) -> bool {
    matches!(style, Style::BotCommand | Style::Mention | Style::Hashtag | Style::Url | Style::Email)
}

fn is_account(style: &Style) -> bool {
    matches!(style, Style::TextMention { .. })
}

fn dangers(message: &Message) -> Vec<&str> {
    let red = |button: &&Button| button.style.as_deref() == Some("danger");
    message.buttons().filter(red).map(|button| button.label.as_str()).collect()
}

fn assert_readable(message: &Message) {
    for row in &message.keyboard {
        let fits = |button: &Button| button.label.encode_utf16().count() <= ROW / row.len();
        assert!(row.iter().all(fits), "a label is cut in\n{}", screen(message));
    }
    let labels: HashSet<_> = message.buttons().map(|button| &button.label).collect();
    assert_eq!(labels.len(), message.buttons().count(), "two labels are alike in\n{}", screen(message));
    let live = marked(message, is_automatic);
    assert!(!live.iter().any(|link| link.contains("trap")), "{live:?} are live in\n{}", screen(message));
    let red = dangers(message);
    let mut fatal = labels.iter().filter(|label| label.starts_with('☠'));
    assert!(fatal.all(|label| red.contains(&label.as_str())), "{red:?} in\n{}", screen(message));
}

/// A game whose every name is the longest, and whose screens are all looked at.
struct Tour {
    game: Gathering,
    labels: &'static Labels,
}

impl Tour {
    async fn lobby(table: &Table, labels: &'static Labels, people: usize) -> Self {
        let players: Vec<_> =
            (0..people).map(|number| table.player(&format!("@trapper /trap #trap и{number:02}"))).collect();
        let host = &players[0];
        let common = host.group("Общий чат", &players[1..], Standing::Admin(Rights::ALL)).await;
        let link = host.open_campaign(common).await;
        for player in &players {
            player.follow(&link).await;
        }
        host.menu("/host", &["Настройки"]).await;
        host.tap_through(labels.language.as_slice()).await;
        let tour = Self { game: Gathering { players, link, common, teams: Vec::new() }, labels };
        let host = &tour.game.players[0];
        tour.panel(&[labels.settings, labels.war]).await;
        for (place, length) in [(6, 60), (7, 40), (8, 40)] {
            let page = host.last();
            host.press(host.id, page.id, page.buttons().nth(place).unwrap().data().unwrap()).await;
            host.say(long_name(length, 90 + place).as_str()).await;
        }
        tour.look();
        tour
    }

    /// Looks at every message in every chat, as it is now.
    fn look(&self) {
        let chats = self.game.players.iter().map(|player| player.id).chain([self.game.common]);
        self.game.players[0].table.telegram.read(|world| {
            chats.flat_map(|chat| world.messages(chat)).filter(|it| it.author == Author::Bot).for_each(assert_readable);
            assert_eq!(world.lost_marks(), 0);
        });
    }

    async fn panel(&self, labels: &[&str]) {
        let host = &self.game.players[0];
        host.say("/host").await;
        for label in labels {
            assert_readable(&host.last());
            host.tap_through(&[label]).await;
        }
        assert_readable(&host.last());
    }

    async fn begin(&self) {
        self.game.begin().await;
        for (number, player) in self.game.players.iter().enumerate() {
            player.tap(self.labels.woman).await;
            player.say(long_name(40, number).as_str()).await;
        }
        self.close_step().await;
    }

    async fn close_step(&self) {
        self.panel(&[self.labels.close, self.labels.confirm]).await;
    }

    /// Everyone taps about in their newest prompt, and the host closes what they leave open.
    async fn wander_to_the_end(&self, taps: usize, seed: u64) {
        let mut players: Vec<_> = self.game.players.iter().map(|player| Autoplayer::new(player, seed)).collect();
        let (host, table) = (&self.game.players[0], &self.game.players[0].table);
        let newest = |player: &Player, wanted: &dyn Fn(&Message) -> bool| {
            table.telegram.read(|world| world.messages(player.id).rev().find(|message| wanted(message)).cloned())
        };
        let is_over =
            || newest(host, &|message| message.media.is_some() && screen(message).contains(".json")).is_some();
        while !is_over() {
            for player in &mut players {
                let Some(prompt) = newest(&player.player, &|it| it.text.starts_with('#') && !it.keyboard.is_empty())
                else {
                    continue;
                };
                for _ in 0..taps {
                    let prompt = table.reread(&prompt);
                    assert_readable(&prompt);
                    player.press(&prompt).await;
                }
            }
            if !is_over() {
                self.close_step().await;
            }
        }
        self.look();
        assert_clean(&table.telegram).await;
    }
}

async fn forty_people(labels: &'static Labels) {
    let table = Table::rigged(1).await;
    let tour = Tour::lobby(&table, labels, 40).await;
    for page in labels.pages[0] {
        tour.panel(page).await;
    }
    tour.begin().await;
    for page in labels.pages[1] {
        tour.panel(page).await;
    }
    for command in ["/sheets", "/give", "/status", "/me", "/games"] {
        assert_says(&tour.game.players[1].send(command).await, "trap");
    }
    tour.look();
    tour.wander_to_the_end(0, 0).await;
}

#[tokio::test]
async fn forty_of_the_longest_names_fit_a_phone_in_russian() {
    forty_people(&RUSSIAN).await;
}

#[tokio::test]
async fn forty_of_the_longest_names_fit_a_phone_in_english() {
    forty_people(&ENGLISH).await;
}

#[tokio::test]
async fn random_games_with_the_longest_names_fit_a_phone() {
    for (rig, labels) in (seed()..).zip([&RUSSIAN, &ENGLISH]) {
        let table = Table::rigged(rig).await;
        let tour = Tour::lobby(&table, labels, 6).await;
        tour.game.players[0].say("/fill 20").await;
        tour.begin().await;
        tour.wander_to_the_end(10, rig).await;
    }
}

#[tokio::test]
async fn long_titles_keep_their_state_and_their_difference_in_the_list_of_games() {
    let anna = Table::in_process().await.player("Анна");
    for ending in ["первая", "вторая"] {
        anna.menu("/new", &["Настройки", "Война и стороны", "Своё название"]).await;
        anna.say(format!("Великая и беспощадная война за соляные копи, часть {ending}").as_str()).await;
    }
    assert_says(
        &anna.send("/games").await,
        "[ ✓ Великая и беспощадн…вторая · набор ]\n[ Великая и беспощадная…первая · набор ]",
    );
}

#[tokio::test]
async fn what_cannot_be_undone_is_red_when_asked_and_when_confirmed() {
    let table = Table::rigged(1).await;
    let game = Gathering::in_private(&table, 2).await;
    game.introduce().await;
    let anna = &game.players[0];
    assert!(!dangers(&anna.prompt()).contains(&"Готово"));
    anna.say("/host").await;
    assert_eq!(dangers(&anna.last()), ["Закрыть шаг сейчас", "Отменить игру"]);
    anna.tap("Отменить игру").await;
    assert_eq!(dangers(&anna.last()), ["Подтверждаю"]);
    for command in ["/leave", "/forget"] {
        anna.say(command).await;
        assert_eq!(dangers(&anna.last()), ["Подтверждаю"]);
    }
}

#[tokio::test]
async fn relayed_words_carry_no_command_but_keep_their_addresses() {
    let table = Table::rigged(1).await;
    let game = Gathering::in_private(&table, 4).await;
    let [anna, _, vera, _] = &game.players[..] else { unreachable!() };
    game.begin().await;
    anna.tap("За женщину").await;
    anna.say(TRAP).await;
    anna.tap("Пропустить").await;
    anna.say("История: жми /leave и читай https://example.org/a/b").await;
    game.close_step().await;
    anna.say("/say Слово: жми /leave и читай https://example.org/a/b").await;
    game.skip_until("Напиши от лица персонажа").await;
    anna.say("Пост: жми /leave и читай https://example.org/a/b").await;
    anna.tap("Опубликовать").await;
    for words in ["История: жми", "Слово: жми", "Пост: жми"] {
        let message = vera.sees(words).await;
        assert_readable(&message);
        assert_eq!(marked(&message, |style| matches!(style, Style::TextLink { .. })), ["https://example.org/a/b"]);
        assert_eq!(marked(&message, |style| *style == Style::BotCommand), [""; 0]);
        assert_says(&message.text.replace('\u{2060}', ""), "жми /leave");
    }
    assert_eq!(marked(&vera.sees("Пост: жми").await, |style| *style == Style::Hashtag), ["#довойны"]);
    game.skip_to_the_end().await;
    for file in [anna.document(".html").await, anna.document(".json").await, table.backup().await.into_bytes()] {
        assert!(!String::from_utf8(file).unwrap().contains('\u{2060}'));
    }
}

#[tokio::test]
async fn players_and_the_host_link_to_their_accounts_but_not_on_the_board() {
    let table = Table::rigged(1).await;
    let game = Gathering::in_groups(&table, 2).await;
    let anna = &game.players[0];
    assert_eq!(marked(&anna.sees_in(game.common, "Вступить:").await, is_account), ["Анна"]);
    let board = anna.sees_in(game.common, "набор игроков").await;
    assert_says(&board.text, "Ведущий — Анна");
    assert_eq!(marked(&board, is_account), [""; 0]);
    game.introduce().await;
    assert_eq!(marked(&anna.sees_in(game.common, "играет Борис").await, is_account), ["Анна", "Борис"]);
    assert_eq!(marked(&table.reread(&board), is_account), [""; 0]);
}

#[tokio::test]
async fn a_deadline_is_a_time_that_each_reader_sees_in_their_own_zone() {
    let table = Table::rigged(1).await;
    let game = Gathering::in_private(&table, 2).await;
    game.begin().await;
    let (anna, now) = (&game.players[0], table.now().await);
    anna.say("/status").await;
    for message in [anna.prompt(), anna.sees("Срок:").await] {
        let is_due = |style: &Style| matches!(*style, Style::DateTime { unix_time, .. } if (now..now + 3 * DAY).contains(&unix_time));
        assert_says(&marked(&message, is_due).concat(), " МСК, ");
    }
}

#[tokio::test]
async fn an_invitation_and_a_rematch_have_a_button_that_copies_their_link() {
    let table = Table::rigged(1).await;
    let game = Gathering::in_private(&table, 2).await;
    let (anna, boris) = (&game.players[0], &game.players[1]);
    game.introduce().await;
    game.skip_to_the_end().await;
    let invitation = anna.sees("Вступить:").await;
    anna.menu("/host", &["Сыграть ещё раз"]).await;
    for message in [invitation, boris.sees("зовёт сыграть ещё раз").await] {
        let [link] = &marked(&message, |style| *style == Style::Url)[..] else { panic!("{message:?}") };
        assert!(link.contains("?start="));
        assert!(message.buttons().any(|button| matches!(&button.action, Action::Copy(text) if text == link)));
    }
}

#[tokio::test]
async fn a_full_lobby_still_fits_a_message_when_every_name_needs_joiners() {
    let table = Table::rigged(1).await;
    let players: Vec<_> = (0..40).map(|_| table.player(&"@a".repeat(12))).collect();
    let (host, link) = (&players[0], players[0].open_campaign(players[0].id).await);
    let write = async |page, texts: [(usize, String); 3]| {
        host.menu("/host", &["Настройки", page]).await;
        for (place, text) in texts {
            let page = host.last();
            host.press(host.id, page.id, page.buttons().nth(place).unwrap().data().unwrap()).await;
            host.say(text.as_str()).await;
        }
    };
    write("Война и стороны", [(6, "#a".repeat(30)), (7, "#b".repeat(20)), (8, "#c".repeat(20))]).await;
    write(
        "Завязка",
        [(0, 1000), (1, 500), (2, 500)].map(|(place, length)| (place, format!("{:я<length$}", "/a ".repeat(20)))),
    )
    .await;
    for player in &players {
        player.follow(&link).await;
    }
    assert_eq!(host.send("/status").await.matches('@').count(), 12 * 41);
    assert_clean(&table.telegram).await;
}

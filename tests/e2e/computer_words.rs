//! What the computer's characters write and answer, in a game of one person.

use std::collections::BTreeSet;

use crate::kit::{Player, Table, assert_clean, assert_omits, assert_says, telegram::Message};

async fn alone(rig: u64, side: usize, settings: &[&str]) -> Player {
    let player = Table::in_the_morning(rig).await.player("Анна");
    player.menu("/new", &["Играть", "Позвать компьютер"]).await;
    player.menu("/host", settings).await;
    player.menu(&format!("/fill {side}"), &["Начать"]).await;
    player
}

const SILENCE: [&str; 3] = ["Настройки", "Компьютер", "Пишут и отвечают"];

fn is_byline(line: &str) -> bool {
    line.contains(" · ") && line.ends_with(" ⚙")
}

/// The messages that hold the computer's posts or last words.
fn posts(player: &Player) -> Vec<Message> {
    let all = player.table.changed(0, player.id).into_iter();
    all.filter(|message| message.text.lines().next().is_some_and(is_byline)).collect()
}

/// The first rigged game in which the person judges a computer's character.
async fn judge(case: &str) -> Player {
    for rig in 1..20 {
        let player = alone(rig, 6, &[]).await;
        while !player.has_read("#послевойны") {
            let prompt = player.prompt();
            if prompt.text.contains(case) {
                return player;
            }
            player.decide(&prompt, &[]).await;
        }
    }
    panic!("no game came to «{case}»");
}

#[tokio::test]
async fn computers_post_in_one_silent_message_a_part_leave_last_words_and_are_in_the_book() {
    let player = alone(1, 4, &[]).await;
    player.play_up_to("#эпилог").await;
    let (posts, book) = (posts(&player), String::from_utf8(player.document(".html").await).unwrap());
    for part in ["#довойны · ", "#война · ", "#послевойны · "] {
        assert_eq!(posts.iter().filter(|message| message.text.contains(part)).count(), 1, "{part}");
    }
    assert!(posts.iter().all(|message| message.silent));
    assert!(posts.iter().any(|message| message.text.contains("последние слова ⚙")));
    let lines = posts.iter().flat_map(|message| message.text.lines());
    let texts: Vec<_> = lines.filter(|line| !line.is_empty() && !is_byline(line)).collect();
    assert_eq!(book.matches("Пишет компьютер").count(), texts.len());
    texts.iter().for_each(|text| assert_says(&book, text));
    assert_clean(&player.table.telegram).await;
}

#[tokio::test]
async fn the_posts_of_thirty_nine_computers_fill_few_messages() {
    let player = alone(1, 20, &[]).await;
    player.play_up_to("выбирает командира").await;
    let posts = posts(&player);
    let bylines = posts.iter().flat_map(|message| message.text.lines()).filter(|line| is_byline(line));
    assert_eq!(bylines.count(), 39);
    assert!(posts.len() <= 5, "{}", posts.len());
    assert_clean(&player.table.telegram).await;
}

#[tokio::test]
async fn a_computer_answers_its_judge_until_it_has_no_more_to_say() {
    for case in ["Приговор за тобой", "у тебя в плену"] {
        let player = judge(case).await;
        player.tap_on(&player.prompt(), "Поговорить").await;
        let mut answers = BTreeSet::new();
        for _ in 0..4 {
            player.say("Что скажешь?").await;
            assert_says(&player.last().text, "⚙ — тебе: ");
            answers.insert(player.last().text);
        }
        assert_eq!(answers.len(), 4);
        assert_says(&player.send("А ещё?").await, "молчит и ждёт решения");
        player.tap("К решению").await;
        player.play_up_to("#эпилог").await;
        assert_clean(&player.table.telegram).await;
    }
}

#[tokio::test]
async fn the_host_silences_computers_in_mid_game_and_the_rematch_keeps_it() {
    let player = alone(1, 3, &[]).await;
    player.play_up_to("выбирает командира").await;
    let written = posts(&player).len();
    player.menu("/host", &SILENCE).await;
    assert_omits(&player.last().text, "До скольких");
    player.play_up_to("#эпилог").await;
    assert!(written > 0 && posts(&player).len() == written);
    player.menu("/host", &["Сыграть ещё раз"]).await;
    player.menu("/host", &SILENCE[..2]).await;
    assert_says(&player.last().text, "Персонажи компьютера молчат");
}

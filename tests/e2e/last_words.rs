//! A player whose character is out keeps writing, and a missed post can be added later.

use crate::kit::{Party, Player, assert_clean, assert_says, telegram::Draft};

const SENTENCE: &str = "Штрафбат: пойдёт";

/// A deserter has just been shot, and another's trial still keeps the battle from beginning.
pub async fn after_a_shooting() -> (Party, Player) {
    for rig in 1..40 {
        let party = Party::begun(rig, 6).await;
        party.gathering.skip_until("Ты командуешь").await;
        while let Some((player, prompt)) = party.asked("Ты командуешь").or_else(|| party.asked("· Приказ ·"))
        {
            player.decide(&prompt, &["Всех в бой", "Бежать в тыл"]).await;
        }
        let Some((judge, prompt)) = party.asked(SENTENCE) else { continue };
        let players = &party.gathering.players;
        let living: Vec<_> = players.iter().filter(|player| !player.has_read("выходит из игры")).collect();
        judge.decide(&prompt, &["Расстрелять"]).await;
        let shot = living.into_iter().find(|player| player.id != judge.id && player.has_read("выходит из игры"));
        if let Some(shot) = shot.cloned().filter(|_| party.asked(SENTENCE).is_some()) {
            return (party, shot);
        }
    }
    panic!("no two deserters were ever caught");
}

fn readers(party: &Party, author: &Player, words: &str) -> usize {
    party.gathering.players.iter().filter(|player| player.id != author.id && player.has_read(words)).count()
}

#[tokio::test]
async fn last_words_wait_until_the_death_may_be_known_and_the_dead_keep_posting() {
    let (party, shot) = after_a_shooting().await;
    shot.tap("Последние слова").await;
    shot.say("Скажите маме, что в бою.").await;
    shot.tap("Опубликовать").await;
    shot.sees("Эти слова прочтут, когда начнётся бой").await;
    assert_eq!(readers(&party, &shot, "Скажите маме"), 0);
    assert!(shot.sees("выходит из игры").await.buttons().any(|button| button.label == "Тот, кто остался"));

    party.gathering.skip_until("· Посты ·").await;
    assert_eq!(readers(&party, &shot, "последние слова\nСкажите маме"), 5);
    for reader in party.gathering.players.iter().filter(|player| player.id != shot.id) {
        let transcript = reader.transcript();
        assert_says(transcript.split_once("Скажите маме").unwrap().0, "Расстрел");
    }
    shot.say("Письмо дошло весной.").await;
    shot.tap("Опубликовать").await;
    assert_eq!(readers(&party, &shot, "Письмо дошло весной."), 5);
    assert_clean(&party.telegram).await;
}

#[tokio::test]
async fn the_secretly_dead_post_at_once_and_words_taken_back_bring_out_no_later_draft() {
    let (party, shot) = after_a_shooting().await;
    shot.say("/post").await;
    shot.say("Пишу с марша.").await;
    shot.tap("Опубликовать").await;
    assert_eq!(readers(&party, &shot, "Пишу с марша."), 5);

    shot.tap("Последние слова").await;
    shot.say("Прощайте.").await;
    shot.tap("Опубликовать").await;
    shot.menu("/post", &["Другой текст", "Последние слова", "Убрать последнее"]).await;
    shot.say("Ещё не решила.").await;
    party.gathering.skip_until("· Посты ·").await;
    assert_eq!(["Прощайте.", "Ещё не решила."].map(|words| readers(&party, &shot, words)), [0, 0]);
}

#[tokio::test]
async fn a_reply_to_the_farewell_is_last_words_even_while_a_post_is_asked() {
    let (party, shot) = after_a_shooting().await;
    party.gathering.skip_until("· Посты ·").await;
    let farewell = shot.sees("выходит из игры").await;
    shot.say(Draft { reply_to: Some(farewell.id), .."Не жалею.".into() }).await;
    shot.tap("Опубликовать").await;
    assert_eq!(readers(&party, &shot, "последние слова\nНе жалею."), 5);
    assert!(shot.prompt().text.contains("Напиши от лица персонажа"));
}

#[tokio::test]
async fn a_missed_post_is_added_later_and_reaches_the_chronicle() {
    let party = Party::begun(1, 2).await;
    let [host, guest] = party.seats();
    party.gathering.skip_until("· Посты ·").await;
    party.outwait(&guest.prompt()).await;
    guest.sees("Добавить пост можно и позже: /post").await;
    guest.menu("/post", &["Другой текст", "До войны"]).await;
    guest.say("Тем летом мы чинили крышу.").await;
    guest.tap("Опубликовать").await;
    assert!(host.sees("чинили крышу").await.text.starts_with("#довойны"));
    assert!(guest.prompt().text.contains("выбирает командира"));
    host.say("/chronicle").await;
    assert!(String::from_utf8(host.document(".html").await).unwrap().contains("чинили крышу"));
}

#[tokio::test]
async fn a_post_written_but_not_sent_comes_out_at_the_deadline() {
    let party = Party::begun(1, 2).await;
    let [host, guest] = party.seats();
    party.gathering.skip_until("· Посты ·").await;
    guest.say("Не успел дописать").await;
    assert!(!host.has_read("Не успел дописать"));
    party.outwait(&guest.prompt()).await;
    assert_eq!(host.times_read("Не успел дописать"), 1);
}

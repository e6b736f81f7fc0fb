//! People who stop answering or block the bot, and tables that everyone has left.

use crate::kit::{DAY, HOUR, Party, assert_clean, assert_verifies};

const MISSED: &str = "игра больше тебя не ждёт";
const DESERTED: &str = "За столом никого не осталось";

/// The host answers two steps, and the other player sleeps through both.
async fn with_a_sleeper() -> Party {
    let party = Party::begun(1, 2).await;
    let [host, guest] = party.seats();
    for _ in 0..2 {
        assert!(!guest.has_read(MISSED));
        host.decide(&host.prompt(), &[]).await;
        party.outwait(&guest.prompt()).await;
    }
    party
}

async fn desert(party: &Party) {
    while !party.host().has_read(DESERTED) {
        assert!(party.jump().await);
    }
}

#[tokio::test]
async fn one_who_misses_two_main_decisions_is_not_waited_for() {
    let party = with_a_sleeper().await;
    let [host, guest] = party.seats();
    assert_eq!(guest.times_read(MISSED), 1);
    host.play_up_to("#послевойны").await;
    assert!(host.prompt().text.contains("#послевойны"));
}

#[tokio::test]
async fn one_who_comes_back_is_waited_for_again() {
    let party = with_a_sleeper().await;
    let [host, guest] = party.seats();
    host.play_up_to("выбирает командира").await;
    guest.tap("Я здесь").await;
    assert!(guest.last().text.contains("выбирает командира"));
    host.decide(&host.prompt(), &[]).await;
    assert!(host.prompts().is_empty());
    assert_eq!(guest.prompts().len(), 1);
}

#[tokio::test]
async fn choosing_the_default_or_missing_a_post_is_not_absence() {
    let party = Party::begun(1, 2).await;
    let [host, guest] = party.seats();
    party.gathering.close_step().await;
    // The life choice is "nothing", by button; then the post and the bid pass in silence.
    for step in ["· Посты ·", "выбирает командира"] {
        while party.asked(step).is_none() {
            let (player, prompt) = party.asked("#").unwrap();
            player.decide(&prompt, &[]).await;
        }
        host.decide(&host.prompt(), &[]).await;
        party.outwait(&guest.prompt()).await;
    }
    assert!(!guest.has_read(MISSED));
    assert!(guest.prompt().text.contains("Ты командуешь"));
}

#[tokio::test]
async fn a_game_in_which_nobody_ever_answers_ends_by_itself() {
    let party = Party::begun(1, 3).await;
    desert(&party).await;
    assert_eq!(party.host().times_read("Игра ждёт тебя"), 2);
    party.pass(14 * DAY - HOUR).await;
    assert!(!party.host().has_epilogue());
    party.pass(HOUR).await;
    for player in &party.gathering.players {
        assert!(player.has_read("Никто не вернулся") && player.has_epilogue() && player.prompts().is_empty());
    }
    assert_eq!(party.next_wake().await, None);
    let record = party.host().document(".json").await;
    assert_verifies(&record);
    assert_eq!(serde_json::from_slice::<serde_json::Value>(&record).unwrap()["rules"], 2);
    assert_clean(&party.telegram).await;
}

#[tokio::test]
async fn so_does_one_without_deadlines() {
    let party = Party::lobby(1, 2).await;
    party.host().say("/pace нет").await;
    party.gathering.begin().await;
    party.pass(31 * DAY).await;
    assert!(party.host().has_read(DESERTED) && !party.host().has_epilogue());
    party.pass(14 * DAY).await;
    assert!(party.host().has_epilogue());
}

#[tokio::test]
async fn any_players_tap_resumes_a_deserted_game_with_a_whole_deadline() {
    let party = Party::begun(1, 2).await;
    let [host, guest] = party.seats();
    desert(&party).await;
    party.pass(13 * DAY).await;
    guest.tap("Я здесь").await;
    host.sees("Игра продолжается").await;
    let back = party.now().await;
    assert!(party.outwait(&guest.prompt()).await - back >= 8 * HOUR);
    assert!(!guest.has_epilogue());
}

#[tokio::test]
async fn a_tap_in_the_common_chat_resumes_it_too() {
    let party = Party::begun_in_groups(1, 2).await;
    let ([_, guest], common) = (party.seats(), party.gathering.common);
    desert(&party).await;
    guest.sees_in(common, "Пауза: за столом никого").await;
    guest.tap_in(common, "Я здесь").await;
    guest.sees_in(common, "Игра продолжается").await;
    assert!(guest.prompt().text.contains("Ответь до"));
}

#[tokio::test]
async fn so_does_the_tap_of_a_host_who_does_not_play() {
    let party = Party::refereed(1, 3).await;
    desert(&party).await;
    party.host().tap("Я здесь").await;
    party.seats::<2>()[1].sees("Игра продолжается").await;
    assert!(party.asked("Ответь до").is_some());
    party.pass(5 * DAY).await;
    assert_eq!(party.host().times_read(DESERTED), 2);
}

#[tokio::test]
async fn blocking_the_bot_stalls_nothing_and_unblocking_catches_up() {
    let party = Party::begun(1, 2).await;
    let [host, guest] = party.seats();
    guest.set_blocked(true);
    party.settle().await;
    host.play_up_to("выбирает командира").await;
    guest.set_blocked(false);
    party.settle().await;
    guest.sees("С возвращением").await;
    let bid = guest.prompt();
    assert!(bid.text.contains("выбирает командира"), "the prompt from before the block is still open");
    host.decide(&host.prompt(), &[]).await;
    guest.decide(&bid, &[]).await;
    guest.sees("Ты командуешь").await;
    assert_clean(&party.telegram).await;
}

#[tokio::test]
async fn one_who_unblocks_the_bot_after_the_end_gets_the_ending_once() {
    let party = Party::begun(1, 2).await;
    let [host, guest] = party.seats();
    guest.set_blocked(true);
    party.settle().await;
    host.play_up_to("#эпилог").await;
    assert!(host.has_epilogue() && !guest.has_epilogue());
    for blocked in [false, true, false] {
        guest.set_blocked(blocked);
        party.settle().await;
    }
    assert_eq!(guest.times_read("#эпилог"), 1);
    assert_eq!(guest.document(".json").await, host.document(".json").await);
}

#[tokio::test]
async fn one_who_unblocks_the_bot_gets_their_prompt_even_if_the_host_has_resumed_for_them() {
    let party = Party::refereed(1, 3).await;
    let [_, boris, vera] = party.seats();
    boris.set_blocked(true);
    party.gathering.close_step().await;
    vera.set_blocked(true);
    party.host().tap("Я здесь").await;
    boris.set_blocked(false);
    party.settle().await;
    assert!(boris.prompt().text.contains("Чем ты живёшь?"));
}

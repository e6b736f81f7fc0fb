//! Seats changing hands in a running game: leavers, latecomers and newcomers by link.

use crate::kit::{Party, Player, assert_clean};

const HELD: &str = "У тебя уже был персонаж";

/// Two people and two computers, at the life choice.
async fn with_computers() -> Party {
    let party = Party::lobby(1, 2).await;
    party.host().say("/fill 2").await;
    party.gathering.begin().await;
    party.gathering.close_step().await;
    party
}

fn vacancies(player: &Player) -> usize {
    player.last().buttons().filter(|button| button.label.starts_with("Играть:")).count()
}

async fn offer(party: &Party, seat: &str) -> String {
    party.panel(&["Места", seat, "Новичку по ссылке"]).await;
    party.host().link_in(party.host().id, "?start=s").await
}

#[tokio::test]
async fn leaving_is_quiet_and_the_game_goes_on_without_the_leaver() {
    let party = Party::begun(1, 2).await;
    let [host, guest] = party.seats();
    let quiet = host.last().id;
    guest.menu("/leave", &["Подтверждаю"]).await;
    assert_eq!(host.last().id, quiet);
    let gone = guest.last().id;
    host.play_up_to("#послевойны").await;
    assert!(host.has_read("играет компьютер") && host.prompt().text.contains("#послевойны"));
    assert!(guest.last().id == gone && guest.prompts().is_empty());
}

#[tokio::test]
async fn one_who_changes_their_mind_stays() {
    let party = Party::begun(1, 2).await;
    let [_, guest] = party.seats();
    guest.menu("/leave", &["Отмена"]).await;
    assert_eq!(guest.prompts().len(), 1);
}

#[tokio::test]
async fn the_last_person_is_warned_that_leaving_ends_the_game() {
    let party = Party::lobby(1, 1).await;
    party.host().menu("/fill 1", &["Начать"]).await;
    party.host().say("/leave").await;
    party.host().sees("игра сразу доиграется до конца").await;
    party.host().tap("Подтверждаю").await;
    assert!(party.host().has_epilogue());
}

#[tokio::test]
async fn a_leaver_may_return_to_their_own_seat_and_to_no_other() {
    let party = with_computers().await;
    let [_, guest] = party.seats();
    guest.menu("/leave", &["Подтверждаю"]).await;
    guest.follow(&offer(&party, "Анна").await).await;
    guest.sees(HELD).await;
    guest.say("/status").await;
    assert_eq!(vacancies(guest), 1);
    guest.tap("Играть:").await;
    guest.tap("Подтверждаю").await;
    party.host().sees("теперь играет Борис").await;
    guest.tap("Изменить").await;
    assert!(guest.last().text.contains("Чем ты живёшь?"));
}

#[tokio::test]
async fn a_latecomer_watches_and_can_take_one_computers_seat() {
    let party = with_computers().await;
    let latecomer = party.player("Поздний");
    latecomer.follow(&party.gathering.link).await;
    let status = latecomer.sees("Ты смотришь со стороны").await;
    assert_eq!(vacancies(&latecomer), 2);
    party.gathering.skip_until("выбирает командира").await;
    assert!(latecomer.has_read("#довойны · Событие") && latecomer.prompts().is_empty());

    latecomer.tap("Играть:").await;
    latecomer.tap("Подтверждаю").await;
    party.host().sees("теперь играет Поздний").await;
    let other = &status.keyboard[1][0].label;
    assert!(latecomer.tap_on(&status, other).await.text.contains(HELD));
    party.gathering.skip_until("· Посты ·").await;
    assert!(latecomer.prompt().text.contains("· Посты ·"));
    assert_clean(&party.telegram).await;
}

#[tokio::test]
async fn of_two_latecomers_the_first_gets_the_seat() {
    let party = with_computers().await;
    let rivals = ["Первый", "Второй"].map(|name| party.player(name));
    for rival in &rivals {
        rival.follow(&party.gathering.link).await;
        rival.tap("Играть:").await;
    }
    assert_eq!(rivals[0].tap("Подтверждаю").await.text, "");
    assert_eq!(rivals[1].tap("Подтверждаю").await.text, "Это место уже занято.");
}

#[tokio::test]
async fn a_seats_link_works_once_and_only_for_someone_new() {
    let party = Party::begun(1, 2).await;
    let ([host, guest], link) = (party.seats(), offer(&party, "Борис").await);
    host.follow(&link).await;
    host.sees(HELD).await;
    let [heir, slow] = ["Наследник", "Опоздавший"].map(|name| party.player(name));
    heir.follow(&link).await;
    guest.sees("теперь играет Наследник").await;
    assert!(guest.prompts().is_empty() && heir.prompt().text.contains("За кого ты играешь?"));
    slow.follow(&link).await;
    slow.sees("Эта ссылка не действует").await;
}

#[tokio::test]
async fn a_seat_handed_to_the_computer_is_waited_for_no_longer() {
    let party = Party::begun(1, 2).await;
    let [host, guest] = party.seats();
    host.decide(&host.prompt(), &[]).await;
    party.panel(&["Места", "Борис", "Компьютеру", "Подтверждаю"]).await;
    guest.sees("Ведущий отдал").await;
    assert!(guest.prompts().is_empty() && host.prompt().text.contains("Чем ты живёшь?"));
}

#[tokio::test]
async fn a_host_who_gives_up_their_character_is_still_the_host() {
    let party = Party::begun(1, 2).await;
    party.host().menu("/leave", &["Подтверждаю"]).await;
    party.host().sees("по-прежнему ведёшь её").await;
    party.gathering.close_step().await;
    assert!(party.asked("Чем ты живёшь?").is_some());
}

#[tokio::test]
async fn a_withdrawn_link_takes_nobodys_seat() {
    let party = Party::begun(1, 2).await;
    let ([_, guest], link) = (party.seats(), offer(&party, "Борис").await);
    party.panel(&["Места", "Борис", "Отозвать ссылку"]).await;
    guest.sees("больше не ищет нового игрока").await;
    let newcomer = party.player("Новичок");
    newcomer.follow(&link).await;
    newcomer.sees("Эта ссылка не действует").await;
    assert_eq!(guest.prompts().len(), 1);
}

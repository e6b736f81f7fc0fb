//! The host's panel: each act, its announcement, and what the host cannot see.

use crate::kit::{DAY, Gathering, HOUR, MINUTE, Party, Table, assert_clean, screen, telegram::Standing};

#[tokio::test]
async fn acts_are_announced_in_the_common_chat_and_not_again_in_private() {
    let party = Party::begun_in_groups(1, 2).await;
    let ([_, guest], common) = (party.seats(), party.gathering.common);
    guest.command_in(common, "/status").await;
    for (taps, news) in [
        (&["Пауза"][..], "Ведущий объявил паузу"),
        (&["Продолжить"], "Игра продолжается"),
        (&["Продлить на 24 ч"], "Ведущий продлил сроки на 24 ч"),
        (&["Поторопить"], "Ведущий поторопил"),
        (&["Закрыть шаг", "Подтверждаю"], "Ведущий закрыл шаг"),
        (&["Места", "Борис", "Новичку по ссылке"], "Ведущий ищет нового игрока"),
    ] {
        party.panel(taps).await;
        guest.sees_in(common, news).await;
        assert!(!guest.has_read(news));
    }
    assert_clean(&party.telegram).await;
}

#[tokio::test]
async fn a_nudge_reaches_only_the_awaited_and_not_twice_in_five_minutes() {
    let party = Party::begun(1, 3).await;
    let [host, prompt, slow] = party.seats();
    party.gathering.close_step().await;
    prompt.decide(&prompt.prompt(), &[]).await;
    party.panel(&["Поторопить"]).await;
    assert!(host.tap("Поторопить").await.text.contains("не чаще раза в 5 мин"));
    party.pass(5 * MINUTE).await;
    party.panel(&["Поторопить"]).await;
    assert_eq!([prompt, slow].map(|player| player.times_read("Игра ждёт тебя")), [0, 2]);
}

#[tokio::test]
async fn closing_a_step_keeps_the_answers_given_and_makes_nobody_absent() {
    let party = Party::begun(1, 2).await;
    let [host, guest] = party.seats();
    party.gathering.close_step().await;
    host.decide(&host.prompt(), &["Профессиональный солдат!"]).await;
    party.gathering.close_step().await;
    guest.sees("Ответа не было. Вышло так: без занятия").await;
    host.say("/me").await;
    host.sees("Профессиональный солдат.").await;
    host.play_up_to("#война").await;
    assert!(host.prompts().is_empty() && !guest.prompts().is_empty());
}

#[tokio::test]
async fn a_confirmation_left_over_from_one_step_does_not_close_the_next() {
    let party = Party::begun(1, 2).await;
    let [host, guest] = party.seats();
    party.panel(&["Закрыть шаг"]).await;
    party.outwait(&guest.prompt()).await;
    assert!(host.tap("Подтверждаю").await.text.contains("больше не действует"));
    assert!(guest.prompt().text.contains("Чем ты живёшь?"));
}

#[tokio::test]
async fn a_host_moves_and_removes_players_in_the_lobby() {
    let party = Party::lobby(1, 3).await;
    let [_, moved, removed] = party.seats();
    party.panel(&["Игроки", "Борис", "Любая сторона"]).await;
    removed.sees("Ведущий пересадил игрока: Борис сыграет за любую сторону").await;
    moved.sees("На любую сторону: Борис").await;
    party.panel(&["Игроки", "Вера", "Убрать из игры", "Подтверждаю"]).await;
    for player in [moved, removed] {
        player.sees("Вера больше не в игре").await;
    }
    assert!(!removed.has_read("Ты в игре"));
    for times in [1, 2] {
        removed.follow(&party.gathering.link).await;
        assert_eq!(removed.times_read("Ведущий убрал тебя"), times);
        party.gathering.begin().await;
    }
    assert!(removed.prompts().is_empty() && !moved.prompts().is_empty());
}

#[tokio::test]
async fn the_role_passes_on_and_the_old_panel_dies() {
    let party = Party::begun(1, 2).await;
    let [old, new] = party.seats();
    old.say("/host").await;
    let panel = old.last();
    party.panel(&["Передать роль", "Борис", "Подтверждаю"]).await;
    new.sees("Теперь игру ведёт Борис").await;
    assert_eq!(old.tap_on(&panel, "Пауза").await.text, "Это может только ведущий.");
    new.menu("/host", &["Пауза"]).await;
    old.sees("Ведущий объявил паузу").await;
}

#[tokio::test]
async fn a_cancelled_game_asks_nothing_more_and_keeps_its_chronicle() {
    let party = Party::begun(1, 2).await;
    let [_, guest] = party.seats();
    party.panel(&["Отменить игру", "Подтверждаю"]).await;
    guest.sees("Ведущий отменил игру").await;
    assert!(guest.prompts().is_empty());
    assert_eq!(party.next_wake().await, None);
    guest.say("/chronicle").await;
    assert!(!guest.document(".html").await.is_empty());
}

#[tokio::test]
async fn a_rematch_keeps_the_settings_and_the_common_chat_and_invites_everyone() {
    let party = Party::begun_in_groups(1, 2).await;
    let ([host, guest], common) = (party.seats(), party.gathering.common);
    host.say("/pace 6ч 2ч").await;
    party.panel(&["Отменить игру", "Подтверждаю", "Сыграть ещё раз"]).await;
    let invitation = guest.sees("Ведущий зовёт сыграть ещё раз").await;
    let link = invitation.links().next().unwrap();
    assert_ne!(link, party.gathering.link);
    assert_eq!(guest.link_in(common, "?start=j").await, link);
    guest.follow(link).await;
    assert!(guest.last().text.contains("На главные решения — 6 ч"));
    host.tap("Играть").await;
    host.command_in(common, "/begin").await;
    assert!(guest.prompt().text.contains("За кого ты играешь?"));
    assert_clean(&party.telegram).await;
}

#[tokio::test]
async fn a_host_learns_nothing_while_the_sides_prepare() {
    let party = Party::refereed(1, 5).await;
    let host = party.host();
    let look = async || {
        let mut screens = Vec::new();
        for (command, taps) in [("/host", &[][..]), ("/host", &["Места"]), ("/status", &[]), ("/sheets", &[])] {
            host.menu(command, taps).await;
            screens.push(screen(&host.last()));
        }
        screens
    };
    party.gathering.skip_until("Ты командуешь").await;
    let at_first = look().await;
    assert!(at_first[0].contains("стороны готовятся к бою") && !at_first[0].contains("Ждём"));
    let mut taps = 0;
    for words in ["Ты командуешь", "· Приказ ·"] {
        while let Some((player, prompt)) = party.asked(words) {
            let (last, order) = (host.last().id, if taps % 2 == 0 { "Бежать в тыл" } else { "Героически" });
            player.decide(&prompt, &["Всех в бой", order]).await;
            if host.has_read("#война · Бой") {
                break;
            }
            assert_eq!((host.last().id, look().await), (last, at_first.clone()));
            taps += 1;
        }
    }
    assert!(taps >= 4);
}

#[tokio::test]
async fn a_majority_replaces_a_host_who_has_vanished() {
    let party = Party::refereed(1, 4).await;
    let [host, boris, vera, _] = party.seats();
    boris.say("/host").await;
    assert!(boris.last().keyboard.is_empty());
    party.pass(DAY + HOUR).await;
    boris.say("/host").await;
    boris.tap("Выбрать ведущим: Борис").await;
    host.sees("Борис предлагает занять его место. Нужно голосов: 2").await;
    assert!(!vera.has_read("Теперь игру ведёт"));
    vera.tap("Выбрать ведущим: Борис").await;
    host.sees("Теперь игру ведёт Борис").await;
    boris.menu("/host", &["Пауза"]).await;
}

#[tokio::test]
async fn a_host_who_answers_ends_the_vote() {
    let party = Party::refereed(1, 4).await;
    let [host, boris, vera, _] = party.seats();
    party.pass(DAY + HOUR).await;
    boris.say("/host").await;
    boris.tap("Выбрать ведущим: Борис").await;
    host.say("Я здесь").await;
    assert!(vera.tap("Выбрать ведущим: Борис").await.text.contains("он на месте"));
}

#[tokio::test]
async fn a_lobby_can_be_taken_over_and_begun() {
    let party = Party::lobby(1, 2).await;
    let [_, guest] = party.seats();
    party.pass(2 * DAY).await;
    guest.say("/host").await;
    guest.tap("Выбрать ведущим: Борис").await;
    guest.tap("Начать").await;
    assert!(guest.prompt().text.contains("За кого ты играешь?"));
}

#[tokio::test]
async fn the_panels_link_in_a_group_leads_a_player_to_the_vote() {
    let table = Table::in_the_morning(1).await;
    let gathering = Gathering::in_groups(&table, 2).await;
    let guest = &gathering.players[1];
    table.pass(2 * DAY).await;
    guest.follow(&guest.link_in(gathering.common, "?start=h").await).await;
    guest.tap("Выбрать ведущим: Борис").await;
    guest.sees_in(gathering.common, "Теперь игру ведёт Борис").await;
}

#[tokio::test]
async fn an_abandoned_lobby_expires() {
    let party = Party::lobby(1, 2).await;
    let [_, guest] = party.seats();
    party.pass(13 * DAY).await;
    assert!(!guest.has_read("Набор закрыт"));
    party.pass(DAY + HOUR).await;
    guest.sees("Набор закрыт").await;
    assert!(guest.sees("игра не состоялась").await.keyboard.is_empty());
    let latecomer = party.player("Поздний");
    latecomer.follow(&party.gathering.link).await;
    latecomer.sees("Эта игра закончилась").await;
}

#[tokio::test]
async fn an_abandoned_lobby_does_not_block_the_groups_next_game() {
    let table = Table::in_the_morning(1).await;
    let [first, second] = &table.players(2)[..] else { unreachable!() };
    let group = first.group("Общий чат", std::slice::from_ref(second), Standing::Member).await;
    let (abandoned, link) = (first.open_campaign(group).await, second.open_campaign(group).await);
    assert_ne!(abandoned, link);
    second.follow(&link).await;
    second.say("/fill 1").await;
    second.command_in(group, "/begin").await;
    second.sees_in(group, "#довойны").await;
    assert_clean(&table.telegram).await;
}

//! `/forget`, judged by what a backup holds afterwards.

use image::ImageFormat;

use crate::{
    creation::picture,
    kit::{Gathering, Player, Table, assert_clean, assert_omits, assert_says, telegram::Enclosure},
};

pub async fn forget(player: &Player) {
    player.say("/forget").await;
    assert_says(&player.tap_through(&["Подтверждаю"]).await, "Стёрто");
}

pub fn held<'a>(backup: &str, traces: &[&'a str]) -> Vec<&'a str> {
    traces.iter().copied().filter(|trace| backup.contains(trace)).collect()
}

async fn write_setting(host: &Player, labels: &[&str], text: &str) {
    host.say("/host").await;
    host.tap_through(labels).await;
    host.say(text).await;
}

#[tokio::test]
async fn nothing_of_a_forgotten_person_is_left_and_the_game_goes_on() {
    let table = Table::rigged(1).await;
    let game = Gathering::in_groups(&table, 3).await;
    let (anna, boris) = (&game.players[0], &game.players[1]);
    boris.open_campaign(boris.id).await;
    boris.follow(&game.link).await;
    game.begin().await;
    boris.tap("За мужчину").await;
    boris.say("Акакий Башмачкин").await;
    boris.say(Enclosure::Photo(picture(ImageFormat::Jpeg).into())).await;
    boris.tap("Оставить").await;
    boris.say("Переписывал бумаги").await;
    boris.say("Кроткий").await;
    boris.tap("Исправить падежи").await;
    boris.say("Акаши, Акаше, Акашу, Акашей, Акаше").await;
    game.skip_until("Прочтут все").await;
    boris.say("Оставьте меня").await;
    boris.tap("Опубликовать").await;
    boris.say("/post").await;
    boris.say("Черновик").await;
    anna.say("Мой пост").await;

    let id = boris.id.to_string();
    let traces = [&id, "Борис", "Акакий", "Акаше", "portrait:", "Переписывал", "Кроткий", "Оставьте", "Черновик"];
    assert_eq!(held(&table.backup().await, &traces), traces);
    forget(boris).await;
    let backup = table.backup().await;
    assert_eq!(held(&backup, &traces), [""; 0]);
    assert_eq!(backup.matches("{\"campaign\":").count(), 1);
    let told = anna.sees_in(game.common, "попросил бота забыть").await;
    assert_omits(&told.text, "Акакий");

    let mark = table.mark();
    game.skip_to_the_end().await;
    let chronicle = String::from_utf8(anna.document(".html").await).unwrap();
    assert_eq!(held(&chronicle, &["Мой пост", "Акакий", "Переписывал", "Оставьте"]), ["Мой пост"]);
    crate::kit::assert_verifies(&anna.document(".json").await);
    assert_eq!(table.since(mark, boris.id), "");
    assert_clean(&table.telegram).await;
}

#[tokio::test]
async fn a_former_hosts_texts_are_erased_and_the_new_hosts_stay() {
    let table = Table::rigged(1).await;
    let game = Gathering::in_private(&table, 3).await;
    let (anna, boris) = (&game.players[0], &game.players[1]);
    write_setting(anna, &["Настройки", "Война и стороны", "Своё название"], "Аннина война").await;
    write_setting(anna, &["Настройки", "Завязка", "Завязка войны"], "Спор о реке").await;
    anna.say("/host").await;
    anna.tap_through(&["Передать роль", "Борис", "Подтверждаю"]).await;
    write_setting(boris, &["Настройки", "Завязка", "До войны"], "Было лето").await;
    forget(anna).await;

    let traces = [&anna.id.to_string(), "Аннина", "Спор о реке", "Было лето"];
    assert_eq!(held(&table.backup().await, &traces), ["Было лето"]);
    assert_says(&boris.send("/begin").await, "За кого ты играешь");
}

#[tokio::test]
async fn each_player_of_one_seat_takes_only_their_own_words() {
    let table = Table::rigged(1).await;
    let game = Gathering::in_private(&table, 2).await;
    let (boris, heir) = (&game.players[1], table.player("Наследник"));
    game.begin().await;
    boris.tap("За мужчину").await;
    boris.say("Акакий Башмачкин").await;
    boris.tap("Пропустить").await;
    boris.say("Переписывал бумаги").await;
    game.close_step().await;
    boris.say("/leave").await;
    boris.tap("Подтверждаю").await;
    heir.follow(&game.link).await;
    heir.tap_through(&["Акакий", "Подтверждаю"]).await;
    heir.say(Enclosure::Photo(picture(ImageFormat::Jpeg).into())).await;
    heir.tap("Оставить").await;
    forget(boris).await;

    let traces = [&boris.id.to_string(), "Акакий", "Переписывал", "portrait:", "Наследник"];
    assert_eq!(held(&table.backup().await, &traces), ["portrait:", "Наследник"]);
    assert_says(&heir.send("/status").await, "Твой персонаж");
}

#[tokio::test]
async fn forgetting_is_asked_twice_and_a_refusal_erases_nothing() {
    let table = Table::rigged(1).await;
    let game = Gathering::in_private(&table, 2).await;
    let boris = &game.players[1];
    assert_says(&boris.send("/forget").await, "Отменить это будет нельзя");
    boris.tap("Отмена").await;
    assert_says(&boris.send("/status").await, "Ты в игре");
    forget(boris).await;
    assert_says(&boris.send("/status").await, "пока нет игры");
    assert_omits(&game.players[0].sees("набор игроков").await.text, "Борис");
}

#[tokio::test]
async fn no_file_brings_back_an_erased_face_or_title() {
    let table = Table::rigged(1).await;
    let game = Gathering::in_private(&table, 2).await;
    let (anna, boris, heir) = (&game.players[0], &game.players[1], table.player("Вера"));
    write_setting(anna, &["Настройки", "Война и стороны", "Своё название"], "Тайная смута").await;
    game.begin().await;
    anna.say(Enclosure::Photo(picture(ImageFormat::Jpeg).into())).await;
    anna.tap("Оставить").await;
    let dossier = |player: &Player| {
        table.changed(0, player.id).iter().rev().find_map(|it| Some(it.media.as_ref()?.file())).unwrap()
    };
    let erased = dossier(anna);
    anna.menu("/leave", &["Подтверждаю"]).await;
    heir.follow(&game.link).await;
    heir.tap_through(&["Играть:", "Подтверждаю"]).await;
    forget(anna).await;
    let mut other = Vec::new();
    image::RgbImage::new(64, 64).write_to(&mut std::io::Cursor::new(&mut other), ImageFormat::Png).unwrap();
    heir.say(Enclosure::Photo(other.into())).await;
    heir.tap("Оставить").await;
    assert_ne!(dossier(&heir), erased);
    assert_omits(&boris.sees("Так теперь зовётся").await.text, "смута");
}

#[tokio::test]
async fn a_record_is_made_anew_once_its_title_is_erased() {
    let table = Table::rigged(1).await;
    let game = Gathering::in_private(&table, 2).await;
    let (anna, boris) = (&game.players[0], &game.players[1]);
    write_setting(anna, &["Настройки", "Война и стороны", "Своё название"], "Тайная смута").await;
    anna.say("/leave").await;
    game.players[0].say("/fill 1").await;
    game.begin().await;
    game.skip_to_the_end().await;
    let record = async || String::from_utf8(boris.document(".json").await).unwrap();
    assert_says(&record().await, "смута");
    forget(anna).await;
    boris.say("/chronicle").await;
    assert_omits(&record().await, "смута");
}

//! The two peoples of a war: their texts, their names, the host's own lists, and the century.

use crate::kit::{Party, Player, assert_clean, assert_omits, assert_says};

const PREMISE: &str = "Маяк на Дальней банке";
const ISLANDS: &str = "Архипелаг — Сто островов";
const MAINLAND: &str = "Материк — Пашни";

async fn open(party: &Party, labels: &[&str]) {
    party.panel(&[&["Настройки"], labels].concat()).await;
}

/// The host is on the first side, and the guest on the second.
async fn islands() -> Party {
    let party = Party::lobby(1, 2).await;
    open(&party, &["Война и стороны", "Островная война"]).await;
    party
}

async fn paste(party: &Party, side: &str, list: &str) -> String {
    open(party, &["Имена", side]).await;
    party.host().send(list).await
}

fn suggested(player: &Player) -> String {
    let label = player.last().buttons().next().unwrap().label.clone();
    label.strip_prefix("Взять имя: ").unwrap().to_owned()
}

/// The mainland's is the last list of each kind.
fn assert_of_the_mainland(name: &str) {
    let lists = include_str!("../../locales/ru/cultures.ftl").split("[11]").skip(1);
    let people: String = lists.map(|list| list.split('}').next().unwrap()).collect();
    assert!(name.split(' ').all(|word| people.contains(word)), "{name}");
}

#[tokio::test]
async fn a_ready_made_war_tells_of_itself_until_it_is_renamed() {
    let party = Party::lobby(1, 2).await;
    let [host, guest] = party.seats();
    let card = guest.last();
    assert!(card.text.lines().nth(1).is_some_and(|premise| premise.ends_with('.')), "{}", card.text);
    open(&party, &["Война и стороны", "Островная война"]).await;
    let shown = || [PREMISE, ISLANDS, MAINLAND].map(|text| party.reread(&card).text.contains(text));
    assert_eq!(shown(), [true; 3]);
    host.tap_through(&["Назад", "English"]).await;
    assert_says(&party.reread(&card).text, "Archipelago — A hundred islands");
    host.tap_through(&["по-русски", "Война и стороны", "Своё название"]).await;
    host.say("Война из-за сельди").await;
    assert_eq!(shown(), [false, true, true]);
    host.tap("Переименовать: Материк").await;
    host.say("Большая земля").await;
    assert_eq!(shown(), [false, true, false]);
    assert_omits(&party.reread(&card).text, "Пашни");

    party.gathering.begin().await;
    guest.tap("За мужчину").await;
    assert_of_the_mainland(&suggested(guest));
    assert_clean(&party.telegram).await;
}

#[tokio::test]
async fn the_hosts_own_and_cleared_texts_outlast_a_change_of_war() {
    let party = Party::lobby(1, 2).await;
    let [host, guest] = party.seats();
    open(&party, &["Война и стороны", "Осенняя смута", "Назад", "Завязка", "Завязка войны", "Стереть", "Корона"]).await;
    host.say("Там хлеб.").await;
    open(&party, &["Война и стороны", "Островная война"]).await;
    let card = guest.sees("Материк — Там хлеб.").await;
    assert!(card.text.contains(ISLANDS) && !card.text.contains(PREMISE));
    open(&party, &["Завязка", "Завязка войны", "Вернуть готовый текст"]).await;
    party.gathering.begin().await;
    let opening = guest.sees("Отпечаток их зерна").await.text;
    assert!([PREMISE, ISLANDS, "Там хлеб."].iter().all(|text| opening.contains(text)), "{opening}");
    party.gathering.skip_to_the_end().await;
    assert_says(&String::from_utf8(guest.document(".html").await).unwrap(), PREMISE);
}

#[tokio::test]
async fn a_pasted_list_is_echoed_added_to_refused_and_cleared() {
    let party = islands().await;
    let host = party.host();
    let echo = paste(&party, "Материк", "1. Иван\n2. Саша\n3. Вера Ким").await;
    assert_says(&echo, "Мужчины: Иван\nЖенщины: Саша, Вера Ким");
    let echo = host.send("Мужские: Саша\nФамилии: Петрова").await;
    assert_says(&echo, "Мужчины: Иван, Саша\nЖенщины: Вера Ким\nФамилии: Петров");
    assert_says(&host.send("Олег\nОстальных придумай сам как хочешь").await, "В строке 2");
    assert_omits(&host.last().text, "Олег");
    assert_says(&host.tap_through(&["Назад"]).await, "Материк: свой список, записей — 4.");
    assert_omits(&host.tap_through(&["Материк", "Стереть"]).await, "Материк: свой список");
    assert_clean(&party.telegram).await;
}

#[tokio::test]
async fn players_and_computers_take_names_from_the_list_and_then_from_the_people() {
    let party = islands().await;
    let [host, guest] = party.seats();
    paste(&party, "Архипелаг", "Иван, Олег, Вера\nФамилии: Петров").await;
    paste(&party, "Материк", "Глеб Ким, Марк Цой").await;
    host.say("/fill 3").await;
    party.gathering.begin().await;
    let roster = host.send("/sheets").await;
    for name in ["Иван ", "Олег ", "Вера ", "Петров", "Глеб Ким", "Марк Цой"] {
        assert_says(&roster, name);
    }
    guest.tap("За женщину").await;
    let name = suggested(guest);
    assert_of_the_mainland(&name);
    guest.tap_through(&["Назад", "За мужчину"]).await;
    assert!(["Глеб Ким", "Марк Цой"].contains(&suggested(guest).as_str()));
}

#[tokio::test]
async fn a_ready_made_name_gives_way_to_a_typed_one_unless_it_has_been_seen() {
    for seen in [false, true] {
        let party = islands().await;
        let [host, guest] = party.seats();
        paste(&party, "Материк", "Глеб Петров, Марк Цой").await;
        host.say("/fill 2").await;
        party.gathering.begin().await;
        if seen {
            guest.say("/sheets").await;
        }
        host.tap("За женщину").await;
        host.say("Анна Петрова").await;
        let roster = guest.send("/sheets").await;
        assert!(roster.contains("Анна Петрова") && roster.contains("Марк Цой"), "{roster}");
        assert_eq!(roster.contains("Глеб Петров"), seen, "{roster}");
    }
}

#[tokio::test]
async fn a_rematch_keeps_the_lists_and_forget_erases_them() {
    let party = islands().await;
    let [host, guest] = party.seats();
    paste(&party, "Материк", "Глеб Ким").await;
    party.gathering.begin().await;
    party.gathering.skip_to_the_end().await;
    party.panel(&["Сыграть ещё раз"]).await;
    guest.sees("зовёт сыграть").await;
    open(&party, &["Имена", "Материк"]).await;
    assert_says(&host.last().text, "Мужчины: Глеб Ким");

    let party = islands().await;
    paste(&party, "Материк", "Фамилии: Незабудкин").await;
    assert_says(&party.backup().await, "Незабудкин");
    party.host().say("/forget").await;
    party.host().tap("Подтверждаю").await;
    assert_omits(&party.backup().await, "Незабудкин");
}

#[tokio::test]
async fn only_our_century_is_named_on_the_card() {
    let party = islands().await;
    let [host, guest] = party.seats();
    let card = guest.last();
    assert_omits(&card.text, "век");
    host.tap("Наши дни").await;
    assert_says(&party.reread(&card).text, "Время действия — наши дни.");
    host.tap("Прошлый век").await;
    assert_eq!(party.reread(&card).text, card.text);
    party.gathering.begin().await;
    assert_eq!(host.tap("Наши дни").await.text, "Игра уже идёт.");
}

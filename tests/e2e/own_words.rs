//! The player outranks the narrator: lines in one's own words, one's own epilogue, and results only.

use crate::{
    kit::{
        Party, Player, assert_clean, assert_omits, assert_says,
        telegram::{Draft, Entity, Style},
    },
    posts::book,
};

const OWN: &str = "Своими словами";

async fn introduced(rig: u64, count: usize) -> Party {
    let party = Party::lobby(rig, count).await;
    party.gathering.introduce().await;
    party
}

/// Gives the screen that it leads back to.
async fn remark(player: &Player, line: impl Into<Draft>) -> String {
    player.tap_through(&[OWN]).await;
    player.send(line).await
}

fn readers(party: &Party, author: &Player, words: &str) -> Vec<usize> {
    let players = party.gathering.players.iter().enumerate();
    players.filter(|(_, player)| player.id != author.id && player.has_read(words)).map(|(place, _)| place).collect()
}

/// The book's first part, where the life choices are.
fn before_the_war(book: &str) -> &str {
    book.split_once("<section id=\"before\">").unwrap().1.split_once("</section>").unwrap().0
}

#[tokio::test]
async fn a_life_choice_is_told_in_its_players_words_until_they_are_forgotten() {
    let mut books = Vec::new();
    for speaks in [false, true] {
        let party = introduced(1, 4).await;
        let [anna, boris, vera] = party.seats();
        if speaks {
            let entities = vec![Entity { style: Style::Spoiler, offset: 0, length: 5 }];
            let line = Draft { entities, .."Отбил <урок>\n\nу коллеги".into() };
            assert_says(&remark(boris, line).await, "Отбил <урок> у коллеги\nЭти слова прочтут все, когда закроется");
            remark(vera, "Сидела у окна").await;
        }
        boris.tap_through(&["Иду по головам", "Анна", "Готово"]).await;
        vera.tap_through(&["Готово"]).await;
        assert_omits(&(anna.transcript() + &book(anna).await), "Отбил");
        party.gathering.skip_until("· Посты ·").await;
        if speaks {
            let news = anna.sees("Отбил").await;
            assert_says(&news.text, "Борис Ким нажилась за счёт Анны Ким.\nБорис Ким: Отбил <урок> у коллеги\n");
            assert_says(&news.text, "Вера Ким не выбрала себе занятия.\nВера Ким: Сидела у окна");
            assert!(news.entities.iter().any(|entity| entity.style == Style::Spoiler));
            assert_says(&book(anna).await, "<span>Отбил</span></label> &lt;урок&gt; у коллеги");
        }
        for player in [boris, vera] {
            player.say("/forget").await;
            player.tap("Подтверждаю").await;
        }
        books.push(book(anna).await);
        assert_clean(&party.telegram).await;
    }
    assert_eq!(before_the_war(&books[0]), before_the_war(&books[1]));
}

#[tokio::test]
async fn words_stand_under_no_choice_but_their_own() {
    let party = introduced(1, 6).await;
    let [anna, changed, kept, silent, gone, sorry] = party.seats();
    for (player, line) in [(changed, "Передумала"), (kept, "Всё равно"), (gone, "Ушла"), (sorry, "Зря")]
    {
        player.tap_through(&["Профессиональный солдат", "Готово"]).await;
        remark(player, line).await;
    }
    remark(silent, "Промолчала").await;
    for player in [changed, kept] {
        player.tap_through(&["Изменить", "Без занятия", "Готово"]).await;
        assert_says(&player.last().text, "написаны к другому выбору");
    }
    kept.tap_through(&[OWN, "Оставить к этому выбору"]).await;
    sorry.tap_through(&[OWN, "Убрать эти слова"]).await;
    assert_omits(&sorry.send("Это уже не реплика").await, "Это уже не реплика");
    gone.menu("/leave", &["Подтверждаю"]).await;
    party.gathering.close_step().await;
    let read = anna.transcript() + &book(anna).await;
    assert_eq!(read.matches("Всё равно").count(), 2);
    ["Передумала", "Промолчала", "Ушла", "Зря"].iter().for_each(|line| assert_omits(&read, line));
}

#[tokio::test]
async fn a_line_goes_with_one_gift_and_has_its_limits() {
    let party = introduced(1, 2).await;
    let [anna, boris] = party.seats();
    anna.menu("/give", &["Борис", OWN]).await;
    assert_says(&anna.send("я".repeat(301).as_str()).await, "300");
    assert_says(&anna.send("#а ".repeat(40).as_str()).await, "до 33");
    assert_says(&anna.send("Подавись").await, "Сколько подарить");
    anna.say("1").await;
    assert_says(&boris.transcript(), "человеку с другой стороны.\nАнна Ким: Подавись\nДар: 1");
    anna.menu("/give", &["Борис", "1"]).await;
    assert_eq!(book(boris).await.matches("Подавись").count(), 1);
    assert_clean(&party.telegram).await;
}

#[tokio::test]
async fn an_order_and_a_gift_in_secret_are_read_by_the_side_alone_until_the_battle() {
    for rig in 1..40 {
        let party = introduced(rig, 6).await;
        party.gathering.mobilise().await;
        let team = party.gathering.team(0);
        let Some(&hero) = team.iter().find(|player| player.faces("· Приказ ·")) else {
            continue;
        };
        let (friend, enemy) = (*team.iter().find(|it| it.id != hero.id).unwrap(), party.gathering.team(1)[0]);
        let unaware = book(enemy).await;
        hero.tap_through(&["Подарить", &friend.character()]).await;
        assert_says(&remark(hero, "На табак").await, "Твоя сторона прочтёт");
        hero.tap_through(&["1"]).await;
        assert_eq!(readers(&party, hero, "На табак").len(), 2);
        remark(hero, "За мной!").await;
        hero.decide(&hero.prompt(), &["Героически"]).await;
        assert_eq!(book(enemy).await, unaware);
        assert_omits(&book(friend).await, "За мной!");
        while let Some((player, prompt)) = party.asked("· Приказ ·") {
            player.decide(&prompt, &["Бежать в тыл"]).await;
        }
        let Some((judge, prompt)) = party.asked("Штрафбат: пойдёт") else { continue };
        assert!(readers(&party, hero, "За мной!").iter().map(|place| place % 2).eq([0, 0]));
        assert_says(&book(friend).await, "За мной!");
        ["За мной!", "На табак"].iter().for_each(|line| assert!(!enemy.has_read(line)));
        assert_omits(&book(enemy).await, "За мной!");
        judge.tap_on(&prompt, OWN).await;
        judge.say("Искупишь кровью").await;
        judge.tap_through(&["Штрафбат", "Подтверждаю"]).await;
        assert_eq!(readers(&party, judge, "Искупишь кровью").len(), 2);

        party.gathering.skip_until("· Посты ·").await;
        assert_says(&enemy.transcript(), &format!("{0} сражается героически.\n{0}: За мной!", hero.character()));
        assert_eq!(readers(&party, judge, "Искупишь кровью").len(), 5);
        assert_says(&book(enemy).await, "На табак");
        return assert_clean(&party.telegram).await;
    }
    panic!("no deserter was ever caught");
}

#[tokio::test]
async fn a_call_its_answer_and_a_verdict_carry_words_and_the_dice_are_still_told() {
    let (mut rescued, mut judged) = (false, false);
    for rig in 1..40 {
        let party = introduced(rig, 6).await;
        party.gathering.mobilise().await;
        party.gathering.close_step().await;
        if let Some((caller, _)) = party.asked("Ты под огнём").filter(|_| !rescued) {
            remark(caller, "Сюда, скорее!").await;
            caller.decide(&caller.prompt(), &[]).await;
            assert_eq!(readers(&party, caller, "Сюда, скорее!").len(), 5);
            let (comrade, _) = party.asked("под огнём и зовёт тебя").unwrap();
            remark(comrade, "Держись, иду").await;
            comrade.tap("Идти на помощь").await;
            let news = caller.sees("Держись, иду").await.text;
            let (plain, rest) = news.split_once("Держись, иду\n").unwrap();
            assert_says(plain, &format!("{} спасла", comrade.character()));
            assert!(rest.split_once('\n').is_some_and(|(_, ledger)| ledger.contains("1д10")), "{rest}");
            assert_says(book(caller).await.split_once("Держись, иду").unwrap().0, "Сюда, скорее!");
            rescued = true;
        }
        while party.asked("у тебя в плену").or_else(|| party.asked("· Посты ·")).is_none() {
            party.gathering.close_step().await;
        }
        if let Some((judge, prompt)) = party.asked("у тебя в плену").filter(|_| !judged) {
            judge.tap_on(&prompt, OWN).await;
            judge.say("Ступай домой").await;
            judge.tap("Отпустить").await;
            assert_eq!(readers(&party, judge, &format!("из плена.\n{}: Ступай домой", judge.character())).len(), 5);
            judged = true;
        }
        assert_clean(&party.telegram).await;
        if rescued && judged {
            return;
        }
    }
    panic!("rescued: {rescued}, judged: {judged}");
}

#[tokio::test]
async fn with_results_only_the_narrator_states_facts_and_a_rematch_keeps_it() {
    let party = introduced(1, 2).await;
    let [anna, boris] = party.seats();
    party.panel(&["Настройки", "только итоги"]).await;
    boris.tap_through(&["Профессиональный солдат", "Готово"]).await;
    remark(anna, "Вязала").await;
    anna.tap_through(&["Готово"]).await;
    assert_says(&anna.transcript(), "\nБорис Ким пошла служить в армию.\n");
    assert_says(&boris.transcript(), "Анна Ким: Вязала");
    party.gathering.skip_until("· Посты ·").await;
    let prompt = boris.prompt().text;
    assert!(prompt.lines().nth(1).unwrap().contains('?'), "{prompt}");
    assert_says(&book(boris).await, "<b>Борис Ким</b> пошла служить в армию.");
    party.gathering.skip_to_the_end().await;
    assert_says(&boris.sees("#эпилог").await.text, "\n\nБорис Ким — ");
    party.panel(&["Сыграть ещё раз"]).await;
    assert_says(&anna.tap_through(&["Настройки"]).await, "✓ Рассказчик: только итоги");
}

#[tokio::test]
async fn an_own_epilogue_waits_for_the_end_or_comes_after_it_in_place_of_the_narrators() {
    let party = introduced(1, 2).await;
    let [anna, boris] = party.seats();
    party.gathering.skip_until("#послевойны · Посты").await;
    boris.menu("/post", &["Свой эпилог"]).await;
    boris.say("Уехала к морю.").await;
    assert_says(&boris.tap_through(&["Опубликовать"]).await, "прочтут в конце игры");
    assert_omits(&(anna.transcript() + &book(anna).await), "к морю");
    party.gathering.skip_to_the_end().await;
    assert_says(&boris.sees("Зерно костей").await.text, ".\nУехала к морю.\n\n");
    assert_eq!((anna.times_read("#эпилог · Борис Ким\nУехала к морю."), boris.times_read("#эпилог")), (1, 1));

    let ending = anna.sees("Зерно костей").await;
    let told = ending.text.split_once("\n\nАнна Ким\n").unwrap().1.lines().next().unwrap();
    let before = book(anna).await;
    assert!(before.contains(told) && before.contains("Уехала к морю."));
    anna.tap_on(&ending, "Свой эпилог").await;
    anna.say("Осталась учить детей.").await;
    anna.tap("Опубликовать").await;
    assert_eq!(party.reread(&ending).text, ending.text);
    assert!(boris.has_read("#эпилог · Анна Ким\nОсталась учить детей."));
    let after = book(boris).await;
    assert!(!after.contains(told) && after.contains("Осталась учить детей."));
    assert_clean(&party.telegram).await;
}

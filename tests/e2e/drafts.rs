//! The editor: joining what a client has cut, showing a draft, and never losing one.

use crate::{
    kit::{Party, Player, assert_clean, assert_omits, assert_says, telegram::Draft},
    posts::book,
};

const SENTENCE: &str = "Мы шли вдоль реки, и никто не оглянулся.";

async fn at_posts() -> Party {
    let party = Party::lobby(1, 2).await;
    party.gathering.introduce().await;
    party.gathering.skip_until("Прочтут все").await;
    party
}

/// Sends these at once, as a client sends the parts of one text.
async fn paste(writer: &Player, parts: &[&str]) {
    for &part in parts {
        (**writer).say(part).unwrap();
    }
    writer.table.settle().await;
}

fn sentences(count: usize, gap: &str) -> String {
    vec![SENTENCE; count].join(gap)
}

#[tokio::test]
async fn a_cut_is_mended_wherever_a_client_makes_it() {
    let party = at_posts().await;
    let [_, boris] = party.seats();
    let paragraphs = vec![sentences(10, " "); 7].join("\n\n");
    let full: String = sentences(100, " ").chars().take(4091).chain(" зима".chars()).collect();
    let cuts = [
        (sentences(99, " "), " ", format!("Потом пошёл снег. {}", sentences(2, " "))),
        (format!("{} Мы шли вдоль реки, и никто не", sentences(99, " ")), " ", "оглянулся назад.".to_owned()),
        (full, "", "ми.".to_owned()),
        (paragraphs, "\n\n", sentences(35, " ")),
        (sentences(99, "\n"), "\n", sentences(3, "\n")),
        (sentences(3, " "), "\n\n", "и ещё.".to_owned()),
    ];
    for (before, gap, after) in cuts {
        paste(boris, &[&before, &after]).await;
        let length = format!("{before}{gap}{after}").chars().count();
        assert_says(&boris.prompt().text, &format!("Записано знаков: {length} из"));
        boris.menu("/cancel", &["Подтверждаю"]).await;
    }
    assert_clean(&party.telegram).await;
}

#[tokio::test]
async fn a_long_paste_gets_one_answer_and_no_break_and_a_later_message_is_a_paragraph() {
    let party = at_posts().await;
    let [anna, boris] = party.seats();
    let (text, mark) = (format!("Утром {}", sentences(130, " ")), party.mark());
    boris.say(text.as_str()).await;
    let answers = party.changed(mark, boris.id).into_iter().filter(|it| it.text.starts_with('#'));
    assert_eq!(answers.count(), 2, "the old prompt and the new one");
    let nearly_full = format!("{} А потом", sentences(99, " "));
    party.pass(60).await;
    boris.say(nearly_full.as_str()).await;
    party.pass(60).await;
    boris.say("наступила долгая и холодная зима, последняя.").await;

    let mark = party.mark();
    boris.tap("Показать целиком").await;
    assert_eq!(party.since(mark, boris.id).matches("А потом\n\nнаступила").count(), 2);
    assert!(boris.last().buttons().any(|button| button.label == "Опубликовать"));
    boris.tap("Опубликовать").await;
    assert_says(&book(anna).await, &text);
    assert_clean(&party.telegram).await;
}

#[tokio::test]
async fn texts_that_were_asked_about_keep_their_order_and_a_split_one_is_asked_about_once() {
    let party = at_posts().await;
    let [anna, boris] = party.seats();
    boris.say("/stauts").await;
    let (news, text) = (boris.sees("Такой команды нет").await, format!("Утром {}", sentences(130, " ")));
    let aside = |text: &str| Draft { reply_to: Some(news.id), ..text.into() };
    boris.say(aside("Лишнее.")).await;
    let dropped = boris.last();
    assert_says(&boris.send("/cancel").await, "никуда не записан");
    assert_ne!(boris.tap_on(&dropped, "Пост · До войны").await.text, "");

    boris.say(aside(&text)).await;
    assert_eq!(boris.times_read("Куда отправить «"), 2);
    let question = boris.last();
    boris.say("Конец.").await;
    boris.tap_on(&question, "Пост · До войны").await;
    assert_says(&boris.prompt().text, "не оглянулся.\n\nКонец.");
    boris.tap("Опубликовать").await;
    assert_says(&book(anna).await, &text);
}

#[tokio::test]
async fn the_screen_shows_the_draft_follows_an_edit_and_counts_truly() {
    let party = at_posts().await;
    let [_, boris] = party.seats();
    let message = (**boris).say("Шёл дожть.").unwrap();
    party.settle().await;
    boris.edit(boris.id, message, "Шёл дождь.").unwrap();
    party.settle().await;
    assert_says(&boris.prompt().text, "#довойны · Борис Ким\nШёл дождь.");
    boris.tap("Опубликовать").await;

    assert_says(&boris.send("/post").await, "Можно дописать ещё 9988");
    for _ in 0..4 {
        boris.say("я".repeat(2000).as_str()).await;
    }
    assert_says(&boris.last().text, "8018 из 10000, из них уже опубликовано 10. С нового абзаца поместится ещё 1980.");
    assert_says(&boris.send("я".repeat(1981).as_str()).await, "Слишком длинно");
    assert_says(&boris.send("я".repeat(1980).as_str()).await, "Больше не поместится");
    assert_clean(&party.telegram).await;
}

#[tokio::test]
async fn the_marks_of_each_part_stay_on_their_words() {
    let party = at_posts().await;
    let [anna, boris] = party.seats();
    let text = format!("Утром {}", sentences(130, " "));
    let raw = serde_json::json!({ "entities": [{ "type": "bold", "offset": 0, "length": 4 }] });
    boris.say(Draft { raw: Some(raw), ..text.as_str().into() }).await;
    boris.tap("Опубликовать").await;
    let book = book(anna).await;
    assert_says(&book, ">Утро</");
    let second = &text[text.char_indices().nth(4096).map(|(end, _)| text[..end].rfind(' ').unwrap() + 1).unwrap()..];
    assert_says(&book, &format!(">{}</", second.chars().take(4).collect::<String>()));
}

#[tokio::test]
async fn cancel_wipes_only_the_draft_that_it_asked_about() {
    let party = Party::begun(1, 2).await;
    let [_, boris] = party.seats();
    boris.say("/post").await;
    boris.say("Первое.").await;
    boris.menu("/cancel", &["Отмена"]).await;
    boris.say("/cancel").await;
    let question = boris.last();
    assert_says(&boris.send("Второе.").await, "Первое.\n\nВторое.");
    assert_ne!(boris.tap_on(&question, "Подтверждаю").await.text, "");
    boris.menu("/cancel", &["Подтверждаю"]).await;
    assert_eq!(boris.times_read("Первое."), 1, "only the writer's own message is left");
    assert_says(&boris.send("/post").await, "Напиши от лица персонажа");
}

#[tokio::test]
async fn a_post_begun_early_goes_on_in_the_posts_step_below_the_recap() {
    let party = Party::lobby(1, 2).await;
    party.gathering.introduce().await;
    let [anna, boris] = party.seats();
    boris.say("/post").await;
    boris.say("Рано утром.").await;
    boris.tap("Опубликовать").await;
    assert!(anna.has_read("#довойны · Борис Ким\nРано утром."));
    assert_says(&book(anna).await, "Рано утром.");
    boris.say("/post").await;
    boris.say("Днём.").await;
    let desk = boris.last();
    assert_says(&desk.text, "перейдёт в шаг «Посты»");

    party.gathering.skip_until("· Посты ·").await;
    assert!(party.reread(&desk).keyboard.is_empty());
    assert_says(boris.prompt().text.split_once("Черновик").unwrap().0, "?");
    assert_says(&boris.send("/post").await, "Днём.");
    boris.say("Вечером.").await;
    boris.tap("Опубликовать").await;
    assert!(anna.has_read("Днём.\n\nВечером."));
    assert_says(&boris.send("/status").await, "/post");
}

#[tokio::test]
async fn a_post_while_the_sides_prepare_comes_with_a_warning_and_reaches_the_enemy() {
    let party = Party::begun(1, 2).await;
    let [anna, boris] = party.seats();
    party.gathering.skip_until("Ты командуешь").await;
    assert_says(&boris.send("/post").await, "прочтёт и противник");
    boris.say("Окопы мокрые.").await;
    boris.tap("Опубликовать").await;
    assert!(anna.sees("Окопы мокрые.").await.text.starts_with("#война"));
    assert_says(&book(anna).await, "Окопы мокрые.");
}

#[tokio::test]
async fn a_draft_left_at_the_end_stays_private_and_one_tap_puts_it_in_the_book() {
    let party = Party::begun(1, 2).await;
    let [anna, boris] = party.seats();
    party.gathering.skip_until("выбирает командира").await;
    boris.menu("/post", &["Другой текст", "До войны"]).await;
    assert_says(&boris.send("Забытое письмо.").await, "видишь только ты");
    party.gathering.skip_to_the_end().await;
    assert_omits(&book(anna).await, "Забытое письмо.");
    assert!(!anna.has_read("неопубликованный"));

    let offer = boris.sees("неопубликованный черновик").await;
    assert_says(&offer.text, "Забытое письмо.");
    boris.tap_on(&offer, "Опубликовать").await;
    assert!(anna.has_read("Забытое письмо."));
    assert_says(&String::from_utf8(boris.document(".html").await).unwrap(), "Забытое письмо.");
    assert_clean(&party.telegram).await;
}

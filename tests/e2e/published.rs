//! Texts after they have gone out: edits, replies in character, withdrawing and hiding.

use image::ImageFormat;

use crate::{
    creation::picture,
    kit::{
        Gathering, Player, Table, assert_clean, assert_omits, assert_says,
        telegram::{ChatId, Draft, Enclosure, Message},
    },
    pictures::{photo, photos},
    posts::{book, edit, write},
};

const REPLY: &str = "Ответить в игре";

/// Anna hosts and plays, Boris plays, and both are in the group. The reader follows in private.
struct Club {
    game: Gathering,
    anna: Player,
    boris: Player,
    reader: Player,
}

impl Club {
    async fn writing() -> Self {
        let table = Table::rigged(1).await;
        let game = Gathering::in_groups(&table, 2).await;
        game.introduce().await;
        Self::at_posts(game).await
    }

    async fn at_posts(game: Gathering) -> Self {
        let (anna, boris) = (game.players[0].clone(), game.players[1].clone());
        let reader = anna.table.player("Читатель");
        reader.follow(&game.link).await;
        game.skip_until("Прочтут все").await;
        Self { game, anna, boris, reader }
    }

    fn chats(&self) -> [ChatId; 2] {
        [self.game.common, self.reader.id]
    }

    fn text(&self, chat: ChatId) -> String {
        self.anna.table.transcript(chat)
    }

    fn message(&self, chat: ChatId, words: &str) -> Message {
        let found =
            self.anna.table.telegram.read(|world| world.messages(chat).find(|it| it.text.contains(words)).cloned());
        found.unwrap_or_else(|| panic!("no {words:?} in\n{}", self.text(chat)))
    }

    async fn book(&self) -> String {
        book(&self.reader).await
    }

    async fn answer(&self, player: &Player, to: &str, text: &str) {
        player.tap_on(&self.message(self.game.common, to), REPLY).await;
        publish(player, &[text]).await;
    }

    async fn hide(&self, item: &str) {
        self.anna.menu("/host", &["Скрыть", "Борис", item, "Подтверждаю"]).await;
    }
}

/// Gives the ids of the messages.
async fn publish(player: &Player, texts: &[&str]) -> Vec<i32> {
    let mut ids = Vec::new();
    for &text in texts {
        ids.push(write(player, text).await);
    }
    player.tap("Опубликовать").await;
    ids
}

#[tokio::test]
async fn an_edit_reaches_every_copy_as_the_post_grows_and_shrinks_but_only_ten_times() {
    let club = Club::writing().await;
    let ids = publish(&club.boris, &[&"Шёл дождь. ".repeat(200), "Конец."]).await;
    let [in_group, in_private] = club.chats().map(|chat| format!("{:?}", club.message(chat, "Шёл дождь").entities));
    assert!(in_group.contains("Expandable") && !in_private.contains("Expandable"), "{in_group} {in_private}");

    assert_says(&edit(&club.boris, ids[1], &("Мело. ".repeat(500) + "Хвост.")).await, "и в чатах, и в хронике");
    for chat in club.chats() {
        let (head, tail) = (club.message(chat, "Шёл дождь"), club.message(chat, "Хвост."));
        assert_eq!((tail.reply_to, head.keyboard.len(), tail.keyboard.len()), (Some(head.id), 0, 1));
        assert_eq!(club.text(chat).matches("Мело.").count(), 500);
    }
    assert_omits(&club.anna.transcript(), "Хвост.");

    for number in 2..=10 {
        edit(&club.boris, ids[1], &format!("Правка {number}.")).await;
    }
    assert_says(&edit(&club.boris, ids[1], "Правка 11.").await, "не больше 10 раз");
    for chat in club.chats() {
        assert_eq!(club.message(chat, "Правка 10.").keyboard.len(), 1);
        assert!(club.message(chat, "· · ·").keyboard.is_empty());
        assert_omits(&club.text(chat), "Мело.");
    }
    assert_says(&club.book().await, "Правка 11.");
    assert_clean(&club.anna.table.telegram).await;
}

#[tokio::test]
async fn two_players_write_a_scene_that_outlives_the_withdrawn_post() {
    let club = Club::writing().await;
    publish(&club.boris, &["Кто там?"]).await;
    club.answer(&club.anna, "Кто там?", "Это я, открой.").await;
    let post = club.message(club.game.common, "Кто там?");
    club.anna.say_in(club.game.common, Draft { reply_to: Some(post.id), .."Классный пост".into() }).await;
    club.answer(&club.boris, "Это я, открой.", "Входи скорее.").await;
    for chat in club.chats() {
        let [post, first, second] = ["Кто там?", "Это я", "Входи"].map(|words| club.message(chat, words));
        assert_eq!([first.reply_to, second.reply_to], [Some(post.id), Some(first.id)]);
        assert_says(&first.text, &format!("в ответ {}", club.boris.to_character()));
    }
    let refusal = club.reader.tap_on(&club.message(club.reader.id, "Входи"), REPLY).await;
    assert_says(&refusal.text, "у кого есть персонаж");
    // Her reply has not taken the place of the post that she is asked for.
    club.anna.say(Draft { reply_to: club.anna.open_prompt().map(|it| it.id), .."Свой пост.".into() }).await;
    club.anna.tap("Опубликовать").await;

    let book = club.book().await;
    let places = ["Свой пост.", "Кто там?", "Это я, открой.", "Входи скорее."].map(|words| book.find(words).unwrap());
    assert!(places.is_sorted(), "{places:?}");
    assert_omits(&book, "Классный пост");

    club.boris.menu("/post", &["Отозвать", "2. До войны"]).await;
    assert_says(&club.text(club.game.common), "Кто там?");
    club.boris.tap("Подтверждаю").await;
    for chat in club.chats() {
        assert!(club.message(chat, "отозван автором").keyboard.is_empty());
        assert_omits(&club.text(chat), "Кто там?");
    }
    let book = club.book().await;
    assert!(!book.contains("Кто там?") && book.contains("Входи скорее."));
    assert_says(&club.anna.tap_on(&post, REPLY).await.text, "больше не действует");
    assert_clean(&club.anna.table.telegram).await;
}

#[tokio::test]
async fn without_a_group_the_reply_opens_below_the_post_and_forgetting_leaves_a_stub() {
    let game = Gathering::in_private(&Table::rigged(1).await, 2).await;
    game.introduce().await;
    let club = Club::at_posts(game).await;
    publish(&club.boris, &["Кто там?"]).await;
    club.anna.tap(REPLY).await;
    publish(&club.anna, &["Это я."]).await;
    assert_eq!(club.message(club.anna.id, "Кто там?").keyboard.len(), 1);
    assert_says(&club.message(club.boris.id, "Это я.").text, &format!("в ответ {}", club.boris.to_character()));

    club.boris.menu("/forget", &["Подтверждаю"]).await;
    for chat in [club.anna.id, club.reader.id] {
        assert_says(&club.text(chat), "стёрт по просьбе автора");
        assert_omits(&club.text(chat), "Кто там?");
    }
}

#[tokio::test]
async fn the_host_hides_anything_public_also_after_the_end() {
    let game = Gathering::in_groups(&Table::rigged(1).await, 2).await;
    let boris = &game.players[1];
    game.begin().await;
    boris.tap("За мужчину").await;
    boris.say("Борис Ким").await;
    boris.say(Enclosure::Photo(picture(ImageFormat::Jpeg).into())).await;
    boris.tap("Оставить").await;
    boris.say("Дурная история").await;
    boris.say("Дурной нрав").await;
    game.close_step().await;
    boris.tap("Своими словами").await;
    boris.say("Дурная реплика").await;
    boris.decide(&boris.open_prompt().unwrap(), &[]).await;
    let club = Club::at_posts(game).await;
    club.boris.say(Enclosure::Photo(picture(ImageFormat::Jpeg).into())).await;
    publish(&club.boris, &["Дурной пост"]).await;
    let traces = ["Дурной пост", "Дурная история", "Дурной нрав", "Дурная реплика", "data:image/jpeg"];
    let book = club.book().await;
    traces.iter().for_each(|trace| assert_says(&book, trace));

    club.anna.menu("/host", &["Скрыть", "Борис", "До войны"]).await;
    let question = club.anna.last();
    let data = question.buttons().find_map(|button| button.data()).unwrap();
    assert_says(&club.boris.press(club.boris.id, club.boris.last().id, data).await.text, "ведущ");
    club.hide("Картинка").await;
    assert_says(&club.book().await, "Дурной пост");
    club.hide("До войны").await;
    for chat in club.chats() {
        assert_says(&club.text(chat), "Текст скрыт ведущим.");
        assert_says(&club.text(chat), "Ведущий скрыл у Бориса");
        assert_omits(&club.text(chat), "Дурной пост");
    }
    club.boris.sees("Ведущий скрыл у Бориса").await;

    club.game.skip_to_the_end().await;
    for item in ["История", "Характер", "Портрет", "Свои слова"] {
        club.hide(item).await;
    }
    let (book, backup) = (club.book().await, club.anna.table.backup().await);
    traces.iter().for_each(|trace| assert_omits(&book, trace));
    ["Дурн", "portrait:", "picture:"].iter().for_each(|trace| assert_omits(&backup, trace));
    assert_omits(&club.boris.send("/me").await, "Дурн");
    assert_clean(&club.anna.table.telegram).await;
}

#[tokio::test]
async fn the_host_is_shown_a_picture_before_hiding_it() {
    let club = Club::writing().await;
    club.boris.say(photo(60, 40, "Мост")).await;
    club.boris.tap("Опубликовать").await;
    let shown = || photos(&club.anna.table, club.anna.id).len();
    let before = shown();
    club.anna.menu("/host", &["Скрыть", "Борис", "Картинка"]).await;
    assert_eq!(shown(), before + 1);
}

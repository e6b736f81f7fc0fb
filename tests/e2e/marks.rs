//! Any text comes back from the chat and from the book with the same words under the same marks.

use std::collections::BTreeSet;

use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use crate::kit::{
    Browser, Gathering, Player, Table, assert_clean,
    telegram::{Draft, Entity, Message, Style},
};

/// Each sign but the spaces, with the names of its marks.
type Signs = Vec<(char, BTreeSet<String>)>;

const WORDS: [&str; 14] = [
    "слово",
    "ёж",
    "🕊",
    "𝔘𝔫𝔦",
    "<b>",
    "</i>",
    "&amp;",
    "<script>x()</script>",
    "\"'",
    "{$name}",
    "/leave",
    "*так*",
    "конец.",
    "\u{5e9}\u{5dc}",
];
const GAPS: [&str; 8] = [" ", " ", " ", " ", " ", "", "\n", "\n\n"];
const START: char = '⟦';
const END: char = '⟧';

/// A message of about this length, with as many overlapping marks.
fn message(dice: &mut ChaCha8Rng, length: usize, marks: usize, [first, last]: [&str; 2]) -> Draft {
    let (mut text, mut cuts) = (first.to_owned(), Vec::new());
    let units = |text: &str| text.encode_utf16().count();
    while units(&text) < length {
        cuts.push(units(&text));
        text.extend([*WORDS.choose(dice).unwrap(), *GAPS.choose(dice).unwrap()]);
    }
    cuts.push(units(&text));
    text.push_str(last);
    let entity = |_| {
        let start = dice.random_range(..cuts.len() - 1);
        let end = (start + dice.random_range(1..30)).min(cuts.len() - 1);
        let link = |url: &str| Style::TextLink { url: url.to_owned() };
        let styles = [
            Style::Bold,
            Style::Italic,
            Style::Underline,
            Style::Strikethrough,
            Style::Spoiler,
            Style::Blockquote,
            link("https://example.org/a?b=1&c=%22"),
            link("tg://resolve?domain=x"),
        ];
        Entity { style: styles.choose(dice).unwrap().clone(), offset: cuts[start], length: cuts[end] - cuts[start] }
    };
    Draft { entities: (0..marks).map(entity).collect(), text, ..Draft::default() }
}

fn between_brackets(all: impl Iterator<Item = (char, BTreeSet<String>)>) -> Signs {
    let own = all.skip_while(|it| it.0 != START).take_while(|it| it.0 != END);
    own.filter(|it| !it.0.is_whitespace() && it.0 != '\u{2060}').collect()
}

fn signs(messages: &[Message]) -> Signs {
    let name = |style: &Style| match style {
        Style::Bold => Some("b".to_owned()),
        Style::Italic => Some("i".to_owned()),
        Style::Underline => Some("u".to_owned()),
        Style::Strikethrough => Some("s".to_owned()),
        Style::Spoiler => Some("label".to_owned()),
        Style::Blockquote => Some("blockquote".to_owned()),
        Style::TextLink { url } => url.starts_with("https:").then(|| url.clone()),
        _ => None,
    };
    between_brackets(messages.iter().flat_map(|message| {
        message.text.chars().scan(0, move |place, sign| {
            let at = std::mem::replace(place, *place + sign.len_utf16());
            let covering = message.entities.iter().filter(|it| (it.offset..it.offset + it.length).contains(&at));
            Some((sign, covering.filter_map(|entity| name(&entity.style)).collect()))
        })
    }))
}

fn since(player: &Player, chat: i64, after: i32) -> Vec<Message> {
    player.table.telegram.read(|world| world.messages(chat).filter(|it| it.id > after).cloned().collect())
}

/// Types a text of several messages, and gives it as Telegram took it.
async fn typed(player: &Player, dice: &mut ChaCha8Rng, sizes: &[(usize, usize)]) -> Signs {
    let mut sent = Vec::new();
    for (place, &(length, marks)) in sizes.iter().enumerate() {
        let ends = [if place == 0 { "⟦" } else { "а " }, if place + 1 == sizes.len() { "⟧" } else { "я" }];
        let id = (**player).say(message(dice, length, marks, ends)).unwrap();
        player.table.settle().await;
        sent.push(since(player, player.id, id - 1).remove(0));
    }
    signs(&sent)
}

fn assert_same(found: &Signs, written: &Signs, what: &str) {
    let differs = found.iter().zip(written).position(|(one, other)| one != other);
    let around = |signs: &Signs| differs.map(|place| signs[place.saturating_sub(2)..=place].to_vec());
    assert_eq!((found.len(), around(found)), (written.len(), around(written)), "{what}");
}

/// Each text of the page that begins with the bracket, as the browser has built it.
const READ: &str =
    "[...document.querySelectorAll('article')].filter((it) => it.textContent.includes('⟦')).map((article) => {
    const walker = document.createTreeWalker(article, NodeFilter.SHOW_TEXT), runs = [];
    while (walker.nextNode()) {
        const marks = [];
        for (let up = walker.currentNode.parentElement; up !== article; up = up.parentElement) {
            if (up.matches('b, i, u, s, label, blockquote, a')) marks.push(up.getAttribute('href') ?? up.localName);
        }
        runs.push([walker.currentNode.data, marks]);
    }
    return runs;
})";

#[tokio::test]
#[ignore = "needs Chromium"]
async fn any_marked_text_comes_back_the_same_from_the_chat_and_the_book() {
    const WRITERS: usize = 12;
    let game = Gathering::in_groups(&Table::rigged(1).await, WRITERS).await;
    let (reader, mut dice) = (&game.players[0], ChaCha8Rng::seed_from_u64(1));
    game.introduce().await;
    let mut written = Vec::new();
    for (part, wanted) in ["#довойны · Посты", "#война · Посты"].into_iter().enumerate() {
        game.skip_until(wanted).await;
        for (number, player) in game.players.iter().enumerate() {
            let size =
                |dice: &mut ChaCha8Rng| (dice.random_range(5..2000), [0, 3, 30, 100][dice.random_range(..4usize)]);
            let sizes: Vec<_> = (0..=(number + part) % 4).map(|_| size(&mut dice)).collect();
            let signs_typed = typed(player, &mut dice, &sizes).await;
            let before = reader.last_in(game.common).id;
            player.tap("Опубликовать").await;
            assert_same(&signs(&since(reader, game.common, before)), &signs_typed, "in the chat");
            written.push(signs_typed);
        }
    }
    assert!(written.iter().flatten().any(|(_, marks)| marks.len() >= 5));
    assert_clean(&reader.table.telegram).await;

    reader.say("/chronicle").await;
    let file = tempfile::Builder::new().suffix(".html").tempfile().unwrap();
    std::fs::write(&file, reader.document(".html").await).unwrap();
    let browser = Browser::start().await;
    browser.open(url::Url::from_file_path(&file).unwrap().as_str()).await;
    let articles: Vec<Vec<(String, BTreeSet<String>)>> = serde_json::from_value(browser.evaluate(READ).await).unwrap();
    assert_eq!(articles.len(), written.len());
    for runs in articles {
        let found =
            between_brackets(runs.iter().flat_map(|(text, marks)| text.chars().map(|sign| (sign, marks.clone()))));
        let same_words = |signs: &&Signs| signs.iter().map(|it| it.0).eq(found.iter().map(|it| it.0));
        assert_same(&found, written.iter().find(same_words).expect("the same words"), "in the book");
    }
    assert_eq!(browser.texts("script, a[href^=tg]").await, [""; 0]);
    assert_eq!(browser.evaluate("getComputedStyle(document.querySelector('.spoiler')).display").await, "inline");
    let hidden = "getComputedStyle(document.querySelector('.spoiler span')).color === 'rgba(0, 0, 0, 0)'";
    assert_eq!(browser.evaluate(hidden).await, true);
    browser.evaluate("document.querySelector('.spoiler span').click()").await;
    assert_eq!(browser.evaluate(hidden).await, false);
    assert_eq!(browser.close().await, [""; 0]);
}

#[tokio::test]
async fn a_story_and_a_word_to_ones_own_keep_their_marks() {
    let game = Gathering::in_groups(&Table::rigged(1).await, 2).await;
    let (anna, dice) = (&game.players[0], &mut ChaCha8Rng::seed_from_u64(2));
    game.begin().await;
    for label in ["За женщину", "Взять имя", "Пропустить"] {
        anna.tap(label).await;
    }
    let story = typed(anna, dice, &[(1900, 90)]).await;
    game.skip_until("Жизненный выбор").await;
    assert_same(&signs(&since(anna, game.common, 0)), &story, "the story");

    let id = (**anna).say(message(dice, 900, 90, ["/say ⟦", "⟧"])).unwrap();
    anna.table.settle().await;
    assert_same(&signs(&since(anna, game.teams[0], 0)), &signs(&since(anna, anna.id, id - 1)[..1]), "the speech");
    assert_clean(&anna.table.telegram).await;
}

//! The real binary referees whole games in which people write, and bind their chats, as real clients do.

use rand::RngExt;

use crate::kit::{
    Company, Gathering, MARKER, Manner, Pen, Player, Store, Table, Writes, assert_clean, eventually, seed,
    telegram::{Author, ChatId, Media, Message, Rights, Standing, World},
};

/// Nobody changes sides, so each player's side has one chat from start to end; and all that is written is published.
const SCRIPT: &[&[&str]] = &[
    &["Всех в бой", "Героически", "Отказать", "Опубликовать"],
    &["Всех в бой", "Осторожно", "Отказать", "Опубликовать"],
    &["Всех в бой", "Бежать в тыл", "Осторожно", "Отказать", "Опубликовать"],
];

#[derive(Clone, Copy)]
enum Binding {
    Android,
    Ios,
    Picker,
}

async fn bind(founder: &Player, way: Binding) -> ChatId {
    let group = founder.found_group("Штаб");
    let link = founder.link_in(founder.id, "?startgroup=").await;
    match way {
        Binding::Android => founder.follow_into(&link, group).unwrap(),
        Binding::Ios => {
            founder.follow_into_on_ios(&link, group).unwrap();
            founder.tap_in(group, "Чат стороны").await;
        }
        Binding::Picker => {
            founder.tap("Выбрать группу").await;
            founder.wait(founder.id, "a group picker", |world| world.chat(founder.id)?.tray.clone()).await;
            founder.share_chat(group).unwrap();
        }
    }
    founder.sees_in(group, "Теперь это чат").await;
    group
}

/// Six players, of whom some are in both of their groups, some in one, and one in neither.
async fn gather(table: &Table, ways: [Binding; 2]) -> Gathering {
    let players = table.players(6);
    let common = players[0].group("Общий чат", &players[1..3], Standing::Admin(Rights::ALL)).await;
    let mut game = Gathering::seat(players.clone(), common).await;
    for (founder, way) in players.iter().zip(ways) {
        game.teams.push(bind(founder, way).await);
    }
    players[2].join_quietly(game.teams[0]).unwrap();
    players[3].join_quietly(common).unwrap();
    players[4].follow(&players[4].link_in(players[4].id, "t.me/+").await).await;
    game
}

/// The bot's messages in a chat that tell the story: no prompts, and not the epilogue, which each reader gets their own.
fn news(table: &Table, chat: ChatId) -> Vec<String> {
    table.telegram.read(|world| {
        let is_post = |it: &Message| it.buttons().any(|button| button.label == "Ответить в игре");
        let told = world.messages(chat).filter(|it| it.author == Author::Bot && (!it.asked || is_post(it)));
        let told = told.filter(|it| it.text.starts_with('#') && !it.text.starts_with("#эпилог"));
        told.map(|message| message.text.clone()).collect()
    })
}

fn captions(table: &Table, chat: ChatId) -> Vec<String> {
    let files = table.changed(0, chat).into_iter().filter(|it| it.author == Author::Bot && it.media.is_some());
    files.map(|message| message.text).collect()
}

/// The prose of one paragraph of news, without the dice below it.
struct Piece<'a> {
    prose: &'a str,
    at_war: bool,
}

fn pieces(news: &[String]) -> Vec<Piece<'_>> {
    let (mut pieces, mut at_war) = (Vec::new(), false);
    for paragraph in news.iter().filter(|text| !text.contains(MARKER)).flat_map(|text| text.split("\n\n")) {
        if paragraph.starts_with('#') {
            at_war = paragraph.starts_with("#война");
        }
        pieces.extend(paragraph.lines().find(|line| !line.starts_with('#')).map(|prose| Piece { prose, at_war }));
    }
    pieces
}

fn times(pieces: &[Piece], prose: &str) -> usize {
    pieces.iter().filter(|piece| piece.prose == prose).count()
}

fn is_in(player: &Player, group: ChatId) -> bool {
    player.table.telegram.read(|world| world.chat(group).unwrap().admits(player.id))
}

/// What a group was told reaches in private those who are not in it, and nobody twice. Those who are in it get in
/// private only what names their own character.
fn assert_news_came_once(player: &Player, common: ChatId, team: ChatId) {
    let [own_news, public_news, team_news] = [player.id, common, team].map(|chat| news(&player.table, chat));
    let [own, public, secret] = [&own_news, &public_news, &team_news].map(|news| pieces(news));
    let (name, ours) = cast(player, &public_news);
    let transcript = player.transcript();
    assert!(!public.is_empty() && !secret.is_empty());

    // When a side's secrets come out, they are told to the rest in other words. The side itself has had them.
    let for_all = public.iter().filter(|it| !(it.at_war && ours.iter().any(|name| mentions(it.prose, name))));
    for Piece { prose, .. } in for_all.chain(&secret) {
        let told = [(common, times(&public, prose)), (team, times(&secret, prose))];
        let heard = told.iter().any(|&(group, times)| times > 0 && is_in(player, group));
        let (due, got) = (told[0].1.max(told[1].1), times(&own, prose));
        assert!(got == due || heard && got < due, "{got} of {due} times: {prose}\n\n{transcript}");
    }
    if is_in(player, common) {
        let in_peace = own_news.iter().filter(|text| !text.starts_with("#война") && !text.contains("\n#война"));
        for paragraph in in_peace.flat_map(|text| text.split("\n\n")) {
            assert!(mentions(paragraph, name), "{name} got this in private too: {paragraph}");
        }
    }
}

/// In any case: each word of the name may change its last two letters.
fn mentions(text: &str, name: &str) -> bool {
    let stem = |word: &str| word.chars().take(word.chars().count().saturating_sub(2).max(1)).collect();
    let stems: Vec<String> = name.split(' ').map(stem).collect();
    let words: Vec<&str> = text.split(|sign: char| !sign.is_alphanumeric()).collect();
    text.contains(name)
        || words.windows(stems.len()).any(|run| run.iter().zip(&stems).all(|(word, stem)| word.starts_with(stem)))
}

/// As the common chat introduced them: the player's character, and the names of the side and of all who are on it.
fn cast<'a>(player: &Player, public: &'a [String]) -> (&'a str, Vec<&'a str>) {
    let plays = player.table.telegram.read(|world| format!("играет {}", world.chat(player.id).unwrap().title));
    let lines = public.iter().flat_map(|text| text.lines()).filter(|line| line.contains(" · играет "));
    let cast: Vec<Vec<&str>> = lines.map(|line| line.split(" · ").collect()).collect();
    let own = cast.iter().find(|entry| entry[2] == plays).expect("every character is introduced");
    (own[0], cast.iter().filter(|entry| entry[1] == own[1]).map(|entry| entry[0]).chain([own[1]]).collect())
}

async fn play(table: &Table, seed: u64, ways: [Binding; 2]) {
    let game = gather(table, ways).await;
    let (players, common, teams) = (game.players.clone(), game.common, game.teams.clone());
    let mut company = Company::begin(&game, seed, Manner::Hasty).await;
    company.wish(SCRIPT);
    for seat in &mut company.seats {
        seat.writes = Writes::Everything(Box::new(Pen::new(seat.dice.random())));
    }
    company.finish().await;
    let is_record = |media: &Media| matches!(media, Media::Document { name, .. } if name.ends_with(".json"));
    let ended = |world: &World| world.messages(common).filter_map(|it| it.media.as_ref()).any(is_record).then_some(());
    players[0].wait(common, "the record in the common chat", ended).await;

    let pens = company.seats.into_iter().filter_map(|seat| match seat.writes {
        Writes::Everything(pen) => Some(pen.written),
        _ => None,
    });
    let written: Vec<_> = pens.flatten().collect();
    let chronicle = String::from_utf8(players[0].document(".html").await).unwrap();
    assert_eq!(chronicle.matches(MARKER).count(), written.len(), "no slip survives its edit, and nothing is doubled");
    assert!(written.len() >= 4 * players.len(), "a story and three posts each");
    for words in &written {
        assert!(chronicle.contains(&words.text), "{} is not in the chronicle", words.text);
    }
    for (player, &team) in players.iter().zip(teams.iter().cycle()) {
        let chats = || [player.id, common, team].into_iter().filter(|&chat| is_in(player, chat));
        let read = || chats().flat_map(|chat| [news(table, chat), captions(table, chat)].concat()).collect::<String>();
        for words in written.iter().filter(|words| words.in_post && words.author != player.id) {
            // The last posts' pictures may still be on their way when the game ends.
            let what = format!("{} for {}", words.text, player.id);
            let times = eventually(&what, async || Some(read().matches(&words.text).count()).filter(|&it| it > 0));
            assert_eq!(times.await, 1, "{what}");
        }
        assert_news_came_once(player, common, team);
    }
}

async fn play_all(store: Store) {
    let seed = seed();
    let (table, mut binary) = Table::with_seeded_binary(store, seed).await;
    play(&table, seed, [Binding::Android, Binding::Ios]).await;
    play(&table, seed, [Binding::Picker, Binding::Android]).await;
    assert_clean(&table.telegram).await;
    assert_eq!(table.telegram.read(|world| world.lost_marks()), 0);
    assert!(binary.process.terminate().await.success());
    assert!(!binary.process.output().contains("ERROR"));
}

#[tokio::test]
async fn nothing_is_lost_or_doubled_on_the_embedded_store() {
    play_all(Store::Embedded).await;
}

#[tokio::test]
#[ignore = "needs redis-server"]
async fn nothing_is_lost_or_doubled_on_redis() {
    play_all(Store::Redis).await;
}

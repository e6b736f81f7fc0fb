//! News as it happens: whoever may know an event sees it at once, in a message that grows.

use crate::kit::{
    Company, Gathering, Manner, Player, Table, assert_clean, assert_omits, assert_says, seed,
    telegram::{ChatId, Message},
};

const CALL: &str = "Кого позвать";
const PLEA: &str = "Отказать · Рассудок";
const BATTLE: &str = "#война · Бой";

/// The first rigged game of six in which somebody is under fire with a comrade to call, and `fits` holds.
async fn under_fire(groups: bool, fits: impl AsyncFn(&Gathering) -> bool) -> Gathering {
    for rig in 1..12 {
        let table = Table::rigged(rig).await;
        let game = if groups { Gathering::in_groups(&table, 6).await } else { Gathering::in_private(&table, 6).await };
        game.introduce().await;
        game.mobilise().await;
        while let Some(player) = game.facing("· Приказ ·") {
            player.decide(&player.prompt(), &["Героически"]).await;
        }
        if game.facing(CALL).is_some() && fits(&game).await {
            return game;
        }
    }
    panic!("no battle went that way");
}

fn prompt_with(player: &Player, words: &str) -> Option<Message> {
    player.prompts().into_iter().find(|prompt| crate::kit::screen(prompt).contains(words))
}

fn called(game: &Gathering) -> Option<(&Player, Message)> {
    game.players.iter().find_map(|player| Some((player, prompt_with(player, PLEA)?)))
}

/// Calls the first comrade on offer.
async fn call(caller: &Player) {
    let prompt = prompt_with(caller, CALL).unwrap();
    caller.tap_on(&prompt, " Ким").await;
}

fn battle_page(table: &Table, chat: ChatId) -> Message {
    table.changed(0, chat).into_iter().rfind(|it| it.text.contains(BATTLE) && !it.asked).expect("the battle is told")
}

#[tokio::test]
async fn a_call_and_its_refusal_grow_the_battles_message_in_the_common_chat_while_the_battle_lasts() {
    let several = async |game: &Gathering| game.players.iter().filter(|it| it.faces(CALL)).count() > 1;
    let game = under_fire(true, several).await;
    let (caller, table) = (game.facing(CALL).unwrap(), &game.players[0].table);
    let page = battle_page(table, game.common);
    assert_says(&caller.send("/status").await, &format!("{} (под огнём, выбирает, кого позвать)", caller.character()));

    call(caller).await;
    let (comrade, plea) = called(&game).unwrap();
    let calling = table.reread(&page).text;
    assert_says(
        &calling,
        &format!("{} зовёт на помощь. Идти или нет, решает {}.", caller.character(), comrade.character()),
    );
    assert_says(&caller.send("/status").await, &format!("идти ли на помощь {}", caller.to_character()));

    comrade.decide(&plea, &["Отказать"]).await;
    let refused = table.reread(&page).text;
    assert_says(refused.strip_prefix(&calling).unwrap(), "Отказ в помощи · Рассудок");
    assert!(game.facing(CALL).is_some(), "the battle goes on");
    assert_clean(&table.telegram).await;
}

#[tokio::test]
async fn a_reader_in_private_is_notified_of_their_own_lot_and_sees_the_rest_without_a_sound() {
    let game = under_fire(false, async |_| true).await;
    let (caller, table) = (game.facing(CALL).unwrap(), &game.players[0].table);
    let pages: Vec<_> = game.players.iter().map(|player| battle_page(table, player.id)).collect();
    let mark = table.mark();
    call(caller).await;
    let comrade = called(&game).unwrap().0;
    for (player, page) in game.players.iter().zip(pages).filter(|(it, _)| ![caller.id, comrade.id].contains(&it.id)) {
        let changed = table.changed(mark, player.id);
        assert_says(&table.reread(&page).text, "зовёт на помощь");
        assert!(changed.iter().all(|it| it.edited.is_some()), "{changed:?}");
    }
}

#[tokio::test]
async fn the_last_one_who_can_be_called_knows_it_and_the_forsaken_is_told_what_comes_next() {
    let forsaken_early = async |game: &Gathering| {
        let caller = game.facing(CALL).unwrap();
        while caller.faces(CALL) {
            call(caller).await;
            let Some((comrade, plea)) = called(game) else { return false };
            comrade.decide(&plea, &["Отказать"]).await;
            let more = caller.faces(CALL);
            assert_eq!(plea.text.contains("Кроме тебя, сейчас позвать некого"), !more, "{}", plea.text);
        }
        game.facing(CALL).is_some()
    };
    let game = under_fire(false, forsaken_early).await;
    assert_eq!(game.players.iter().filter(|player| player.has_read("звать больше некого")).count(), 1);
}

#[tokio::test]
async fn a_sentence_reaches_the_side_at_once_and_the_judge_who_passed_it() {
    let (game, judge, [shot, _]) = crate::talk::court(2, "Бежать в тыл", "Приговор за тобой").await;
    let (table, side) = (&judge.table, usize::from(game.team(1).iter().any(|it| it.id == judge.id)));
    let case = prompt_with(&judge, &format!("{} пыталась бежать", shot.character())).unwrap();
    let mark = table.mark();
    judge.decide(&case, &["Расстрелять"]).await;
    assert!(judge.faces("Приговор за тобой"), "the tribunal still sits");
    for chat in [game.teams[side], judge.id, shot.id] {
        let is_news = |it: &Message| !it.asked && it.text.starts_with("#война") && it.text.contains(&shot.character());
        assert!(table.changed(mark, chat).iter().any(is_news), "{}", table.since(mark, chat));
    }
    for chat in [game.common, game.teams[1 - side]] {
        assert_omits(&table.since(mark, chat), &shot.character());
    }
}

#[tokio::test]
async fn gifts_and_ties_are_news_in_one_message_that_grows() {
    let table = Table::rigged(1).await;
    let game = Gathering::in_groups(&table, 4).await;
    game.introduce().await;
    let mark = table.mark();
    for (giver, receiver) in [(0, "Вера"), (1, "Глеб")] {
        game.players[giver].menu("/give", &[receiver]).await;
        game.players[giver].say("1").await;
    }
    let news: Vec<_> = table.changed(mark, game.common).into_iter().filter(|it| it.text.contains("Дар: 1")).collect();
    assert_eq!(news.iter().map(|it| it.text.matches("Дар: 1").count()).collect::<Vec<_>>(), [2]);

    game.players[0].tap_through(&["Близкие люди", "Вера Ким", "Дружба"]).await;
    game.players[2].tap("Согласиться").await;
    let tie = table.reread(&news[0]).text.replace(&news[0].text, "");
    ["Анна Ким", "Вера Ким"].iter().for_each(|name| assert_says(&tie, name));
}

#[tokio::test]
async fn each_group_of_a_game_of_eight_gets_at_most_ninety_messages_and_edits() {
    let games = std::env::var("CHASHA_COUNTED_GAMES").map_or(1, |games| games.parse().unwrap());
    for seed in (seed()..).take(games) {
        let table = Table::rigged(seed).await;
        let game = Gathering::in_groups(&table, 8).await;
        game.begin().await;
        Company::new(&game.players, seed, Manner::InTurn).finish().await;
        let counts = [game.common, game.teams[0], game.teams[1]].map(|chat| {
            let writes = |method: &str| method.starts_with("send") || method.starts_with("edit");
            table.telegram.read(|it| it.calls().iter().filter(|it| it.chat == Some(chat) && writes(it.method)).count())
        });
        println!("seed {seed}: {counts:?}");
        assert!(counts.iter().all(|&count| count <= 90), "{counts:?}");
    }
}
